"""A process that paints pictures: `python -m ui.art.studio`.

Pillow takes the interpreter's lock back after every shape, so in a thread it and the event loop keep
each other waiting.
"""

import gc
import os
import pickle
import signal
import sys
import traceback

from ui.art import paint
from ui.art.canvas import Sprite


def _painted(picture: Sprite) -> bytes | str:
    try:
        return paint.png(picture)
    except Exception as error:
        return f"{type(error).__name__} in {traceback.extract_tb(error.__traceback__)[-1].name}"


def main() -> None:
    """Reads some pictures, and whether to forget all before them. Writes each PNG, or why there is none."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)  # painting makes few cycles, and the caches are large
    questions = pickle.Unpickler(sys.stdin.buffer)
    try:
        while True:
            pictures, forget = questions.load()
            if forget:
                questions = pickle.Unpickler(sys.stdin.buffer)
            answer = pickle.dumps([_painted(picture) for picture in pictures])
            sys.stdout.buffer.write(len(answer).to_bytes(4) + answer)
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        os._exit(0)  # the bot has gone


if __name__ == "__main__":
    main()
