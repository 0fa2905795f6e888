"""A finished match as a file, and the check that it was played as it claims."""

from collections.abc import Sequence

import msgspec

import rules
from host.errors import Refusal
from host.play import claimed_by, outcome_of
from rules.chance import seed_hash
from rules.words import _
from storage.records import LoggedMove, Match, Outcome, Setting

LARGEST_FILE = 2 * 2**20
LONGEST_CAUSE = 160
KIND = "cardroom-match"
FILE_FORMAT = 1


class Unsound(Exception):
    """The file is damaged, or the match in it does not hold up. The message says how."""

    def __init__(self, cause: str) -> None:
        # It may quote the file, which anyone can have written.
        printable = "".join(c if c.isprintable() else "?" for c in cause[: LONGEST_CAUSE + 1])
        super().__init__(printable if len(cause) <= LONGEST_CAUSE else f"{printable[:LONGEST_CAUSE]}…")


class MatchFile(msgspec.Struct):
    kind: str
    format: int
    match: int
    game: str
    rules_version: int
    options: dict[str, Setting]
    players: list[str]
    seed: str
    seed_hash: str
    left: list[bool]
    """For each seat, whether its player forfeited, and so was placed last."""
    result: Outcome | None
    """`None` if the match was closed early."""
    moves: list[tuple[int, object]]
    practice: bool = False
    """Its player took moves back after seeing what followed."""
    claimed: int | None = None
    """The seat that claimed the win once the others had left, if the match ended so."""


def require_over(match: Match) -> None:
    if not match.over:
        raise Refusal(
            _.later(
                "This match is still running. Replays and downloads would show its secrets, so they wait."
            )
        )
    if not match.seed:
        raise Refusal(_.later("This lobby closed before its match began."))


def pack(match: Match, log: Sequence[LoggedMove]) -> MatchFile:
    try:
        moves = [(move.seat, msgspec.json.decode(move.move)) for move in log]
    except msgspec.DecodeError:
        raise Unsound("its stored moves are damaged") from None
    return MatchFile(
        KIND,
        FILE_FORMAT,
        match.id,
        match.game,
        match.rules_version,
        match.terms.options,
        list(match.names),
        match.seed,
        seed_hash(int(match.seed, 16)),
        [seat.forfeited or seat.away == "left" for seat in match.seats],
        match.outcome,
        moves,
        match.practice,
        match.outcome.places.index(1) if match.outcome and match.reason == "claimed" else None,
    )


def unpack(data: bytes) -> MatchFile:
    if len(data) > LARGEST_FILE:
        raise Unsound(f"it is larger than {LARGEST_FILE // 2**20} MiB, which no match is")
    try:
        wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        file = msgspec.json.decode(data.decode("utf-16" if wide else "utf-8-sig"), type=MatchFile)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unsound(f"it is damaged, or not a match file ({error})") from None
    if file.kind != KIND:
        raise Unsound("it is not a match file")
    if file.format > FILE_FORMAT:
        raise Unsound("it was written by a newer release")
    return file


def verify(file: MatchFile) -> object:
    """Replay a match from its seed, and return its last state."""
    try:
        seed = int(file.seed, 16)
    except ValueError:
        raise Unsound("its seed is not a hexadecimal number") from None
    if seed < 0 or seed_hash(seed) != file.seed_hash:
        raise Unsound("its seed does not match the hash that was published")
    try:
        game = rules.edition(file.game, file.rules_version)
        state = game.start(len(file.players), seed, **game.settle_options(file.options))
    except rules.BadSetup as error:
        raise Unsound(str(error)) from None
    for number, (seat, move) in enumerate(file.moves, 1):
        try:
            state = game.apply(state, seat, game.load_move(msgspec.json.encode(move).decode()))
        except (rules.IllegalMove, msgspec.ValidationError) as error:
            raise Unsound(f"move {number} is not legal: {error}") from None
    result = game.result(state)
    if len(file.left) != len(file.players):
        raise Unsound("its moves do not lead to its result")
    outcome = result and outcome_of(game, result, file.left)
    if result is None and file.claimed in range(len(file.left)) and any(file.left):
        outcome = claimed_by(file.claimed or 0, file.left)
    if outcome != file.result:
        raise Unsound("its moves do not lead to its result")
    return state
