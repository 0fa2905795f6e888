"""A process that answers requests for moves: `python -m ai.worker`.

It ends when its input closes, so it never outlives the bot, however the bot dies.
"""

import os
import signal
import sys
import traceback
from typing import IO

import msgspec

import ai
import rules


class Request(msgspec.Struct):
    game: str
    version: int
    view: bytes
    level: str
    seed: int
    seconds: float


class Answer(msgspec.Struct):
    move: str = ""
    error: str = ""


def send(pipe: IO[bytes], message: Request | Answer) -> None:
    pipe.write(msgspec.json.encode(message) + b"\n")
    pipe.flush()


def answer(request: Request) -> Answer:
    try:
        game = rules.edition(request.game, request.version)
        view = msgspec.msgpack.decode(request.view, type=game.view_type)
        return Answer(
            game.dump_move(ai.choose(game, view, request.level, request.seed, seconds=request.seconds))
        )
    except Exception as error:
        # No message, since it could quote a hand.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return Answer(error=f"{type(error).__name__} at {frame.filename}:{frame.lineno}")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if "--background" in sys.argv and hasattr(os, "nice"):
        os.nice(10)  # a search gives way to people's clicks
    for line in sys.stdin.buffer:
        try:
            send(sys.stdout.buffer, answer(msgspec.json.decode(line, type=Request)))
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
