"""A small game, written for release 1 from its docs. It is never changed: every later release must host
it."""

import msgspec

from ai.player import Player
from rules import IllegalMove
from rules.chance import Chance
from rules.contract import ranked
from rules.parts import Tagged, clone, out_of_turn, record, split, without
from rules.turns import TurnGame
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas
from ui.look import Lesson, Look, Scripted, Step, Teach
from ui.words import count, listed

DECK, HAND = range(1, 13), 4


class Show(Tagged, frozen=True):
    card: int


class Shown(Tagged, frozen=True):
    seat: int
    card: int


class Table(msgspec.Struct):
    mover: int | None
    points: list[int]
    turn: int = 0
    played: list[int] = []
    log: list[Shown] = []


class State(msgspec.Struct):
    table: Table
    chance: Chance
    hands: list[list[int]]


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    hand: tuple[int, ...]
    sizes: tuple[int, ...]
    memory: tuple[int, ...] = ()


class HighCard(TurnGame[State, View, Show]):
    id, title, players = "highcard", "High Card", (2, 3)
    state_type, view_type, move_type = State, View, Show

    def deal(self, players, chance, options):
        hands = split(chance.shuffled(DECK), [HAND] * players)[:-1]
        return State(Table(0, [0] * players), chance, [sorted(hand) for hand in hands])

    def moves(self, state, seat):
        return [Show(card) for card in state.hands[seat]] if seat == state.table.mover else []

    def apply(self, state, seat, move):
        table = state.table
        if seat != table.mover:
            raise out_of_turn(table.mover is None)
        if move not in self.moves(state, seat):
            raise IllegalMove("You do not hold that card.")
        state.hands[seat].remove(move.card)
        table.points[seat] += bool(table.played) and move.card > table.played[-1]
        table.played.append(move.card)
        record(table.log, Shown(seat, move.card))
        table.turn += 1
        table.mover = (seat + 1) % len(state.hands) if any(state.hands) else None
        return state

    def view(self, state, seat):
        hand = () if seat is None else tuple(state.hands[seat])
        return View(seat, clone(state.table), hand, tuple(map(len, state.hands)))

    def sample(self, view, seed):
        chance = Chance.from_seed(seed)
        unseen = chance.shuffled(without(DECK, [*view.hand, *view.table.played]))
        hands = split(unseen, [0 if seat == view.seat else size for seat, size in enumerate(view.sizes)])[:-1]
        hands = [list(view.hand) if seat == view.seat else sorted(hand) for seat, hand in enumerate(hands)]
        return State(clone(view.table), chance, hands)

    def result(self, state):
        return ranked(state.table.points, state.table.points) if state.table.mover is None else None


GAME = HighCard()


class Computer(Player[State, View, Show]):
    game = GAME

    def rate(self, view, moves, rng):
        top = view.table.played[-1] if view.table.played else 99
        return [20 * (move.card > top) - move.card for move in moves]

    def evaluate(self, state, seat):
        return state.table.points[seat]


def _deal():
    return State(Table(0, [0, 0]), Chance.from_seed(0), [[1, 5, 9, 12], [2, 4, 8, 10]])


def _card(number):
    return cards.card(cards.Face(theme.RED, str(number), icons.HEART))


class HighCardLook(Look[View, Show]):
    game, emoji, minutes = GAME, "🔺", 1
    blurb = "Beat the card before yours."
    rules = "Play a card. If it is higher than the one before it, score a point."
    lesson = Lesson(
        2,
        _deal,
        (
            Teach("The first card scores nothing, so play your 1.", [Show(1)], "That wastes a high card."),
            Scripted(1, Show(4)),
            Teach("Beat the 4 cheaply.", [Show(5)], "The 5 is enough."),
        ),
        "That is all there is to it.",
    )

    def table(self, scene):
        canvas, table = Canvas(), scene.view.table
        top = cards.spread(canvas, [_card(n) for n in table.played[-1:]], cards.heading(canvas, "High Card"))
        plates = [cards.Plate(tag, str(table.points[seat])) for seat, tag in enumerate(scene.tags)]
        cards.plates(canvas, plates, top)
        return [canvas]

    def hand(self, scene):
        return cards.hand_picture([_card(number) for number in scene.view.hand], "High beats low")

    def describe_table(self, scene):
        return [f"The card to beat is {number}." for number in scene.view.table.played[-1:]]

    def describe_hand(self, scene):
        return [f"You hold {listed(scene.view.hand)}."]

    def headline(self, scene):
        return f"Turn {scene.view.table.turn + 1}"

    def standing(self, scene, seat):
        return count(scene.view.table.points[seat], "point")

    def story(self, scene):
        return [f"{scene.names[event.seat]} showed {event.card}." for event in scene.view.table.log]

    def ending(self, scene):
        return ["Each card that beat the one before it scored a point."]

    def steps(self, scene, move):
        return [Step("Show which card?", str(move.card))]

    def reason(self, scene, move):
        return "It is the cheapest that does the job."


PLAYER, LOOK = Computer(), HighCardLook()
