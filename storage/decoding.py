"""From stored bytes to records, so that damage to one record stays with that record."""

import zlib
from typing import TypeVar

import msgspec
import structlog

from storage.errors import DamagedMatch
from storage.records import Match

T = TypeVar("T")

MATCH_COLUMNS = "CAST(record AS BLOB), CAST(state AS BLOB), checksum"
"""As bytes, since sqlite3 would refuse a whole query for one byte that is not UTF-8."""
UNREADABLE = (msgspec.DecodeError, UnicodeError)
_MATCH = msgspec.json.Decoder(Match)


def checksum_of(record: bytes, state: bytes) -> int:
    return zlib.crc32(state, zlib.crc32(record))


def read_match(match_id: int, record: bytes, state: bytes, checksum: int | None = None) -> Match:
    try:
        match = _MATCH.decode(record)
    except UNREADABLE:
        match = None
    if match is None or match.id != match_id or checksum not in (None, checksum_of(record, state)):
        raise DamagedMatch(f"the record of table {match_id} is damaged")
    match.state = state
    return match


def read_or_default(record: bytes | None, kind: type[T]) -> T:
    """A record whose every field has a default. If it is missing or damaged, those serve."""
    try:
        return msgspec.json.decode(record or b"{}", type=kind)
    except UNREADABLE:
        structlog.get_logger("cardroom").warning("record damaged", kind=kind.__name__)
        return kind()
