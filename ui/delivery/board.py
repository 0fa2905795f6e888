"""Where a match's messages are. This is stored, so a field may be added, but its stored name is for good."""

from typing import Literal, TypeAlias

import msgspec

from host.errors import log
from storage.records import Match
from ui import refusals
from ui.hints import Hint
from ui.layouts.controls import Cursor

Trouble: TypeAlias = Literal["", "closed", "gone", "forbidden", "locked"]

_TABLE_TROUBLES: dict[int, Trouble] = {
    refusals.UNKNOWN_CHANNEL: "gone",
    refusals.THREAD_LOCKED: "locked",
    refusals.THREAD_ARCHIVED: "locked",
}
TOKEN_SECONDS = 14 * 60
"""Discord allows 15 minutes."""


class Address(msgspec.Struct, omit_defaults=True):
    channel_id: int = 0
    message_id: int = 0
    posts: int = 0
    """How many messages have been posted here. It makes each post's nonce."""
    token: str = ""
    """An interaction's, which edits the message outside the rate limit."""
    token_at: float = 0
    followup: bool = False
    trouble: Trouble = ""
    trouble_at: float = 0
    refusals: int = 0
    """In a row."""

    def has_token(self, now: float) -> bool:
        return bool(self.token) and now - self.token_at < TOKEN_SECONDS


class PlayerMessages(msgspec.Struct, omit_defaults=True):
    """One person's messages, and the choice that they have half made."""

    dm: Address = msgspec.field(default_factory=Address)
    private: Address = msgspec.field(default_factory=Address)
    notice: Address = msgspec.field(default_factory=Address)
    """A reminder that release 1 posted."""
    seen_at: float = 0
    """When they last pressed anything of this match."""
    pinged: tuple[int | str, float] = (-1, 0)
    """The turn that they were last told of, and when."""
    told_of_closed_dm: bool = False
    plays_in_channel: bool = False
    decision: int = 0
    """The decision that the cursor's code and page, and the hint, belong to."""
    cursor: Cursor = Cursor()
    advised: Hint | None = None

    def cursor_at(self, decision: int) -> Cursor:
        return self.cursor if decision == self.decision else Cursor(arrangement=self.cursor.arrangement)

    def point(self, decision: int, cursor: Cursor) -> None:
        if decision != self.decision:
            self.advised = None
        self.decision, self.cursor = decision, cursor


class Board(msgspec.Struct, omit_defaults=True, rename={"players": "desks", "to_delete": "litter"}):
    table: Address = msgspec.field(default_factory=Address)
    signpost: Address = msgspec.field(default_factory=Address)
    """The message that the match's thread hangs from, until it says so."""
    pictures: bool = True
    """Whether the bot may attach files in the table's channel."""
    players: dict[int, PlayerMessages] = {}
    to_delete: list[tuple[int, int]] = []
    """The channel and id of each message that has been replaced, and is to be deleted."""
    old_panels: list[Address] = []
    """Likewise for those that only their tokens can delete, as private panels are."""
    told: dict[int, tuple[int, int]] = {}
    """By its serial, each notice that has been seen to: the channel and id of its message, or zeros."""
    retired_at: int | None = None
    """Once the match is over and all is shown: how many notices it had had by then."""

    def player(self, user_id: int) -> PlayerMessages:
        return self.players.get(user_id) or self.players.setdefault(user_id, PlayerMessages())

    def discard(self, address: Address) -> None:
        if address.message_id:
            self.to_delete.append((address.channel_id, address.message_id))
        address.message_id, address.token = 0, ""

    def give_up(self, address: Address, code: int, now: float, match_id: int) -> None:
        """Discord has refused, so leave the message alone for a while."""
        if address is self.table:
            address.trouble = _TABLE_TROUBLES.get(code, "forbidden")
        else:
            address.trouble = "closed" if code in refusals.CLOSED_DMS else "forbidden"
        address.trouble_at, address.refusals = now, address.refusals + 1
        log.warning("message unreachable", match=match_id, code=code)

    def sweep(self, match: Match) -> None:
        """Let go of what the match has outlived: erased people, an old channel, and outdated notices."""
        if self.table.channel_id != match.channel_id or not match.has_table:
            if self.table.channel_id == match.parent_id and self.table.message_id == match.channel_id:
                for field in ("channel_id", "message_id", "token", "token_at", "followup"):
                    setattr(self.signpost, field, getattr(self.table, field))
                self.table.message_id = 0
            self.discard(self.table)
        for user_id, player in list(self.players.items()):
            self.discard(player.notice)
            if user_id not in match.people:
                if not match.seed:
                    self.discard(player.dm)  # a lobby that they are no longer in
                del self.players[user_id]
        owed = {notice.serial for notice in match.owed}
        for serial in self.told.keys() - owed:
            if (message := self.told.pop(serial))[1] and message not in self.told.values():
                self.to_delete.append(message)

    def for_the_record(self) -> "Board":
        """What a finished match needs in case its result is voided: its table, and what has been told."""
        return Board(
            Address(self.table.channel_id, self.table.message_id, self.table.posts),
            told=self.told,
            retired_at=self.retired_at,
        )
