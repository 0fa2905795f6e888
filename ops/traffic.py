"""What is done to every request of one client, whichever part of discord.py makes it."""

import asyncio
import time

import aiohttp
import discord
from yarl import URL

from host.errors import log
from ui.refusals import TOO_MANY_EDITS

API = "https://discord.com/api/v10"
GATEWAY_HOST = "gateway.discord.gg"
LONGEST_WAIT = 5
"""A call sleeps through a pause of up to this many seconds. A longer one fails it without sending it."""
EVERYTHING, LIMITED = "everything", "limited"


class Redirect:
    """Sends the client to `DISCORD_API_URL`, and to the gateway which that names."""

    def __init__(self, api: str) -> None:
        self._api, self._gateway = api, URL(api).origin()

    async def __call__(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        url = request.url
        if (written := str(url)).startswith(API):
            url = URL(self._api + written.removeprefix(API), encoded=True)
        elif url.host == GATEWAY_HOST:  # discord.py goes back there whenever a session is lost
            url = self._gateway.with_query(url.query)
        request.url = request.original_url = url
        request.headers["Host"] = url.host_port_subcomponent or ""
        response = await send(request)
        if "/gateway/bot" in written and response.ok:
            self._gateway = URL((await response.json())["url"])
        return response


class Pauses:
    """A 429 pauses every call that it covers, for as long as it says: Discord bans those that keep trying."""

    def __init__(self) -> None:
        self._until: dict[str, float] = {}

    async def __call__(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        if not (url := str(request.url)).startswith(API):
            return await send(request)
        kind, *path = url[len(API) + 1 :].partition("?")[0].split("/")
        by_token = kind in ("interactions", "webhooks")
        route = " ".join([request.method, kind, *path[:2]])
        scopes = (EVERYTHING, route) if by_token else (EVERYTHING, route, LIMITED)
        while (
            self._until
            and (left := max(self._until.get(scope, 0) for scope in scopes) - time.monotonic()) > 0
        ):
            if left > LONGEST_WAIT:
                raise discord.RateLimited(left)
            await asyncio.sleep(left)
        response = await send(request)
        if response.status == 429:
            await self._heed(response, route)
        return response

    async def _heed(self, response: aiohttp.ClientResponse, route: str) -> None:
        """Raises, unless it is a short wait for one route, which discord.py sees to."""
        from_discord = "Via" in response.headers and response.content_type == "application/json"
        body = await response.json() if from_discord else {}
        if body.get("code") == TOO_MANY_EDITS:
            raise discord.HTTPException(response, body)  # a new message is quicker than waiting
        header = response.headers.get("Retry-After", "")
        seconds = float(body.get("retry_after") or (header if header.isdigit() else 60))
        scope = LIMITED if body.get("global") else route if from_discord else EVERYTHING
        if scope == route and seconds <= LONGEST_WAIT:
            return
        response.release()
        now = time.monotonic()
        self._until = {each: until for each, until in self._until.items() if until > now}
        self._until[scope] = max(now + seconds, self._until.get(scope, 0))
        log.warning("calls paused", seconds=seconds, of="one route" if scope == route else scope)
        raise discord.RateLimited(seconds)


async def in_one_piece(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Sends a message and its pictures in one write, where aiohttp would make a dozen."""
    if type(form := request.body) is aiohttp.MultipartWriter:
        await request.update_body(aiohttp.BytesPayload(await form.as_bytes(), content_type=form.content_type))
    return await send(request)


def middlewares(api: str | None) -> list[aiohttp.ClientMiddlewareType]:
    return [Pauses(), in_one_piece, *([Redirect(api)] if api else [])]
