"""What sets are called, in refusals and at the table."""

from rules.games.dnup.deck import ACTIVE, Cards

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def several(size: int, value: int) -> str:
    """As in "one 6" and "two 6s"."""
    return f"{_NUMBERS[size]} {value}{'' if size == 1 else 's'}"


def set_name(cards: Cards) -> str:
    """To follow "the" or an owner: "6", or "two 6s"."""
    value = ACTIVE[cards[0]]
    return str(value) if len(cards) == 1 else several(len(cards), value)


def size_name(size: int) -> str:
    return {1: "single card", 2: "pair"}.get(size) or f"set of {_NUMBERS[size]}"
