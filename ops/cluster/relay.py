"""Takes each interaction to the process that keeps its match, and acts on what other processes say."""

import asyncio
import json
import secrets
from collections.abc import Collection
from contextlib import suppress
from contextvars import ContextVar, copy_context
from typing import Any, TypeAlias

import discord
import msgspec

from host import Refusal
from host.peers import Elsewhere
from ops.cluster.peers import POLL_SECONDS, SharedPeers
from rules.words import READER, _, cause_of
from storage import StorageError
from storage.errors import PassingError
from storage.postgres.database import NEWS
from ui import internals
from ui.delivery.board import Board
from ui.languages import LANGUAGES
from ui.room import Room

HANDOVER_SECONDS = 1.2
"""How long a click waits for its shard's tables to come back to their own process."""
ERRAND_SECONDS = 10
MOST_HOPS = 2


class Click(msgspec.Struct, tag=True):
    payload: dict[str, Any]
    hops: int = 0


class Redraw(msgspec.Struct, tag=True):
    """A process lost this match with edits under way. They may have landed late."""

    match_id: int
    board: Board


class Errand(msgspec.Struct, tag=True):
    ticket: int
    name: str
    match_id: int
    user_id: int


Letter: TypeAlias = Click | Redraw | Errand
_PRESENT: ContextVar[Click] = ContextVar("click")


class Relay:
    def __init__(self, client: discord.Client, room: Room, peers: SharedPeers) -> None:
        self._room, self._peers, self._coordination = room, peers, peers.coordination
        self._parse = internals.divert_interactions(client, self._arrived)
        self.context = copy_context()
        """The bot's own, for work that a notification or a beat begins."""
        self._errands: dict[int, asyncio.Future[str]] = {}
        room.router.pass_on, peers.send_errand = self._pass_on, self._send_errand

    async def listen_to_all(self) -> None:
        await self._coordination.listen_for_news(self._heard_news)

    async def listen_to(self, shards: Collection[int]) -> None:
        await self._coordination.listen([f"{NEWS}_{shard}" for shard in shards], self._received)

    async def send(self, guild_id: int, letter: Letter) -> None:
        ascii_only = json.dumps(msgspec.to_builtins(letter))  # its parts are counted in bytes
        await self._coordination.send(f"{NEWS}_{self._peers.shard_of(guild_id)}", ascii_only)

    def _arrived(self, payload: dict[str, Any]) -> None:
        self._room.router.tasks.spawn(self._route(Click(payload)))

    async def _route(self, click: Click) -> None:
        room, peers, guild_id = self._room, self._peers, int(click.payload.get("guild_id") or 0)
        with suppress(StorageError):  # its handler meets the same, and says so
            match_id = room.router.match_named_by(str(click.payload.get("data", {}).get("custom_id", "")))
            if match_id is not None and (held_in := await room.store.matches.server_of(match_id)) is not None:
                guild_id = held_in
            for __ in range(round(HANDOVER_SECONDS / POLL_SECONDS)):
                if peers.keeps(guild_id) or not peers.hears(guild_id):
                    break
                await asyncio.sleep(POLL_SECONDS)
            if not peers.keeps(guild_id):
                await self.send(guild_id, click)
                return
        self._take(click)

    def _take(self, click: Click) -> None:
        _PRESENT.set(click)
        self._parse(click.payload)

    async def _pass_on(self, guild_id: int) -> None:
        click = _PRESENT.get()
        if click.hops >= MOST_HOPS:
            raise PassingError(_.later("that table is moving to another of my processes"))
        await self.send(guild_id, Click(click.payload, click.hops + 1))

    async def _send_errand(self, guild_id: int, name: str, match_id: int, user_id: int) -> int:
        answer = self._errands[ticket := secrets.randbits(62)] = asyncio.get_running_loop().create_future()
        try:
            await self.send(guild_id, Errand(ticket, name, match_id, user_id))
            said = await asyncio.wait_for(answer, ERRAND_SECONDS)
        except TimeoutError:
            raise Refusal(
                _("The process that keeps that table did not answer. Try again in a moment.")
            ) from None
        finally:
            del self._errands[ticket]
        if not said.isdigit():
            raise Refusal(said)
        return int(said)

    async def _run_errand(self, errand: Errand) -> None:
        with suppress(StorageError):  # the asker gives up
            try:
                READER.set(LANGUAGES[await self._room.pages.language_of(errand.user_id)])
                said = str(await self._peers.errands[errand.name](errand.match_id, errand.user_id))
            except Refusal as refusal:
                said = cause_of(refusal)
            await self._coordination.announce(f"answer {errand.ticket} {said}")

    def _received(self, channel: str, text: str) -> None:
        if int(channel.rpartition("_")[2]) in self._peers.kept:
            letter = msgspec.json.decode(text, type=Letter)
            self.context.run(self._room.router.tasks.spawn, self._act_on(letter))

    async def _act_on(self, letter: Letter) -> None:
        if isinstance(letter, Click):
            self._take(letter)
            return
        if isinstance(letter, Errand):
            await self._run_errand(letter)
            return
        with suppress(Elsewhere, Refusal, StorageError):  # whoever takes it over redraws it
            await self._room.delivery.put_right(letter.match_id, letter.board)

    def _heard_news(self, text: str) -> None:
        subject, *numbers = text.split(" ")
        presence = self._room.pages.presence
        if subject == "answer":
            if (answer := self._errands.get(int(numbers[0]))) and not answer.done():
                answer.set_result(" ".join(numbers[1:]))
        elif subject == "present":
            self.context.run(presence.heard, *map(int, numbers))
        elif subject == "shown":
            self.context.run(presence.on_change_elsewhere, int(numbers[0]))
        elif subject == "links":
            self.context.run(self._room.host.links_changed, int(numbers[0]))
        else:
            self.context.run(self._room.router.tasks.spawn, self._catch_up_with(subject, *map(int, numbers)))

    async def _catch_up_with(self, subject: str, number: int, guild_id: int = 0) -> None:
        room = self._room
        with suppress(StorageError):  # everything is read afresh when the database is back
            if subject == "match" and self._peers.keeps(guild_id):
                await room.host.keeper.reload(number)
            elif subject == "tournament":
                room.host.tend_tournament(number)
            elif subject == "server":
                room.store.servers.forget(number)
            elif subject == "person":
                room.store.people.forget(number)
                await room.delivery.refresh_for(number)
