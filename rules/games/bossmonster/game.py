"""The rules of Boss Monster."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.contract import Game, IllegalMove, Options, Result, ranked
from rules.games.bossmonster import effects as do
from rules.games.bossmonster import piles, resolve, sampling, windows
from rules.games.bossmonster.cards import BOSSES, CANCELS, ROOM_DECK, ROOMS, SPELL_DECK
from rules.games.bossmonster.dungeon import ENTRANCE, MOST_ROOMS, ORDINARY_SITES, Dungeon
from rules.games.bossmonster.flow import advance
from rules.games.bossmonster.model import (
    BUILD_NOTHING,
    OPENING_HAND,
    PASS,
    SOULS_TO_WIN,
    Build,
    BuildNothing,
    Cast,
    Choose,
    Discard,
    Discarded,
    Move,
    Pass,
    Rest,
    State,
    Table,
    Task,
    Use,
    View,
)
from rules.games.bossmonster.words import _
from rules.parts import clone, out_of_turn, split

ROOMS_DEALT, SPELLS_DEALT = 5, 2
_ORDINARY_BUILDS = [
    {card: [Build(card, slot) for slot in sites] for card, room in enumerate(ROOMS) if not room.advanced}
    for sites in ORDINARY_SITES
]


class BossMonster(Game[State, View, Move]):
    id = "bossmonster"
    title = _.later("Boss Monster")
    players = (2, 3, 4)
    state_type, view_type, move_type = State, View, Move
    orders = {
        "key": _.later("Ask me at key moments"),
        "always": _.later("Ask me in every window"),
        "danger": _.later("Ask me only before I am wounded"),
    }
    slow_order = "danger"
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        dungeons = [Dungeon(boss) for boss in chance.shuffled(list(BOSSES))[:players]]
        for dungeon in dungeons:
            dungeon.survey()
        seats = range(players)
        order = sorted(seats, key=lambda seat: -BOSSES[dungeons[seat].boss].xp)
        *rooms, room_deck = split(chance.shuffled(ROOM_DECK), [ROOMS_DEALT] * players)
        *spells, spell_deck = split(chance.shuffled(SPELL_DECK), [SPELLS_DEALT] * players)
        for hand in rooms + spells:
            hand.sort()
        heroes = sampling.shuffle_heroes(chance, players, [])
        table = Table(dungeons, order, tuple(seats))
        return State(
            table,
            chance,
            rooms,
            spells,
            room_deck,
            spell_deck,
            heroes,
            [None] * players,
            [[] for __ in seats],
        )

    def to_act(self, state: State) -> Sequence[int]:
        return state.table.waiting

    def turn(self, state: State) -> int:
        return state.table.questions

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        table = state.table
        if seat not in table.waiting:
            return ()
        if table.agenda:
            return _answers(state, seat, table.agenda[0].effect)
        if table.phase == "placing":
            return _builds(state, seat)
        if table.phase == "opening":
            return [Discard(card) for card in dict.fromkeys(state.rooms[seat] + state.spells[seat])]
        return windows.moves(state, seat)

    def apply(self, state: State, seat: int, move: Move) -> State:
        table = state.table
        if seat not in table.waiting:
            if table.phase == "placing" and seat in table.order:
                raise IllegalMove(_.later("You have nothing more to place this turn."))
            raise out_of_turn(table.phase == "over")
        if table.agenda:
            answer(state, seat, move)
            advance(state, acted=True)
        elif table.phase == "placing":
            state.plans[seat] = _checked_plan(state, seat, move)
            _done(state, seat)
        elif table.phase == "opening":
            _open_with(state, seat, move)
        elif type(move) is Pass:
            advance(state)
        elif type(move) is Rest:
            table.resting.append(seat)
            advance(state)
        elif type(move) is Cast:
            windows.cast(state, seat, move)
            advance(state, acted=True)
        elif type(move) is Use:
            windows.use(state, seat, move)
            advance(state, acted=True)
        else:
            raise IllegalMove(_.later("Cast a spell, use an ability, or pass."))
        return state

    def passing(self, state: State, seat: int) -> Move | None:
        table = state.table
        return PASS if seat in table.waiting and table.window_open and not table.agenda else None

    def standing(self, state: State, seat: int, order: str) -> Move | None:
        table, raid = state.table, state.table.raid
        if order == "danger":
            wanted = raid is not None and raid.seat == seat and table.about_to_wound
        else:
            wanted = order == "always" or bool(table.chain) or not raid or raid.dying or table.about_to_wound
        return None if wanted else self.passing(state, seat)

    def forced(self, state: State, seat: int, order: str) -> Move | None:
        if self.passing(state, seat) is None:
            return super().forced(state, seat, order)
        if order == "always" or any(isinstance(move, Cast | Use) for move in windows.moves(state, seat)):
            return None
        return PASS

    def plainly_forced(self, view: View, seat: int) -> bool:
        """A spell is pending, and every cancel is in sight. The rules skip all other plain cases."""
        table = view.table
        if not table.chain or seat not in table.waiting:
            return False
        shown = sum(card in CANCELS for card in sampling.on_show(table))
        return shown == sum(card in CANCELS for card in SPELL_DECK)

    def may_expose(self, view: View, move: Move) -> bool:
        table, me = view.table, view.seat
        assert me is not None
        if table.phase == "opening":
            return False
        if table.phase == "placing":
            return len(table.waiting) == 1  # the last to place learns who else has
        # Until it meets one of these secrets, a move goes the same way on every deal.
        state, events = self.witness(self.sample(view, 0), me, move)
        after = state.table
        if after.turn != table.turn or (table.phase == "build" and after.phase != "build"):
            return True
        if any(seat != me and self.passing(state, seat) for seat in after.waiting):
            return True  # a rival with nothing to use soon passes, so their silence would tell
        return any(
            (type(event) is Discarded and event.seat != me)
            or (type(event) is Task and type(event.effect) is do.Draw and event.seat == me)
            for event in events
        )

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat,
            clone(state.table),
            () if seat is None else tuple(state.rooms[seat]),
            () if seat is None else tuple(state.spells[seat]),
            None if seat is None else state.plans[seat],
            tuple(map(len, state.rooms)),
            tuple(map(len, state.spells)),
            tuple(map(tuple, state.known)),
        )

    def sample(self, view: View, seed: int) -> State:
        return sampling.sample(view, Chance.from_seed(seed))

    def result(self, state: State) -> Result | None:
        table = state.table
        if table.phase != "over":
            return None
        merits = [
            (
                dungeon.fell or table.turn + 1,
                not dungeon.fell and dungeon.souls >= SOULS_TO_WIN,
                dungeon.souls - dungeon.wounds,
                -BOSSES[dungeon.boss].xp,
            )
            for dungeon in table.dungeons
        ]
        return ranked([dungeon.souls for dungeon in table.dungeons], merits)


def _builds(state: State, seat: int) -> list[Move]:
    dungeon, last = state.table.dungeons[seat], None
    ordinary = _ORDINARY_BUILDS[len(dungeon.rooms)]
    found: list[Move] = []
    for card in state.rooms[seat]:
        if card != last:
            last = card
            found += ordinary.get(card) or [Build(card, slot) for slot in dungeon.sites(card)]
    found.append(BUILD_NOTHING)
    return found


def _checked_plan(state: State, seat: int, move: Move) -> Build | None:
    if type(move) is BuildNothing:
        return None
    if type(move) is not Build:
        raise IllegalMove(_.later("Build a room now, or choose to build nothing."))
    if move.card not in state.rooms[seat]:
        raise IllegalMove(_.later("You do not hold that room."))
    if move.slot in state.table.dungeons[seat].sites(move.card):
        return move
    if ROOMS[move.card].advanced:
        raise IllegalMove(_.later("An advanced room goes on top of a room with which it shares a treasure."))
    if move.slot == ENTRANCE:
        raise IllegalMove(
            _.later_plural(
                "A dungeon holds {number} room, so build on top of one.",
                "A dungeon holds {number} rooms, so build on top of one.",
                MOST_ROOMS,
            )
        )
    raise IllegalMove(_.later("You have no room there to build on."))


def _open_with(state: State, seat: int, move: Move) -> None:
    if type(move) is not Discard:
        raise IllegalMove(
            _.later_plural(
                "First discard down to {number} card.", "First discard down to {number} cards.", OPENING_HAND
            )
        )
    if move.card not in state.rooms[seat] + state.spells[seat]:
        raise IllegalMove(_.later("You do not hold that card."))
    piles.discard(state, seat, move.card)
    if len(state.rooms[seat]) + len(state.spells[seat]) <= OPENING_HAND:
        _done(state, seat)


def _done(state: State, seat: int) -> None:
    """One seat has finished a step that all take at once."""
    table = state.table
    place = table.waiting.index(seat)
    table.waiting = table.waiting[:place] + table.waiting[place + 1 :]
    if not table.waiting:
        advance(state)


def _answers(state: State, seat: int, effect: do.Effect) -> Sequence[Move]:
    if type(effect) is do.BuildMore:
        return _builds(state, seat)
    if type(effect) is do.Shed:
        return [Discard(card) for card in dict.fromkeys(state.hand(seat, effect.deck))]
    return [Choose(aim) for aim in resolve.aims(state.table, seat, effect)]


def answer(state: State, seat: int, move: Move) -> None:
    """Make the choice that the agenda is waiting on. What it sets off comes before the rest."""
    agenda = state.table.agenda
    card, effect = agenda[0].card, agenda[0].effect
    if type(effect) is do.BuildMore:
        plan = _checked_plan(state, seat, move)
        del agenda[0]
        if plan:
            state.rooms[seat].remove(plan.card)
            agenda[:0] = piles.build(state, seat, plan)
        return
    if not isinstance(move, Discard | Choose) or move not in _answers(state, seat, effect):
        if effect == do.Shed("room"):
            raise IllegalMove(_.later("Choose a room from your hand to discard."))
        if type(effect) is do.Shed:
            raise IllegalMove(_.later("Choose a spell from your hand to discard."))
        if type(effect) is do.Raze:
            raise IllegalMove(_.later("Choose a room of yours to destroy."))
        raise IllegalMove(_.later("Choose a room from the discards."))
    del agenda[0]
    resolve.act(state, Task(seat, card, effect, move.card if isinstance(move, Discard) else move.aim))
