"""13 Heroes in words and taps."""

from collections.abc import Sequence

from cogs.games.heroes import hints, pictures, story
from cogs.games.heroes.lesson import LESSON
from cogs.games.heroes.names import HeroesScene, card_name, card_names, demand, hero, power, turns_left
from cogs.games.heroes.symbols import SIGN_EMOJI
from rules.games.heroes import GAME
from rules.games.heroes.cards import (
    BEATER,
    FENCER,
    HEROES,
    NUMBER,
    PEDLAR,
    SEER,
    SIGN,
    SIGN_NAMES,
    Card,
    best_number,
    unpack,
)
from rules.games.heroes.model import Play, View
from ui.art.canvas import Canvas
from ui.look import Look, Step
from ui.words import count, listed

RULES = """\
**Be the first to empty your hand.** Heroes 1 to 13 each come as rock, paper and scissors.

**Your turn:** play a card whose sign **beats** the card in play, or that has its **number**. \
If you can play, you must. If you cannot, you draw one card, and the turn passes.

Then its ability acts. *Stronger* means higher, or lower while the power is reversed.
**1 Jester:** reverse the power.
**2 Courier:** take another turn.
**3 Jailer:** skip the next player.
**4 Seer:** look at a rival's hand.
**5 Mimic:** name the sign that it counts as.
**6 Mariner:** reverse the direction. With two players, your rival cannot match its number.
**7 Fencer:** you and a rival show each other your strongest cards. The weaker draws one.
**8 Pedlar:** give a rival a card, for one of theirs at random.
**9 Rebel:** it asks for the sign that it beats.
**10 Warden:** until your next turn, no ability can choose you, skip you or make you draw.
**11 Archer:** the next player draws one, then takes their turn.
**12 Slayer:** each rival who holds a stronger card draws one, while the deck lasts.
**13 Wizard:** also discard your weakest card.

Your last card plays itself as soon as it can, and wins at once. \
The others are placed by fewest cards, then by the stronger best card.

With `abilities: off`, only signs and numbers matter. Otherwise, whoever starts is dealt one extra card."""

WHOM = {SEER: "look at whose hand?", FENCER: "duel whom?", PEDLAR: "swap with whom?"}


class HeroesLook(Look[View, Play]):
    game = GAME
    emoji = "🦸"
    blurb = "Shed your hand by rock, paper and scissors. Each of 13 heroes bends the rules."
    minutes = 5
    rules = RULES
    lesson = LESSON

    def table(self, scene: HeroesScene) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: HeroesScene) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: HeroesScene) -> list[str]:
        table, names = scene.view.table, scene.names
        top = f"{card_name(table.top)}, the {hero(table, NUMBER[table.top]).name}"
        if table.mover is None:
            return [f"The last card played was {top}."]
        if table.sign != SIGN[table.top]:
            top += f", counting as {SIGN_NAMES[table.sign]}"
        lines = [
            f"The card in play is {top}.",
            f"It takes {demand(table)}.",
            f"{power(table.low).capitalize()}.",
        ]
        if table.barred:
            lines.append("Its number cannot be matched this turn.")
        if table.players > 2:
            order = [(table.mover + step * table.direction) % table.players for step in range(table.players)]
            lines.append(f"The order of play is {listed(names[seat] for seat in order)}.")
        lines.append(f"The deck has {count(scene.view.deck_size, 'card')}.")
        if left := turns_left(table):
            lines.append(f"The match stops in {count(left, 'turn')}, and the fewest cards wins.")
        return lines

    def describe_hand(self, scene: HeroesScene) -> list[str]:
        view, table = scene.view, scene.view.table
        if not table.abilities or not view.hand:
            return [f"You hold {card_names(view.hand)}."]
        held: dict[int, list[str]] = {}
        for card in unpack(view.hand):
            held.setdefault(NUMBER[card], []).append(card_name(card))
        cards = (f"{listed(names)} ({hero(table, number).brief.lower()})" for number, names in held.items())
        return [f"You hold {'; '.join(cards)}.", *story.recalled(view.secrets, scene.names, 500)]

    def headline(self, scene: HeroesScene) -> str:
        turn = scene.view.table.turn
        return f"Over after {count(turn, 'turn')}" if scene.result else f"Turn {turn + 1}"

    def standing(self, scene: HeroesScene, seat: int) -> str:
        size = scene.view.hand_sizes[seat]
        if scene.result:
            return f"{count(size, 'card')} left" if size else "no cards left"
        return count(size, "card") + (", guarded" if scene.view.table.guarded(seat) else "")

    def story(self, scene: HeroesScene) -> list[str]:
        return story.story(scene)

    def ending(self, scene: HeroesScene) -> list[str]:
        view, table = scene.view, scene.view.table
        sizes = view.hand_sizes
        if all(sizes):
            lines = [f"Nobody went out in {table.turn} turns, so the fewest cards wins."]
        else:
            lines = [f"{scene.names[sizes.index(0)]} was the first with an empty hand."]
        tied = [
            f"{name} {best_number(hand, table.low)}"
            for name, hand in zip(scene.names, view.shown, strict=True)
            if sizes.count(hand.bit_count()) > 1
        ]
        if tied:
            lines.append(
                f"Equal hands are placed by their best card ({power(table.low)}): {', '.join(tied)}."
            )
        return lines

    def advice(self, scene: HeroesScene) -> list[str]:
        if scene.moves and not scene.chosen:
            return [f"Play {demand(scene.view.table)}."]
        if scene.view.hand.bit_count() == 1 and not scene.result:
            return ["Your last card will play itself as soon as it can."]
        return []

    def glossary(self, scene: HeroesScene) -> list[tuple[str, str]]:
        table = scene.view.table
        heroes = {number: hero(table, number) for number in HEROES if table.abilities}
        return [(f"{number} {each.name}", each.text) for number, each in heroes.items()]

    def steps(self, scene: HeroesScene, move: Play) -> Sequence[Step]:
        view, number = scene.view, NUMBER[move.card]
        # A lone playable card is not asked for, so each later question names it.
        card = card_name(move.card).capitalize()
        steps = [_card_step(scene, "Play which card?", move.card)]
        if move.sign is not None:
            label = f"{SIGN_NAMES[move.sign].capitalize()} (asks for {SIGN_NAMES[BEATER[move.sign]]})"
            steps.append(
                Step(f"{card}: count it as which sign?", label, emoji=SIGN_EMOJI[move.sign], tone="primary")
            )
        if move.rival is not None:
            label = f"{scene.names[move.rival]} ({count(view.hand_sizes[move.rival], 'card')})"
            steps.append(Step(f"{card}: {WHOM[number]}", label, tone="primary"))
        if move.extra is not None:
            verb = "discard" if move.rival is None else f"give {scene.names[move.rival]}"
            steps.append(_card_step(scene, f"{card}: {verb} which card?", move.extra))
        return steps

    def reason(self, scene: HeroesScene, move: Play) -> str:
        return hints.reason(scene, move)


def _card_step(scene: HeroesScene, ask: str, card: Card) -> Step:
    table, label = scene.view.table, card_name(card).capitalize()
    if table.abilities:
        label += f" {hero(table, NUMBER[card]).name}"
    return Step(ask, label, emoji=SIGN_EMOJI[SIGN[card]], tone="primary")
