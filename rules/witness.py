"""How the rules tell what happens inside one move, without keeping it in the state.

A state's log is short, and the next deal wipes a round's last position within the same `apply`. So the
rules also announce each public event. Nobody hears it, except while `Game.witness` is making the move.
"""

from contextvars import ContextVar

HEARD: ContextVar[list[object] | None] = ContextVar("heard", default=None)


def announce(event: object) -> None:
    """The event is public, and nothing in it changes afterwards."""
    if (heard := HEARD.get()) is not None:
        heard.append(event)


def witnessed() -> bool:
    """Whether anyone is listening. An event that takes work to make is made only then."""
    return HEARD.get() is not None
