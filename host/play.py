"""A running match: its moves, who is waited for and until when, and who stands in for whom."""

import random
from collections.abc import Sequence
from typing import Any, Literal

import rules
from host import limits, lobby, notices
from host.errors import Refusal
from host.keeper import Change
from host.places import Person, plain_name
from host.seating import deciders, game_of, is_alone, may_claim, open_seats, oustable
from host.timing import SLACK
from rules.chance import Chance, seed_text
from rules.contract import ranked
from rules.undo import teaches_nothing
from rules.words import _
from storage.records import (
    Knock,
    LoggedMove,
    Match,
    Motion,
    Mover,
    News,
    Outcome,
    Reason,
    Seat,
    Stance,
    Undo,
    Wait,
)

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
    match.rated = len(match.people) > 1 and bool(match.guild_id) and not match.hints and not game.cooperative
    match.private = match.terms.private and is_alone(match)
    for seat in match.seats:
        slow = match.terms.slow and seat.user_id is not None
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
        tally(me, mover, not self.match.called)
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
        if (
            wait
            and not match.tournament
            and teaches_nothing(game, view, moves, self.state, [seat.order for seat in match.seats])
        ):
            match.undo = Undo(index, before, wait)

    def undo(self, index: int, log: Sequence[LoggedMove]) -> None:
        match, last = self.match, self.match.undo
        # With nobody kept waiting, going back may start a new clock.
        in_time = last is not None and (is_alone(match) or last.wait.due > self._now + SLACK)
        if last and not in_time:
            raise Refusal(_("The time for that turn is up, so your move stands."))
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
        if self.match.knock and self.match.knock.until <= now:
            lobby.turn_away(self.match)
        for index, seat in enumerate(self.match.seats):
            wait = seat.wait
            if wait is None or wait.computer:
                continue
            if wait.passes_at is not None and wait.passes_at <= now:
                self.move(index, self.game.passing(self.state, index), "order")
            elif wait.due > now:
                if wait.remind_at is not None and wait.remind_at <= now:
                    wait.remind_at = None
                    notices.owe(self.match, "nudge", seat.user_id, wait.opened)
                if wait.warn_at is not None and wait.warn_at <= now:
                    wait.warn_at = None
                    notices.owe(self.match, "nearly", seat.user_id, wait.opened)
            elif wait.endless:
                lobby.close(self.match, "idle")
            elif is_alone(self.match):
                seat.wait = None  # it was given a clock by release 1
            elif wait.window:
                self.move(index, self.game.passing(self.state, index), "clock")
            else:
                seat.held, seat.wait = wait, Wait(wait.turn, self._now, computer=True)
                seat.decision += 1
                seat.misses, seat.lapses = seat.misses + 1, seat.lapses + 1
                self.tell("lapse", index)
                if seat.misses >= limits.MISSES_TO_LOSE_SEAT:
                    self._step_away(seat, "silent")
                notices.owe(self.match, "away" if seat.away else "lapse", seat.user_id)

    def leave(self, index: int) -> None:
        seat = self.match.seats[index]
        if seat.away != "left":
            _hold(seat)
            self._step_away(seat, "left")

    def give_up(self, index: int, how: Literal["resigned", "ousted", "unseated"]) -> None:
        """Leave for good."""
        seat = self.match.seats[index]
        if not seat.gone:
            self.leave(index)
            seat.gone = how
            if how != "resigned":
                notices.owe(self.match, "removed", seat.user_id)

    def claim(self, index: int) -> None:
        match = self.match
        if not may_claim(match, index):
            raise Refusal(_("A win can be claimed only in a rated match that everyone else has left."))
        for seat in match.seats:
            seat.forfeited = bool(seat.away)
        match.outcome = claimed_by(index, [seat.forfeited for seat in match.seats])
        lobby.halt(match, "finished", "claimed")

    def knock(self, person: Person, index: int) -> None:
        match = self.match
        if match.knock:
            waiting = match.knock.user_id == person.id
            raise Refusal(
                _("The players have been asked.")
                if waiting
                else _("Someone else is already asking for a seat.")
            )
        if index not in open_seats(match, person.id):
            raise Refusal(_("That seat is not open to you."))
        match.knock = Knock(person.id, plain_name(person.name), index, self._now + self._pace.patience)
        notices.owe_players(match, "knock")

    def _admit(self, knock: Knock) -> None:
        match, seat = self.match, self.match.seats[knock.seat]
        if knock.seat not in open_seats(match, knock.user_id):
            lobby.turn_away(match)
            return
        seat.name, seat.user_id, seat.late = lobby.seat_name(match, knock.name), knock.user_id, True
        match.knock, match.undo, match.stops = None, None, []
        for each in match.seats:
            each.vote = ""
            if each is seat or (each.wait and each.wait.endless):
                each.wait = None
        notices.owe(match, "admitted", seat.user_id)
        notices.owe(match, "thread", seat.user_id)

    def _step_away(self, seat: Seat, how: Literal["silent", "left"]) -> None:
        seat.away = how
        seat.walked_out = seat.walked_out or any(other.present for other in self.match.seats)
        for each in self.match.seats:
            each.vote = ""  # or going away would carry a motion that this player never agreed to

    def come_back(self, index: int) -> None:
        """Take one's seat again. A match that paused for want of players goes on."""
        seat = self.match.seats[index]
        if seat.gone:
            raise Refusal(_("You are out of this match for good, so a computer keeps your seat."))
        if not seat.away:
            return
        if seat.away == "silent":
            seat.misses = 0
        seat.away, seat.walked_out, seat.wait = "", False, None
        if self.match.reason == "deserted":
            if seat.held and seat.held.due <= (self.match.paused_at or 0) + SLACK:
                seat.held = None  # nobody was waiting, so the lapsed turn is theirs again
            self.resume(index)

    def resume(self, index: int | None) -> None:
        """The others get a whole clock, since they may be elsewhere. This player has what they had left.

        With no seat, it is a moderator.
        """
        match, me = self.match, None if index is None else self.match.seats[index]
        if match.status != "paused" or (me is None and match.reason != "moderator"):
            return
        if me and match.reason == "moderator":
            raise Refusal(_("A moderator paused this match, so only a moderator can resume it."))
        if me and not me.present:
            raise Refusal(
                _("A computer has your seat, so you cannot resume the match until you take it back.")
            )
        for seat in match.seats:
            if seat is not me:
                seat.held = None
        if me and me.held and match.paused_at is not None:
            me.held.due += self._now - match.paused_at
            me.held.remind_at = me.held.warn_at = None
        match.status, match.reason, match.closes_at, match.paused_at = "playing", "", None, None
        notices.owe_players(match, "resumed", by=index)

    def vote(self, index: int, motion: Motion, stance: Stance = "ask") -> None:
        """Saying the same twice changes nothing."""
        match, seat = self.match, self.match.seats[index]
        if stance == "withdraw":
            seat.vote = "" if seat.vote == motion else seat.vote
            return
        if not seat.present:
            raise Refusal(_("A computer has your seat, so you have no vote until you take it back."))
        asked = (
            match.knock is not None if motion == "admit" else any(each.vote == motion for each in match.seats)
        )
        if not asked and (stance == "agree" or motion == "admit"):
            raise Refusal(_("That request no longer stands, so nothing has changed."))
        if motion == "pause" and match.status == "paused":
            raise Refusal(_("This match is already paused."))
        if motion == "end" and deciders(match) == [seat]:
            raise Refusal(_("There is nobody left to ask. You can end this match by yourself."))
        if motion not in (
            "pause",
            "end",
            "admit",
            *(f"oust{each}" for each in oustable(match) if each != index),
        ):
            raise Refusal(_("Only someone who has let the clock run out twice can be voted out."))
        seat.vote = motion
        if not asked:
            notices.owe_players(match, "vote", motion, index)

    def start_clocks(self) -> None:
        if self.match.awaiting_hands:
            self.match.awaiting_hands = False
            for index, seat in enumerate(self.match.seats):
                waiting, seat.held = seat.wait and not seat.wait.computer, None
                if waiting:
                    seat.wait = None
                    seat.wait = self._wait_for(index, seat)

    def call_time(self) -> None:
        """Computers play every seat from here, and that counts against nobody."""
        if not self.match.called:
            lobby.halt(self.match, "playing")
            self.match.called, self.match.paused_at = True, None

    def set_order(self, index: int, order: str) -> None:
        if order not in self.game.orders:
            raise Refusal(lobby.NO_SUCH_CHOICE)
        self.match.seats[index].order = order

    def settle(self) -> None:
        """Do all that follows by itself, and store the state."""
        match = self.match
        if not match.over and not match.called:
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
        present = [seat for seat in match.seats if seat.present]
        for index in oustable(match):
            if {seat.vote for seat in present if seat is not match.seats[index]} == {f"oust{index}"}:
                self.give_up(index, "ousted")
                for seat in present:
                    seat.vote = ""
                return
        if match.knock and {seat.vote for seat in present} == {"admit"}:
            self._admit(match.knock)
        elif all(seat.gone for seat in match.seats if seat.user_id is not None):
            lobby.close(match, "deserted")
        elif not present:
            if match.reason not in ("deserted", "moderator"):
                silent = any(seat.away == "silent" for seat in match.seats)
                kept = limits.KEPT_WHEN_SILENT if silent else limits.KEPT_WHEN_ALL_LEFT
                pause(match, "deserted", self._now, self._pace.patience if match.tournament else kept)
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
        movers = list(self.game.to_act(self.state))
        if (
            self.match.day is not None
        ):  # the computers go first, so that when one presses changes none of their replies
            movers = [index for index in movers if not self.match.seats[index].present] or movers
        for index in movers:
            seat = self.match.seats[index]
            if seat.wait is None or index in self._stepped:
                seat.decision += 1
                seat.wait = self._wait_for(index, seat)

    def _wait_for(self, index: int, seat: Seat) -> Wait:
        """A new turn's wait; or, if the seat still has one, the wait for its next step."""
        turn, earlier = self.game.turn(self.state), seat.wait
        window = self.game.passing(self.state, index) is not None
        lapsed = self.match.called or (seat.held is not None and seat.held.due <= self._now + SLACK)
        if not seat.present or lapsed or (earlier and earlier.computer):
            pace = 0 if earlier or window or lapsed else self._computer_pace
            return Wait(turn, self._now + pace, computer=True)
        if held := seat.held:
            seat.held = None
            return held
        if self.match.awaiting_hands:
            return Wait(turn, self._now + 2 * self._pace.round, window=window, endless=True)
        if is_alone(self.match):
            return Wait(turn, self._now + limits.KEPT_WHEN_ALONE, window=window, endless=True)
        seconds, slow = self._pace.window if window else self._pace.turn, self.match.terms.slow
        wait = Wait(
            turn, self._now + seconds, window=window, opened=earlier.opened if earlier else seat.decision
        )
        # In a slow match nobody answers within seconds, so a wait would hide nothing.
        if window and not slow and self.game.forced(self.state, index, seat.order) is not None:
            wait.passes_at = self._now + self._timed * random.SystemRandom().uniform(*limits.SEEMING_TO_THINK)
        if slow or not window:
            wait.remind_at = self._now + (limits.SLOW_NUDGE if slow else seconds / 2)
            wait.warn_at = wait.due - seconds * limits.LAST_SHARE if slow else None
            if not earlier:
                notices.owe(self.match, "turn", seat.user_id, wait.opened)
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


def claimed_by(seat: int, left: list[bool]) -> Outcome:
    """It has no scores, since it was not played out."""
    result = ranked([0] * len(left), [(index == seat, not gone) for index, gone in enumerate(left)])
    return Outcome(result.places, result.scores, result.won)


def outcome_of(game: rules.AnyGame, result: rules.Result, left: list[bool]) -> Outcome:
    """The result, with those who forfeited placed last."""
    if game.cooperative:
        won = tuple(wins and not gone for wins, gone in zip(result.won, left, strict=True))
        return Outcome(result.places, result.scores, won)
    merits = [(not gone, 0 if gone else -place) for gone, place in zip(left, result.places, strict=True)]
    adjusted = ranked(result.scores, merits)
    return Outcome(adjusted.places, result.scores, adjusted.won)
