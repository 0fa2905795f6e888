"""Many tables of simulated people who press random controls, at a set rate of moves in all."""

import asyncio
import itertools
import time
from collections import deque
from random import Random

import rules
from cogs.looks import LOOKS
from host.play import game_of
from storage import Store
from tests.loopback.party import Party
from tests.loopback.process import until
from tests.messages import alt_texts, move_controls
from ui.choices import scene_of

TAP_SECONDS = 0.7
"""Between the taps of one move."""
TABLES_A_SERVER = 10


def _pictures(message) -> list[str]:
    """Their checksums. A round's result may come before the table's own, and a panel's last is the hand."""
    return [each["title"] for each in message.attachments]


def _decision(panel) -> str:
    return next((custom_id.split(":")[2] for custom_id, _ in move_controls(panel)), "")


class Watched(Party):
    """Times each move from its click until the table is rewritten, with a new picture if it made one."""

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        self.moves: list[tuple[float, int, float]] = []
        """When each was clicked, in which match, and how long its answer took."""
        self.lags: list[tuple[float, float]] = []
        self.unshown: list[tuple[float, set[str]]] = []
        """For each move that the table does not show yet: its click, and the pictures that it outdated."""
        self._table_at = self._unanswered_at = 0.0

    def see(self, message) -> None:
        super().see(message)
        if message is self.table:
            self._table_at = time.monotonic()
            self._check()

    def _check(self) -> None:
        for move in list(self.unshown):
            if self._table_at > move[0] and not move[1].issuperset(_pictures(self.table)):
                self.unshown.remove(move)
                self.lags.append((move[0], self._table_at - move[0]))

    async def is_current(self, store: Store) -> bool:
        """Whether the table and every panel describe the stored state.

        `unshown` cannot say: a move that changes nothing in public rightly leaves the table as it was.
        """
        match = await store.matches.load(self.match_id)
        game, look = game_of(match), LOOKS[match.game]
        scene = scene_of(game, game.load(match.state), None, match.names)
        told = " ".join(look.describe_table(scene))[:400]  # an alt text is cut at 1,024
        return all(told in alt_texts(message) for message in (self.table, *self.panels.values()))

    async def move(self, rng: Random) -> None:
        person = rng.choice(self.ready())
        panel = self.panels[person]
        decision = _decision(panel)
        while _decision(panel) == decision:
            clicked, written = time.monotonic(), panel.edited_timestamp
            before = {*_pictures(panel), *_pictures(self.table)}
            if not await self.click(person, panel, *rng.choice(move_controls(panel))):
                # It may have counted all the same, so the table's wait is timed from here.
                self._unanswered_at = self._unanswered_at or clicked
                return
            clicked, self._unanswered_at = self._unanswered_at or clicked, 0.0
            await until(lambda w=written: panel.edited_timestamp != w, "the panel")
            if _decision(panel) != decision:
                self.moves.append((clicked, self.match_id, self.answer_times[-1][1]))
                self.unshown.append((clicked, set() if before.issuperset(_pictures(panel)[:-1]) else before))
                self._check()
            else:
                await asyncio.sleep(TAP_SECONDS)


class Crowd:
    party_kind = Watched

    def __init__(self, server, tables: int) -> None:
        shards = len(server.gateway.shards)
        guilds = [
            server.new_guild(n % shards) for n in range(-(-tables // TABLES_A_SERVER // shards) * shards)
        ]
        self.parties = [
            self.party_kind(server, guilds[n % len(guilds)], 3 if n % 4 else 2) for n in range(tables)
        ]
        self.seconds_a_move = 10.0
        """At each table, on average."""
        self.seated, self.resting = 0, False
        self._games, self._rng = itertools.cycle(rules.GAMES), Random(1)
        self._idle: deque[Watched] = deque()
        self._busy: set[asyncio.Task] = set()

    async def _open(self, party: Watched) -> None:
        await party.open(next(self._games), computers=3 - len(party.people))
        await until(lambda: len(party.panels) == len(party.people), "the hands", patience=600)

    async def seat(self, at_once: int = 4) -> None:
        """Start every table. The bot paces its DMs, so this takes a while."""
        waiting = iter(self.parties)

        async def usher() -> None:
            for party in waiting:
                await self._open(party)
                self.seated += 1
                self._idle.append(party)

        await asyncio.gather(*(usher() for _ in range(at_once)))

    async def _turn(self, party: Watched) -> None:
        if party.ready():
            await party.move(self._rng)
        else:
            await self._open(party)
        self._idle.append(party)

    async def play(self) -> None:
        """Moves come at random moments, however the bot keeps up, at the table that has waited longest."""
        due = time.monotonic()
        try:
            while True:
                due += self._rng.expovariate(max(self.seated, 10) / self.seconds_a_move)
                await asyncio.sleep(due - time.monotonic())
                for _ in range(0 if self.resting else min(len(self._idle), 20)):
                    party = self._idle.popleft()
                    if not (party.ready() or party.shows("Rematch")):
                        self._idle.append(party)
                        continue
                    self._busy.add(task := asyncio.create_task(self._turn(party)))
                    task.add_done_callback(self._busy.discard)
                    if party.ready():
                        break
        finally:
            await asyncio.gather(*self._busy)
