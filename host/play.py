"""A running match: its moves, who is waited for and until when, and who stands in for whom."""

import random
from collections.abc import Sequence
from typing import Any, Literal

import rules
from host import limits, lobby
from host.errors import Refusal
from host.keeper import Change
from host.seating import deciders, game_of, is_alone
from host.timing import SLACK
from rules.chance import Chance, seed_text
from rules.contract import ranked
from rules.undo import teaches_nothing
from storage.records import LoggedMove, Match, Motion, Mover, News, Outcome, Reason, Seat, Stance, Undo, Wait

__all__ = ["Play", "deal", "game_of", "outcome_of"]

NEWS_KEPT = 3


def drawn_by_lot(seats: list[Seat], seed: int) -> list[Seat]:
    """The lot has a key of its own, so the order tells nothing of the cards."""
    return Chance(Chance.from_seed(seed).key + b"seats").shuffled(seats)


def deal(match: Match, seed: int) -> Any:
    """Turn a lobby into a match, and return its opening state."""
    game = rules.GAMES[match.game]
    lobby.halt(match, "playing")
    match.seats, match.tallied = drawn_by_lot(match.seats, seed), True
    match.seed, match.rules_version = seed_text(seed), game.version
    match.hints_by_default, match.terms.hints = match.terms.hints is None, match.hints
    match.rated = len(match.people) == len(match.seats) > 1 and not match.hints and not game.cooperative
    for seat in match.seats:
        slow = match.terms.pace == "slow" and seat.user_id is not None
        seat.order = (game.slow_order if slow else "") or next(iter(game.orders), "")
    return game.start(len(match.seats), seed, **match.terms.options)


