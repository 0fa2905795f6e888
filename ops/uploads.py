"""Sends a message and its pictures in one write, where aiohttp would make a dozen."""

import aiohttp
import discord


async def _in_one_piece(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    if isinstance(form := request.body, aiohttp.MultipartWriter):
        await request.update_body(aiohttp.BytesPayload(await form.as_bytes(), content_type=form.content_type))
    return await send(request)


def join_up(client: discord.Client) -> None:
    """discord.py keeps its session private. If that ever moves, uploads are only slower."""
    if isinstance(session := getattr(client.http, "_HTTPClient__session", None), aiohttp.ClientSession):
        session._middlewares = (_in_one_piece,)
