"""DNUP in words and taps."""

from collections.abc import Sequence

from cogs.games.dnup import pictures, telling
from cogs.games.dnup.lesson import LESSON
from cogs.games.dnup.telling import DnupScene, area_name, ends, values, with_other_ends
from rules.games.dnup import GAME
from rules.games.dnup.deck import ACTIVE, VALUES, Cards, by_value, revolved
from rules.games.dnup.model import Add, Move, Play, Rotate, Take, View
from rules.games.dnup.wording import set_name, several, size_name
from rules.parts import without
from ui.art.canvas import Canvas
from ui.look import Look, Step
from ui.words import clip, count, listed

RULES = """\
Empty your hand. Each card has two ends, and only the large number counts. \
To **revolve** a card is to swap its ends.

Whoever is dealt the ★ starts.

**Your turn:** your set on the table is discarded. Then do one thing; there is no pass.
- **Play** one or more cards of one value. If a set of that size is on the table, yours must be \
higher, and beats it.
- **Add** one card to a rival's set of its value. If another set has the new size, the grown set must \
be higher, and beats it.
- **Take** a rival's whole set into your hand, revolved.
- **Rotate:** revolve your whole hand.

A **beaten** set goes back to its owner's hand, revolved. Sets of different sizes do not compete.

**Going out** first scores 2. Second scores 1, and ends the round. \
Once a round ends with someone on **4 points**, the most points wins. \
(With `rules: rulebook`, reaching 4 wins at once.)

**Two players** fight a duel. You have two areas, and take a turn for each, one after the other \
(the opener starts with just one). Every set competes, so you can beat your own. \
The first out wins the round, and **two rounds** win the match."""

WHICH = "Which cards? (value/other end)"


