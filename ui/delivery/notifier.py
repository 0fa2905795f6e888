"""Sends the notices that a match owes: each once, to those who are not looking, by DM or else in the
channel."""

import discord

from host import Host
from host.errors import log
from storage.records import Match, Notice, Preferences
from ui import refusals
from ui.delivery.board import PlayerMessages
from ui.delivery.message import MatchMessages, Message
from ui.delivery.pages import Pages
from ui.delivery.wire import Wire
from ui.languages import reading
from ui.layouts import notices
from ui.layouts.match import link
from ui.page import Page
from ui.render import Renderer

PLAYING_SECONDS = 90
"""Someone who has pressed anything of a match within this is playing it right now."""
MID_MOVE_SECONDS = 20
SEEN_ON_THE_PANEL = ("started", "resumed", "over", "turn", "admitted")
"""Someone who is playing is not told these at all. Any other waits until they have looked away."""
WITH_A_TURN = ("started", "resumed", "admitted")
UNSENT = (0, 0)


def untold(messages: MatchMessages, match: Match, user_id: int) -> list[Notice]:
    return [each for each in match.owed if each.to == user_id and each.serial not in messages.board.told]


class Notifier:
    def __init__(self, host: Host, pages: Pages, renderer: Renderer, wire: Wire) -> None:
        self._host, self._looks, self._renderer, self._wire = host, pages.looks, renderer, wire
        self._now, self._presence = host.clock.wall, pages.presence
        self._language_for = pages.language_for

    async def reaches_by_dm(self, match: Match, user_id: int) -> bool:
        """With no channel, a DM is the only way to keep several people up to date."""
        no_other_way = not match.guild_id and not match.private
        return no_other_way or (await self._host.preferences(user_id)).hand_by_dm

    async def dm_channel(self, match_id: int, user_id: int) -> int:
        people = self._host.store.people
        channel_id = (await people.preferences(user_id)).dm_channel_id
        if channel_id is None:
            channel_id = await self._wire.open_dm(user_id)
            if user_id in (await self._host.keeper.get(match_id)).people:  # not erased meanwhile
                await people.change(user_id, dm_channel_id=channel_id)
        return channel_id

    async def tell(self, messages: MatchMessages, message: Message, match: Match) -> bool:
        """Returns whether anything was seen to."""
        board, user_id, message.not_before = messages.board, message.user_id, 0
        player, done = board.players.get(user_id) or PlayerMessages(), len(board.told)
        if player.dm.trouble and not player.told_of_closed_dm:
            if match.seed and not match.over:
                with reading(await self._language_for(match, 0)):
                    page = notices.closed_dm_notice(self._looks[match.game], match, user_id)
                await self._in_channel(messages, match, page, f"c{match.seat_of(user_id)}")
            player.told_of_closed_dm = True
        chosen = await self._host.preferences(user_id)
        # A turn goes first, and takes along whatever it follows from, so that the two are one message.
        for notice in sorted(untold(messages, match, user_id), key=lambda each: each.occasion != "turn"):
            if notice.serial in board.told:
                continue
            if notice.occasion in ("thread", "result"):
                await self._in_thread(match, notice)
                board.told[notice.serial] = UNSENT
            elif self._presence.is_here(match.id, user_id):
                if notice.occasion in (*SEEN_ON_THE_PANEL, "nudge"):
                    board.told[notice.serial] = UNSENT
                else:
                    message.not_before = self._now() + PLAYING_SECONDS
            elif not self._is_wanted(notice, player, chosen):
                board.told[notice.serial] = UNSENT
            elif notice.occasion not in ("turn", "nudge") and self._is_playing(player):
                message.not_before = player.seen_at + PLAYING_SECONDS
            else:
                along = [
                    n
                    for n in untold(messages, match, user_id)
                    if notice.occasion == "turn" and n.occasion in WITH_A_TURN
                ]
                await self._send(messages, message, match, player, [*along, notice])
        return len(board.told) != done

    def _is_playing(self, player: PlayerMessages, seconds: float = PLAYING_SECONDS) -> bool:
        return self._now() - player.seen_at < seconds - 0.01

    def _is_wanted(self, notice: Notice, player: PlayerMessages, chosen: Preferences) -> bool:
        turn, pinged_at = player.pinged
        if not chosen.reminders:
            return False
        if notice.occasion == "nudge":
            return turn != notice.about and not self._is_playing(player, MID_MOVE_SECONDS)
        if notice.occasion == "turn" and chosen.every_turn:
            return True
        if notice.occasion == "turn" and self._now() - pinged_at < PLAYING_SECONDS:
            return False  # or a rival could ring their phone by taking a move back again and again
        return not (notice.occasion in SEEN_ON_THE_PANEL and self._is_playing(player))

    async def _send(
        self,
        messages: MatchMessages,
        message: Message,
        match: Match,
        player: PlayerMessages,
        told: list[Notice],
    ) -> None:
        last, look, sent = told[-1], self._looks[match.game], None
        there = link(match, messages.board.table.message_id) if match.has_table else ""
        # A bot that sends DMs to people who never sat down with it gets flagged as spam.
        welcome = last.occasion not in ("invited", "declined") and not player.dm.trouble
        if welcome and await self.reaches_by_dm(match, last.to):
            if match.seed and not match.over and not player.dm.message_id:
                return  # the panel is on its way, and its arrival brings us back here
            hand = f"https://discord.com/channels/@me/{player.dm.channel_id}/{player.dm.message_id}"
            with reading(await self._language_for(match, last.to)):
                page = notices.notice_page(
                    look, match, told, hand if player.dm.message_id else there, by_dm=True
                )
            sent = await self._by_dm(messages, message, match, player, page, last)
        if sent is None:
            with reading(await self._language_for(match, 0)):
                page = notices.notice_page(look, match, told, there, by_dm=False)
            sent = await self._in_channel(messages, match, page, f"p{last.serial}")
        messages.board.told |= dict.fromkeys((each.serial for each in told), sent or UNSENT)
        if last.occasion in ("turn", "nudge"):
            player.pinged = last.about, self._now()

    async def _post(self, match: Match, channel_id: int, page: Page, key: str) -> tuple[int, int]:
        async with self._wire.slot("post", channel_id):
            nonce = f"{match.id}{key}.{int(match.opened_at) % 10_000}"
            return channel_id, await self._wire.post(channel_id, await self._renderer.render(page), nonce)

    async def _by_dm(
        self,
        messages: MatchMessages,
        message: Message,
        match: Match,
        player: PlayerMessages,
        page: Page,
        notice: Notice,
    ) -> tuple[int, int] | None:
        try:
            channel_id = player.dm.channel_id
            if not channel_id:
                async with self._wire.new_dm():
                    channel_id = await self.dm_channel(match.id, notice.to)
            return await self._post(match, channel_id, page, f"n{notice.serial}")
        except discord.HTTPException as error:
            if refusals.is_passing(error) and message.failures < refusals.PATIENT_TRIES:
                raise
            if match.seed and error.code in refusals.CLOSED_DMS:
                messages.board.give_up(player.dm, error.code, self._now(), messages.match_id)
            return None

    async def _in_channel(
        self, messages: MatchMessages, match: Match, page: Page, key: str
    ) -> tuple[int, int] | None:
        if not match.has_table or messages.board.table.trouble:
            return None
        try:
            return await self._post(match, match.channel_id, page, key)
        except discord.HTTPException as error:
            if refusals.is_passing(error):
                raise
            log.warning("notice not delivered", match=match.id, **refusals.details(error))
            return None

    async def _in_thread(self, match: Match, notice: Notice) -> None:
        """Add a player to the match's thread, or post its result in the channel that holds it."""
        try:
            if notice.occasion == "thread":
                await self._wire.add_to_thread(match.guild_id, match.channel_id, notice.to)
            else:
                with reading(await self._language_for(match, 0)):
                    page = notices.result_notice(self._looks[match.game], match)
                await self._post(match, match.parent_id, page, f"p{notice.serial}")
        except discord.HTTPException as error:
            if refusals.is_passing(error):
                raise
            log.warning("notice not delivered", match=match.id, **refusals.details(error))