class Play:
    """Alters a `Change` and the state that belongs to it. `settle` must be called last."""

    def __init__(
        self, change: Change, state: Any, now: float, computer_pace: float, *, timed: bool = True
    ) -> None:
        self._change, self._now, self._computer_pace = change, now, computer_pace
        self.match, self.state, self._timed = change.match, state, timed
        self.game = game_of(self.match)
        self._pace = limits.PACES[self.match.terms.pace]
        self._stepped: set[int] = set()
        """Seats that moved in this change."""

    def move(self, index: int, move: Any, mover: Mover) -> None:
        self.state = self.game.apply(self.state, index, move)
        self._change.moves.append(LoggedMove(index, self.game.dump_move(move), mover))
        self.match.moves, self.match.undo = self.match.moves + 1, None
        self._stepped.add(index)
        me = self.match.seats[index]
        tally(me, mover)
        if mover == "person":
            me.misses = 0
        if me.held and me.held.due > self._now + SLACK:
            me.held = None  # each step has its own clock, unless the whole turn has lapsed
        movers, turn = self.game.to_act(self.state), self.game.turn(self.state)
        for other, seat in enumerate(self.match.seats):
            if seat.wait and (other not in movers or seat.wait.turn != turn):
                seat.wait = None
            if seat.held and (other not in movers or seat.held.turn != turn):
                seat.held = None

    def decide(self, index: int, moves: Sequence[Any]) -> None:
        """A person's decision, which is one move or a draft of several."""
        match, game, before = self.match, self.game, self.match.moves
        view, wait = game.view(self.state, index), match.seats[index].wait
        for move in moves:
            self.move(index, move, "person")
        if is_alone(match):
            match.stops.append(before)
        if wait and teaches_nothing(game, view, moves, self.state, [seat.order for seat in match.seats]):
            match.undo = Undo(index, before, wait)

    def undo(self, index: int, log: Sequence[LoggedMove]) -> None:
        match, last = self.match, self.match.undo
        # With nobody kept waiting, going back may start a new clock.
        in_time = last is not None and (is_alone(match) or last.wait.due > self._now + SLACK)
        if last and not in_time:
            raise Refusal("The time for that turn is up, so your move stands.")
        kept = last.moves if last else match.stops[-1]
        match.practice = match.practice or last is None
        played = [(move.seat, move.move) for move in log[:kept]]
        self.state = self.game.replay(len(match.seats), int(match.seed, 16), match.terms.options, played)
        for move in log[kept:]:
            tally(match.seats[move.seat], move.mover, -1)
        match.moves, match.undo, match.undos = kept, None, match.undos + 1
        match.stops, match.news = match.stops[:-1], [news for news in match.news if news.move <= kept]
        movers, turn = self.game.to_act(self.state), self.game.turn(self.state)
        for other, seat in enumerate(match.seats):
            # In a phase where all act at once, the others' clocks and half-made choices go on.
            if other == index or not (last and other in movers and seat.wait and seat.wait.turn == turn):
                seat.wait = seat.held = None
                seat.decision += 1
        if last and not is_alone(match):
            match.seats[index].held = last.wait
            self.tell("undo", index)

    def tell(self, kind: Literal["hint", "lapse", "stumble", "undo"], index: int) -> None:
        self.match.news = [*self.match.news, News(kind, index, self.match.moves)][-NEWS_KEPT:]

    def run_clocks(self) -> None:
        """Send the reminders that are due, and hand lapsed turns to a computer."""
        now = self._now + SLACK
        for index, seat in enumerate(self.match.seats):
            wait = seat.wait
            if wait is None or wait.computer:
                continue
            if wait.passes_at is not None and wait.passes_at <= now:
                self.move(index, self.game.passing(self.state, index), "order")
            elif wait.due > now:
                if wait.remind_at is not None and wait.remind_at <= now:
                    wait.remind_at, wait.notified = None, True
                    seat.notices += 1
            elif wait.window:
                self.move(index, self.game.passing(self.state, index), "clock")
            else:
                seat.held, seat.wait = wait, Wait(wait.turn, self._now, computer=True)
                seat.decision += 1
                seat.misses += 1
                self.tell("lapse", index)
                if seat.misses >= limits.MISSES_TO_LOSE_SEAT:
                    self._step_away(seat, "silent")

    def leave(self, index: int) -> None:
        seat = self.match.seats[index]
        if seat.away != "left":
            _hold(seat)
            self._step_away(seat, "left")

    def _step_away(self, seat: Seat, how: Literal["silent", "left"]) -> None:
        seat.away = how
        seat.walked_out = seat.walked_out or any(other.present for other in self.match.seats)
        for each in self.match.seats:
            each.vote = ""  # or going away would carry a motion that this player never agreed to

    def come_back(self, index: int) -> None:
        """Take one's seat again. A match that paused for want of players goes on."""
        seat = self.match.seats[index]
        if not seat.away:
            return
        if seat.away == "silent":
            seat.misses = 0
        seat.away, seat.walked_out, seat.wait = "", False, None
        if self.match.reason == "deserted":
            if seat.held and seat.held.due <= (self.match.paused_at or 0) + SLACK:
                seat.held = None  # nobody was waiting, so the lapsed turn is theirs again
            self.resume(index)

    def resume(self, index: int) -> None:
        """The others get a whole clock, since they may be elsewhere. This player has what they had left."""
        match, me = self.match, self.match.seats[index]
        if match.status != "paused":
            return
        if not me.present:
            raise Refusal("A computer has your seat, so you cannot resume the match until you take it back.")
        for seat in match.seats:
            if seat is not me:
                seat.held = None
        if me.held and match.paused_at is not None:
            me.held.due += self._now - match.paused_at
            me.held.remind_at = None
        match.status, match.reason, match.closes_at, match.paused_at = "playing", "", None, None

    def vote(self, index: int, motion: Motion, stance: Stance = "ask") -> None:
        """Saying the same twice changes nothing."""
        match, seat = self.match, self.match.seats[index]
        if stance == "withdraw":
            seat.vote = "" if seat.vote == motion else seat.vote
            return
        if not seat.present:
            raise Refusal("A computer has your seat, so you have no vote until you take it back.")
        if motion == "pause" and match.status == "paused":
            raise Refusal("This match is already paused.")
        if stance == "agree" and not any(each.vote == motion for each in match.seats):
            raise Refusal("That request no longer stands, so nothing has changed.")
        if motion == "end" and deciders(match) == [seat]:
            raise Refusal("There is nobody left to ask. You can end this match by yourself.")
        seat.vote = motion

    def set_order(self, index: int, order: str) -> None:
        if order not in self.game.orders:
            raise Refusal(lobby.NO_SUCH_CHOICE)
        self.match.seats[index].order = order

    def settle(self) -> None:
        """Do all that follows by itself, and store the state."""
        match = self.match
        self._count_heads()
        if match.status == "playing":
            self._follow_orders()
            if result := self.game.result(self.state):
                for seat in match.seats:
                    seat.forfeited = bool(seat.away) or seat.stand_in_moves > seat.own_moves
                match.outcome = outcome_of(self.game, result, [seat.forfeited for seat in match.seats])
                lobby.halt(match, "finished")
            else:
                self._ask()
        match.state, match.state_format = self.game.dump(self.state), self.game.format

    def _count_heads(self) -> None:
        match = self.match
        votes = {seat.vote for seat in deciders(match)}
        if not match.people:
            lobby.close(match, "deserted")
        elif not any(seat.present for seat in match.seats):
            if match.reason != "deserted":
                silent = any(seat.away == "silent" for seat in match.seats)
                kept = limits.KEPT_WHEN_SILENT if silent else limits.KEPT_WHEN_ALL_LEFT
                pause(match, "deserted", self._now, kept)
        elif votes == {"end"}:
            lobby.close(match, "agreed")
        elif votes == {"pause"}:
            pause(match, "agreed", self._now, limits.KEPT_WHEN_AGREED)

    def _follow_orders(self) -> None:
        while any(self._answer_for(index) for index in self.game.to_act(self.state)):
            pass

    def _answer_for(self, index: int) -> bool:
        """Make the seat's move if its standing order gives one, or it has no choice."""
        game, seat = self.game, self.match.seats[index]
        if game.orders and (move := game.standing(self.state, index, seat.order)) is not None:
            self.move(index, move, "order")
            return True
        if not seat.present or (move := game.forced(self.state, index, seat.order)) is None:
            return False
        if len(self.match.people) > 1 and not game.plainly_forced(game.view(self.state, None), index):
            return False  # the others would learn that there was no choice
        self.move(index, move, "forced" if game.passing(self.state, index) is None else "order")
        return True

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
        lapsed = seat.held is not None and seat.held.due <= self._now + SLACK
        if not seat.present or lapsed or (earlier and earlier.computer):
            pace = 0 if earlier or window or lapsed else self._computer_pace
            return Wait(turn, self._now + pace, computer=True)
        if held := seat.held:
            seat.held = None
            return held
        seconds = self._pace.window if window else self._pace.turn
        wait = Wait(turn, self._now + seconds, window=window, notified=bool(earlier and earlier.notified))
        # In a slow match nobody answers within seconds, so a wait would hide nothing.
        if (
            window
            and self.match.terms.pace != "slow"
            and self.game.forced(self.state, index, seat.order) is not None
        ):
            wait.passes_at = self._now + self._timed * random.SystemRandom().uniform(*limits.SEEMING_TO_THINK)
        if wait.notified:
            return wait
        if self.match.terms.pace == "slow":
            wait.notified = True
            # Someone who has only just moved is still looking at their panel.
            seat.notices += not any(m.seat == index and m.mover == "person" for m in self._change.moves)
        elif not window:
            wait.remind_at = self._now + seconds / 2
        return wait


