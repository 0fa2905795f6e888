"""Edits by an interaction's token, which are nearly all of the bot's calls. Each keeps the pictures that
its message already has, and returns those that it has afterwards."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.http import Route

from ui.internals import call_by_token
from ui.refusals import is_of_content
from ui.render import Attached, Rendered


async def _keeping(attached: Attached, send: Callable[[Attached], Awaitable[Attached]]) -> Attached:
    try:
        return await send(attached)
    except discord.HTTPException as error:
        if attached and is_of_content(error) and "attachment" in error.text.lower():  # it may be gone
            return await send({})
        raise


async def answer_with(
    interaction: discord.Interaction[Any], content: Rendered, attached: Attached
) -> Attached:
    """Answer a click by redrawing its message."""
    path = "/interactions/{webhook_id}/{webhook_token}/callback?with_response=1"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)

    async def send(kept: Attached) -> Attached:
        data, uploads = content.as_json(kept)
        body = {"type": discord.InteractionResponseType.message_update.value, "data": data}
        answer = await call_by_token(interaction.client, route, body, uploads)
        return content.attached_to((answer or {}).get("resource", {}).get("message"))

    return await _keeping(attached, send)


async def edit(
    client: discord.Client, token: str, followup_id: int, content: Rendered, attached: Attached
) -> Attached:
    """With no `followup_id`, the message that the interaction was answered with."""
    path = (
        f"/webhooks/{{webhook_id}}/{{webhook_token}}/messages/{followup_id or '@original'}?with_components=1"
    )
    route = Route("PATCH", path, webhook_id=client.application_id, webhook_token=token)

    async def send(kept: Attached) -> Attached:
        return content.attached_to(await call_by_token(client, route, *content.as_json(kept)))

    return await _keeping(attached, send)
