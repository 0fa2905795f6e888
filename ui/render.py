"""Turns a page into what discord.py sends."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

import discord
from cachetools import TTLCache

from host.errors import log, log_fault
from rules.words import _
from ui.components import Json, component, framed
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
"""The pictures that a message has: the id of each one's attachment, by a hash of its place and drawing."""
NOTHING: Attached = MappingProxyType({})


class Rendered(NamedTuple):
    components: list[Json]
    uploads: list[Upload]
    pinged: list[int]
    content: str | None = None
    """With this it is a plain message, and otherwise a layout."""
    pictures: Sequence[int] = ()
    """As in `Attached`."""
    attachments: Sequence[Json] = ()
    """Every file in order: the uploads, and the pictures that its message has already."""
    has_glyphs: bool = False

    def _parts(self, files: str) -> dict[str, Any]:
        users = [discord.Object(each) for each in self.pinged] or False
        parts = {
            "content": self.content,
            "view": Prebuilt(self.components, layout=self.content is None) if self.components else None,
            files: [each.as_file() for each in self.uploads],
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users
            ),
        }
        return {name: part for name, part in parts.items() if part is not None}

    def as_post(self) -> dict[str, Any]:
        return self._parts("files")

    def as_edit(self) -> dict[str, Any]:
        return self._parts("attachments")

    def as_json(self) -> Json:
        """An edit's body."""
        mentions: Json = {"parse": [], "users": [*map(str, self.pinged)]} if self.pinged else {"parse": []}
        body: Json = {"flags": _LAYOUT} if self.content is None else {"content": self.content}
        return body | {
            "components": self.components,
            "attachments": list(self.attachments),
            "allowed_mentions": mentions,
        }

    def attached_to(self, message: Json | None) -> Attached:
        """From Discord's answer to an edit, whose `attachments` leave out those that a component shows."""
        galleries = (each["items"] for each in (message or {}).get("components", ()) if "items" in each)
        ids = (items[0]["media"].get("attachment_id") for items in galleries)
        return {picture: found for picture, found in zip(self.pictures, ids, strict=False) if found}


def _in_words(page: Page, why: str) -> Page:
    with reading(page.language or current()):
        return page.as_text(why)


def _files(page: Page, pictures: Sequence[str | bytes]) -> tuple[list[Upload], list[Json]]:
    """Each picture is an attachment's id, or a PNG."""
    uploads: list[Upload] = []
    attachments: list[Json] = []
    numbered = enumerate(pictures, 1)
    for block in page.blocks:
        if isinstance(block, Picture):
            number, data = next(numbered)
            name = f"picture{number}.png"
        elif isinstance(block, Download):
            name, data = block.name, block.data
        else:
            continue
        attachments.append({"id": data if isinstance(data, str) else len(uploads), "filename": name})
        if isinstance(data, bytes):
            uploads.append(Upload(name, data))
    return uploads, attachments


class Renderer:
    def __init__(self) -> None:
        self.painters = Painters()
        self._refusing_pictures: TTLCache[int, None] = TTLCache(10_000, WORDS_SECONDS)
        self._refusing_old_pictures: TTLCache[int, None] = TTLCache(10_000, WORDS_SECONDS)
        self._refusing_glyphs: TTLCache[None, None] = TTLCache(1, WORDS_SECONDS)
        self.on_emoji_refused: Callable[[], None] = lambda: None

    def falls_back(self, content: Rendered, channel_id: int, error: discord.HTTPException) -> bool:
        """Whether a refused message is worth another try. What was refused is then left out for a while."""
        if content.has_glyphs and is_of_content(error) and "emoji" in error.text.lower():
            log.warning("emoji refused", **details(error))
            self._refusing_glyphs[None] = None
            self.on_emoji_refused()
            return True
        if not (content.pictures and is_of_content(error)):
            return False
        if len(content.attachments) > len(content.uploads) and "attachment" in error.text.lower():
            self._refusing_old_pictures[channel_id] = None  # someone may have removed one
            return True
        log.warning("picture refused", **details(error))
        self._refusing_pictures[channel_id] = None
        return True

    async def render(
        self, page: Page, channel_id: int = 0, attached: Attached = NOTHING, **where: int
    ) -> Rendered:
        """What is `attached` is neither painted nor uploaded again, so that is only for an edit."""
        pinged = [each for each in (page.ping, *page.pings) if each]
        if page.plain:
            buttons = [component(block, iter(())) for block in page.blocks if isinstance(block, Row)]
            text = "\n".join(block for block in page.blocks if isinstance(block, str))
            return Rendered(buttons, [], pinged, text)
        if self._refusing_glyphs:
            page = page.without_glyphs()
        if channel_id in self._refusing_pictures and page.pictures:
            page = _in_words(page, PICTURE_REFUSED)
        if channel_id in self._refusing_old_pictures:
            attached = NOTHING
        sprites = {hash((place, each.sprite)): each.sprite for place, each in enumerate(page.pictures)}
        try:
            images = await self.painters.all([each for key, each in sprites.items() if key not in attached])
        except Exception as error:
            cause = str(error) if isinstance(error, Unpainted) else ""
            log_fault("picture failed", error, cause=cause, **where)
            page, images, sprites = _in_words(page, UNPAINTED), [], {}
        uploads, attachments = _files(page, [attached.get(key) or images.pop(0) for key in sprites])
        names = (each["filename"] for each in attachments)
        parts = [component(block, names) for block in page.fitted()]
        # A frame would take a tenth of a picture's width on a phone.
        whole = parts if sprites else [framed(parts, page.accent)]
        return Rendered(whole, uploads, pinged, None, list(sprites), attachments, page.has_glyphs)
