"""The parts of a message that come from a game's look: shared by tables, panels, lessons and replays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from host.errors import log_fault
from rules import AnyGame
from ui.art.canvas import Canvas
from ui.choices import Draft, scene_of
from ui.layouts.controls import Cursor, controls, navigation
from ui.look import AnyLook, AnyScene
from ui.page import MOST_COMPONENTS, Block, Button, Divider, Picture, Story, components, lines, rows
from ui.render import UNPAINTED
from ui.words import escape


class Spectacle(NamedTuple):
    """What everyone sees of one state. It is worked out once, and shared by every message."""

    scene: AnyScene
    headline: str
    standings: list[str]
    pictures: list[Block]


def _pictures(draw: Callable[[], Sequence[Canvas]], words: list[str], where: dict[str, int]) -> list[Block]:
    try:
        sprites = [canvas.sprite() for canvas in draw()]
    except Exception as error:
        log_fault("picture failed", error, **where)
        return [f"{UNPAINTED}\n{lines(words)}"]
    more = ("More of the table, as described on the first picture.",)
    return [
        Picture(sprite, more if index else tuple(words), index > 0) for index, sprite in enumerate(sprites)
    ]


def spectacle(game: AnyGame, look: AnyLook, state: Any, names: Sequence[str], **where: int) -> Spectacle:
    scene = scene_of(game, state, None, names)
    standings = [look.standing(scene, seat) for seat in range(len(names))]
    words = look.describe_table(scene) or ["The table is empty."]
    return Spectacle(
        scene, look.headline(scene), standings, _pictures(lambda: look.table(scene), words, where)
    )


def scores(public: Spectacle, asides: Sequence[str] = (), *, running: bool = True) -> str:
    """Each seat's standing, with a mark on those who are to move."""
    scene = public.scene
    return "\n".join(
        f"{'▶ ' if running and seat in scene.to_act else ''}**{escape(name)}**: {escape(standing)}"
        + (f" ({asides[seat]})" if asides and asides[seat] else "")
        for seat, (name, standing) in enumerate(zip(scene.names, public.standings, strict=True))
    )


def story(look: AnyLook, scene: AnyScene, news: Sequence[str] = ()) -> Story | None:
    told = (*look.story(scene)[-look.story_lines :], *news)
    return Story(told) if told else None


def hand(look: AnyLook, scene: AnyScene, arrangement: int = 0, **where: int) -> list[Block]:
    scene = replace(scene, arrangement=arrangement % max(len(look.arrangements), 1))
    return _pictures(lambda: [look.hand(scene)], look.describe_hand(scene) or ["Your hand."], where)


def with_controls(
    look: AnyLook,
    above: Sequence[Block | None],
    draft: Draft,
    address: str,
    cursor: Cursor,
    buttons: Sequence[Button | None],
    below: Sequence[Block | None] = (),
) -> list[Block | None]:
    """A whole panel. The moves get whatever room the rest leaves."""
    chosen = " → ".join(escape(step.label) for step in draft.taken[-6:])
    head = [*above, chosen and f"-# Chosen: {'… ' if len(draft.taken) > 6 else ''}{chosen}"]
    foot = [Divider(), *below, *rows(*navigation(look, draft, address, cursor), *buttons)]
    # One for the container, and one spare for a note about pictures.
    room = MOST_COMPONENTS - 2 - components([*head, *foot])
    return [*head, *controls(draft, address, cursor, room), *foot]
