"""Several people press any control of any message, old or new, while time passes and the bot restarts."""

import asyncio
import copy
import random
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import pytest
import structlog
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Flaky
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import ai.review
from host import limits
from tests import stand_ins
from tests.crowd import invariants
from tests.crowd.invariants import Press
from tests.harness import open_club
from tests.messages import check_limits, interact, is_of, move_controls, parts
from tests.weather import FAULTS, Weather

GAMES = ("heroes", "heroes", "heroes", "penguin", "bossmonster", "hellofadeal")
COMMANDS = (
    "table",
    "turns",
    "privacy",
    "history",
    "preferences",
    "profile",
    "heroes rules",
    "games",
    "play",
    "daily",
)
PEOPLE_MENU, CHANNEL_MENU = 5, 8
LUCK = st.integers(0, 2**32)


class Crowd(RuleBasedStateMachine):
    """Every rule draws just a seed, since what can be pressed is known only once the bot has answered."""

    def __init__(self, reached, faults):
        super().__init__()
        self.reached, self.faults, self.steps = reached, faults, 0
        self.controls = {}
        """Every control ever shown, with its message as it was then."""
        self._seen, self.time_left, self.unsettled_until = {}, {}, 0
        self.seats_seen, self.fresh = {}, []
        self._outer, self._inner = ExitStack(), AsyncExitStack()
        self._runner = self._outer.enter_context(asyncio.Runner())

    @initialize(luck=LUCK)
    def open(self, luck):
        patch = self._outer.enter_context(pytest.MonkeyPatch.context())
        stand_ins.skip_painting(patch)
        stand_ins.think_in_threads(patch)
        stand_ins.seed_chance(patch, 2**200 + luck)
        stand_ins.pass_at_once(patch)
        stand_ins.upload_no_emoji(patch)
        stand_ins.sync_in_english(patch)
        patch.setattr(ai.review, "SECONDS", 0.02)
        patch.setattr(limits, "LOBBIES_PER_PERSON", 2)
        patch.setattr(limits, "TABLES_PER_PERSON", 3)
        self.weather, self.salt = Weather(patch), luck
        self.logs = self._outer.enter_context(structlog.testing.capture_logs())
        folder = Path(self._outer.enter_context(tempfile.TemporaryDirectory()))
        self.club = club = self._runner.run(self._inner.enter_async_context(open_club(folder / "crowd.db")))
        self._runner.run(self._populate(club))

    async def _populate(self, club):
        self.moderator = club.member("Modesty", manage_guild=True)
        self.people = [club.member(name) for name in ("Adalind", "Bonifaz", "Cleophe")] + [self.moderator]
        self.channels = [club.channel, club.guild.create_text_channel("annex")]
        await club.env.advance_time(0)
        self.world = await invariants.look_at(club)

    def teardown(self):
        with self._outer:
            self._runner.run(self._inner.aclose())

    def _do(self, action, luck):
        async def step():
            with self.club.env.time_context():
                await action(random.Random(f"{self.salt} {self.steps} {luck}"))

        self.steps += 1
        self.reached["steps"] += 1
        try:
            self._runner.run(step())
        except Exception as fault:
            self.faults.append(fault)
            raise

    async def _settle(self, presses=(), seconds=0):
        club, failures = self.club, len(self.weather.failed)
        await club.env.advance_time(seconds)
        before, self.world = self.world, await invariants.look_at(club, self.world)
        await club.env.advance_time(0)  # a timer that was all but due may have dealt a round meanwhile
        for channel in club.env.backend.messages.values():
            for message in channel.values():
                if self._seen.get(message.id) != message.components:
                    self._remember(message)
        await invariants.check(self, before, self.world, presses, calm=len(self.weather.failed) == failures)

    def _remember(self, message):
        check_limits(message)
        self.fresh.append(str(message.components))
        as_it_was = copy.copy(message)
        self._seen[message.id] = as_it_was.components = copy.deepcopy(message.components)
        for part in parts(as_it_was):
            if "custom_id" in part and not part.get("disabled"):
                kind = part["custom_id"].split(":")[0]
                label = "" if kind in ("m", "v") else part.get("label", "")
                self.controls.setdefault((kind, label), []).append((as_it_was, part))

    def _who_sees(self, message):
        if message.is_ephemeral:
            return [person for person in self.people if message.visible_to(person.id)]
        owners = [person for person in self.people if person.user.dm_channel.id == message.channel_id]
        return owners or self.people

    def _send(self, rng, person, message, part):
        if "options" in part:
            pool = [option["value"] for option in part["options"]]
        else:
            pool = [
                str(each.id)
                for each in {PEOPLE_MENU: self.people, CHANNEL_MENU: self.channels}.get(part["type"], ())
            ]
        most = min(part.get("max_values", 1), len(pool))
        values = (
            rng.sample(pool, rng.randint(max(part.get("min_values", 1), most - 2), most)) if pool else None
        )
        self.reached["presses"] += 1
        self.club.send(person, message, part["custom_id"], values)
        return Press(person, part.get("label", ""), part["custom_id"], tuple(values or ()))

    def _pick(self, rng):
        """Each kind of control is as likely as any other, however seldom it is shown."""
        shown = self.controls[rng.choice(sorted(self.controls))]
        message, part = rng.choice(shown if rng.random() < 0.3 else shown[-3:])
        return rng.choice(self._who_sees(message)), message, part

    async def _press_label(self, rng, person, label, match_id=None):
        """The newest such button that the person can see."""
        found = [
            (message, part)
            for (_, each), shown in self.controls.items()
            if each == label
            for message, part in shown
            if person in self._who_sees(message)
            and (match_id is None or str(match_id) in part["custom_id"].split(":"))
        ]
        if found:
            await self._settle([self._send(rng, person, *found[-1])])

    async def _command(self, person, name, channel, **options):
        name, _, subcommand = name.partition(" ")
        given = [{"name": n, "type": 4 if type(v) is int else 3, "value": v} for n, v in options.items()]
        given = [{"name": subcommand, "type": 1, "options": given}] if subcommand else given
        interact(
            self.club.env.backend,
            person.id,
            channel.id,
            {"id": "1", "name": name, "type": 1, "options": given},
        )
        await self._settle()

    def _running(self, rng, *statuses):
        found = [match for match in self.world.matches.values() if match.status in statuses]
        match = rng.choice(found[-2:]) if found else None
        return match, [person for person in self.people if match and person.id in match.people]

    @rule(luck=LUCK)
    def press_anything(self, luck):
        async def act(rng):
            for _ in range(3 if self.controls else 0):
                first = self._pick(rng)
                picks = rng.choice([[first], [first], [first, first], [first, self._pick(rng)]])
                await self._settle([self._send(rng, *pick) for pick in picks])

        self._do(act, luck)

    @rule(luck=LUCK)
    def gather_a_table(self, luck):
        async def act(rng):
            first, *others = rng.sample(self.people, rng.choice([1, 2, 2, 2, 3]))
            options = {
                "pace": rng.choice(["fast", "normal", "slow"]),
                "computers": int(not others or rng.random() < 0.3),
            }
            await self._command(first, f"{rng.choice(GAMES)} play", rng.choice(self.channels), **options)
            newest = max(self.world.matches, default=0)
            for person in others:
                await self._press_label(rng, person, "Join", newest)
            if rng.random() < 0.8:
                await self._press_label(rng, first, "Start", newest)

        self._do(act, luck)

    @rule(luck=LUCK)
    def play_on(self, luck):
        async def act(rng):
            match, people = self._running(rng, "playing")
            for _ in range(6 if match else 0):
                ready = [
                    (p, m)
                    for p in people
                    for m in self.club.dms(p)
                    if is_of(m, match.id) and move_controls(m)
                ]
                if not ready:
                    return
                person, panel = rng.choice(ready)
                part = rng.choice(
                    [each for each in parts(panel) if each.get("custom_id", "").startswith("m:")]
                )
                await self._settle(
                    [self._send(rng, person, panel, part) for _ in range(rng.choice([1, 1, 2]))]
                )

        self._do(act, luck)

    @rule(luck=LUCK)
    def fidget(self, luck):
        """Goes where pressing at random seldom would, since it takes several presses in a row."""

        async def act(rng):
            match, people = self._running(rng, "playing", "paused")
            if not people:
                return
            motion, first = rng.choice(["pause", "pause", "end"]), rng.choice(people)
            agreeing = [
                (p, label) for p in people if p is not first for label in ("More", f"Agree to {motion}")
            ]
            plan = rng.choice(
                [
                    [(first, "More"), (first, f"Ask to {motion}")],
                    [(first, "More"), (first, f"Ask to {motion}"), *agreeing],
                    [(first, "More"), (first, "Leave"), (first, "Yes, leave")],
                    [(first, "I'm back"), (first, "Resume")],
                    [(person, "Undo") for person in people],
                ]
            )
            for person, label in plan:
                await self._press_label(rng, person, label, match.id)

        self._do(act, luck)

    @rule(luck=LUCK)
    def change_seats(self, luck):
        async def act(rng):
            match, people = self._running(rng, "playing")
            if not people:
                return
            first, *others = rng.sample(people, len(people))
            late = rng.choice(self.people)
            plan = rng.choice(
                [
                    [(late, "More"), (late, "Take Pipbot's seat")]
                    + [(p, label) for p in people for label in ("More", f"Let {late.name} in")],
                    [(p, label) for p in others for label in ("More", "Resign", "Yes, resign")]
                    + [(first, "More"), (first, "Claim the win")]
                    + [(late, label) for label in ("More", "Void the result", "Yes, void it")],
                    [(p, label) for p in others for label in ("More", f"Vote {first.name} out")],
                    [(self.moderator, "More"), (self.moderator, rng.choice(["Pause table", "Resume"]))],
                ]
            )
            for person, label in plan:
                await self._press_label(rng, person, label, match.id)

        self._do(act, luck)

    @rule(luck=LUCK)
    def meet_elsewhere(self, luck):
        """With no channel; or at a table so full that it offers a second."""

        async def act(rng):
            first, second = rng.sample(self.people, 2)
            if rng.random() < 0.3:
                await self._command(first, "heroes play", self.channels[0], computers=5)
                await self._press_label(rng, second, "Join")
                await self._press_label(rng, second, "Open a second table")
                return
            await self._command(first, "heroes play", first.user.dm_channel)
            match, _ = self._running(rng, "lobby")
            if match and match.code:
                place = rng.choice([second.user.dm_channel, *self.channels])
                await self._command(second, "join", place, code=match.code)
                await self._press_label(rng, first, "Start", match.id)

        self._do(act, luck)

    @rule(luck=LUCK)
    def hold_a_tournament(self, luck):
        async def act(rng):
            first, *others = rng.sample(self.people, rng.randint(2, 4))
            if rng.random() < 0.3:
                await self._command(
                    first, "tournament create", rng.choice(self.channels), game="heroes", seats=2
                )
                for person in (first, *others):
                    await self._press_label(rng, person, "Sign up")
                await self._press_label(rng, first, "Start")

        self._do(act, luck)

    @rule(luck=LUCK)
    def play_again(self, luck):
        async def act(rng):
            match, people = self._running(rng, "finished", "closed")
            for person in rng.sample(people, rng.randint(0, len(people))):
                for label in rng.choice([["Rematch"], ["Rematch"], ["Review", "Try from here"]]):
                    await self._press_label(rng, person, label, match.id)
            match, people = self._running(rng, "lobby")
            for person in people:
                await self._press_label(rng, person, "Start", match.id)

        self._do(act, luck)

    @rule(luck=LUCK)
    def give_a_command(self, luck):
        async def act(rng):
            person, channel = rng.choice(self.people), rng.choice(self.channels)
            if rng.random() < 0.1:
                await self._command(self.moderator, "settings", channel)
            elif rng.random() < 0.15:
                await self._command(person, "privacy", channel)
                for label in ("Erase my data", "Yes, erase it"):
                    await self._press_label(rng, person, label)
            else:
                await self._command(person, rng.choice(COMMANDS), channel)

        self._do(act, luck)

    @rule(luck=LUCK)
    def let_time_pass(self, luck):
        async def act(rng):
            if rng.random() < 0.25:
                self.weather.fail(rng.randrange(6), rng.choice(FAULTS))
            elif rng.random() < 0.15:
                self.weather.faults.clear()  # a bot that cannot log in is not what this is about
                await self.club.restart(rng.choice([0, 60, 1000]))
                await self._settle()
                self.reached["restarts"] += 1
            else:
                await self._settle(seconds=rng.choice([1, 10, 30, 50, 130, 130, 1000, 90_000]))

        self._do(act, luck)


def run(first_seed, examples, steps, reached=None):
    """Returns how often each thing worth reaching was reached."""
    reached = Counter() if reached is None else reached
    chosen = settings(
        max_examples=examples,
        stateful_step_count=steps,
        phases=[Phase.generate],
        derandomize=False,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    faults = []
    try:
        run_state_machine_as_test(seed(first_seed)(lambda: Crowd(reached, faults)), settings=chosen)
    except Flaky:
        raise faults[0] from None  # it came of a race, which a second run need not repeat
    return reached
