"""What a seat holds never shows anywhere else."""

import asyncio
import hashlib
import random
import re

import host.thinkers
import ui.reply
from tests.kit import copy, every_game, facts, positions
from tests.messages import labels, text
from ui.render import Renderer


@every_game
async def test_s1_states_that_look_the_same_give_the_same_messages(club, game):
    people = [club.ada, club.bo, club.cleo]
    table, rng, hidden = await club.start(game.id, people), random.Random(1), 0

    async def seen(state, seat):
        with club.env._bot_scope():  # so that simcord waits for the redraws
            async with club.room.host.keeper.change(table.id) as change:
                match = change.match
                match.state, match.moves = game.dump(state), match.moves + 1
                for index, each in enumerate(match.seats):
                    each.wait = waiting if index in game.to_act(state) else None
        await club.env.settle()
        return club.shown(table.message if seat is None else table.dm(people[seat]))

    waiting = next(seat.wait for seat in (await table.match()).seats if seat.wait)
    shown = []
    for state in positions(game, 3, 4, 5)[:-1]:
        for seat in (None, game.to_act(state)[0], (game.to_act(state)[0] + 1) % 3):
            other = copy(game, state)
            facts(game).disguise(other, seat, rng)
            hidden += other != state
            shown.append(await seen(state, seat))
            assert await seen(other, seat) == shown[-1]
    assert hidden and len(set(map(str, shown))) > 10


async def test_s1_logs_hold_no_hand_or_seed(club, logs):
    table = await club.start(deck="party")
    match = await table.finish()
    assert logs and match.seed not in str(logs)
    assert {key for entry in logs for key in entry} == {"event", "log_level", "match", "game", "moves"}


async def test_s2_computers_are_sent_a_view_and_never_the_seed(club, monkeypatch):
    asked, choose = [], host.thinkers.Thinkers.choose

    async def spy(self, game, view, level, **where):
        asked.append((game, view))
        return await choose(self, game, view, level, **where)

    monkeypatch.setattr(host.thinkers.Thinkers, "choose", spy)
    table = await club.start(people=[club.ada], computers=1, deck="party")
    published = re.search(r"SHA-256: `(\w+)`", text(table.message))[1]
    await table.finish()
    assert asked and all(type(view) is game.view_type and view.seat == 1 for game, view in asked)
    assert (
        hashlib.sha256(re.search(r"Seed: `(\w+)`", text(table.message))[1].encode()).hexdigest() == published
    )


async def test_a_late_answer_keeps_a_hand_private_and_a_lobby_public(club, monkeypatch):
    render = Renderer.render

    async def slow_render(*arguments, **where):
        await asyncio.sleep(0.05)
        return await render(*arguments, **where)

    table = await club.start()
    monkeypatch.setattr(ui.reply, "DEFER_AFTER", 0)
    monkeypatch.setattr(Renderer, "render", slow_render)
    result = await club.press(club.ada, table.message, "My hand")
    assert result.followups and club.answer(result).is_ephemeral
    assert (await club.slash(club.ada, "dnup learn")).is_ephemeral
    assert "on its way" in text(await club.slash(club.ada, "dnup play"))
    _, lobby = club.public()
    assert "Start" in labels(lobby) and "You hold" not in str(table.message.components)
