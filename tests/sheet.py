"""Draws positions of a simulated match side by side, at phone width, and prints their words.

python -m tests.sheet GAME PLAYERS OUT.png [SHARE ...]   (0 is the deal, and 1 the end)
"""

import io
import sys

from PIL import Image

import rules
from bench.selfplay import play
from cogs.looks import LOOKS
from tests.kit import NAMES
from ui.art import paint, theme
from ui.choices import follow, scene_of

PHONE = 360


def column(game, state, players):
    look, names = LOOKS[game.id], NAMES[:players]
    seat = (*game.to_act(state), 0)[0]
    public, draft = scene_of(game, state, None, names), follow(game, look, state, seat, names)
    lines = [look.headline(public), *look.describe_table(public), *look.story(draft.scene)[-5:]]
    lines += look.ending(public) if public.result else []
    lines += [*look.describe_hand(draft.scene), *look.advice(draft.scene)]
    print("", *lines, [f"{step.ask} {step.label}" for step in draft.offers], sep="\n")
    canvases = (*look.table(public), look.hand(draft.scene))
    return [Image.open(io.BytesIO(paint.png(canvas.sprite()))).convert("RGB") for canvas in canvases]


def main(game_id, players, out, *shares):
    game, players = rules.GAMES[game_id], int(players)
    log = [(seat, game.dump_move(move)) for seat, move in play(game, ["normal"] * players, 1).log]
    columns = [
        column(game, game.replay(players, 1, {}, log[: round(float(share) * len(log))]), players)
        for share in shares or (0.1, 0.5, 0.9, 1)
    ]
    height = max(sum(image.height + 16 for image in images) for images in columns)
    sheet = Image.new("RGB", (len(columns) * (theme.WIDTH + 16), height), "#313338")
    for index, images in enumerate(columns):
        for row, image in enumerate(images):
            sheet.paste(image, (index * (theme.WIDTH + 16), sum(i.height + 16 for i in images[:row])))
    sheet.reduce(theme.WIDTH // PHONE).save(out)


if __name__ == "__main__":
    main(*sys.argv[1:])
