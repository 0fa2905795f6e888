"""A page's blocks as Discord's component objects. discord.py's views would cost several times as much."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from discord import ButtonStyle, ChannelType
from discord import ComponentType as Type

from ui.page import Block, Button, Divider, Download, Menu, Picture, Row
from ui.words import clip, legible

Json: TypeAlias = dict[str, Any]

_STYLES = {
    "plain": ButtonStyle.secondary.value,
    "primary": ButtonStyle.primary.value,
    "go": ButtonStyle.success.value,
    "danger": ButtonStyle.danger.value,
}
_MENUS = {
    "text": Type.select,
    "people": Type.user_select,
    "roles": Type.role_select,
    "channels": Type.channel_select,
}
_CHANNELS = (
    ChannelType.text,
    ChannelType.news,
    ChannelType.voice,
    ChannelType.stage_voice,
    ChannelType.forum,
)


def alt_text(picture: Picture) -> str:
    return clip(" ".join(picture.words), 1024)


def component(block: Block, files: Iterator[str]) -> Json:
    """`files` gives the name of each picture and download in turn."""
    match block:
        case str():
            return {"type": Type.text_display.value, "content": block}
        case Picture():
            item = {"media": {"url": f"attachment://{next(files)}"}, "description": alt_text(block)}
            return {"type": Type.media_gallery.value, "items": [item]}
        case Download():
            return {"type": Type.file.value, "file": {"url": f"attachment://{next(files)}"}}
        case Row():
            return {"type": Type.action_row.value, "components": [_button(each) for each in block.buttons]}
        case Menu():
            return {"type": Type.action_row.value, "components": [_menu(block)]}
    assert isinstance(block, Divider)
    return {"type": Type.separator.value, "divider": True, "spacing": 1}


def framed(components: list[Json], accent: int) -> Json:
    return {"type": Type.container.value, "accent_color": accent, "components": components}


def _emoji(written: str | None) -> Json:
    if written and written.startswith("<"):
        _, name, number = written.strip("<>").split(":")
        return {"emoji": {"name": name, "id": number}}
    return {"emoji": {"name": written}} if written else {}


def _button(button: Button) -> Json:
    return {
        "type": Type.button.value,
        "label": clip(legible((button.glyph and button.short) or button.label), 80),
        "style": ButtonStyle.link.value if button.url else _STYLES[button.tone],
        "disabled": button.disabled,
        **({"url": button.url} if button.url else {"custom_id": button.id}),
        **_emoji(button.glyph or button.emoji),
    }


def _menu(menu: Menu) -> Json:
    found: Json = {
        "type": _MENUS[menu.kind].value,
        "custom_id": menu.id,
        "placeholder": clip(menu.prompt, 150),
        "min_values": menu.least,
        "max_values": menu.most,
        "required": menu.least > 0,
        "disabled": False,
    }
    if menu.kind == "channels":
        found["channel_types"] = [kind.value for kind in _CHANNELS]
    if menu.kind == "text":
        found["options"] = [
            {
                "label": clip(legible(entry.label), 100),
                "value": entry.value,
                "default": entry.picked,
                **({"description": clip(legible(entry.note), 100)} if entry.note else {}),
                **_emoji(entry.glyph or entry.emoji),
            }
            for entry in menu.entries
        ]
    elif menu.entries:
        kind = menu.kind.removesuffix("s")
        found["default_values"] = [{"id": entry.value, "type": kind} for entry in menu.entries]
    return found
