"""Edits, which are nearly all of the bot's calls. Each returns the pictures that its message then has."""

from typing import Any

import discord
from discord.http import Route

from ui.internals import call_as_bot, call_by_token
from ui.render import Attached, Rendered


async def answer_with(interaction: discord.Interaction[Any], content: Rendered) -> Attached:
    """Answer a click by redrawing its message."""
    path = "/interactions/{webhook_id}/{webhook_token}/callback?with_response=1"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    body = {"type": discord.InteractionResponseType.message_update.value, "data": content.as_json()}
    answer = await call_by_token(interaction.client, route, body, content.uploads)
    return content.attached_to((answer or {}).get("resource", {}).get("message"))


async def by_token(client: discord.Client, token: str, followup_id: int, content: Rendered) -> Attached:
    """With no `followup_id`, the message that the interaction was answered with."""
    path = (
        f"/webhooks/{{webhook_id}}/{{webhook_token}}/messages/{followup_id or '@original'}?with_components=1"
    )
    route = Route("PATCH", path, webhook_id=client.application_id, webhook_token=token)
    return content.attached_to(await call_by_token(client, route, content.as_json(), content.uploads))


async def in_channel(client: discord.Client, channel_id: int, message_id: int, content: Rendered) -> Attached:
    path = "/channels/{channel_id}/messages/{message_id}"
    route = Route("PATCH", path, channel_id=channel_id, message_id=message_id)
    return content.attached_to(await call_as_bot(client, route, content.as_json(), content.uploads))
