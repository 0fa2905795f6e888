"""What the shared levels and search need to know about Sluff Off!"""

from collections.abc import Mapping, Sequence
from random import Random

from ai.games.sluffoff.bidding import chips_wanted, rate_chips
from ai.games.sluffoff.cardplay import rate_cards
from ai.games.sluffoff.facts import of_round, of_tricks
from ai.games.sluffoff.prospects import Prospect, prospects
from ai.games.sluffoff.reading import favour_bidders
from ai.games.sluffoff.rollout import quick_card
from ai.player import Player
from ai.search import play_out
from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import (
    CONFIRM,
    PLAYS,
    SLUFF,
    Move,
    Play,
    State,
    Take,
    Trick,
    View,
    by_suit,
    suit_of,
)
from rules.witness import HEARD


class SluffOffPlayer(Player[State, View, Move]):
    game = GAME
    breadth = 4
    slips = 0.75

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        assert view.seat is not None
        if cards := [move.card for move in moves if type(move) is Play]:
            return rate_cards(view, view.seat, cards)
        return rate_chips(view.table, view.seat, _outlook(view), moves)

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        if not view.table.bidding:
            return super().easy(view, moves, rng)
        # A slip at every chip would make a wild bid, so it only misjudges where to stop.
        assert view.seat is not None
        ordered = [move for move in self.by_merit(view, moves, rng) if move != CONFIRM]
        if ordered[0] == SLUFF and (len(ordered) == 1 or rng.random() >= self.slips):
            return SLUFF
        takes = [move for move in ordered if type(move) is Take]
        wanted = chips_wanted(view.table, view.seat, _outlook(view))
        return takes[0] if takes and wanted > rng.uniform(-1.5, 2) else CONFIRM

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        assert view.seat is not None
        ordered = self.by_merit(view, moves, rng)
        if not view.table.bidding:
            return _distinct(view, ordered)[: self.breadth]
        takes = [move for move in ordered if type(move) is Take]
        # The first chips of a bid are plain, and their order does not matter.
        if takes and chips_wanted(view.table, view.seat, _outlook(view)) > 1.5:
            choices: list[Move] = [takes[0], SLUFF]
        else:
            choices = [*takes[: self.breadth], CONFIRM, SLUFF]
        return [ordered[0], *(move for move in ordered[1:] if move in choices)]

    def imagine(self, view: View, seed: int) -> State:
        state = self.game.sample(view, seed)
        favour_bidders(state, view.seat, Random(seed))
        return state

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        table = state.table
        if not table.bidding and len(table.trick) < table.players:
            return PLAYS[quick_card(state, seat)]
        moves = self.game.moves(state, seat)
        ratings = rate_chips(table, seat, prospects(state.hands[seat], state.unplayed, table.players), moves)
        return moves[ratings.index(max(ratings))]

    def stage(self, state: State) -> int:
        return state.table.round

    def evaluate(self, state: State, seat: int) -> float:
        scores = state.table.scores
        return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)

    def measure(self, view: View, end: State) -> Mapping[str, float]:
        assert view.seat is not None and end.table.scored
        return of_round(view.seat, end.table.scored)

    def study(self, view: View, deal: State, move: Move, rng: Random) -> Mapping[str, float]:
        """A playout of its own, since the end of a round does not show who won each trick."""
        assert view.seat is not None
        events: list[object] = []
        token = HEARD.set(events)
        try:
            play_out(self.game, self, deal, view.seat, move, rng)
        finally:
            HEARD.reset(token)
        return of_tricks(view, view.seat, [each for each in events if type(each) is Trick])


def _outlook(view: View) -> list[Prospect]:
    return prospects(by_suit(view.hand), view.memory.unplayed, view.table.players)


def _distinct(view: View, moves: Sequence[Move]) -> list[Move]:
    """The moves, less any card that no live card of a rival's separates from an earlier one."""
    live = [card for cards in view.memory.unplayed for card in cards if card not in view.hand]
    live += view.table.trick
    kept: dict[object, Move] = {}
    for move in moves:
        if type(move) is Play:
            kept.setdefault((suit_of(move.card), sum(card < move.card for card in live)), move)
        else:
            kept[move] = move
    return list(kept.values())
