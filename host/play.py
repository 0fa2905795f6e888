"""A running match: its moves, who is waited for and until when, and who stands in for whom."""

from typing import Any, Literal

import rules
from host import limits, lobby
from host.errors import Refusal
from host.keeper import Change
from host.timing import SLACK
from rules.chance import seed_text
from rules.contract import ranked
from storage.records import LoggedMove, Match, Mover, News, Outcome, Seat, Wait

NEWS_KEPT = 3


def game_of(match: Match) -> rules.AnyGame:
    return rules.edition(match.game, match.rules_version)


def deal(match: Match, seed: int) -> Any:
    """Turn a lobby into a match, and return its opening state."""
    game = rules.GAMES[match.game]
    match.status, match.closes_at, match.invited, match.barred = "playing", None, [], []
    match.seed, match.rules_version = seed_text(seed), game.version
    match.terms.hints = match.hints
    match.rated = len(match.people) == len(match.seats) > 1 and not match.hints and not game.cooperative
    for seat in match.seats:
        slow = match.terms.pace == "slow" and seat.user_id is not None
        seat.order = (game.slow_order if slow else "") or next(iter(game.orders), "")
    return game.start(len(match.seats), seed, **match.terms.options)


class Play:
    """Alters a `Change` and the state that belongs to it. `settle` must be called last."""

    def __init__(self, change: Change, state: Any, now: float, computer_pace: float) -> None:
        self._change, self._now, self._computer_pace = change, now, computer_pace
        self.match, self.state = change.match, state
        self.game = game_of(self.match)
        self._pace = limits.PACES[self.match.terms.pace]
        self._stepped: set[int] = set()
        """Seats that moved in this change."""

    def move(self, index: int, move: Any, mover: Mover) -> None:
        self.state = self.game.apply(self.state, index, move)
        self._change.moves.append(LoggedMove(index, self.game.dump_move(move), mover))
        self.match.moves += 1
        self._stepped.add(index)
        if mover == "person":
            self.match.seats[index].misses = 0
        movers, turn = self.game.to_act(self.state), self.game.turn(self.state)
        for other, seat in enumerate(self.match.seats):
            if seat.wait and (other not in movers or seat.wait.turn != turn):
                seat.wait = None

    def tell(self, kind: Literal["hint", "lapse", "stumble"], index: int) -> None:
        self.match.news = [*self.match.news, News(kind, index, self.match.moves)][-NEWS_KEPT:]

    def run_clocks(self) -> None:
        """Send the reminders that are due, and hand lapsed turns to a computer."""
        now = self._now + SLACK
        for index, seat in enumerate(self.match.seats):
            wait = seat.wait
            if wait is None or wait.computer:
                continue
            if wait.due > now:
                if wait.remind_at is not None and wait.remind_at <= now:
                    wait.remind_at, wait.notified = None, True
                    seat.notices += 1
            elif wait.window:
                self.move(index, self.game.passing(self.state, index), "clock")
            else:
                seat.wait = Wait(wait.turn, self._now, computer=True)
                seat.decision += 1
                seat.misses += 1
                self.tell("lapse", index)
                if seat.misses >= limits.MISSES_TO_LOSE_SEAT:
                    self._step_away(seat, "silent")

    def leave(self, index: int) -> None:
        seat = self.match.seats[index]
        seat.wait = None
        self._step_away(seat, "left")

    def _step_away(self, seat: Seat, how: Literal["silent", "left"]) -> None:
        seat.away = how
        for each in self.match.seats:
            each.vote = ""  # or going away would carry a motion that this player never agreed to

    def come_back(self, index: int) -> None:
        """Take one's seat again, and resume the match if it is paused."""
        match, seat = self.match, self.match.seats[index]
        if seat.away:
            seat.away, seat.misses, seat.wait = "", 0, None
        match.status, match.reason, match.closes_at = "playing", "", None

    def vote(self, index: int, motion: Literal["pause", "end"]) -> None:
        """Ask for a pause or an end, or take the request back."""
        seat = self.match.seats[index]
        if not seat.present:
            raise Refusal("Press I'm back first.")
        if motion == "pause" and self.match.status == "paused":
            raise Refusal("This match is already paused.")
        seat.vote = "" if seat.vote == motion else motion

    def set_order(self, index: int, order: str) -> None:
        if order not in self.game.orders:
            raise Refusal("That is not one of the choices.")
        self.match.seats[index].order = order

    def settle(self) -> None:
        """Do all that follows by itself, and store the state."""
        match = self.match
        self._count_heads()
        if match.status == "playing":
            self._follow_orders()
            if result := self.game.result(self.state):
                left = [seat.away == "left" for seat in match.seats]
                match.outcome = outcome_of(self.game, result, left)
                lobby.halt(match, "finished")
            else:
                self._ask()
        match.state, match.state_format = self.game.dump(self.state), self.game.format

    def _count_heads(self) -> None:
        match = self.match
        votes = {seat.vote for seat in match.seats if seat.present}
        if not match.people:
            lobby.close(match, "deserted")
        elif not votes:
            silent = any(seat.away == "silent" for seat in match.seats)
            kept = limits.KEPT_WHEN_SILENT if silent else limits.KEPT_WHEN_ALL_LEFT
            lobby.halt(match, "paused", "deserted", self._now + kept)
        elif votes == {"end"}:
            lobby.close(match, "agreed")
        elif votes == {"pause"}:
            lobby.halt(match, "paused", "agreed", self._now + limits.KEPT_WHEN_AGREED)

    def _follow_orders(self) -> None:
        while self.game.orders:
            for index in self.game.to_act(self.state):
                move = self.game.standing(self.state, index, self.match.seats[index].order)
                if move is not None:
                    self.move(index, move, "order")
                    break
            else:
                return

    def _ask(self) -> None:
        for index in self.game.to_act(self.state):
            seat = self.match.seats[index]
            if seat.wait is None or index in self._stepped:
                seat.decision += 1
                seat.wait = self._wait_for(index, seat)

    def _wait_for(self, index: int, seat: Seat) -> Wait:
        """A new turn's wait; or, if the seat still has one, the wait for its next step."""
        turn, earlier = self.game.turn(self.state), seat.wait
        window = self.game.passing(self.state, index) is not None
        if not seat.present or (earlier and earlier.computer):
            return Wait(turn, self._now + (0 if earlier or window else self._computer_pace), computer=True)
        seconds = self._pace.window if window else self._pace.turn
        wait = Wait(turn, self._now + seconds, window=window, notified=bool(earlier and earlier.notified))
        if wait.notified:
            return wait
        if self.match.terms.pace == "slow":
            wait.notified = True
            # Someone who has only just moved is still looking at their panel.
            seat.notices += not any(m.seat == index and m.mover == "person" for m in self._change.moves)
        elif not window:
            wait.remind_at = self._now + seconds / 2
        return wait


def outcome_of(game: rules.AnyGame, result: rules.Result, left: list[bool]) -> Outcome:
    """The result, with those who left placed last."""
    if game.cooperative:
        won = tuple(wins and not gone for wins, gone in zip(result.won, left, strict=True))
        return Outcome(result.places, result.scores, won)
    merits = [(not gone, 0 if gone else -place) for gone, place in zip(left, result.places, strict=True)]
    adjusted = ranked(result.scores, merits)
    return Outcome(adjusted.places, result.scores, adjusted.won)
