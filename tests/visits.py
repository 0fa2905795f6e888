"""Someone who tries every command and every control. `look` is called after each."""

import re

from simcord.interactions import command_leaves

from tests.messages import parts

REQUIRED = {"game": "heroes", "code": "ABCDEFGH", "table": 1, "place": 1}
LEFT_ALONE = ("m:", "setting:games", "privacy:erase", "language", "setting:language")


async def press_everything(club, person, message, pressed, look=lambda: None):
    """Each kind of control once, and then those of whatever it answers with."""
    look()
    for part in parts(message):
        kind = (re.sub(r"\d+", "", part.get("custom_id", "")), part.get("label"))
        if kind[0] and kind not in pressed and not kind[0].startswith(LEFT_ALONE):
            pressed.add(kind)
            value = part["options"][0]["value"] if "options" in part else None
            result = club.send(person, message, part["custom_id"], value and [value])
            await club.env.settle()
            if result.followups or result.response:
                await press_everything(club, person, club.answer(result), pressed, look)


async def every_command(club, manager, player, pressed, look=lambda: None):
    """And then a tournament, whose clocks run out."""
    for command in list(club.env.backend.commands[None].values()):
        for path, leaf in command_leaves(command):
            person = club.member("Гость") if path[-1] == "play" else manager
            given = REQUIRED | {"player": player}
            options = {o["name"]: given[o["name"]] for o in leaf.get("options", ()) if o.get("required")}
            answer = await club.slash(person, " ".join(path), **options)
            await press_everything(club, person, answer, pressed, look)
    board = await club.slash(manager, "tournament create", game="heroes", seats=2, rounds=1)
    number = (await club.room.store.tournaments.newest_in(club.guild.id, 1))[0]
    for name in ("Ия", "Ян", "Ли"):
        await club.click(club.member(name), board, f"event:enter:{number}")
    await club.click(manager, board, f"event:start:{number}:1")
    for _ in range(20):
        await club.env.advance_time(55)
        look()
    await press_everything(club, manager, board, set(), look)
