"""Each game's glyphs, as the application's own emoji. Nothing is ever changed or deleted there."""

import asyncio
import zlib
from collections.abc import Callable, Iterable
from string import ascii_lowercase

import discord

from host.errors import log
from host.timing import Alarm, Tasks
from storage import StorageError
from ui import refusals
from ui.art.glyphs import Glyph
from ui.art.tiles import cutout
from ui.delivery.wire import Wire
from ui.look import AnyLook
from ui.render import Renderer

BATCH, BATCH_SECONDS = 4, 15
"""Discord does not publish how fast emoji may be made, so this is slow: 16 a minute."""
RETRY_SECONDS = 3600


def name_of(glyph: Glyph) -> str:
    """It ends in three letters made from the drawing, so a new drawing is a new emoji, and a stranger's is
    not taken for ours."""
    number = zlib.crc32(repr(glyph.sprite).encode())
    return f"{glyph.name}_{''.join(ascii_lowercase[number // 26**place % 26] for place in range(3))}"


class Emoji:
    def __init__(
        self, wire: Wire, renderer: Renderer, looks: Iterable[AnyLook], now: Callable[[], float]
    ) -> None:
        self._wire, self._renderer, self._now = wire, renderer, now
        self._by_game = {look.game.id: [(name_of(glyph), glyph) for glyph in look.glyphs] for look in looks}
        self._glyphs = dict(each for glyphs in self._by_game.values() for each in glyphs)
        self._uploaded: dict[str, discord.Emoji] = {}
        self._written: dict[str, dict[str, str]] = {}
        self._listed = False
        self.paced = True
        """The demo wants them all at once."""
        self._tasks = Tasks()
        self._alarm = Alarm(now, lambda: self._tasks.spawn(self.upload(BATCH)))
        renderer.on_emoji_refused = self._start_over

    async def close(self) -> None:
        await self._tasks.close()
        self._alarm.cancel()

    def of(self, game_id: str) -> dict[str, str]:
        """The game's glyphs that are emoji by now, each as Discord writes it."""
        if game_id not in self._written:
            found = ((glyph.name, self._uploaded.get(name)) for name, glyph in self._by_game[game_id])
            self._written[game_id] = {name: str(emoji) for name, emoji in found if emoji}
        return self._written[game_id]

    def _have(self, uploaded: Iterable[discord.Emoji]) -> None:
        self._uploaded, self._written = {emoji.name: emoji for emoji in uploaded}, {}

    def images(self) -> dict[int, Glyph]:
        """By each emoji's id."""
        uploaded = self._uploaded
        return {uploaded[name].id: glyph for name, glyph in self._glyphs.items() if name in uploaded}

    async def start(self) -> None:
        await self.upload(0 if self.paced else len(self._glyphs))

    def _start_over(self) -> None:
        """One has been deleted, perhaps. Plain labels serve until the list has been read again."""
        self._have(())
        self._listed = False
        self._alarm.set(self._now() + RETRY_SECONDS / 6)

    async def upload(self, most: int) -> None:
        """Read the list if need be, upload up to `most` of those that are missing, and come back for the
        rest."""
        wait: float = BATCH_SECONDS
        try:
            if not self._listed:
                self._have(await self._wire.list_emoji())
                self._listed = True
            missing = {name: glyph for name, glyph in self._glyphs.items() if name not in self._uploaded}
            if not self._wire.peers.keeps(0):  # one process uploads, and the rest read the list again
                most, self._listed = 0, False
            for name, glyph in list(missing.items())[:most]:
                added = await self._wire.add_emoji(name, await asyncio.to_thread(cutout, glyph.sprite))
                self._have([*self._uploaded.values(), added])
            if len(missing) <= most:
                return
        except (*refusals.NETWORK_ERRORS, StorageError) as error:
            log.warning("emoji not uploaded", **refusals.details(error))
            refused = isinstance(error, discord.HTTPException) and not refusals.is_passing(error)
            wait = RETRY_SECONDS if refused else max(getattr(error, "retry_after", 0), 4 * BATCH_SECONDS)
            self._listed = False  # it may have been made, with only the answer lost
        self._alarm.set(self._now() + wait)
