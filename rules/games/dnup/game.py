"""The rules of DNUP."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.contract import IllegalMove, Option, Options, Result, ranked
from rules.games.dnup import actions
from rules.games.dnup.deck import ACTIVE, DECKS, LOW_END_UP, STAR, VALUES, Card, either_way_up
from rules.games.dnup.model import Add, Memory, Move, Play, Rotate, State, Table, Take, View, cards_shed
from rules.games.dnup.rounds import HAND_SIZES, begin_round, end_turn
from rules.games.dnup.words import _
from rules.parts import clone, out_of_turn, split
from rules.turns import TurnGame


class Dnup(TurnGame[State, View, Move]):
    id = "dnup"
    title = _.later("DNUP")
    players = tuple(HAND_SIZES)
    options = (
        Option(
            "rules",
            _.later(
                "Rulebook deals the whole deck, and ends the match the moment that someone has 4 points."
            ),
            {
                "standard": _.later("Standard (finish the round)"),
                "rulebook": _.later("Rulebook (4 points wins at once)"),
            },
            "standard",
            label=_.later("Rules"),
        ),
    )
    state_type, view_type, move_type = State, View, Move
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        table = Table(options["rules"] == "rulebook", 2 if players == 2 else 1, [0] * players)
        state = State(table, chance)
        begin_round(state)
        return state

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        if seat != state.table.mover:
            return ()
        return actions.legal_moves(state.table, state.hands[seat], seat)

    def apply(self, state: State, seat: int, move: Move) -> State:
        mover = state.table.mover
        if mover is None or seat != mover:
            raise out_of_turn(mover is None)
        if type(move) is Play:
            actions.play(state, seat, move.cards)
        elif type(move) is Add:
            actions.add(state, seat, move.card, move.area)
        elif type(move) is Take:
            actions.take(state, seat, move.area)
        elif type(move) is Rotate:
            actions.rotate(state, seat)
        else:
            raise IllegalMove(_.later("You must play, add, take or rotate. There is no pass."))
        end_turn(state, seat)
        return state

    def plainly_forced(self, view: View, seat: int) -> bool:
        """Only a duellist can be left with just rotating. It shows when their own 10 blocks their last
        card."""
        table = view.table
        sets = [(table.owner(area), len(s), ACTIVE[s[0]]) for area, s in enumerate(table.sets) if s]
        return view.hand_sizes[seat] == 1 and sets == [(seat, 1, VALUES[-1])]

    def may_expose(self, view: View, move: Move) -> bool:
        """Within a round, a move turns up only public cards. The one that ends it brings a new deal."""
        table = view.table
        goes_out = len(cards_shed(move)) == len(view.hand)
        return table.turns_left == 1 or (goes_out and len(table.out) + 1 == len(table.prizes))

    def view(self, state: State, seat: int | None) -> View:
        hand = () if seat is None else tuple(state.hands[seat])
        memory = Memory(tuple(state.discards), tuple(map(tuple, state.known)))
        return View(seat, clone(state.table), hand, tuple(map(len, state.hands)), memory)

    def sample(self, view: View, seed: int) -> State:
        chance, table = Chance.from_seed(seed), clone(view.table)
        known = view.memory.known or ((),) * len(table.totals)
        hands = [list(view.hand if seat == view.seat else cards) for seat, cards in enumerate(known)]
        room = [size - len(hand) for size, hand in zip(view.hand_sizes, hands, strict=True)]
        cards = chance.shuffled(unseen(view))
        if STAR in cards and room[table.lead]:
            # The round's opener was dealt the star, and has not shown it yet.
            cards.remove(STAR)
            cards.insert(sum(room[: table.lead]), STAR)
        *drawn, aside = split(either_way_up(chance, cards), room)
        hands = [sorted(hand + more) for hand, more in zip(hands, drawn, strict=True)]
        return State(table, chance, hands, aside, list(view.memory.discards), list(map(list, known)))

    def result(self, state: State) -> Result | None:
        table = state.table
        if table.mover is not None:
            return None
        winner = max(table.out, key=table.totals.__getitem__)
        return ranked(table.totals, [(total, seat == winner) for seat, total in enumerate(table.totals)])

    def stalled(self, state: State) -> bool:
        return state.table.stalled


def unseen(view: View) -> list[Card]:
    """The cards that the view cannot place, with their low ends up."""
    cards = list(DECKS[len(view.hand_sizes)])
    known = (pile for seat, pile in enumerate(view.memory.known) if seat != view.seat)
    for pile in (view.hand, view.memory.discards, *view.table.sets, *known):
        for card in pile:
            cards.remove(LOW_END_UP[card])
    return cards
