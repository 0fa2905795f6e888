"""A game's words, in another language: all translated, within Discord's limits, and fitting its pictures."""

import ast
import itertools
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args

from ai.advice import advise
from cogs.looks import LOOKS
from ops.checks.kit import random_match, variants
from rules import AnyGame, IllegalMove
from rules.words import Message, cause_of, said
from storage.records import LoggedMove
from ui.art import theme
from ui.art.canvas import Canvas, Corner, Sprite, Text
from ui.art.fonts import has_glyph
from ui.choices import follow, scene_of
from ui.chronicle import Chronicle
from ui.languages import Language
from ui.look import AnyLook, AnyScene, Teach

NAMES = ("Ада", "Бо", "Клео", "Дев", "Эсме", "Финн", *(f"№{seat}" for seat in range(7, 21)))
"""No English, and short enough that nothing cuts them."""
LIMITS = {"label": 80, "note": 100, "ask": 150, "blurb": 100, "option": 100, "rules": 3600}
_ENGLISH = re.compile(r"[A-Za-z]{2,}")
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áбçđéғğĥíĵķłмñóрφŕšţúνŵχýžÁБÇĐÉҒĞĤÍĴĶŁМÑÓРΘŔŠŢÚΛŴΧÝŽ",
)


class Pseudo(Language):
    """English in other letters, and longer, as most languages are. Whatever is still English was not
    translated."""

    def __init__(self, growth: float = 0.25) -> None:
        super().__init__("ru")  # so that Babel adds no Latin letters
        self._growth = growth

    def translate(self, message: Message, number: int) -> str:
        def disguised(word: re.Match[str]) -> str:
            return (
                word[0].translate(_ACCENTED) + "é" * round(len(word[0]) * self._growth)
                if word[0][0] != "{"
                else word[0]
            )

        text = message.plural if message.plural and abs(number) != 1 else message.text
        return re.sub(r"\{[^}]*\}|[A-Za-z]+", disguised, text)


def english_in(text: str) -> list[str]:
    return [word for word in _ENGLISH.findall(text) if not re.fullmatch("[IVX]+", word)]


def texts_in(sprite: Sprite, left: int = 0, top: int = 0) -> Iterator[tuple[int, int, Text]]:
    for x, y, shape in sprite.parts:
        if isinstance(shape, Text):
            yield left + x, top + y, shape
        elif isinstance(shape, Sprite):
            yield from texts_in(shape, left + x, top + y)


def misfits(sprite: Sprite) -> Iterator[str]:
    """Text that is cut, that leaves its card or picture, that meets other text, or that lacks a glyph."""
    texts = [(x, y, shape) for x, y, shape in sprite.parts if isinstance(shape, Text)]
    for x, y, shape in texts:
        if shape.text.endswith("…"):
            yield f"cut: {shape.text}"
        if x < -1 or x + shape.width > sprite.width + 1 or y + shape.height * 0.75 > sprite.height:
            yield f"outside: {shape.text}"
        if not all(map(has_glyph, shape.text)):
            yield f"no glyph: {shape.text}"
    for (x, y, one), (left, top, other) in itertools.combinations(texts, 2):
        across = min(x + one.width, left + other.width) - max(x, left)
        if across > 2 and abs(y + one.height / 2 - top - other.height / 2) < 0.33 * (one.size + other.size):
            yield f"overlap: {one.text} | {other.text}"
    if sprite.height > theme.TALLEST:
        yield "too tall"
    for _x, _y, inner in sprite.parts:
        if isinstance(inner, Sprite):
            yield from misfits(inner)


Shown = tuple[str, str | Sprite]
"""What kind of thing it is, and the thing."""


def _drawn(canvases: Iterable[Canvas]) -> Iterator[Shown]:
    return (("picture", canvas.sprite()) for canvas in canvases)


def _each(kind: str, texts: Iterable[str]) -> Iterator[Shown]:
    return ((kind, said(text)) for text in texts if text)


def _position(look: AnyLook, public: AnyScene, scene: AnyScene) -> Iterator[Shown]:
    yield from _drawn([*look.table(public), look.hand(scene)])
    seats = range(len(public.names))
    yield from _each("table", [look.headline(public), *(look.standing(public, seat) for seat in seats)])
    yield from _each("table", [*look.describe_table(public), *look.describe_hand(scene), *look.story(scene)])
    yield from _each("advice", look.advice(scene))
    yield from _each("card", itertools.chain(*look.glossary(scene)))