class DnupLook(Look[View, Move]):
    game = GAME
    emoji = "🙃"
    blurb = "Shed your two-ended cards. A beaten set comes back to you upside down."
    minutes = 15
    rules = RULES
    lesson = LESSON
    arrangements = ("Sort by value", "Sort by other end")

    def table(self, scene: DnupScene) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: DnupScene) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: DnupScene) -> list[str]:
        table, lines = scene.view.table, []
        for area, cards in enumerate(table.sets):
            if cards:
                where = f"in {area_name(table, area)}" if table.duel else "on the table"
                lines.append(f"{scene.names[table.owner(area)]}'s set {where} is {with_other_ends(cards)}.")
        lines = lines or ["There are no sets on the table."]
        if scene.result:
            return lines
        if table.duel:
            mover = scene.names[table.owner(table.area)]
            lines.append(f"This is {mover}'s turn for {area_name(table, table.area)}.")
        if table.turns_left <= telling.STALL_WARNING:
            lines.append(f"The round stops in {count(table.turns_left, 'turn')}, and the fewest cards score.")
        if table.history:
            scores = telling.round_scores(table, table.history[-1], scene.names)
            lines.append(f"Round {len(table.history)}: {scores}.")
        return lines

    def describe_hand(self, scene: DnupScene) -> list[str]:
        hand = scene.view.hand
        if not hand:
            return ["You hold no cards."]
        if scene.arrangement:
            groups = by_value(revolved(hand)).values()
            return [
                f"You hold {values(hand)}.",
                f"Rotating would give {'; '.join(map(with_other_ends, groups))}.",
            ]
        groups = by_value(hand).values()
        return [
            f"You hold {'; '.join(map(with_other_ends, groups))}.",
            f"Rotating would give {values(revolved(hand))}.",
        ]

    def headline(self, scene: DnupScene) -> str:
        return f"Round {scene.view.table.round}, {telling.goal(scene.view.table)}"

    def standing(self, scene: DnupScene, seat: int) -> str:
        table, held = scene.view.table, scene.view.hand_sizes[seat]
        total = table.totals[seat]
        score = f"{count(total, 'round')} won" if table.duel else count(total, "point")
        return score if scene.result else f"{score}, {count(held, 'card') if held else 'out'}"

    def story(self, scene: DnupScene) -> list[str]:
        return telling.story(scene.view.table, scene.names)

    def ending(self, scene: DnupScene) -> list[str]:
        table = scene.view.table
        lines = [
            f"Round {number}: {telling.round_scores(table, out, scene.names)}."
            for number, out in enumerate(table.history, 1)
        ]
        if table.totals.count(max(table.totals)) > 1:
            lines.append(f"{scene.names[table.out[0]]} wins the tie, for going out first in the last round.")
        return lines

    def advice(self, scene: DnupScene) -> list[str]:
        table = scene.view.table
        if not scene.moves:
            return []
        lines = []
        if table.duel:
            more = (
                "Your turn for area 2 comes next" if table.area % 2 == 0 else "Then your rival has two turns"
            )
            lines.append(f"This turn is for {area_name(table, table.area)}. {more}.")
        bars = [_bar(cards) for cards in sorted(filter(None, table.sets), key=len)]
        return [*lines, f"{listed(bars).capitalize()}."] if bars else lines

    def steps(self, scene: DnupScene, move: Move) -> Sequence[Step]:
        view, table = scene.view, scene.view.table
        match move:
            case Play(cards):
                label = several(len(cards), ACTIVE[cards[0]]).capitalize()
                beaten = table.area_with(len(cards))
                if beaten is not None and table.owner(beaten) == view.seat and len(cards) < len(view.hand):
                    label += ", beating your own"
                ask = "Play a set:"
            case Add(card, area):
                cards, ask = (card,), "Add a card:"
                label = f"Add to {_whose(scene, area)}"
            case Take(area):
                return [Step("Take or rotate:", f"Take {_whose(scene, area)}", emoji="📥")]
            case Rotate():
                return [Step("Take or rotate:", "Rotate my hand", emoji="🔃")]
        group = by_value(view.hand)[ACTIVE[cards[0]]]
        if len(cards) < len(group) and len(set(group)) > 1:
            which = Step(WHICH, " + ".join(map(ends, cards)), tone="primary")
            return Step(ask, f"{label}…"), which
        return [Step(ask, label, tone="go" if len(cards) == len(view.hand) else "primary")]

    def reason(self, scene: DnupScene, move: Move) -> str:
        table, hand = scene.view.table, scene.view.hand
        match move:
            case Play(cards):
                return _shedding(scene, cards, len(cards))
            case Add(card, area):
                return _shedding(scene, (card,), len(table.sets[area]) + 1)
            case Take(area):
                taken = revolved(table.sets[area])
                held = {ACTIVE[card] for card in hand}
                joined = [f"{value}s" for value in by_value(taken) if value in held]
                gain = f"adds to your {listed(joined)}" if joined else f"gives you {values(taken)}"
                return f"It {gain}, and leaves no {size_name(len(taken))} on the table."
            case Rotate():
                before, after = len(by_value(hand)), len(by_value(revolved(hand)))
                if after < before:
                    return f"It turns your {before} values into {after}: {values(revolved(hand))}."
                blocked = not any(isinstance(each, Play | Add) for each in scene.moves)
                gives = f"gives you {values(revolved(hand))}."
                return f"Nothing can be played, and it {gives}" if blocked else f"It {gives}"


def _bar(cards: Cards) -> str:
    kind, value = size_name(len(cards)), ACTIVE[cards[0]]
    return f"no {kind} can be played" if value == VALUES[-1] else f"a {kind} must beat {value}"


def _whose(scene: DnupScene, area: int) -> str:
    table = scene.view.table
    return f"{clip(scene.names[table.owner(area)], 14)}'s {set_name(table.sets[area])}"


def _shedding(scene: DnupScene, cards: Cards, size: int) -> str:
    """The case for shedding `cards` to make a set of `size`."""
    view, table = scene.view, scene.view.table
    left = by_value(without(view.hand, cards))
    if not left:
        return "It empties your hand."
    facts = [f"It sheds {count(len(cards), 'card')}"]
    beaten = table.area_with(size)
    if beaten is not None and view.hand_sizes[table.owner(beaten)]:
        lost = table.sets[beaten]
        if table.owner(beaten) == view.seat:
            return f"{facts[0]}, and brings back your own {set_name(lost)} as {values(revolved(lost))}."
        facts.append(f"sends {_whose(scene, beaten)} back")
    if ACTIVE[cards[0]] == VALUES[-1]:
        facts.append("makes a set that cannot be beaten")
    facts.append(f"leaves you {count(len(left), 'value')} to play")
    return f"{listed(facts)}."
