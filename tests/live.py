"""People at the live table: by a bare socket, and in Chromium."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

import aiohttp
from yarl import URL

from tests.loopback.process import until
from tests.messages import parts

PATIENCE = 60


def link_in(message):
    return next(part["url"] for part in parts(message) if "url" in part)


async def link_for(club, person, message):
    return link_in(club.answer(await club.press(person, message, "Live table")))


async def link_at(party, person):
    """On the test server."""
    messages = party.backend.messages[party.channel_id]
    known = set(messages)
    await party.insist(person, party.table, f"live:{party.match_id}")
    return link_in(messages[min(await until(lambda: set(messages) - known, "a link"))])


class Socket:
    """It keeps the frame as the page does."""

    def __init__(self, socket):
        self.socket, self.frame, self.raw, self.closing, self._number = socket, {}, [], None, 0
        self.close_code = None

    async def read(self):
        """The next message, or `None` once it is closed."""
        message = await self.socket.receive(PATIENCE)
        if message.type is not aiohttp.WSMsgType.TEXT:
            self.close_code = self.close_code or message.data
            return None
        said = json.loads(message.data)
        if "frame" in said:
            self.raw.append(message.data)
            self.frame = {
                name: part for name, part in (self.frame | said["frame"]).items() if part is not None
            }
        self.closing, self.key = said.get("closing", self.closing), said.get("key", getattr(self, "key", ""))
        return said

    async def until(self, condition):
        while not condition(self.frame):
            assert await self.read(), f"closed: {self.closing}"
        return self.frame

    async def ask(self, do, **given):
        """Its refusal, which is empty if it was done."""
        self._number += 1
        await self.socket.send_json({"do": do, "number": self._number, **given})
        while "done" not in (said := await self.read() or {"done": 0, "refusal": self.closing}):
            pass
        return said["refusal"]

    async def catch_up(self):
        await self.socket.send_json({"do": "ping", "seen": True})
        while "now" not in await self.read():
            pass
        return self.frame

    async def tap(self, index=0):
        turn = self.frame["turn"]
        return await self.ask("tap", decision=turn["decision"], code=turn["offers"][index]["code"])

    async def move(self):
        decision = self.frame["turn"]["decision"]
        while self.frame.get("turn", {}).get("decision") == decision:
            assert not await self.tap()

    async def press(self, label):
        buttons = [*self.frame.get("buttons", ()), *self.frame.get("more", ())]
        return await self.ask("press", id=next(each["id"] for each in buttons if each["label"] == label))

    async def closed(self):
        while await self.read():
            pass
        return self.close_code


@asynccontextmanager
async def connected(link, *, origin=None, greet=True):
    url = URL(link)
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(url.with_fragment(None) / "socket", origin=origin or str(url.origin())) as socket,
    ):
        tab = Socket(socket)
        if greet:
            await socket.send_json({"do": "hello", "key": url.fragment})
            while not tab.frame and await tab.read():
                pass
        yield tab


async def open_page(browser, link, width=390, height=700, **options):
    """Its `faults` are what the console complained of."""
    page = await browser.new_page(viewport={"width": width, "height": height}, **options)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(error.stack))
    page.on("console", lambda said: said.type == "error" and page.faults.append(said.text))
    page.set_default_timeout(1000 * PATIENCE)
    await page.goto(link)
    await page.locator("#tools button").first.wait_for()
    return page


STATE = """() => {
    document.querySelector("dialog").close();  // a tap that the table moved under has opened a card
    const named = name => document.querySelector(`#tools [data-name="${name}"]`);
    (named("Skip") ?? named("Continue"))?.click();
    const moves = [...document.querySelectorAll("[data-move]")].map(each => {
        const box = each.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const top = document.elementFromPoint(x, y)?.closest("button");
        const side = Math.min(box.width, box.height);
        return {x, y, side, onPicture: "piece" in each.dataset, free: top === each};
    });
    const overflow = document.documentElement.scrollHeight - innerHeight;
    return {moves, over: Boolean(named("Rematch")), overflow};
}"""


async def next_taps(page, others=None):
    """What the page offers, once it offers anything or the match is over. `others` plays the other seats."""
    deadline = time.perf_counter() + PATIENCE
    while not ((state := await page.evaluate(STATE))["moves"] or state["over"]):
        assert not page.faults and time.perf_counter() < deadline, page.faults or await page.inner_text(
            "main"
        )
        if not (others and await others()):
            await asyncio.sleep(0.01)
    return state
