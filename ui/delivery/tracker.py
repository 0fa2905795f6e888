"""Loads and stores where each match's messages are."""

from collections.abc import Iterator
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache

from host import Host, Refusal
from host.errors import log
from storage import StorageError
from storage.decoding import read_or_default
from ui.delivery.board import Board
from ui.delivery.message import MatchMessages

RECENT = 1000


class Tracker:
    def __init__(self, host: Host) -> None:
        self._host = host
        # They live while they have work or are among the recent, and can always be loaded again.
        self._loaded: WeakValueDictionary[int, MatchMessages] = WeakValueDictionary()
        self._recent: LRUCache[int, MatchMessages] = LRUCache(RECENT)
        self.first_own_id = 2**63
        """Any earlier match may have had messages from another process."""

    def __iter__(self) -> Iterator[MatchMessages]:
        return iter(list(self._loaded.values()))

    def loaded(self, match_id: int) -> MatchMessages | None:
        return self._loaded.get(match_id)

    async def get(self, match_id: int) -> MatchMessages:
        if (messages := self._loaded.get(match_id)) is None:
            match = await self._host.keeper.get(match_id)
            saved = await self._host.store.matches.board(match_id)
            self._host.peers.require(match.guild_id)
            board = read_or_default(saved, Board)
            messages = MatchMessages(
                match_id, match.guild_id, board, match_id < self.first_own_id, saved=saved
            )
            messages.retired = match.over and (not saved or board.retired_at is not None)
            messages = self._loaded.setdefault(match_id, messages)
        self._recent[match_id] = messages
        return messages

    async def board(self, match_id: int) -> Board:
        """Only to read, whichever process keeps it."""
        if messages := self._loaded.get(match_id):
            return messages.board
        return read_or_default(await self._host.store.matches.board(match_id), Board)

    def give_up(self, messages: MatchMessages) -> None:
        messages.given_up = True
        self._loaded.pop(messages.match_id, None)
        self._recent.pop(messages.match_id, None)

    async def save(self, messages: MatchMessages, *, soon: bool = False) -> None:
        """Store the board, and clear the match's stale mark if every message is current.

        With `soon`, a match that a restart would redraw anyway waits for the next commit, and costs none.
        """
        try:
            async with messages.saving:
                match, board = await self._host.keeper.get(messages.match_id), messages.board
                busy = any(message.busy for message in messages.by_kind.values())
                current = messages.revision if not busy and messages.revision == match.revision else None
                if match.over and current is not None and not messages.retired:
                    messages.retired, board.retired_at = True, match.notices
                kept = board.for_the_record() if messages.retired else board
                record = msgspec.json.encode(kept) if not messages.retired or match.notices else None
                if messages.given_up or (
                    record == messages.saved and current in (None, messages.saved_as_current)
                ):
                    return
                if soon and record and match.is_live:
                    self._host.store.matches.save_board_soon(match.id, record)
                    messages.saved = b""  # neither the old record nor the new, for certain
                else:
                    await self._host.store.matches.save_board(match.id, record, current)
                    messages.saved, messages.saved_as_current = record, current
        except (StorageError, Refusal) as error:
            log.warning("board not saved", match=messages.match_id, cause=str(error))
