"""The rules of Hell of a Deal."""

from collections.abc import Mapping, Sequence

from rules.chance import Chance
from rules.contract import IllegalMove, Option, Options, Result
from rules.games.hellofadeal.actions import bet_power, finish_swap, stake, use_favor
from rules.games.hellofadeal.cards import FAVORS, PENALTIES
from rules.games.hellofadeal.events import Added, Checked, Signalled
from rules.games.hellofadeal.legal import legal_moves, why_not
from rules.games.hellofadeal.model import (
    BOARD_SIZES,
    RIVER,
    Ending,
    FirstState,
    FirstTable,
    FirstView,
    Seat,
    State,
    Table,
    View,
)
from rules.games.hellofadeal.moves import (
    MOST_PLAYERS,
    AddChip,
    Check,
    Fold,
    Give,
    Move,
    Salvage,
    Signal,
    Swap,
    UseFavor,
)
from rules.games.hellofadeal.night import begin_hand, bets_last, end_turn
from rules.games.hellofadeal.payouts import lose
from rules.games.hellofadeal.words import _
from rules.parts import clone, out_of_turn, publish, split
from rules.poker import DECK, Card
from rules.turns import TurnGame

SOULS_EACH = 2
LIMITS = {"easy": (13, 18, 23, 28, 33), "normal": (10, 14, 18, 22, 26), "hard": (9, 12, 15, 18, 21)}
"""The limit of Temptation, for one to five players."""


class _Rules(TurnGame[State, View, Move]):
    """What the editions share."""

    id = "hellofadeal"
    title = _.later("Hell of a Deal")
    players = tuple(range(1, MOST_PLAYERS + 1))
    cooperative = True
    options = (
        Option(
            "difficulty",
            _.later("How much Temptation the team can bear, and how many Souls the Devil starts with."),
            {"easy": _.later("Easy"), "normal": _.later("Normal"), "hard": _.later("Hard")},
            "normal",
            label=_.later("Difficulty"),
        ),
    )
    move_type = Move
    table_type: type[Table]
    stacks: Mapping[str, tuple[int, ...]]
    """The Devil's, for one to five players."""
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        difficulty = str(options["difficulty"])
        limit, stack = LIMITS[difficulty][players - 1], self.stacks[difficulty][players - 1]
        seats = [Seat() for __ in range(players)]
        table = self.table_type(seats, SOULS_EACH * players, limit, stack, chance.below(players))
        state = self.state_type(table, chance)
        begin_hand(state)
        return state

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return legal_moves(state, seat) if seat == state.table.mover else ()

    def apply(self, state: State, seat: int, move: Move) -> State:
        table = state.table
        if table.mover is None or seat != table.mover:
            raise out_of_turn(table.mover is None)
        if refusal := why_not(state, seat, move):
            raise IllegalMove(refusal)
        player = table.seats[seat]
        if type(move) is Check:
            publish(table.log, Checked(seat))
        elif type(move) is AddChip:
            stake(table, player, 1)
            publish(table.log, Added(seat, player.stake))
        elif type(move) is Fold:
            lose(state, seat, folding=True)
        elif type(move) is Give:
            seat = finish_swap(state, seat, move.card)
        elif type(move) is UseFavor:
            use_favor(state, seat, move)
            return state
        elif type(move) is Signal:
            player.mood, table.signalled = move.mood, True
            publish(table.log, Signalled(seat, move.mood))
            return state
        else:
            bet_power(state, seat, move)
        if table.swapper is None:
            end_turn(state, seat)
        return state

    def plainly_forced(self, view: View, seat: int) -> bool:
        """How many moves a seat has never depends on which cards it holds, so any deal will tell."""
        return len(self.moves(self.sample(view, 0), seat)) == 1

    def may_expose(self, view: View, move: Move) -> bool:
        """Any card turned up or drawn does, and so does a Curse, which is drawn by lot."""
        assert view.seat is not None
        match move:
            case Signal() | Swap(teammate=int()):
                return False
            case UseFavor(favor, cursed):
                gift = FAVORS[favor].effects
                return cursed or bool(gift.expose or gift.foresee or gift.draw)
            case Fold() if any(PENALTIES[power].curse for power in view.table.seats[view.seat].powers):
                return True
            case Check() | AddChip() | Fold() | Salvage():
                return bets_last(view.table, view.seat)
        return True

    def view(self, state: State, seat: int | None) -> View:
        table, sizes = clone(state.table), tuple(map(len, state.hands))
        if seat is None:
            return self.view_type(None, table, (), sizes, (), None, {})
        foreseen = tuple(state.coming[: max(0, table.seats[seat].foreseen - len(table.board))])
        offered = state.offered if seat == table.swapper else None
        return self.view_type(
            seat, table, tuple(state.hands[seat]), sizes, foreseen, offered, dict(state.traces[seat])
        )

    def sample(self, view: View, seed: int) -> State:
        chance, table = Chance.from_seed(seed), clone(view.table)
        known = _place_known(view, chance)
        sizes = [size - len(cards) for size, cards in zip(view.hand_sizes, known, strict=True)]
        sizes += [
            table.boss.cards - len(table.shown),
            BOARD_SIZES[RIVER] - len(table.board) - len(view.foreseen),
        ]
        *rests, hidden, coming, deck = split(chance.shuffled(unseen(view)), sizes)
        hands = [sorted(cards + rest) for cards, rest in zip(known, rests, strict=True)]
        offered = view.offered
        if offered is None and table.swapper is not None:
            offered = chance.pick(hands[table.swapper])
        traces = [dict(view.memory) if seat == view.seat else {} for seat in range(len(hands))]
        return self.state_type(table, chance, hands, hidden, [*view.foreseen, *coming], deck, offered, traces)

    def result(self, state: State) -> Result | None:
        table = state.table
        if table.ending is None:
            return None
        players = len(table.seats)
        return Result(
            (1,) * players, (table.souls,) * players, (table.ending is Ending.DEVIL_BEATEN,) * players
        )


class FirstEdition(_Rules):
    """Souls are only stakes: the Devil's stack must be emptied."""

    table_type, state_type, view_type = FirstTable, FirstState, FirstView
    stacks = {"easy": (9, 16, 23, 30, 37), "normal": (13, 22, 33, 44, 54), "hard": (17, 28, 39, 50, 61)}


class HellOfADeal(_Rules):
    version = 2
    earlier = (FirstEdition(),)
    table_type, state_type, view_type = Table, State, View
    stacks = {
        "easy": (36, 66, 94, 124, 156),
        "normal": (45, 78, 114, 152, 190),
        "hard": (53, 90, 126, 164, 204),
    }


def unseen(view: View) -> list[Card]:
    """The cards that, for all the seat knows, could be anywhere face down."""
    table = view.table
    seen = {*view.hand, *view.foreseen, *table.board, *table.shown, *table.discards, *view.memory}
    return [card for card in DECK if card not in seen]


def _place_known(view: View, chance: Chance) -> list[list[Card]]:
    """Each hand's known cards: the seat's own, and those that it saw go into the others."""
    seats = range(len(view.hand_sizes))
    while True:
        hands = [list(view.hand) if seat == view.seat else [] for seat in seats]
        for card, holders in view.memory.items():
            hands[chance.pick([seat for seat in seats if holders >> seat & 1])].append(card)
        if all(len(hand) <= size for hand, size in zip(hands, view.hand_sizes, strict=True)):
            return hands
