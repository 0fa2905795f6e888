"""What a seat holds never shows anywhere else."""

import asyncio
import hashlib
import random
import re
from types import SimpleNamespace

import msgspec

import ai.worker
import host.thinkers
import ui.reply
from storage.records import Wait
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
    keys = {key for entry in logs for key in entry}
    assert keys - {"shards"} == {"event", "log_level", "match", "game", "moves"}


@every_game
async def test_computers_cannot_cheat(club, game, monkeypatch):
    """The same match is dealt twice, with other secrets and another seed. The computer is sent the same
    bytes."""
    sent, moved = [], []

    async def overhear(self, request):
        sent.append(request)
        return ai.worker.answer(request)

    monkeypatch.setattr(host.thinkers.Thinker, "ask", overhear)
    for state in positions(game, 3, 4, 3)[:-1]:
        seat, other, firsts = game.to_act(state)[0], copy(game, state), []
        if any(game.standing(state, each, next(iter(game.orders), "")) for each in game.to_act(state)):
            continue
        facts(game).disguise(other, seat, random.Random(1))
        other.chance = game.start(3, 999).chance
        for each in (state, other):
            table = await club.start(game.id, [club.ada, club.bo, club.cleo], hints=True)
            monkeypatch.setattr(host.thinkers, "secrets", SimpleNamespace(randbits=lambda _: 7))
            sent.clear()
            with club.env._bot_scope():
                async with club.room.host.keeper.change(table.id) as change:
                    change.match.state = game.dump(each)
                    for index, place in enumerate(change.match.seats):
                        place.wait = Wait(game.turn(each), 0, computer=True) if index == seat else None
            await club.env.settle()
            firsts.append(sent[0])
            moved.append((await table.log())[-1].mover)
        assert firsts[0] == firsts[1] and firsts[0].seed == 7
        assert firsts[0].view == msgspec.msgpack.encode(game.view(state, seat))
    assert "computer" in moved


async def test_s2_the_seed_matches_the_hash_that_was_published(club):
    table = await club.start("heroes")
    published = re.search(r"SHA-256: `(\w+)`", text(table.message))[1]
    await table.finish()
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
