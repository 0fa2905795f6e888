"""The parts of a message that come from a game's look: shared by tables, panels, lessons and replays."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from host.errors import log_fault
from rules.words import _, said
from ui.art.canvas import Canvas
from ui.art.marks import marked
from ui.choices import Draft
from ui.layouts.controls import Cursor, controls
from ui.look import AnyLook, AnyScene
from ui.page import (
    MOST_COMPONENTS,
    ROW_BUTTONS,
    Block,
    Button,
    Picture,
    Pieces,
    Story,
    components,
    lines,
    rows,
)
from ui.recap import Recap, summary
from ui.render import UNPAINTED
from ui.words import escape

MORE_NEWS = _.later("More happened: **More** has it all.")


class PublicView(NamedTuple):
    """What everyone sees of one state. It is worked out once, and shared by every message."""

    scene: AnyScene
    standings: list[str]
    pictures: list[Block]
    recap: Recap
    has_cards: bool
    """Whether any card in sight has text."""


def _pictures(
    draw: Callable[[], Sequence[Canvas]],
    words: list[str],
    scene: AnyScene,
    recap: Recap,
    where: dict[str, int],
) -> list[Block]:
    try:
        marks = {} if scene.result else recap.marks
        drawn = [(marked(canvas, marks, scene.tags), Pieces(canvas.pieces)) for canvas in draw()]
    except Exception as error:
        log_fault("picture failed", error, **where)
        return [f"{_(UNPAINTED)}\n{lines(words)}"]
    more = (_("More of the table, as described on the first picture."),)
    return [
        Picture(sprite, more if index else tuple(words), index > 0, pieces)
        for index, (sprite, pieces) in enumerate(drawn)
    ]


def table_words(look: AnyLook, scene: AnyScene) -> list[str]:
    """All that the table's picture says."""
    players = [
        _("{name} (to move): {standing}.", name=name, standing=look.standing(scene, seat))
        if seat in scene.to_act
        else _("{name}: {standing}.", name=name, standing=look.standing(scene, seat))
        for seat, name in enumerate(scene.names)
    ]
    return [
        _.within("makes a heading a sentence", "{heading}.", heading=look.headline(scene).rstrip(".。")),
        *look.describe_table(scene),
        *players,
    ]


def public_view(look: AnyLook, scene: AnyScene, recap: Recap, **where: int) -> PublicView:
    standings = [look.standing(scene, seat) for seat in range(len(scene.names))]
    pictures = _pictures(lambda: look.table(scene), table_words(look, scene), scene, recap, where)
    return PublicView(scene, standings, pictures, recap, bool(look.glossary(scene)))


def board(public: PublicView, recap: Recap) -> list[Block]:
    """The latest result that the reader has not moved on from, and the table."""
    return [*recap.moments[-1:], *public.pictures]


def hand(look: AnyLook, scene: AnyScene, recap: Recap, arrangement: int = 0, **where: int) -> list[Block]:
    scene = replace(scene, arrangement=arrangement % max(len(look.arrangements), 1))
    return _pictures(
        lambda: [look.hand(scene)], look.describe_hand(scene) or [_("The hand.")], scene, recap, where
    )


def news(look: AnyLook, scene: AnyScene, recap: Recap, more: str = MORE_NEWS) -> str:
    """A few lines of small text, as Markdown. `more` says where the rest is."""
    told, cut = summary(recap.lines, scene, look.story_lines)
    found = [*map(escape, told), *[_(more)] * ((cut or len(recap.moments) > 1) and bool(more))]
    return "\n".join(f"-# {line}" for line in found)


def story(recap: Recap) -> Story | None:
    """All of it, in order."""
    return Story(tuple(line.text for line in recap.lines)) if recap.lines else None


def paragraph(*parts: str) -> str:
    return "\n".join(said(part) for part in parts if part)


def with_controls(
    above: Sequence[Block | None],
    told: str,
    draft: Draft,
    address: str,
    cursor: Cursor,
    buttons: Sequence[Button | None],
    glyphs: Mapping[str, str],
) -> list[Block | None]:
    """A whole panel: pictures, words, the question, its answers, and one row of side buttons."""
    chosen = " → ".join(escape(step.label) for step in draft.taken[-6:])
    *others, last = (button for button in buttons if button)
    foot = rows(*others[: ROW_BUTTONS - 1], last)
    # One for the words, one for the container, and one spare for a note about pictures.
    answers = controls(draft, address, cursor, MOST_COMPONENTS - 3 - components([*above, *foot]), glyphs)
    question = answers[0] if answers and isinstance(answers[0], str) else ""
    if len(chosen) < 4 or chosen not in question:  # a question that names the choice has said it
        told = paragraph(
            told, chosen and "-# " + _("Chosen: {steps}", steps="… " * (len(draft.taken) > 6) + chosen)
        )
    if question:
        told = paragraph(told, question)
        del answers[0]
    return [*above, told, *answers, *foot]
