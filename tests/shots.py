"""Plays a little in the demo, and photographs the panel in Chromium at a phone's width.

python -m tests.shots GAME OUT.png [--computers N] [--taps N]
"""

import argparse
import asyncio
import random

from PIL import Image

import rules
from ops.demo import demo_room
from tests.browser import phone, shown
from tests.messages import move_controls, text


async def shoot(game, out, computers, taps):
    async with demo_room() as (env, guest, preview):
        channel = env.guild.channels["games"]
        table = (await guest.slash(channel, f"{game} play", computers=computers)).response
        panel = (await guest.click(table, label="Start")).followups[0]
        for _ in range(taps):
            if controls := move_controls(panel):
                custom_id, value = random.choice(controls)
                await (
                    guest.select(panel, [value], custom_id=custom_id)
                    if value
                    else guest.click(panel, custom_id=custom_id)
                )
        print(text(panel))
        async with phone(preview.url) as page:
            await (await shown(page, preview, panel.id)).screenshot(path=out)
    Image.open(out).convert("RGB").quantize(255, Image.Quantize.FASTOCTREE).save(out, optimize=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(rules.GAMES))
    parser.add_argument("out")
    parser.add_argument("--computers", type=int, default=2)
    parser.add_argument("--taps", type=int, default=10, help="random taps before the photograph")
    asyncio.run(shoot(**vars(parser.parse_args())))
