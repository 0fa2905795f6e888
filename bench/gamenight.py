"""A tournament on the test server, with its rate limits, while the bot is killed at random."""

import argparse
import asyncio
import signal
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from simcord.enums import ChannelType

from host.seating import is_asked
from ops.verify import check_stored
from tests.loopback.audit import reading
from tests.loopback.party import Party
from tests.loopback.process import BotProcess, until
from tests.loopback.server import serving
from tests.messages import is_of, labels, move_controls, text


class Entrants(Party):
    def __init__(self, server, guild_id: int, players: int) -> None:
        super().__init__(server, guild_id, 0)
        self.guild_id = guild_id
        self.people = [self.backend.make_user(f"Player {n}").id for n in range(players)]
        for person in self.people:
            self.backend.add_member(guild_id, person)

    def boards(self) -> list:
        return [
            m
            for m in self.backend.messages.get(self.channel_id, {}).values()
            if "🏆" in text(m) and not m.is_ephemeral
        ]

    def hand(self, person: int, match_id: int):
        dms = self.backend.messages.get(self.backend.get_dm_channel(person).id, {})
        return next((m for m in reversed(dms.values()) if is_of(m, match_id) and "More" in labels(m)), None)


async def play(party: Entrants, store, match_id: int, rng: Random) -> None:
    while not (match := await store.matches.load(match_id)).over:
        hands = {person: party.hand(person, match_id) for person in match.people}
        assert match.awaiting_hands or all(hands.values()), (
            f"a clock runs at table {match_id} with a hand unsent"
        )
        for person, hand in hands.items():
            if (
                hand
                and is_asked(match, match.seat_of(person))
                and move_controls(hand)
                and party.server.gateway.connected
            ):
                await party.click(person, hand, *rng.choice(move_controls(hand)))
        await asyncio.sleep(rng.uniform(0.5, 1.5))


async def night(folder: Path, players: int, rounds: int, seed: int) -> str:
    rng, kills, began = Random(seed), Counter(), time.monotonic()
    async with serving() as server:
        party = Entrants(server, server.backend.create_guild("Game night").id, players)
        with BotProcess(server, folder) as bot:
            await bot.start()
            await party.slash(party.people[0], "tournament create", game="heroes", rounds=rounds)
            (board,) = await until(party.boards, "the sign-up")
            async with reading(bot.database) as store, asyncio.TaskGroup() as tasks:
                for person in party.people:
                    await party.insist(person, board, "event:enter:1")
                await until(lambda: f"Players ({players})" in text(party.boards()[0]), "everyone's name")
                await party.insist(party.people[0], board, "event:start:1:1")
                dealt, kill_at = set(), time.monotonic() + rng.uniform(0, 3)
                while not (event := await store.tournaments.load(1)).settled:
                    for match_id in {
                        t.match_id for each in event.rounds for t in each.tables if t.match_id
                    } - dealt:
                        dealt.add(match_id)
                        tasks.create_task(play(party, store, match_id, rng))
                    if time.monotonic() > kill_at:
                        kills[event.stage] += 1
                        await bot.stop(signal.SIGKILL)
                        await bot.start()
                        kill_at = time.monotonic() + rng.uniform(5, 40)
                    await asyncio.sleep(0.2)
                assert len(event.rounds) == rounds and await store.matches.count_by_status() == {
                    "finished": len(dealt)
                }
                for each in event.rounds:
                    assert sorted(p for table in each.tables for p in table.players) == list(range(players))
                for match_id in dealt:
                    await check_stored(store, match_id)
                (board,) = party.boards()
                assert "is the champion" in text(board) and not bot.errors, bot.errors
                threads = sum(
                    each.type == ChannelType.PUBLIC_THREAD for each in server.backend.channels.values()
                )
    return (
        f"{players} players, {rounds} rounds, {len(dealt)} tables and {threads} threads, "
        f"in {(time.monotonic() - began) / 60:.0f} minutes. "
        f"Kills, by stage: {dict(kills)}. 429s: {server.statuses[429]}."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory() as temporary:
        print(asyncio.run(night(Path(temporary), **vars(parser.parse_args()))))
