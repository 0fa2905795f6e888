"""Answers the host's questions about servers, channels and members."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord
from cachetools import TTLCache

from host import Place, Refusal
from host.places import Directory
from rules.words import _
from ui.delivery.wire import Wire
from ui.places import place_of
from ui.refusals import NETWORK_ERRORS

NAMES_SECONDS = 0.5
NAME_QUERIES_A_MINUTE = 40
"""A gateway connection may send 120 commands a minute. Past this, stored names serve."""
UNANSWERED = _.later("Discord did not answer when I looked up that table's channel. Try again in a moment.")
REMOVED = _.later("I am no longer in that table's server, so nothing can be opened there.")


def _can_post(channel: discord.abc.GuildChannel | discord.Thread, member: discord.Member) -> bool:
    held = channel.permissions_for(member)
    sends = held.send_messages_in_threads if isinstance(channel, discord.Thread) else held.send_messages
    return held.view_channel and sends


class DiscordDirectory(Directory):
    def __init__(self, client: discord.Client, wire: Wire) -> None:
        self._client, self._wire = client, wire
        self._queries: TTLCache[object, None] = TTLCache(NAME_QUERIES_A_MINUTE, 60)

    def _guild(self, guild_id: int) -> discord.Guild:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise Refusal(UNANSWERED if guild or not self._wire.peers.hears(guild_id) else REMOVED)
        return guild

    async def _channel(self, guild_id: int, channel_id: int) -> discord.abc.GuildChannel | discord.Thread:
        guild = self._guild(guild_id)
        if known := guild.get_channel_or_thread(channel_id):
            return known
        try:
            async with self._wire.slot("read", channel_id):
                return await guild.fetch_channel(channel_id)  # an archived thread is not in the cache
        except (discord.NotFound, discord.Forbidden):
            raise Refusal(
                _.later(
                    "That table's channel has been deleted, or hidden from me. Open a new lobby in another."
                )
            ) from None
        except NETWORK_ERRORS:
            raise Refusal(UNANSWERED) from None

    async def _member(self, guild_id: int, user_id: int) -> discord.Member:
        try:
            async with self._wire.slot("read", guild_id):
                return await self._guild(guild_id).fetch_member(user_id)
        except discord.NotFound:
            raise Refusal(_.later("You are no longer a member of that table's server.")) from None
        except NETWORK_ERRORS:
            raise Refusal(UNANSWERED) from None

    async def find(self, guild_id: int, channel_id: int) -> Place:
        channel = await self._channel(guild_id, channel_id)
        me = channel.guild.me
        return place_of(guild_id, channel_id, channel, channel.permissions_for(me), me.id)

    async def require_access(self, place: Place, user_id: int) -> None:
        channel = await self._channel(place.guild_id, place.channel_id)
        member = await self._member(place.guild_id, user_id)
        if not _can_post(channel, member):
            raise Refusal(
                _.later("You can no longer post in that table's channel, so you cannot open a table there.")
            )
        if isinstance(channel, discord.Thread) and channel.locked:
            raise Refusal(_.later("That table's thread is locked. Open a new lobby in another channel."))
        if not _can_post(channel, channel.guild.me):
            raise Refusal(
                _.later("I need View Channel and Send Messages in that table's channel, and I lack one.")
            )

    def existing(self, guild_id: int, channel_ids: Collection[int]) -> tuple[int, ...]:
        guild = self._client.get_guild(guild_id)
        return tuple(
            each for each in channel_ids if not guild or guild.unavailable or guild.get_channel(each)
        )

    async def can_see(self, user_id: int, guild_id: int, channel_id: int) -> bool:
        channel = self._guild(guild_id).get_channel(channel_id)
        return (
            channel is not None
            and channel.permissions_for(await self._member(guild_id, user_id)).view_channel
        )

    async def departed(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        guild, asked, gone = self._guild(guild_id), list(user_ids), set[int]()
        with suppress(*NETWORK_ERRORS, RuntimeError):
            for batch in (asked[start : start + 100] for start in range(0, len(asked), 100)):
                self._queries[object()] = None
                async with asyncio.timeout(6 * NAMES_SECONDS):
                    found = await guild.query_members(user_ids=batch, limit=100, cache=False)
                gone |= set(batch) - {member.id for member in found}
        return gone

    async def names(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        guild = self._client.get_guild(guild_id)
        if guild and user_ids and len(self._queries) < NAME_QUERIES_A_MINUTE:
            self._queries[object()] = None
            with suppress(*NETWORK_ERRORS, RuntimeError):
                async with asyncio.timeout(NAMES_SECONDS):
                    found = await guild.query_members(user_ids=list(user_ids)[:100], limit=100, cache=False)
                return {member.id: member.display_name for member in found}
        return {}
