"""A process that answers requests for moves: `python -m ai.worker`.

It ends when its input closes, so it never outlives the bot, however the bot dies.
"""

import os
import signal
import sys
import time
import traceback
from typing import IO, Literal

import msgspec

import ai
import rules
from ai.advice import advise
from ai.review import weigh


class Request(msgspec.Struct):
    game: str
    version: int
    view: bytes
    level: str
    seed: int
    seconds: float
    task: Literal["move", "advise", "weigh"] = "move"
    played: str = ""


class Answer(msgspec.Struct):
    move: str = ""
    error: str = ""
    advice: bytes = b""
    loss: float = 0


def line_of(message: Request | Answer) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def send(pipe: IO[bytes], message: Answer) -> None:
    pipe.write(line_of(message))
    pipe.flush()


def answer(request: Request) -> Answer:
    try:
        game = rules.edition(request.game, request.version)
        view = msgspec.msgpack.decode(request.view, type=game.view_type)
        played = game.load_move(request.played) if request.played else None
        if request.task == "weigh":
            return Answer(loss=weigh(game, view, played, request.seed, request.seconds))
        if request.task == "advise":
            # Someone is waiting for a hint. A review gets its time however long it has to give way.
            clock = time.perf_counter if played is None else time.process_time
            advice = advise(game, view, request.seed, seconds=request.seconds, played=played, clock=clock)
            return Answer(game.dump_move(advice.best.move), advice=msgspec.msgpack.encode(advice))
        return Answer(
            game.dump_move(ai.choose(game, view, request.level, request.seed, seconds=request.seconds))
        )
    except Exception as error:
        # No message, since it could quote a hand.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return Answer(error=f"{type(error).__name__} at {frame.filename}:{frame.lineno}")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):  # a search gives way to people's clicks, and a review to searches
        os.nice(10 * ("--background" in sys.argv) + 12 * ("--last" in sys.argv))
    for line in sys.stdin.buffer:
        try:
            send(sys.stdout.buffer, answer(msgspec.json.decode(line, type=Request)))
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
