"""The processes that computers think in."""

import os
import secrets
from typing import IO, Any

import msgspec

import ai.levels
import rules
from ai.worker import Answer, Request, send
from host.errors import log
from host.workers import Pool, Worker, WorkerDied

CORES = os.cpu_count() or 1
SEARCHERS = min(2 * CORES, 8)


class NoAnswer(Exception):
    """The worker died, stuck, or met an error."""


class Thinker(Worker[Request, Answer]):
    def talk(self, question: Request, to: IO[bytes], back: IO[bytes]) -> Answer:
        send(to, question)
        if not (line := back.readline()).endswith(b"\n"):
            raise EOFError
        return msgspec.json.decode(line, type=Answer)


class Thinkers:
    """Searches have a pool of their own, so that a quick move never waits behind one."""

    def __init__(self) -> None:
        self.quick = Pool([Thinker("ai.worker") for _ in range(2)])
        self.searching = Pool([Thinker("ai.worker", "--background") for _ in range(SEARCHERS)])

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
            try:
                answer = await pool.ask(request)
            except WorkerDied:
                answer = Answer(error="the worker died")
            if not answer.error:
                return game.load_move(answer.move)
            log.error("computer failed", error=answer.error, difficulty=attempt, **where)
        raise NoAnswer

    async def close(self) -> None:
        await self.quick.close()
        await self.searching.close()
