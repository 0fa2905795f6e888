"""The rules of 13 Heroes."""

from collections.abc import Mapping, Sequence
from copy import copy

from rules.chance import Chance
from rules.contract import IllegalMove, Option, Options, Result, Setting, ranked
from rules.games.heroes import legal, turns
from rules.games.heroes.cards import BEATER, DECK, SIGN, best_number, pack
from rules.games.heroes.clues import deal_to_fit
from rules.games.heroes.model import Memory, Play, State, Table, TurnedUp, View
from rules.parts import LOG_LENGTH, out_of_turn, split
from rules.turns import TurnGame

HAND_SIZES = {2: 6, 3: 6, 4: 5, 5: 5, 6: 5}
TURNS_A_SEAT = 40


class Heroes(TurnGame[State, View, Play]):
    id = "heroes"
    title = "13 Heroes"
    players = tuple(HAND_SIZES)
    options = (
        Option(
            "abilities",
            "Whether the heroes' abilities act. Turn them off for children and first games.",
            {"on": "On", "off": "Off (signs and numbers only)"},
            "on",
        ),
    )
    state_type, view_type, move_type = State, View, Play

    openers_extra: Mapping[Setting, int] = {"on": 1, "off": 0}
    """Cards that offset moving first. Without abilities, one would only hand the edge to the next seat."""

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        opener = chance.below(players)
        top, *deck = chance.shuffled(DECK)
        size = HAND_SIZES[players]
        hands = [pack(deck[start : start + size]) for start in range(0, size * players, size)]
        dealt = size * players + self.openers_extra[options["abilities"]]
        hands[opener] |= pack(deck[size * players : dealt])
        del deck[:dealt]
        table = Table(players, options["abilities"] == "on", opener, top, SIGN[top], TURNS_A_SEAT * players)
        table.ask_for(BEATER[table.sign])
        state = State(table, chance, hands, deck, 0, [TurnedUp(top, opener)], [[] for _ in hands])
        turns.begin_turn(state, opener)
        return state

    def moves(self, state: State, seat: int) -> Sequence[Play]:
        table = state.table
        if table.mover is None or seat != table.mover:
            return ()
        return legal.moves(table, seat, state.hands[seat])

    def apply(self, state: State, seat: int, move: Play) -> State:
        table = state.table
        if table.mover is None or seat != table.mover:
            raise out_of_turn(table.mover is None)
        if type(move) is not Play:
            raise IllegalMove("A turn is one card from your hand.")
        card, hand = move.card, state.hands[seat]
        if type(card) is not int or card < 0 or not hand >> card & 1:
            raise IllegalMove("You do not hold that card.")
        if not table.playable >> card & 1:
            raise IllegalMove(legal.unplayable(table, card))
        usual = legal.FIXED if table.abilities else legal.PLAIN
        if move not in usual[card] and not legal.allowed(table, seat, hand, move):
            raise IllegalMove(legal.misused(table, seat, move))
        turns.play(state, seat, move)
        return state

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat,
            copy(state.table),
            0 if seat is None else state.hands[seat],
            tuple(map(int.bit_count, state.hands)),
            len(state.deck),
            tuple(state.history[-LOG_LENGTH:]),
            () if seat is None else tuple(state.secrets[seat]),
            tuple(state.hands) if state.table.mover is None else (),
            Memory(state.pile, tuple(state.history[:-LOG_LENGTH])),
        )

    def sample(self, view: View, seed: int) -> State:
        chance = Chance.from_seed(seed)
        hands, rest = deal_to_fit(view, chance)
        # Cards are left beyond the deck only if the view has forgotten the pile.
        deck, forgotten = split(rest, [view.deck_size])
        secrets = [list(view.secrets) if seat == view.seat else [] for seat in range(len(hands))]
        history = [*view.memory.earlier, *view.log]
        return State(
            copy(view.table), chance, hands, deck, view.memory.pile | pack(forgotten), history, secrets
        )

    def result(self, state: State) -> Result | None:
        table = state.table
        if table.mover is not None:
            return None
        sizes = [hand.bit_count() for hand in state.hands]
        bests = [best_number(hand, table.low) if hand else 0 for hand in state.hands]
        merits = [(-size, -best if table.low else best) for size, best in zip(sizes, bests, strict=True)]
        return ranked(sizes, merits)

    def stalled(self, state: State) -> bool:
        return state.table.mover is None and all(state.hands)
