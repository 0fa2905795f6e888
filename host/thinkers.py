"""The processes that computers think in."""

import os
import secrets
from asyncio import StreamReader, StreamWriter
from contextlib import suppress
from typing import Any

import msgspec

import ai.levels
import rules
from ai.review import Job
from ai.worker import Answer, Request, line_of
from host.errors import log
from host.workers import Pool, Worker, WorkerDied
from rules.advice import Advice, load_advice

CORES = os.cpu_count() or 1
SEARCHERS = min(2 * CORES, 8)


class NoAnswer(Exception):
    """The worker died, stuck, or met an error."""


class Thinker(Worker[Request, Answer]):
    async def talk(self, question: Request, to: StreamWriter, back: StreamReader) -> Answer:
        to.write(line_of(question))
        if not (line := await back.readline()).endswith(b"\n"):
            raise EOFError
        return msgspec.json.decode(line, type=Answer)


class Thinkers:
    """Searches have a pool of their own, so that a quick move never waits behind one."""

    def __init__(self) -> None:
        self.quick = Pool([Thinker("ai.worker") for _ in range(2)])
        self.searching = Pool([Thinker("ai.worker", "--background") for _ in range(SEARCHERS)])
        self.reviewing = Pool([Thinker("ai.worker", "--last")])

    async def choose(
        self,
        game: rules.AnyGame,
        view: Any,
        level: str,
        share: float = 1,
        seed: int | None = None,
        **where: int,
    ) -> Any:
        """A move from `view` alone. If the level asked for fails, `normal` tries."""
        seed = secrets.randbits(64) if seed is None else seed
        # Searches never queue: more of them think for less time, and past the pool's size, not at all.
        seconds = share * ai.levels.THINKING_SECONDS * min(1, CORES / (self.searching.busy + 1))
        if level == "hard" and self.searching.busy == SEARCHERS:
            level = "normal"
        for attempt in (level, "normal"):
            pool = self.searching if attempt == "hard" else self.quick
            request = Request(game.id, game.version, msgspec.msgpack.encode(view), attempt, seed, seconds)
            with suppress(NoAnswer):
                return game.load_move((await self._ask(pool, request, where)).move)
        raise NoAnswer

    async def advise(self, game: rules.AnyGame, view: Any, **where: int) -> Advice[Any] | None:
        """`None` if every searcher is busy, or the search fails."""
        if self.searching.busy == SEARCHERS:
            return None
        seconds = ai.levels.THINKING_SECONDS * min(1, CORES / (self.searching.busy + 1))
        request = Request(
            game.id,
            game.version,
            msgspec.msgpack.encode(view),
            "hard",
            secrets.randbits(64),
            seconds,
            "advise",
        )
        with suppress(NoAnswer):
            return load_advice(game, (await self._ask(self.searching, request, where)).advice)
        return None

    async def judge(self, game: rules.AnyGame, view: Any, played: Any, job: Job, **where: int) -> Any:
        """One job of a review."""
        packed, seed = msgspec.msgpack.encode(view), secrets.randbits(64)
        request = Request(
            game.id, game.version, packed, "hard", seed, job.seconds, job.task, game.dump_move(played)
        )
        answer = await self._ask(self.reviewing, request, where)
        return answer.loss if job.task == "weigh" else load_advice(game, answer.advice)

    async def _ask(self, pool: Pool[Request, Answer], request: Request, where: dict[str, int]) -> Answer:
        try:
            answer = await pool.ask(request)
        except WorkerDied:
            answer = Answer(error="the worker died")
        if answer.error:
            log.error("computer failed", error=answer.error, difficulty=request.level, **where)
            raise NoAnswer
        return answer

    async def close(self) -> None:
        await self.reviewing.close()
        await self.quick.close()
        await self.searching.close()
