"""Turns a page into what discord.py sends."""

import io
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

import discord
from cachetools import TTLCache

from host.errors import log, log_fault
from rules.words import _
from ui.components import Json, alt_text, component, framed
from ui.internals import Prebuilt, Upload
from ui.languages import current, reading
from ui.page import Download, Page, Picture, Row
from ui.painters import Painters, Unpainted
from ui.refusals import details, is_of_content

UNPAINTED = _.later("-# The picture could not be drawn, so here it is in words. The match is safe.")
PICTURE_REFUSED = _.later("-# Discord is refusing pictures here, so this is in words for now.")
WORDS_SECONDS = 600
_LAYOUT = discord.MessageFlags(components_v2=True).value

Attached: TypeAlias = Mapping[int, str]
"""The files that a message has: by the hash of each upload, its attachment's id."""


class Rendered(NamedTuple):
    components: list[Json]
    uploads: list[Upload]
    pinged: list[int]
    content: str | None = None
    """With this it is a plain message, and otherwise a layout."""
    has_pictures: bool = False
    has_glyphs: bool = False

    def _parts(self, files: str) -> dict[str, Any]:
        # discord.py closes a file once it is sent, so each try gets new ones.
        attached = [discord.File(io.BytesIO(data), name, description=alt) for name, data, alt in self.uploads]
        users = [discord.Object(each) for each in self.pinged] or False
        parts = {
            "content": self.content,
            "view": Prebuilt(self.components, layout=self.content is None) if self.components else None,
            files: attached,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users
            ),
        }
        return {name: part for name, part in parts.items() if part is not None}

    def as_post(self) -> dict[str, Any]:
        return self._parts("files")

    def as_edit(self) -> dict[str, Any]:
        return self._parts("attachments")

    def as_json(self, attached: Attached) -> tuple[Json, list[Upload]]:
        """An edit's body, and the files to send with it: those that the message does not have yet."""
        fresh = [each for each in self.uploads if hash(each) not in attached]
        listed = [
            {"id": attached.get(hash(each)) or fresh.index(each), "filename": each.name}
            | ({"description": each.alt} if each.alt else {})
            for each in self.uploads
        ]
        mentions: Json = {"parse": [], "users": [*map(str, self.pinged)]} if self.pinged else {"parse": []}
        body: Json = {"flags": _LAYOUT} if self.content is None else {"content": self.content}
        return body | {
            "components": self.components,
            "attachments": listed,
            "allowed_mentions": mentions,
        }, fresh

    def attached_to(self, message: Json | None) -> Attached:
        """From Discord's answer to an edit."""
        ids = {each["filename"]: each["id"] for each in (message or {}).get("attachments", ())}
        return {hash(each): ids[each.name] for each in self.uploads if each.name in ids}


def _in_words(page: Page, why: str) -> Page:
    with reading(page.language or current()):
        return page.as_text(why)


class Renderer:
    def __init__(self) -> None:
        self.painters = Painters()
        self._refusing_pictures: TTLCache[int, None] = TTLCache(10_000, WORDS_SECONDS)
        self._refusing_glyphs: TTLCache[None, None] = TTLCache(1, WORDS_SECONDS)
        self.on_emoji_refused: Callable[[], None] = lambda: None

    def falls_back(self, content: Rendered, channel_id: int, error: discord.HTTPException) -> bool:
        """Whether a refused message is worth another try. That channel then gets words for a while."""
        if content.has_glyphs and is_of_content(error) and "emoji" in error.text.lower():
            log.warning("emoji refused", **details(error))
            self._refusing_glyphs[None] = None
            self.on_emoji_refused()
            return True
        if not (content.has_pictures and is_of_content(error)):
            return False
        log.warning("picture refused", **details(error))
        self._refusing_pictures[channel_id] = None
        return True

    async def render(self, page: Page, channel_id: int = 0, **where: int) -> Rendered:
        pinged = [each for each in (page.ping, *page.pings) if each]
        if page.plain:
            buttons = [component(block, iter(())) for block in page.blocks if isinstance(block, Row)]
            text = "\n".join(block for block in page.blocks if isinstance(block, str))
            return Rendered(buttons, [], pinged, text)
        if self._refusing_glyphs:
            page = page.without_glyphs()
        if page.pictures and channel_id in self._refusing_pictures:
            page = _in_words(page, PICTURE_REFUSED)
        try:
            images = await self.painters.all([picture.sprite for picture in page.pictures])
        except Exception as error:
            cause = str(error) if isinstance(error, Unpainted) else ""
            log_fault("picture failed", error, cause=cause, **where)
            page, images = _in_words(page, UNPAINTED), []
        files = [
            Upload(f"picture{number}.png", images.pop(0), alt_text(each))
            if isinstance(each, Picture)
            else Upload(each.name, each.data, None)
            for number, each in enumerate((b for b in page.blocks if isinstance(b, Picture | Download)), 1)
        ]
        names, has_pictures = (each.name for each in files), bool(page.pictures)
        parts = [component(block, names) for block in page.fitted()]
        # A frame would take a tenth of a picture's width on a phone.
        whole = parts if has_pictures else [framed(parts, page.accent)]
        return Rendered(whole, files, pinged, None, has_pictures, page.has_glyphs)
