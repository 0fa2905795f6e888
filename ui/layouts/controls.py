"""A draft's offers as buttons and menus, and the way back from a click to a draft."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from rules import AnyGame
from ui.choices import Draft, NotOffered, follow, seal
from ui.look import AnyLook, Step
from ui.page import MENU_OPTIONS, Block, Button, Entry, Menu, components, rows
from ui.words import escape

MOST_BUTTONS = 20
MOST_NOTED_BUTTONS = 5
"""A few answers with notes are still buttons, under their notes, which saves a tap."""
MENUS_PER_PAGE = 3
LONGEST_PATH = 60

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
    """The draft that a code stands for, or `NotOffered`."""
    indexes = code.partition("~")[0].split(".") if code else []
    if len(indexes) > LONGEST_PATH or not all(i.isascii() and i.isdigit() and len(i) < 5 for i in indexes):
        raise NotOffered
    draft = follow(game, look, state, seat, names, [int(index) for index in indexes])
    if code_of(draft.path, draft.taken) != code:
        raise NotOffered
    return draft


def view_id(address: str, cursor: Cursor, purpose: str) -> str:
    """A control that changes only what the panel shows. `purpose` keeps its id unique."""
    return f"v:{address}:{cursor.code}:{cursor.page}:{cursor.arrangement}:{purpose}"


def navigation(look: AnyLook, draft: Draft, address: str, cursor: Cursor) -> list[Button]:
    buttons = []
    if draft.path:
        back = Cursor(code_of(draft.path[:-1], draft.taken[:-1]), 0, cursor.arrangement)
        buttons.append(Button("Back", view_id(address, back, "b"), emoji="↩️"))
    if look.arrangements:
        following = (cursor.arrangement + 1) % len(look.arrangements)
        buttons.append(
            Button(
                look.arrangements[following], view_id(address, cursor._replace(arrangement=following), "a")
            )
        )
    return buttons


def controls(draft: Draft, address: str, cursor: Cursor, room: int) -> list[Block]:
    """Every offer within `room` components: as buttons where they fit, then as menus, then on pages."""
    questions: dict[str, list[tuple[str, Step]]] = {}
    for index, step in enumerate(draft.offers):
        questions.setdefault(step.ask, []).append((code_of((*draft.path, index), (*draft.taken, step)), step))
    buttons = {
        ask: _buttons(ask, answers, address, cursor)
        for ask, answers in questions.items()
        if len(answers) <= (MOST_NOTED_BUTTONS if any(step.note for _, step in answers) else MOST_BUTTONS)
    }
    while True:
        blocks: list[Block] = []
        for ask, answers in questions.items():
            blocks += buttons.get(ask) or _menus(ask, answers, address, cursor, len(blocks))
        if components(blocks) <= room and sum(isinstance(b, Menu) for b in blocks) <= 2 * MENUS_PER_PAGE:
            return blocks
        if not buttons:
            return _paged(blocks, address, cursor, room)
        del buttons[max(buttons, key=lambda ask: len(questions[ask]))]


def _buttons(ask: str, answers: Answers, address: str, cursor: Cursor) -> list[Block]:
    notes = [f"-# {escape(step.label)}: {escape(step.note)}" for _, step in answers if step.note]
    buttons = [
        Button(s.label, f"m:{address}:{cursor.arrangement}:{code}", s.tone, s.emoji) for code, s in answers
    ]
    per_row = math.ceil(len(buttons) / len(rows(*buttons)))
    even_rows = [
        row for start in range(0, len(buttons), per_row) for row in rows(*buttons[start : start + per_row])
    ]
    return ["\n".join([f"**{escape(ask)}**", *notes]), *even_rows]


def _menus(ask: str, answers: Answers, address: str, cursor: Cursor, serial: int) -> list[Block]:
    parts = [answers[start : start + MENU_OPTIONS] for start in range(0, len(answers), MENU_OPTIONS)]
    return [
        Menu(
            f"m:{address}:{cursor.arrangement}:menu{serial + number}",
            ask if len(parts) == 1 else f"{ask} ({part[0][1].label} to {part[-1][1].label})",
            tuple(Entry(step.label, code, step.note, step.emoji) for code, step in part),
        )
        for number, part in enumerate(parts)
    ]


def _paged(menus: list[Block], address: str, cursor: Cursor, room: int) -> list[Block]:
    per_page = max(1, min(MENUS_PER_PAGE, (room - 2) // 2))
    pages = math.ceil(len(menus) / per_page)
    page = cursor.page % pages
    onward = view_id(address, cursor._replace(page=(page + 1) % pages), "p")
    more = Button(f"More choices (page {page + 1} of {pages})", onward)
    return [*menus[page * per_page : (page + 1) * per_page], *rows(more)]
