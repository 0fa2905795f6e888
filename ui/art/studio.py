"""A process that paints pictures: `python -m ui.art.studio`.

Pillow takes the interpreter's lock back after every shape, so in a thread it and the event loop keep
each other waiting.
"""

import os
import pickle
import signal
import sys
import traceback

from ui.art import paint


def main() -> None:
    """Reads a picture and whether to forget those before it. Writes its PNG, or why there is none."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pictures = pickle.Unpickler(sys.stdin.buffer)
    try:
        while True:
            picture, forget = pictures.load()
            if forget:
                pictures = pickle.Unpickler(sys.stdin.buffer)
            try:
                answer: bytes | str = paint.png(picture)
            except Exception as error:
                answer = f"{type(error).__name__} in {traceback.extract_tb(error.__traceback__)[-1].name}"
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        os._exit(0)  # the bot has gone


if __name__ == "__main__":
    main()
