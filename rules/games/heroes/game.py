"""The rules of 13 Heroes."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import asdict, replace

from rules.chance import Chance
from rules.contract import IllegalMove, Option, Options, Result, ranked
from rules.games.heroes import legal, turns
from rules.games.heroes.cards import BEATER, DECK, NUMBER, SIGN, SLAYER, best_number, pack, unpack
from rules.games.heroes.clues import deal_to_fit, gather, unplaced
from rules.games.heroes.model import Memory, Play, Played, State, Table, TurnedUp, View
from rules.games.heroes.words import _
from rules.parts import LOG_LENGTH, out_of_turn, split
from rules.turns import TurnGame

ABILITIES = Option(
    "abilities",
    _.later("Whether the heroes' abilities act. Turn them off for children and first games."),
    {"on": _.later("On"), "off": _.later("Off (signs and numbers only)")},
    "on",
    label=_.later("Abilities"),
)
ROUNDS = Option(
    "rounds",
    _.later("How many rounds to play. The fewest cards left, over all of them, wins."),
    {1: "1", 3: "3", 5: "5"},
    1,
    label=_.later("Rounds"),
)
_SINCE_VERSION_2 = frozenset(("version", "rounds", "opener", "began", "scores"))


class _Rules(TurnGame[State, View, Play]):
    """What the editions share. Where an ability differs, it goes by the table's `version`."""

    id = "heroes"
    title = _.later("13 Heroes")
    players = tuple(turns.HAND_SIZES)
    state_type, view_type, move_type = State, View, Play
    undo_deals = 3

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
            raise IllegalMove(_.later("A turn is one card from your hand."))
        card, hand = move.card, state.hands[seat]
        if type(card) is not int or card < 0 or not hand >> card & 1:
            raise IllegalMove(_.later("You do not hold that card."))
        if not table.playable >> card & 1:
            raise IllegalMove(legal.unplayable(table, card))
        usual = legal.FIXED if table.abilities else legal.PLAIN
        if move not in usual[card] and not legal.allowed(table, seat, hand, move):
            raise IllegalMove(legal.misused(table, seat, move))
        turns.play(state, seat, move)
        return state

    def witness(self, state: State, seat: int, move: Play) -> tuple[State, tuple[object, ...]]:
        """The history keeps every public event, so `apply` need not spend time announcing them."""
        earlier = len(state.history)
        state = self.apply(state, seat, move)
        return state, tuple(state.history[earlier:])

    def plainly_forced(self, view: View, seat: int) -> bool:
        """As when someone could not play, drew, and now can: it must be the card that they drew."""
        clues = gather(view)
        unseen = unplaced(view, clues) & view.table.playable
        places = [unseen & ~barred for barred in clues[seat].unknowns(view.hand_sizes[seat])]
        cards = {card for place in places for card in unpack(place)}
        lone = len(cards) == 1 or sum(map(bool, places)) == 1
        return lone and not any(legal.asks(view.table, seat, card) for card in cards)

    def may_expose(self, view: View, move: Play) -> bool:
        """The turn stops only at someone who can play. That is news, unless the mover knew of their card."""
        assert view.seat is not None
        state = self.apply(self.sample(view, 0), view.seat, move)
        table, played = state.table, state.history[-1]
        if table.mover is None or table.turn > view.table.turn + 1 or not isinstance(played, Played):
            return True
        if move.rival is not None or played.owed or (NUMBER[move.card] == SLAYER and played.reached):
            return True
        return not gather(self.view(state, view.seat))[table.mover].known & table.playable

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
        totals = list(map(table.total, range(table.players))) if table.scores else sizes
        merits = [
            (-total, -size, -best if table.low else best)
            for total, size, best in zip(totals, sizes, bests, strict=True)
        ]
        return ranked(totals, merits)

    def stalled(self, state: State) -> bool:
        return (state.table.mover is None and all(state.hands)) or any(map(all, state.table.scores))


class FirstEdition(_Rules):
    """One round, begun by turning a card up."""

    options = (ABILITIES,)

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        opener, abilities = chance.below(players), options["abilities"] == "on"
        top, *deck = chance.shuffled(DECK)
        hands = turns.deal_hands(deck, players, 6 if players <= 3 else 5, opener, int(abilities))
        table = Table(players, abilities, opener, top, SIGN[top], turns.TURNS_A_SEAT * players)
        table.ask_for(BEATER[table.sign])
        state = State(table, chance, hands, deck, 0, [TurnedUp(top, opener)], [[] for _ in hands])
        turns.begin_turn(state, opener)
        return state

    def dump(self, state: State) -> bytes:
        """Format 1, which lacks the table's later fields."""
        table = {name: value for name, value in asdict(state.table).items() if name not in _SINCE_VERSION_2}
        return super().dump(replace(state, table=table))


class Heroes(_Rules):
    version = 2
    format = 2
    earlier = (FirstEdition(),)
    options = (ABILITIES, ROUNDS)

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        rounds = options["rounds"]
        assert isinstance(rounds, int)
        table = Table(players, options["abilities"] == "on", None, None, 0, 0, version=2, rounds=rounds)
        state = State(table, chance, [], [], 0, [], [[] for _ in range(players)])
        turns.begin_round(state, chance.below(players))
        return state
