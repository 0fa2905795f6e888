"""A party that also reads the database, so that it can say afterwards whether every move was kept."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress
from random import Random

from simcord.enums import CallbackType

from cogs.looks import LOOKS
from host.host import is_asked
from host.play import game_of
from ops.verify import check_stored
from storage import Store
from storage.errors import PassingError
from tests.kit import planned
from tests.loopback.party import Party
from tests.loopback.process import PATIENCE, until
from tests.messages import button_id, control_at, move_controls, text
from ui.choices import path_to

STALL_SECONDS = 20
"""A stalled process may still act on a command when it wakes, so one is not repeated for this long."""


@asynccontextmanager
async def reading(database):
    """Its reads wait for a database that is being restarted."""
    store = Store(database)
    await store.open(read_only=True)
    read = store.database.read

    async def patiently(*query):
        for _ in range(10 * PATIENCE):
            with suppress(PassingError):
                return await read(*query)
            await asyncio.sleep(0.1)
        return await read(*query)

    store.database.read = patiently
    try:
        yield store
    finally:
        await store.close()


class AuditedParty(Party):
    """Its people play as `normal` would, so that matches have a usual length."""

    def __init__(self, server, guild_id, people, store, pause=0.0):
        super().__init__(server, guild_id, people)
        self.store, self._pause = store, pause
        self.made = {}
        """For each match, the seats and moves that were clicked, in order."""
        self.decisions = 0
        self._waiting_since = None

    def waited(self):
        return time.monotonic() - self._waiting_since if self._waiting_since else 0

    async def open(self, game_id, **options):
        """An answer may be a refusal, or be lost, so the database says what has happened."""
        host, matches = self.people[0], self.store.matches
        asked_at, last = -STALL_SECONDS, self.match_id
        while not (opened := [each for each in await matches.open_for(host) if each > last]):
            if time.monotonic() - asked_at > STALL_SECONDS:
                await until(lambda: self.server.gateway.connected, "the bot")
                answered = await self.slash(host, f"{game_id} play", **options)
                asked_at = time.monotonic() - (STALL_SECONDS - 1) * bool(answered)
            await asyncio.sleep(0.1)
        await until(lambda: self.shows("Start"), f"{await matches.load(opened[-1])} among {opened}")
        lobby = self.table
        join, start = button_id(lobby, "Join"), button_id(lobby, "Start")
        for person in self.people[1:]:
            while self.match_id not in await matches.open_for(person):
                await self.insist(person, lobby, join)
        while not (await matches.load(self.match_id)).seed:
            await self.insist(host, lobby, start)
        await until(lambda: not self.shows("Start"), "the table")

    async def next_turn(self):
        """The match, once it is over or a panel shows its present decision; and whose panel that is."""
        self._waiting_since = time.monotonic()
        try:
            return await self._next_turn(self._waiting_since + PATIENCE)
        finally:
            self._waiting_since = None

    async def _next_turn(self, deadline):
        while True:
            match = await self.store.matches.load(self.match_id)
            if match.over:
                return match, None
            for person in self.ready() if not any(s.wait and s.wait.computer for s in match.seats) else ():
                seat = match.seat_of(person)
                shown = int(move_controls(self.panels[person])[0][0].split(":")[2])
                if is_asked(match, seat, shown):
                    return match, person
            assert time.monotonic() < deadline, "\n\n".join(
                [f"stuck: {match.seats}", *map(text, (self.table, *self.panels.values()))]
            )
            await asyncio.sleep(0.05)

    async def move(self):
        """Make one move, pressing each control until it is answered. Returns whether there was one."""
        match, person = await self.next_turn()
        if person is None:
            return False
        game, look, seat = game_of(match), LOOKS[match.game], match.seat_of(person)
        state = game.load(match.state)
        moves = planned(game, look, state, seat, Random(match.moves))
        path = path_to(game, look, state, seat, match.names, moves)
        prefix = f"m:{match.id}:{match.seats[seat].decision}:"

        def onward():
            # A half-made choice can go back a tap, when another process takes over or an old click lands.
            found = (control_at(self.panels[person], path[: depth + 1]) for depth in range(len(path)))
            return next((control for control in found if control and control[0].startswith(prefix)), None)

        await until(onward, f"a control in\n{text(self.panels[person])}")
        while control := onward():
            await asyncio.sleep(self._pause)
            await self._press(person, control)
        self.made.setdefault(match.id, []).extend((seat, game.dump_move(move)) for move in moves)
        self.decisions += 1
        return True

    async def _press(self, person, control):
        """Until the panel is redrawn with no complaint. "Received" promises nothing yet."""
        while True:
            answer = await self.insist(person, self.panels[person], *control)
            if answer == CallbackType.UPDATE_MESSAGE and self._is_done(person, control):
                return

    def _is_done(self, person, control):
        """A panel is redrawn after a refusal too, and then it still has the control."""
        return control not in move_controls(self.panels[person])

    async def finish(self):
        while await self.move():
            pass
        over = lambda: all("Rematch" in str(m.components) for m in (self.table, *self.panels.values()))  # noqa: E731
        await until(over, f"the ending of table {self.match_id} to be shown")

    async def audit(self):
        """Every move that was clicked is in the log just once, and each match follows from its seed."""
        for match_id, made in self.made.items():
            log = await self.store.matches.log(match_id)
            assert [(m.seat, m.move) for m in log if m.mover == "person"] == made, f"table {match_id}"
            await check_stored(self.store, match_id)
