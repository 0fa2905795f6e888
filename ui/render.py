"""Turns a page into what discord.py sends."""

import io
from typing import Any, NamedTuple

import discord
from discord import ui

from host.errors import log_fault
from ui.page import Block, Button, Divider, Download, Menu, Page, Picture, Row
from ui.painters import Painters, Unpainted
from ui.words import clip, legible

UNPAINTED = "-# The picture could not be drawn, so here it is in words. The match is safe."
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}


class Rendered(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]
    mentions: discord.AllowedMentions


class Renderer:
    def __init__(self) -> None:
        self.painters = Painters()

    async def render(self, page: Page, **where: int) -> Rendered:
        try:
            images = await self.painters.all([picture.sprite for picture in page.pictures])
        except Exception as error:
            cause = str(error) if isinstance(error, Unpainted) else ""
            log_fault("picture failed", error, cause=cause, **where)
            page, images = page.as_text(UNPAINTED), []
        files: list[discord.File] = []
        items = [_item(block, images, files) for block in page.fitted()]
        view = ui.LayoutView(timeout=None)
        # A frame would take a tenth of a picture's width on a phone.
        for item in items if page.pictures else [ui.Container(*items, accent_colour=page.accent)]:
            view.add_item(item)
        view.stop()  # discord.py would keep a live view for ever; the router takes every click instead
        pinged = [discord.Object(page.ping)] if page.ping else False
        mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=pinged)
        return Rendered(view, files, mentions)


def _item(block: Block, images: list[bytes], files: list[discord.File]) -> ui.Item[Any]:
    match block:
        case Picture():
            name, alt = f"picture{len(files) + 1}.png", clip(" ".join(block.words), 1024)
            files.append(discord.File(io.BytesIO(images.pop(0)), name, description=alt))
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))
        case Download():
            files.append(discord.File(io.BytesIO(block.data), block.name))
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
        label=clip(legible(button.label), 80),
        custom_id=button.id or None,
        url=button.url or None,
        style=_STYLES[button.tone],
        emoji=button.emoji,
        disabled=button.disabled,
    )


def _menu(menu: Menu) -> ui.Item[Any]:
    shared: dict[str, Any] = {
        "custom_id": menu.id,
        "placeholder": clip(menu.prompt, 150),
        "min_values": menu.least,
        "max_values": menu.most,
    }
    if menu.kind == "people":
        return ui.UserSelect(**shared)
    if menu.kind == "channels":
        picked = [discord.Object(int(entry.value), type=discord.abc.GuildChannel) for entry in menu.entries]
        kinds = discord.ChannelType
        return ui.ChannelSelect(
            **shared, channel_types=[kinds.text, kinds.voice, kinds.forum], default_values=picked
        )
    options = [
        discord.SelectOption(
            label=clip(legible(entry.label), 100),
            value=entry.value,
            description=clip(legible(entry.note), 100) or None,
            emoji=entry.emoji,
            default=entry.picked,
        )
        for entry in menu.entries
    ]
    return ui.Select(**shared, options=options)
