"""A process that paints pictures: `python -m ui.art.studio`.

Pillow takes the interpreter's lock back after every shape, so in a thread it and the event loop keep
each other waiting.
"""

import gc
import os
import pickle
import signal
import struct
import sys
import traceback

HEADER = struct.Struct("?I")
"""Whether a PNG follows, or why there is none; and its length."""


def main() -> None:
    """Reads a picture and whether to forget those before it. Writes its PNG, or why there is none."""
    from ui.art import paint  # the bot imports this module too

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)  # painting makes few cycles, and the caches are large
    pictures = pickle.Unpickler(sys.stdin.buffer)
    try:
        while True:
            picture, forget = pictures.load()
            if forget:
                pictures = pickle.Unpickler(sys.stdin.buffer)
            try:
                painted, answer = True, paint.png(picture)
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1].name
                painted, answer = False, f"{type(error).__name__} in {place}".encode()
            sys.stdout.buffer.write(HEADER.pack(painted, len(answer)) + answer)
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        os._exit(0)  # the bot has gone


if __name__ == "__main__":
    main()
