"""Draws positions of a simulated match side by side, at phone width, and prints their words.

python -m tests.sheet GAME PLAYERS OUT.png [SHARE ...]   (0 is the deal, and 1 the end)
"""

import io
import sys

from PIL import Image

import rules
from bench.selfplay import play
from cogs.looks import LOOKS
from storage.records import LoggedMove
from tests.kit import NAMES
from ui.art import paint, theme
from ui.choices import follow, scene_of
from ui.chronicle import Chronicle, last_lap, last_turn
from ui.layouts import scenes
from ui.recap import recap

PHONE = 360


def column(game, players, log):
    """What the panel of whoever is to act shows after these moves."""
    look, names = LOOKS[game.id], NAMES[:players]
    chronicle = Chronicle(game, game.start(players, 1), log)
    state = game.load(chronicle.packed)
    seat = (*game.to_act(state), 0)[0]
    everyone, draft = scene_of(game, state, None, names), follow(game, look, state, seat, names)
    lap = recap(look, chronicle, last_lap(chronicle.actors, game.to_act(state)), everyone, everyone)
    news = recap(
        look, chronicle, last_turn(chronicle.seats, chronicle.movers, seat, own=True), draft.scene, everyone
    )
    pictures = [
        *scenes.board(scenes.public_view(look, everyone, lap), news),
        *scenes.hand(look, draft.scene, news),
    ]
    lines = [word for picture in pictures for word in picture.words]
    lines += [scenes.news(look, draft.scene, news), *(look.ending(everyone) if everyone.result else [])]
    print(
        "", *lines, *look.advice(draft.scene), [f"{step.ask} {step.label}" for step in draft.offers], sep="\n"
    )
    return [Image.open(io.BytesIO(paint.png(picture.sprite))).convert("RGB") for picture in pictures]


def main(game_id, players, out, *shares):
    game, players = rules.GAMES[game_id], int(players)
    log = [
        LoggedMove(seat, game.dump_move(move), "person")
        for seat, move in play(game, ["normal"] * players, 1).log
    ]
    columns = [
        column(game, players, log[: round(float(share) * len(log))]) for share in shares or (0.1, 0.5, 0.9, 1)
    ]
    height = max(sum(image.height + 16 for image in images) for images in columns)
    sheet = Image.new("RGB", (len(columns) * (theme.WIDTH + 16), height), "#313338")
    for index, images in enumerate(columns):
        for row, image in enumerate(images):
            sheet.paste(image, (index * (theme.WIDTH + 16), sum(i.height + 16 for i in images[:row])))
    sheet.reduce(theme.WIDTH // PHONE).save(out)


if __name__ == "__main__":
    main(*sys.argv[1:])
