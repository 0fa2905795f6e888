"""Load on live tables; and then, in the same run, the same crowd through Discord."""

import argparse
import asyncio
import gc
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from bench.crowd import TAP_SECONDS, Crowd, Watched
from bench.figures import percentile
from bench.load import RUN_UP, SEATING_SECONDS_A_MOVE, finish
from bench.trial import HEADING, trial
from tests.live import Socket, connected, link_at
from tests.postgres import free_port

PING_SECONDS = 15


class Tapping(Watched):
    """Times each move from its last tap until it has reached every other player's socket."""

    def __init__(self, *arguments) -> None:
        super().__init__(*arguments)
        self.tabs: dict[int, Socket] = {}
        self.spread: list[tuple[float, float]] = []
        self._heard: dict[int, list[float]] = {}
        self._done: dict[int, asyncio.Future] = {}
        self._open = AsyncExitStack()

    async def go_live(self) -> None:
        await self.go_back()
        for person in self.people:
            tab = await self._open.enter_async_context(connected(await link_at(self, person)))
            self.tabs[person], self._heard[person] = tab, []
            for work in (self._listen(person, tab), self._ping(tab)):
                self._open.callback(asyncio.create_task(work).cancel)

    async def go_back(self) -> None:
        self.tabs = {}
        await self._open.aclose()

    async def _listen(self, person: int, tab: Socket) -> None:
        while said := await tab.read():
            tab.raw.clear()
            if "frame" in said:
                self._heard[person].append(time.monotonic())
            if "done" in said:
                self._done.pop(person).set_result(said["refusal"])

    async def _ping(self, tab: Socket) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            await tab.socket.send_json({"do": "ping", "seen": True})

    def ready(self) -> list[int]:
        return (
            [person for person, tab in self.tabs.items() if "turn" in tab.frame]
            if self.tabs
            else super().ready()
        )

    async def move(self, rng: Random) -> None:
        await (self._tap if self.tabs else super().move)(rng)

    async def _tap(self, rng: Random) -> None:
        tab = self.tabs[person := rng.choice(self.ready())]
        decision = tab.frame["turn"]["decision"]
        while (turn := tab.frame.get("turn", {})).get("decision") == decision:
            tapped, self._done[person] = time.monotonic(), asyncio.get_running_loop().create_future()
            for heard in self._heard.values():
                heard.clear()
            code = rng.choice(turn["offers"])["code"]
            await tab.socket.send_json({"do": "tap", "number": 1, "decision": decision, "code": code})
            if refusal := await self._done[person]:
                print(f"Refused: {refusal}")
                return
            self.answer_times.append((tapped, time.monotonic() - tapped))
            await asyncio.sleep(TAP_SECONDS)
        self.moves.append((tapped, self.match_id, self.answer_times[-1][1]))
        # A move that the others cannot see sends them nothing.
        if reached := [heard[0] for other, heard in self._heard.items() if heard and other != person]:
            self.spread.append((tapped, max(reached) - tapped))


class LiveCrowd(Crowd):
    party_kind, is_live = Tapping, True

    async def _open(self, party: Tapping) -> None:
        await super()._open(party)
        await (party.go_live() if self.is_live else party.go_back())


async def run(folder: Path, args: argparse.Namespace) -> None:
    async with trial(folder / "ours", args.tables, kind=LiveCrowd, WEB_ADDRESS=str(free_port())) as ours:
        crowd = ours.crowd
        crowd.seconds_a_move = SEATING_SECONDS_A_MOVE
        await ours.start()
        gc.disable()  # a pause in this process would be charged to the bot
        playing = asyncio.create_task(crowd.play())
        await crowd.seat()
        print(f"{args.tables} tables.\n{HEADING}", flush=True)
        crowd.seconds_a_move = args.tables / args.rate
        await asyncio.sleep(RUN_UP)
        began = time.monotonic()
        for lap in range(args.laps):
            await ours.stage(f"live, lap {lap + 1}", args.seconds)
        spread = [took for party in crowd.parties for at, took in party.spread if at >= began]
        crowd.resting, crowd.is_live = True, False
        await asyncio.sleep(RUN_UP)
        await asyncio.gather(*(party.go_back() for party in crowd.parties))
        await asyncio.sleep(RUN_UP)
        await ours.quiet()
        crowd.resting = False
        await asyncio.sleep(RUN_UP)
        for lap in range(args.laps):
            await ours.stage(f"Discord, lap {lap + 1}", args.seconds)
        median, slow = (f"{1000 * percentile(spread, share):.0f} ms" for share in (50, 95))
        print(f"From a tap to the others' sockets: {median} at p50, {slow} at p95, of {len(spread):,} moves.")
        await finish(playing)
        print(await ours.audit())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=400)
    parser.add_argument("--rate", type=float, default=40, help="people's moves a second, in all")
    parser.add_argument("--laps", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=30, help="of each lap")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), parser.parse_args()))


if __name__ == "__main__":
    main()
