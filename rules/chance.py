"""Chance that is the same on every Python version and cannot be predicted without the seed."""

import hashlib
import struct
from collections.abc import Sequence
from functools import partial
from typing import Self, TypeVar

import msgspec

T = TypeVar("T")


def seed_text(seed: int) -> str:
    return f"{seed:064x}"


def seed_hash(seed: int) -> str:
    """What a table publishes at the start: the SHA-256 of the seed as it is shown at the end."""
    return hashlib.sha256(seed_text(seed).encode()).hexdigest()


class Chance(msgspec.Struct, array_like=True, gc=False):
    """SHAKE-256 of a secret key and a counter. It lives in the state, and never in a view."""

    key: bytes
    draws: int = 0

    @classmethod
    def from_seed(cls, seed: int) -> Self:
        digest = hashlib.blake2b(seed_text(seed).encode(), digest_size=32, person=b"cardroom.chance")
        return cls(digest.digest())

    def numbers(self, count: int) -> tuple[int, ...]:
        """`count` independent 64-bit numbers."""
        self.draws += 1
        stream = hashlib.shake_256(self.key + self.draws.to_bytes(8, "little"))
        return struct.unpack(f"<{count}Q", stream.digest(8 * count))

    def below(self, limit: int) -> int:
        return self.numbers(1)[0] % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        # The item goes to `next` as a default that is never needed, which saves a Python call for each.
        return sorted(items, key=partial(next, iter(self.numbers(len(items)))))
