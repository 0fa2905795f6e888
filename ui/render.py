"""Turns a page into what discord.py sends."""

import io
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import discord
from cachetools import TTLCache
from discord import ui

from host.errors import log, log_fault
from ui.page import Block, Button, Divider, Download, Menu, Page, Picture, Row
from ui.painters import Painters, Unpainted
from ui.refusals import details, is_of_content
from ui.words import clip, legible

UNPAINTED = "-# The picture could not be drawn, so here it is in words. The match is safe."
PICTURE_REFUSED = "-# Discord is refusing pictures here, so this is in words for now."
WORDS_SECONDS = 600
Upload: TypeAlias = tuple[str, bytes, str | None]
"""A file's name, its bytes and its alt text."""
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}


class Rendered(NamedTuple):
    view: ui.LayoutView | ui.View | None
    uploads: list[Upload]
    mentions: discord.AllowedMentions
    content: str | None = None
    has_pictures: bool = False
    has_glyphs: bool = False

    def _parts(self, files: str) -> dict[str, Any]:
        # discord.py closes a file once it is sent, so each try gets new ones.
        attached = [discord.File(io.BytesIO(data), name, description=alt) for name, data, alt in self.uploads]
        parts = {
            "content": self.content,
            "view": self.view,
            files: attached,
            "allowed_mentions": self.mentions,
        }
        return {name: part for name, part in parts.items() if part is not None}

    def as_post(self) -> dict[str, Any]:
        return self._parts("files")

    def as_edit(self) -> dict[str, Any]:
        return self._parts("attachments")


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
        pinged = [discord.Object(each) for each in (page.ping, *page.pings) if each] or False
        mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=pinged)
        if page.plain:
            return _plain(page, mentions)
        if self._refusing_glyphs:
            page = page.without_glyphs()
        if page.pictures and channel_id in self._refusing_pictures:
            page = page.as_text(PICTURE_REFUSED)
        try:
            images = await self.painters.all([picture.sprite for picture in page.pictures])
        except Exception as error:
            cause = str(error) if isinstance(error, Unpainted) else ""
            log_fault("picture failed", error, cause=cause, **where)
            page, images = page.as_text(UNPAINTED), []
        files: list[Upload] = []
        items = [_item(block, images, files) for block in page.fitted()]
        view = ui.LayoutView(timeout=None)
        # A frame would take a tenth of a picture's width on a phone.
        for item in items if page.pictures else [ui.Container(*items, accent_colour=page.accent)]:
            view.add_item(item)
        view.stop()  # discord.py would keep a live view for ever; the router takes every click instead
        return Rendered(view, files, mentions, has_pictures=bool(page.pictures), has_glyphs=page.has_glyphs)


def _plain(page: Page, mentions: discord.AllowedMentions) -> Rendered:
    view = ui.View(timeout=None)
    for button in (button for block in page.blocks if isinstance(block, Row) for button in block.buttons):
        view.add_item(_button(button))
    view.stop()
    text = "\n".join(block for block in page.blocks if isinstance(block, str))
    return Rendered(view if view.children else None, [], mentions, text)


def _item(block: Block, images: list[bytes], files: list[Upload]) -> ui.Item[Any]:
    match block:
        case Picture():
            name, alt = f"picture{len(files) + 1}.png", clip(" ".join(block.words), 1024)
            files.append((name, images.pop(0), alt))
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))
        case Download():
            files.append((block.name, block.data, None))
            return ui.File(f"attachment://{block.name}")
        case Divider():
            return ui.Separator()
        case Row():
            return ui.ActionRow(*map(_button, block.buttons))
        case Menu():
            return ui.ActionRow(_menu(block))
    assert isinstance(block, str)
    return ui.TextDisplay(block)


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=clip(legible((button.glyph and button.short) or button.label), 80),
        custom_id=button.id or None,
        url=button.url or None,
        style=_STYLES[button.tone],
        emoji=button.glyph or button.emoji,
        disabled=button.disabled,
    )


def _menu(menu: Menu) -> ui.Item[Any]:
    shared: dict[str, Any] = {
        "custom_id": menu.id,
        "placeholder": clip(menu.prompt, 150),
        "min_values": menu.least,
        "max_values": menu.most,
        "required": menu.least > 0,
    }
    if menu.kind == "people":
        return ui.UserSelect(**shared)
    if menu.kind == "roles":
        return ui.RoleSelect(
            **shared,
            default_values=[discord.Object(int(each.value), type=discord.Role) for each in menu.entries],
        )
    if menu.kind == "channels":
        picked = [discord.Object(int(entry.value), type=discord.abc.GuildChannel) for entry in menu.entries]
        kinds = discord.ChannelType
        return ui.ChannelSelect(
            **shared,
            channel_types=[kinds.text, kinds.news, kinds.voice, kinds.stage_voice, kinds.forum],
            default_values=picked,
        )
    options = [
        discord.SelectOption(
            label=clip(legible(entry.label), 100),
            value=entry.value,
            description=clip(legible(entry.note), 100) or None,
            emoji=entry.glyph or entry.emoji,
            default=entry.picked,
        )
        for entry in menu.entries
    ]
    return ui.Select(**shared, options=options)
