"""What is stored. These are kept as JSON, so a field may be added, with a default, but not renamed.

Deadlines are in the host's time, which stands still while the bot is down. Dates are Unix time.
"""

from typing import Literal, TypeAlias

import msgspec

Setting: TypeAlias = str | int | None
Status: TypeAlias = Literal["lobby", "playing", "paused", "finished", "closed"]
Mover: TypeAlias = Literal["person", "computer", "order", "clock", "forced"]
Motion: TypeAlias = str
"""One of "pause", "end", "admit" (whoever is knocking), or "oust" and a seat's number."""
Occasion: TypeAlias = Literal[
    "invited", "rematch", "ready", "closing", "started", "turn", "nudge", "nearly", "lapse", "away",
    "removed", "vote", "knock", "admitted", "declined", "paused", "resumed", "over", "voided",
    "thread", "result",
]  # fmt: skip
Stance: TypeAlias = Literal["ask", "agree", "withdraw"]
Reason: TypeAlias = Literal[
    "",
    "idle",
    "cancelled",
    "deserted",
    "agreed",
    "moderator",
    "fault",
    "claimed",
    "midnight",
    "missing",
    "time",
]

ERASED_NAME = "Former player"


class Wait(msgspec.Struct, omit_defaults=True):
    """The table is waiting for a seat."""

    turn: int
    due: float
    """When a person's clock ends, or when a computer moves."""
    computer: bool = False
    window: bool = False
    remind_at: float | None = None
    warn_at: float | None = None
    """When a slow turn is nearly up."""
    opened: int = 0
    """The seat's decision when this turn came to it. Its steps share that."""
    endless: bool = False
    """Someone alone has no clock. `due` is then when the match is put away."""
    passes_at: float | None = None
    """They have nothing to use, so it passes then. To everyone else, they seem to be thinking."""


class Undo(msgspec.Struct):
    """The last move, while it can be taken back."""

    seat: int
    moves: int
    """How many moves the log had before it."""
    wait: Wait
    """The clock that it was made on, which goes on if it is taken back."""


class Seat(msgspec.Struct, omit_defaults=True):
    name: str
    user_id: int | None = None
    """`None` for a computer, and for a person whose data was erased."""
    away: Literal["", "silent", "left"] = ""
    misses: int = 0
    order: str = ""
    decision: int = 0
    """Rises whenever the seat is asked something new. Controls carry it, so an old one does nothing."""
    wait: Wait | None = None
    vote: Motion = ""
    rating: tuple[int, int] | None = None
    """Before and after a rated match."""
    held: Wait | None = None
    """The person's own clock, while a computer has their move or the match is paused."""
    own_moves: int = 0
    stand_in_moves: int = 0
    walked_out: bool = False
    """They went away while someone else was still playing, and have not come back."""
    forfeited: bool = False
    """They were placed last, whatever the cards said."""
    strength: tuple[float, float] | None = None
    """The mean and deviation of a person erased in mid-match, kept until the others are rated."""
    shift: tuple[float, float] | None = None
    """What a rated match added to the mean and deviation, in case its result is voided."""
    lapses: int = 0
    """In all, where `misses` are in a row."""
    gone: Literal["", "resigned", "ousted", "unseated"] = ""
    """They have left, and cannot come back."""
    late: bool = False
    """They took over from a computer, and so are not rated."""

    @property
    def present(self) -> bool:
        return self.user_id is not None and not self.away

    @property
    def is_computer(self) -> bool:
        """Whether it began as a computer's. An erased person's seat has no `user_id` either."""
        return self.user_id is None and not self.away and not self.name.startswith(ERASED_NAME)


class News(msgspec.Struct, frozen=True):
    """Something that happened at the table, outside the rules."""

    kind: Literal["hint", "lapse", "stumble", "undo"]
    seat: int
    move: int


