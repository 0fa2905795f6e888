"""Answers interactions with a match's messages, and hands their tokens to those messages."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from copy import copy

import discord

from host import Host, Refusal
from host.peers import Elsewhere
from rules.words import _
from storage.records import Match
from ui.delivery.board import TOKEN_SECONDS, Address, Board
from ui.delivery.message import MatchMessages, Message
from ui.delivery.notifier import UNSENT, untold
from ui.delivery.pages import Pages
from ui.delivery.scheduler import Scheduler
from ui.delivery.sender import Sender
from ui.delivery.tracker import Tracker
from ui.delivery.wire import Wire
from ui.look import AnyLook
from ui.page import Page
from ui.page import page as make_page
from ui.refusals import NETWORK_ERRORS
from ui.render import NOTHING, Renderer
from ui.reply import Reply


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        looks: Mapping[str, AnyLook],
        renderer: Renderer,
        *,
        wire: Wire | None = None,
        pages: Pages | None = None,
    ) -> None:
        self._host, self._now = host, host.clock.wall
        self.wire, self._renderer = wire or Wire(client, self._now), renderer
        self._pages = pages or Pages(host, looks, lambda *__: {})
        self._tracker = Tracker(host)
        self._scheduler = Scheduler(host, self._tracker, Sender(host, self._pages, renderer, self.wire))
        host.keeper.listeners.append(lambda match: self._scheduler.refresh(match.id))
        self._pages.presence.on_change = self._scheduler.refresh
        host.privacy.forgetters.append(self._forget)

    async def close(self, grace: float) -> None:
        await self._scheduler.close(grace)
        self.wire.close()

    async def site(self, match_id: int) -> MatchMessages:
        return await self._tracker.get(match_id)

    async def table_id(self, match_id: int) -> int:
        """The id of the table's message, or 0 while it has none."""
        return (await self._tracker.board(match_id)).table.message_id

    async def greet(self, channel_id: int, welcome: Page) -> None:
        async with self.wire.slot("post", channel_id):
            await self.wire.post(channel_id, await self._renderer.render(welcome), f"hello{channel_id}")

    def live_panels(self, user_id: int) -> list[int]:
        """The ids of a person's private panels that are being kept current."""
        players = (each.board.players.get(user_id) for each in self._tracker if not each.retired)
        return [player.private.message_id for player in players if player]

    def refresh(self, match_id: int) -> None:
        """Bring a match's messages up to date, in the background."""
        if messages := self._tracker.loaded(match_id):
            for message in messages.by_kind.values():
                message.drawn_from(None)
        self._scheduler.refresh(match_id)

    async def refresh_for(self, user_id: int) -> None:
        """After a change to their preferences."""
        for match in await self._host.tables_of(user_id):
            if self._host.peers.keeps(match.guild_id):
                self.refresh(match.id)

    def refresh_in(self, guild_id: int) -> None:
        """After a change to a server's language."""
        for messages in self._tracker:
            if messages.guild_id == guild_id:
                self.refresh(messages.match_id)

    def catch_up(self, guilds: Callable[[int], bool] = lambda guild_id: True) -> None:
        """After downtime, redraw what was left stale, and the deadlines that have moved."""
        self._scheduler.catch_up(guilds)

    def give_up(self) -> list[MatchMessages]:
        """Stop writing the messages that this process no longer keeps, and return them."""
        lost = [each for each in self._tracker if not self._host.peers.keeps(each.guild_id)]
        for messages in lost:
            self._tracker.give_up(messages)
            self._scheduler.silence(messages)
        return lost

    async def put_right(self, match_id: int, theirs: Board) -> None:
        """Another process may have edited these messages after it lost them."""
        messages = await self.site(match_id)
        if messages.retired:
            messages.retired, messages.board.players = False, theirs.players
            messages.by_kind.clear()
        for message in messages.by_kind.values():
            message.doubt()
        self.refresh(match_id)

    async def _forget(self, match_id: int) -> None:
        with suppress(Elsewhere):  # its keeper hears of the change, and does the same
            await self._scheduler.look_at(match_id)
            await self._tracker.save(await self.site(match_id))

    def _adopt(
        self,
        messages: MatchMessages,
        message: Message,
        reply: Reply,
        message_id: int,
        *,
        followup: bool = False,
    ) -> None:
        """Take a posted message as this one, with the token of the interaction that can now edit it."""
        address = message.address
        if address.message_id != message_id:
            if message.kind != "private":
                messages.board.discard(address)
            elif address.has_token(self._now()):
                messages.board.old_panels.append(copy(address))
        address.channel_id, address.message_id, address.followup = reply.channel_id, message_id, followup
        address.token, address.token_at = reply.interaction.token, self._now()
        address.trouble, address.refusals, message.failures = "", 0, 0

    def _saw(self, messages: MatchMessages, match: Match, reply: Reply) -> None:
        if reply.user_id in match.people:
            self._pages.presence.wake(match.id, reply.user_id)
            messages.board.player(reply.user_id).seen_at = self._now()
            # They have the table before them, so whatever was being held back for them has been seen.
            if (message := messages.by_kind.get(("notice", reply.user_id))) and message.not_before:
                held = untold(messages, match, reply.user_id)
                messages.board.told |= {
                    each.serial: UNSENT for each in held if each.occasion not in ("turn", "nudge", "thread")
                }

    async def saw(self, match: Match, reply: Reply) -> None:
        """Someone has pressed something of this match."""
        if not match.over:
            self._saw(await self.site(match.id), match, reply)

    def _note_permissions(self, messages: MatchMessages, reply: Reply) -> None:
        if reply.in_server:
            messages.board.pictures = reply.interaction.app_permissions.attach_files

    @asynccontextmanager
    async def redrawing(self, reply: Reply, match_id: int) -> AsyncIterator[MatchMessages]:
        """Runs the block, and then answers the click by redrawing its message: the table or a panel.

        A panel is redrawn after a refusal too, since its player may have been looking at an old one.
        """
        messages = await self.site(match_id)
        message = (
            messages.of("table")
            if reply.on_public_message
            else messages.of("private" if reply.in_server else "dm", reply.user_id)
        )
        async with self._scheduler.holding(messages, message):
            try:
                yield messages
            except Refusal:
                if message.user_id:
                    await self._answer(messages, message, reply)
                raise
            await self._answer(messages, message, reply)

    async def _answer(self, messages: MatchMessages, message: Message, reply: Reply) -> None:
        match = await self._host.keeper.get(messages.match_id)
        self._saw(messages, match, reply)
        leaver = message.user_id and message.user_id not in match.people
        if leaver and message.kind == "private":
            await reply.update(make_page(_("You have left this lobby.")))
            return
        if leaver or self._is_replaced(messages, message, reply) or not (message.user_id or match.has_table):
            await reply.acknowledge()
            return
        self._note_permissions(messages, reply)
        sources = self._pages.sources(match, messages.board, message)
        page = await self._pages.current(match, messages.board, message)
        attached = message.attached if reply.message_id == message.address.message_id else NOTHING
        await message.write(page, sources, reply.update(page, attached, match=match.id, move=match.moves))
        if self._is_replaced(messages, message, reply):
            message.doubt()
            return
        self._adopt(messages, message, reply, reply.message_id)
        if message.user_id:
            messages.board.player(message.user_id).plays_in_channel = message.kind == "private"

    def _is_replaced(self, messages: MatchMessages, message: Message, reply: Reply) -> bool:
        """Whether the click was on a copy that has given way to another. If so, it is seen to be deleted."""
        board, clicked = messages.board, (reply.channel_id, reply.message_id)
        if message.kind == "private":
            return any(old.message_id == reply.message_id for old in board.old_panels)
        if reply.message_id == board.signpost.message_id or clicked in board.to_delete:
            return True
        if message.address.message_id in (0, reply.message_id) or message.address.trouble:
            return False
        board.to_delete.append(clicked)
        message.doubt()  # the copy that we know of may be the one that is gone
        return True

    async def open_panel(self, reply: Reply, match_id: int) -> None:
        """Answer with the person's panel, privately, and keep it up with the match."""
        messages = await self.site(match_id)
        table = messages.of("table")
        if not reply.in_server:
            if not await self._post(messages, messages.of("dm", reply.user_id), reply):
                messages.board.discard(messages.board.player(reply.user_id).dm)
                await self._on_its_way(messages, reply)
            return
        if (
            reply.message_id
            and reply.message_id == table.address.message_id
            and not table.address.has_token(self._now() + TOKEN_SECONDS / 2)
        ):
            # Answering in two parts wins a fresh token for the table as well.
            await reply.acknowledge()
            self._adopt(messages, table, reply, reply.message_id)
        await self._post(messages, messages.of("private", reply.user_id), reply)

    async def post_table(self, reply: Reply, match_id: int) -> None:
        """Answer with the table or lobby, which replaces any earlier message of it."""
        messages = await self.site(match_id)
        if not await self._post(messages, messages.of("table"), reply):
            messages.board.discard(messages.board.table)
            messages.board.table.trouble = ""
            await self._on_its_way(messages, reply)

    async def _on_its_way(self, messages: MatchMessages, reply: Reply) -> None:
        self.refresh(messages.match_id)
        if not reply.is_click:
            await reply.say(_("It is on its way."))

    async def start_and_show(self, reply: Reply, lobby: Match, starting: Awaitable[None]) -> None:
        """Answer with a match that starts at once, and its panel. Nothing of it is posted in between."""
        messages = await self.site(lobby.id)
        async with self._scheduler.holding(
            messages,
            messages.of("table" if reply.in_server else "dm", 0 if reply.in_server else reply.user_id),
        ):
            await starting
            if (await self._host.keeper.get(lobby.id)).has_table:
                await self.post_table(reply, lobby.id)
            await self.open_panel(reply, lobby.id)

    async def present(self, reply: Reply, match: Match) -> None:
        """Answer with a table that the person has just opened or joined: in public if it has a place
        there."""
        await (self.post_table if match.has_table else self.open_panel)(reply, match.id)

    async def _post(self, messages: MatchMessages, message: Message, reply: Reply) -> bool:
        async with self._scheduler.holding(messages, message):
            match = await self._host.keeper.get(messages.match_id)
            self._saw(messages, match, reply)
            self._note_permissions(messages, reply)
            sources = self._pages.sources(match, messages.board, message)
            page = await self._pages.current(match, messages.board, message)
            posted: tuple[int, bool] | None = None

            async def post() -> None:
                nonlocal posted
                posted = await reply.post(
                    page, private=message.kind == "private", match=match.id, move=match.moves
                )

            unanswered = not reply.answered
            try:
                await message.write(page, sources, post())
            except NETWORK_ERRORS:
                if unanswered and reply.answered:  # it may be there, with no way to learn its id
                    messages.board.old_panels.append(Address(token=reply.interaction.token))
                raise
            if posted:
                self._adopt(messages, message, reply, posted[0], followup=posted[1])
                await self._tracker.save(messages)
            return posted is not None

    @asynccontextmanager
    async def holding_table(self, match_id: int) -> AsyncIterator[MatchMessages]:
        """Keeps the table's message still while the block moves it."""
        messages = await self.site(match_id)
        async with self._scheduler.holding(messages, messages.of("table")):
            yield messages
