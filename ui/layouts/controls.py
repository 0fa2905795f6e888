"""A draft's offers as buttons and menus, and the way back from a click to a draft."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from rules import AnyGame
from rules.words import _
from ui.choices import Choices, Draft, NotOffered, seal
from ui.look import AnyLook, Step
from ui.page import MENU_OPTIONS, ROW_BUTTONS, Block, Button, Entry, Menu, Row, components, rows
from ui.words import columns, escape

MOST_BUTTONS, MOST_ROWS = 20, 5
MOST_NOTED_BUTTONS = 5
"""A few answers with notes are still buttons, under their notes, which saves a tap."""
MENUS_PER_PAGE = 3
LONGEST_PATH = 60
PHONE_ROW = 302
"""The pixels across a message on a phone. Buttons that need more wrap, and leave a ragged row."""
CONFIRMED = "!"
"""Ends the code of the button that confirms a move, for those who prefer to."""

Answers: TypeAlias = Sequence[tuple[str, Step]]
"""Steps, each with the code that picks it."""


class Cursor(NamedTuple):
    """Where a player is in their panel."""

    code: str = ""
    page: int = 0
    arrangement: int = 0


def code_of(path: Sequence[int], taken: Sequence[Step]) -> str:
    return f"{'.'.join(map(str, path))}~{seal(taken)}" if path else ""


def resolve(game: AnyGame, look: AnyLook, state: Any, seat: int, names: Sequence[str], code: str) -> Draft:
    return draft_at(Choices(game, look, state, seat, names), code)


def draft_at(choices: Choices, code: str) -> Draft:
    """The draft that a code stands for, or `NotOffered`."""
    indexes = code.partition("~")[0].split(".") if code else []
    if len(indexes) > LONGEST_PATH or not all(i.isascii() and i.isdigit() and len(i) < 5 for i in indexes):
        raise NotOffered
    draft = choices.follow([int(index) for index in indexes])
    if code and code.partition("~")[2] not in (seal(draft.taken), seal(draft.taken, by_label=True)):
        raise NotOffered
    return draft


def view_id(address: str, cursor: Cursor, purpose: str) -> str:
    """A control that changes only what the panel shows. `purpose` keeps its id unique."""
    return f"v:{address}:{cursor.code}:{cursor.page}:{cursor.arrangement}:{purpose}"


def back_button(draft: Draft, address: str, cursor: Cursor) -> Button | None:
    back = Cursor(code_of(draft.path[:-1], draft.taken[:-1]), 0, cursor.arrangement)
    return Button(_("Back"), view_id(address, back, "b")) if draft.path else None


def arrange_button(look: AnyLook, address: str, cursor: Cursor) -> Button | None:
    if not look.arrangements:
        return None
    following = (cursor.arrangement + 1) % len(look.arrangements)
    return Button(look.arrangements[following], view_id(address, cursor._replace(arrangement=following), "a"))


def controls(
    draft: Draft, address: str, cursor: Cursor, room: int, glyphs: Mapping[str, str] | None = None
) -> list[Block]:
    """Every offer within `room` components: as buttons where they fit, then as menus, then on pages."""
    if draft.moves:
        confirming = f"m:{address}:{cursor.arrangement}:{code_of(draft.path, draft.taken)}{CONFIRMED}"
        return [_("**Make this move?**"), *rows(Button(_("Confirm"), confirming, "go"))]
    glyphs = glyphs or {}
    questions: dict[str, list[tuple[str, Step]]] = {}
    for index, step in enumerate(draft.offers):
        questions.setdefault(step.ask, []).append((code_of((*draft.path, index), (*draft.taken, step)), step))
    buttons = {
        ask: _buttons(ask, answers, address, cursor, glyphs)
        for ask, answers in questions.items()
        if len(answers) <= (MOST_NOTED_BUTTONS if any(step.note for __, step in answers) else MOST_BUTTONS)
    }
    while True:
        blocks: list[Block] = []
        for ask, answers in questions.items():
            blocks += buttons.get(ask) or _menus(ask, answers, address, cursor, len(blocks), glyphs)
        if components(blocks) <= room and sum(isinstance(b, Menu) for b in blocks) <= 2 * MENUS_PER_PAGE:
            return blocks
        if not buttons:
            return _paged(blocks, address, cursor, room)
        del buttons[max(buttons, key=lambda ask: len(questions[ask]))]


def _width(button: Button) -> float:
    label = (button.glyph and button.short) or button.label
    return 24 + 7.4 * columns(label) + 30 * bool(button.glyph or button.emoji) + 8


def _even_rows(buttons: Sequence[Button]) -> list[Row]:
    """The fewest even rows that a phone will not wrap."""
    for count in range(math.ceil(len(buttons) / ROW_BUTTONS), MOST_ROWS + 1):
        size = math.ceil(len(buttons) / count)
        found = [Row(tuple(buttons[start : start + size])) for start in range(0, len(buttons), size)]
        if all(sum(map(_width, row.buttons)) <= PHONE_ROW + 8 for row in found):
            return found if len(found) <= _wrapped(rows(*buttons)) else rows(*buttons)
    return rows(*buttons)


def _wrapped(found: Sequence[Row]) -> int:
    """How many rows these take on a phone."""
    count = 0
    for row in found:
        left = 0.0
        for width in map(_width, row.buttons):
            count, left = (count, left - width) if width <= left else (count + 1, PHONE_ROW + 8 - width)
    return count


def _buttons(
    ask: str, answers: Answers, address: str, cursor: Cursor, glyphs: Mapping[str, str]
) -> list[Block]:
    notes = [f"-# {escape(step.label)}: {escape(step.note)}" for __, step in answers if step.note]
    buttons = [
        Button(
            s.label,
            f"m:{address}:{cursor.arrangement}:{code}",
            s.tone,
            s.emoji,
            glyph=glyphs.get(s.glyph, ""),
            short=s.short,
        )
        for code, s in answers
    ]
    return ["\n".join([f"**{escape(ask)}**", *notes]), *_even_rows(buttons)]


def _menus(
    ask: str, answers: Answers, address: str, cursor: Cursor, serial: int, glyphs: Mapping[str, str]
) -> list[Block]:
    parts = [answers[start : start + MENU_OPTIONS] for start in range(0, len(answers), MENU_OPTIONS)]
    return [
        Menu(
            f"m:{address}:{cursor.arrangement}:menu{serial + number}",
            ask
            if len(parts) == 1
            else _("{ask} ({first} to {last})", ask=ask, first=part[0][1].label, last=part[-1][1].label),
            tuple(
                Entry(step.label, code, step.note, step.emoji, glyph=glyphs.get(step.glyph, ""))
                for code, step in part
            ),
        )
        for number, part in enumerate(parts)
    ]


def _paged(menus: list[Block], address: str, cursor: Cursor, room: int) -> list[Block]:
    per_page = max(1, min(MENUS_PER_PAGE, (room - 2) // 2))
    pages = math.ceil(len(menus) / per_page)
    page = cursor.page % pages
    onward = view_id(address, cursor._replace(page=(page + 1) % pages), "p")
    more = Button(_("More choices (page {page} of {pages})", page=page + 1, pages=pages), onward)
    return [*menus[page * per_page : (page + 1) * per_page], *rows(more)]
