"""Reads a game in a language: `python -m tests.proof GAME [LANGUAGE]`. With none, in the pseudo-language.

It prints what is wrong. It can also print one sample of each thing that is said, and draw some pictures.
"""

import argparse
import io
import itertools
import re
from pathlib import Path

from PIL import Image

import rules
from cogs.looks import LOOKS
from ops.checks import languages
from ui.art import paint
from ui.art.canvas import Sprite
from ui.languages import LANGUAGES, read_by

ROOT = Path(__file__).parents[1]


def unmarked(game_id):
    paths = [
        path
        for layer in ("rules", "cogs")
        for path in sorted((ROOT / layer / "games" / game_id).rglob("*.py"))
    ]
    return [each for path in paths for each in languages.unmarked(path)]


def shown_in(game, reader, matches, **how):
    """With three seats, then the most, and then the fewest. Its earlier editions come last."""
    seats = itertools.cycle([3, game.players[-1], game.players[0]])
    editions = [game] * matches + list(game.earlier) * (matches > 2)
    with read_by(reader):
        shown = list(languages.fixed_words(LOOKS[game.id]))
        for seed, edition in enumerate(editions):
            shown += languages.match_words(edition, next(seats), seed, **how)
    return shown


def once_each(lines):
    return {re.sub(rf"\d+|{'|'.join(languages.NAMES)}", "", line): line for line in lines}.values()


def samples(shown):
    """Those that bring a word, or a pair of words, that has not been seen."""
    seen = set()
    for kind, thing in shown:
        for text in (
            [each.text for _, _, each in languages.texts_in(thing)] if isinstance(thing, Sprite) else [thing]
        ):
            words = re.findall(r"[\u3040-\u9fff]|[^\W\d]+", re.sub("|".join(languages.NAMES), "N", text))
            if len(set(itertools.pairwise(["", *words])) - seen) > min(len(words) // 5, 2):
                seen.update(itertools.pairwise(["", *words]))
                yield f"{kind}: {text}"


def draw(shown, path):
    pictures = list(dict.fromkeys(thing for _, thing in shown if isinstance(thing, Sprite)))
    wordy = [
        max(pictures[n:][: len(pictures) // 9 + 1], key=lambda each: len(each.parts))
        for n in range(0, len(pictures), len(pictures) // 9 + 1)
    ]
    misfits = [each for each in pictures if any(languages.misfits(each))]
    sheet, columns = Image.new("RGB", (3 * 730, 4000)), [0, 0, 0]
    for picture in dict.fromkeys([*misfits[:2], *wordy]):
        column = columns.index(min(columns))
        sheet.paste(Image.open(io.BytesIO(paint.png(picture))), (730 * column, columns[column]))
        columns[column] += picture.height + 10
    sheet.crop((0, 0, sheet.width, max(columns))).save(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", help="ids, with commas between them")
    parser.add_argument("language", nargs="?", choices=list(LANGUAGES))
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--read", action="store_true", help="print samples")
    parser.add_argument("--draw", metavar="PNG")
    args = parser.parse_args()
    for game in (rules.GAMES[each] for each in args.games.split(",")):
        if not args.language:
            shown_in(game, LANGUAGES["en"], 1, hints=0)  # so that a cache which ignores the language shows
        shown = shown_in(game, LANGUAGES.get(args.language) or languages.Pseudo(), args.matches)
        found = [
            *once_each(languages.faults(shown, pseudo=not args.language)),
            *(() if args.language else unmarked(game.id)),
        ]
        print(
            *(samples(shown) if args.read else ()), *found[:60], f"{game.id}: {len(found)} faults", sep="\n"
        )
        if args.draw:
            draw(shown, args.draw)


if __name__ == "__main__":
    main()
