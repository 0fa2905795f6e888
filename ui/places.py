"""A Discord channel, as the host knows it."""

from typing import Any

import discord

from host import Place


def place_of(guild_id: int, channel_id: int, channel: Any, held: discord.Permissions, bot_id: int) -> Place:
    """`held` is what the bot may do there."""
    if isinstance(channel, discord.Thread):
        return Place(guild_id, channel_id, channel.parent_id, made_for_a_match=channel.owner_id == bot_id)
    threads = (
        isinstance(channel, discord.TextChannel)
        and held.create_public_threads
        and held.send_messages_in_threads
    )
    return Place(guild_id, channel_id, can_hold_threads=threads)
