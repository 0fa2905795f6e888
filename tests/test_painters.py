"""Each asker gets its own picture or a cause, whatever happens to the orders around it."""

import asyncio
import os

import pytest

import ui.painters
from ui.art import paint
from ui.art.canvas import Canvas
from ui.painters import Painters, Unpainted


def picture(number, colour="#ff0000"):
    canvas = Canvas(200, 50)
    canvas.box(number, 5, 40, 40, colour)
    return canvas.sprite()


class Unsendable(str):
    def __reduce__(self):
        raise TypeError


class Deadly(str):
    def __reduce__(self):
        return os._exit, (1,)


@pytest.fixture
async def painters(monkeypatch):
    monkeypatch.setattr(ui.painters, "REMEMBERED", 3)
    opened = Painters()
    yield opened
    await opened.close()


@pytest.mark.parametrize("colour", ["no such colour", Unsendable("#00ff00"), Deadly("#00ff00")], ids=range(3))
async def test_a_bad_picture_harms_no_other(painters, colour):
    asked = []
    for number in range(8):
        sprites = [picture(99, colour)] if number == 4 else [picture(number), picture(number // 2)]
        asked.append((sprites, asyncio.create_task(painters.all(sprites))))
        await asyncio.sleep(0)
        if number == 1:  # so that the rest are sent to a process that is running
            await asked[0][1]
    with pytest.raises(Unpainted):
        await asked.pop(4)[1]
    for sprites, answer in asked:
        assert await answer == [paint.png(sprite) for sprite in sprites]


async def test_an_asker_who_leaves_takes_nobodys_picture(painters):
    leaver, stayer = (asyncio.create_task(painters.all([picture(1)])) for _ in range(2))
    await asyncio.sleep(0)
    leaver.cancel()
    assert await stayer == [paint.png(picture(1))]