def tally(seat: Seat, mover: Mover, step: int = 1) -> None:
    seat.own_moves += step * (mover == "person")
    seat.stand_in_moves += step * (mover == "computer" and not seat.is_computer)


def _hold(seat: Seat) -> None:
    if seat.wait and not seat.wait.computer:
        seat.held, seat.wait = seat.wait, None


def pause(match: Match, reason: Reason, now: float, kept: float | None = None) -> None:
    for seat in match.seats:
        _hold(seat)
    if match.paused_at is None:
        match.paused_at = now
    lobby.halt(match, "paused", reason, None if kept is None else now + kept)


def level_for(match: Match, seat: int) -> str:
    """In a rated match a stand-in plays weakly, so that nobody gains by letting it."""
    if match.seats[seat].is_computer:
        return match.terms.level
    return "easy" if match.rated else "normal"


def outcome_of(game: rules.AnyGame, result: rules.Result, left: list[bool]) -> Outcome:
    """The result, with those who forfeited placed last."""
    if game.cooperative:
        won = tuple(wins and not gone for wins, gone in zip(result.won, left, strict=True))
        return Outcome(result.places, result.scores, won)
    merits = [(not gone, 0 if gone else -place) for gone, place in zip(left, result.places, strict=True)]
    adjusted = ranked(result.scores, merits)
    return Outcome(adjusted.places, result.scores, adjusted.won)
