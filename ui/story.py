"""What a look says of a move that has been made."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from ui.art.canvas import Canvas


class Weight(IntEnum):
    """A panel has room for a few lines, and shows the weightiest first. **More** has them all."""

    DETAIL = 0
    """Only under **More**: a step on the way to something that another line or the picture sums up."""
    ROUTINE = 1
    NOTABLE = 2
    RESULT = 3
    OWN_RESULT = 4
    """What came of it for the reader. It is never cut."""


class Told(NamedTuple):
    """One event, for one reader."""

    text: str
    """A whole sentence, and best under 43 characters, which is one row of a phone."""
    weight: Weight = Weight.ROUTINE
    seat: int | None = None
    """Who did it, if a player did."""
    pieces: Sequence[str] = ()
    """The pieces of the table's or the hand's picture that it changed. Those still there get a mark."""
    together: str = ""
    """A sentence with the blank `{names}`, which stands for all the lines that have it: "{names}
    checked."."""


class Moment(NamedTuple):
    """The end of a round, a hand or an adventure. Each player sees it until they next move."""

    picture: Canvas
    """Its last position, the cards shown, and the sum behind each score. It sits over the new board, so
    keep it low."""
    words: Sequence[str]
    """The same in sentences: the alt text, and all that text mode has."""