class Notice(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that a person is to be told. It is kept for as long as it is true."""

    serial: int
    occasion: Occasion
    to: int
    """A person; or 0, for the channel."""
    about: int | str = 0
    """What it stops being true with: a turn, a motion, or how many moves they had made."""
    by: int | None = None
    """The seat that caused it."""


class Knock(msgspec.Struct):
    """A latecomer asks for a computer's seat."""

    user_id: int
    name: str
    seat: int
    until: float


class Outcome(msgspec.Struct, frozen=True):
    """The game's result, with anyone who forfeited placed last."""

    places: tuple[int, ...]
    scores: tuple[int, ...]
    won: tuple[bool, ...]


class Terms(msgspec.Struct, omit_defaults=True):
    """What a lobby decides."""

    options: dict[str, Setting] = {}
    pace: str = "normal"
    level: str = "normal"
    hints: bool | None = None
    """`None` gives hints only to a person who plays alone."""
    invite_only: bool = False
    auto_start: bool = False
    private: bool = False
    """If one person starts it alone, it has no table in the channel."""

    @property
    def slow(self) -> bool:
        return self.pace in ("slow", "leisurely")


class Match(msgspec.Struct, omit_defaults=True):
    """A table, from its lobby to its end. The first person in `seats` is the lobby's host."""

    id: int
    game: str
    guild_id: int
    """0, as `channel_id` is, for a match that is held nowhere but in its players' DMs."""
    channel_id: int
    terms: Terms
    seats: list[Seat]
    opened_at: float
    status: Status = "lobby"
    reason: Reason = ""
    """Why it is paused or closed."""
    revision: int = 0
    invited: list[int] = []
    barred: list[int] = []
    closes_at: float | None = None
    seed: str = ""
    """In hexadecimal; empty until the match starts."""
    rules_version: int = 0
    state_format: int = 0
    state: bytes = b""
    moves: int = 0
    rated: bool = False
    news: list[News] = []
    ended_at: float | None = None
    outcome: Outcome | None = None
    rematch_id: int | None = None
    parent_id: int = 0
    """The channel that holds `channel_id`, if that is a thread made for this match."""
    wants_thread: bool = False
    """It has started, and has yet to be moved to a thread of its own."""
    origin: int = 0
    """The message whose button opened it, so that a second press opens no other."""
    kept: list[int] = []
    """In a rematch's lobby, the people whose seats nobody else may take before `kept_until`."""
    kept_until: float = 0
    vacated: int = 0
    """In a rematch's lobby, how many of the last match's players have been erased."""
    hints_by_default: bool = False
    """The lobby left `terms.hints` open, and the deal settled it."""
    tallied: bool = False
    """Whether its seats' counts of moves are filled in. Format 1 kept none."""
    paused_at: float | None = None
    restored: bool = False
    """It was rated until it was restored from a backup."""
    undo: Undo | None = None
    undos: int = 0
    stops: list[int] = []
    """For a person alone: how many moves the log had before each of their decisions."""
    practice: bool = False
    """Its player went back past something hidden, so it counts for nothing."""
    owed: list[Notice] = []
    notices: int = 0
    """How many there have been."""
    code: str = ""
    """What friends join a lobby with no channel by."""
    warn_at: float | None = None
    """When a lobby's host is told that it is about to close."""
    host_acted_at: float | None = None
    knock: Knock | None = None
    second_id: int | None = None
    """The lobby that was opened because this one was full."""
    began_at: int = 0
    """For practice from a position of another match: how many of that one's moves it began with."""
    private: bool = False
    voided: bool = False
    day: int | None = None
    """For a daily deal: days since 1970, in UTC."""
    replies: str = ""
    """For a daily deal: the secret that its computers' luck comes from."""
    tournament: int = 0
    awaiting_hands: bool = False
    """No clock runs yet, since a whole round's tables and hands take a while to send."""
    called: bool = False
    """Its round's time ran out, so computers finish it."""
    excused: float = 0
    """How much of its shard's time out of reach its deadlines already allow for."""

    @property
    def over(self) -> bool:
        return self.status in ("finished", "closed")

    @property
    def is_live(self) -> bool:
        """Whether its messages show a short deadline, which a restart moves."""
        return self.status == "playing" and not self.terms.slow

    @property
    def has_table(self) -> bool:
        return bool(self.channel_id) and not self.private

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def people(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    @property
    def hints(self) -> bool:
        return len(self.people) == 1 if self.terms.hints is None else self.terms.hints

    @property
    def wake_at(self) -> float | None:
        """The next moment at which something must happen with nobody clicking."""
        waits = [seat.wait for seat in self.seats if seat.wait]
        times = [self.closes_at, self.warn_at, self.knock.until if self.knock else None]
        times += [time for wait in waits for time in (wait.due, wait.remind_at, wait.warn_at, wait.passes_at)]
        return min((time for time in times if time is not None), default=None)

    def seat_of(self, user_id: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user_id == user_id), None)


class LoggedMove(msgspec.Struct, frozen=True):
    seat: int
    move: str
    mover: Mover


class Standing(msgspec.Struct):
    """One person's record at one game in one server. The game "" is all games together."""

    guild_id: int
    game: str
    user_id: int
    name: str = ""
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    rated: int = 0
    mu: float = 0.0
    sigma: float = 0.0
    rating: int = 0
    unlisted: bool = False
    """A moderator took them off the server's leaderboards."""


class TeamRecord(msgspec.Struct):
    """One team's record at one variant of a co-operative game."""

    guild_id: int
    game: str
    variant: str
    members: list[int]
    names: list[str]
    computers: int
    hints: bool
    played: int
    won: int


class PastMatch(msgspec.Struct, frozen=True):
    """A line of someone's history. `place` is `None` if the match was closed early."""

    match_id: int
    game: str
    ended_at: float
    players: int
    place: int | None
    won: bool
    uncounted: Literal["", "practice", "void"] = ""


class Finding(msgspec.Struct, frozen=True):
    """A decision that a review picked out."""

    move: int
    """How many moves were made before it."""
    advice: bytes
    """A packed `rules.advice.Advice`. It was a mistake unless its best move is the one that was made."""


class DailyDeal(msgspec.Struct, frozen=True):
    day: int
    game: str
    seed: str
    replies: str


class DailyResult(msgspec.Struct, frozen=True):
    user_id: int
    name: str
    place: int
    margin: int
    """How far ahead of the next best score they won, or behind the winner's they were."""


class Preferences(msgspec.Struct, frozen=True, omit_defaults=True):
    hand_by_dm: bool = True
    reminders: bool = True
    text_mode: bool = False
    dm_channel_id: int | None = None
    confirm_moves: bool = False
    every_turn: bool = False
    """With `reminders`: even while they are playing."""
    language: str = ""
    """The one that they chose, if they did."""
    discord_language: str = "en"
    """As it was when they last pressed anything."""


class ServerSettings(msgspec.Struct, frozen=True, omit_defaults=True):
    channels: tuple[int, ...] = ()
    """Empty allows every channel."""
    withheld_games: tuple[str, ...] = ()
    pace: str = "normal"
    options: dict[str, dict[str, Setting]] = {}
    threads: bool = False
    zone: str = "UTC"
    organisers: tuple[int, ...] = ()
    """The roles that may create tournaments, as managers can. Empty allows anyone."""
    language: str = ""
    discord_language: str = "en"