def _turn(
    game: AnyGame, look: AnyLook, state: Any, seat: int, names: tuple[str, ...], rng: random.Random
) -> Iterator[Shown]:
    draft = follow(game, look, state, seat, names)
    yield from _position(look, scene_of(game, state, None, names), draft.scene)
    yield from _each(
        "hint", (look.reason(draft.scene, move) for move in rng.sample(list(draft.scene.moves), 1))
    )
    while not draft.moves:
        for step in draft.offers:
            yield from _each("ask", [step.ask])
            yield from _each("label", [step.label, step.short])
            yield from _each("note", [step.note])
        draft = follow(game, look, state, seat, names, (*draft.path, rng.randrange(len(draft.offers))))
        yield from _drawn([look.hand(draft.scene)])


def fixed_words(look: AnyLook) -> Iterator[Shown]:
    game, lesson = look.game, look.lesson
    yield from (("title", said(game.title)), ("blurb", said(look.blurb)), ("rules", said(look.rules)))
    yield from _each("label", [*look.arrangements, *game.orders.values()])
    yield from _each(
        "option", (text for o in game.options for text in (o.title, o.about, *o.choices.values()))
    )
    ideas = [each for each in lesson.script if isinstance(each, Teach)]
    yield from _each(
        "lesson", [*(text for each in ideas for text in (each.say, each.otherwise)), lesson.closing]
    )


def match_words(game: AnyGame, players: int, seed: int, *, every: int = 5, hints: int = 2) -> Iterator[Shown]:
    """All that a random match tells, and all that is shown at one position in `every`."""
    look, names, rng, past = LOOKS[game.id], NAMES[:players], random.Random(seed), list[Any]()
    options = game.settle_options(variants(game)[seed % len(variants(game))])
    chronicle = Chronicle(game, game.start(players, seed, **options), [])
    for number, (state, seat, move) in enumerate(random_match(game, players, seed, **options)):
        public = scene_of(game, state, None, names)
        mine = scene_of(game, state, seat or 0, names)
        if number:
            told = [
                *look.tell(chronicle.passage(number - 1, public)),
                *look.tell(chronicle.passage(number - 1, mine)),
            ]
            yield from _each(
                "story",
                (text for line in told for text in (line.text, said(line.together).replace("{names}", "№"))),
            )
            for moment in chronicle.moments(look, number - 1, public):
                yield from (("picture", moment.sprite), *_each("result", moment.words))
        if seat is None:
            yield from _position(look, public, mine)
            yield from _each("result", [*look.ending(public), *look.terms(public, options)])
            return
        if rng.randrange(every) == 0:
            yield from _turn(game, look, state, seat, names, rng)
            yield from _refusals(game, state, seat, past[-12:])
            if hints and len(mine.moves) > 1 and rng.randrange(3) == 0:
                hints -= 1
                yield "hint", said(look.explain(mine, advise(game, game.view(state, seat), number, 16)))
        past.append(move)
        chronicle.extend([LoggedMove(seat, game.dump_move(move), "person")])


def _refusals(game: AnyGame, state: Any, seat: int, moves: list[Any]) -> Iterator[Shown]:
    legal = game.moves(state, seat)
    for move in (each for each in moves if each not in legal):
        try:
            game.apply(game.load(game.dump(state)), seat, move)
        except IllegalMove as refusal:
            yield "refusal", cause_of(refusal)


def faults(shown: Iterable[Shown], *, pseudo: bool) -> Iterator[str]:
    for kind, thing in dict.fromkeys(shown):
        if isinstance(thing, Sprite):
            yield from misfits(thing)
        elif not pseudo and len(thing) > LIMITS.get(kind, 4000):
            yield f"{kind} is over {LIMITS[kind]} characters: {thing}"
        for text in [each.text for _x, _y, each in texts_in(thing)] if isinstance(thing, Sprite) else [thing]:
            if pseudo and english_in(text):
                yield f"English in a {kind}: {text}"


_NOT_FOR_PLAYERS = ("BadSetup", "ValueError", "AssertionError", "RuntimeError", "log", "re", "Glyph", "tile")


def unmarked(path: Path) -> Iterator[str]:
    """Each string of two words or more that is not given to `_`. A line may say `# not for players`."""
    source = path.read_text()
    lines = source.splitlines()

    def search(node: ast.AST) -> Iterator[str]:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return
        if isinstance(node, ast.stmt | ast.expr) and "# not for players" in lines[node.lineno - 1]:
            return
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call):
            called = ast.unparse(node.func).split(".")
            if called[0] in _NOT_FOR_PLAYERS or called[-1] in _NOT_FOR_PLAYERS:
                return
            if called[0] == "_":
                children = [each for each in children if not isinstance(each, ast.Constant)]
        if (
            isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and node.value not in get_args(Corner)
            and re.search(r"[A-Za-z]{2}[,.:]? [A-Za-z]", node.value)
        ):
            yield f"{path}:{node.lineno}: {node.value[:60]!r}"
        for child in children:
            yield from search(child)

    return search(ast.parse(source))
