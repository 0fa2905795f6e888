"""Inuit in words and taps."""

from collections.abc import Sequence

from cogs.games.inuit import pictures, story, taps
from cogs.games.inuit.lesson import LESSON
from cogs.games.inuit.names import (
    COLOUR_NAMES,
    OCCUPATION_NAMES,
    TEXTS,
    breakdown,
    card_name,
    counted,
    points,
    some,
    title,
)
from rules.games.inuit import GAME
from rules.games.inuit.cards import ANIMALS, NIGHTFALL_DEPTH, PEOPLE, SHAMAN_CARDS
from rules.games.inuit.model import Call, Did, Move, Scouted, Table, View, Village
from rules.games.inuit.scoring import score, spirit_points, totals
from ui.art.canvas import Canvas
from ui.look import Look, Scene, Step
from ui.words import count, listed, signed

RULES = """\
Take cards from the middle into your village. Its seven occupations each have a **strength** of 1, \
plus 1 for each person placed there.

**Your turn**
1. A card is turned up. You may **scout** more, one at a time, up to your Scout's strength.
2. Use **one occupation**, taking at least one card and at most its strength:
  - **Elder:** people. Place each in any occupation; they count from your next turn.
  - **Shaman:** Spirits, which score at the end, and Rites, which act at once. **Cards** shows their text.
  - **Warrior:** person cards, kept face down as weapons.
  - **Seal, Orca or Bear hunter:** that animal.
3. The middle is filled up to five cards.

**Nightfall** is among the last 11 cards. When it is drawn, finish the round.

**Score**
- A seal 2, an orca 3, a polar bear 4, a weapon 1, and Spirits by their text.
- **Your colour:** each adult scores you 2 and each child 1, in *anyone's* village. \
A child has two colours, and scores for both.
- **Guests:** a person in your village without your colour costs you 2, or 1 for a child.

**The most points wins.** A tie goes to the village with more people."""
MOST_TEXTS = 2
"""With more Spirits and Rites on offer than this, their text is left to the Shaman's menu."""


class InuitLook(Look[View, Move]):
    game = GAME
    emoji = "❄️"
    blurb = "Draft cards into an Arctic village whose workers let you draft more."
    minutes = 25
    rules = RULES
    lesson = LESSON
    story_lines = 5

    def table(self, scene: Scene[View, Move]) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: Scene[View, Move]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Move]) -> list[str]:
        table, lines = scene.view.table, []
        if not table.over:
            groups = (("Animals", ANIMALS), ("People", PEOPLE))
            lines = [f"{name} in the middle: {counted(table.middle, kinds)}." for name, kinds in groups]
            lines.append(f"For the Shaman: {counted(table.middle, SHAMAN_CARDS, 'nothing')}.")
        for name, village in zip(scene.names, table.villages, strict=True):
            lines.append(f"{name}: {_strengths(village)}. {_holdings(village)}")
        return lines

    def describe_hand(self, scene: Scene[View, Move]) -> list[str]:
        seat, villages = scene.view.seat, scene.view.table.villages
        assert seat is not None
        village, parts = villages[seat], score(villages, seat)
        return [
            f"You are {COLOUR_NAMES[seat]}. Your score is {points(sum(parts))}: {breakdown(parts)}.",
            f"Your strengths: {_strengths(village)}.",
            f"Your people: {counted(village.held, PEOPLE)}.",
            *(
                f"{title(spirit)}, now {spirit_points(spirit, village, seat)}: {TEXTS[spirit][1]}"
                for spirit in village.spirits
            ),
        ]

    def headline(self, scene: Scene[View, Move]) -> str:
        table = scene.view.table
        if table.over:
            return "Night has fallen"
        if table.night:
            return f"Nightfall: {scene.names[table.lead - 1]} has the last turn"
        deck = f"Round {table.turn // len(table.villages) + 1}, {count(table.deck_size, 'card')} in the deck"
        return f"{deck}: Nightfall could be next" if table.deck_size <= NIGHTFALL_DEPTH else deck

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        total = sum(score(scene.view.table.villages, seat))
        return f"{points(total)} {'point' if abs(total) == 1 else 'points'}, {COLOUR_NAMES[seat]}"

    def story(self, scene: Scene[View, Move]) -> list[str]:
        # What was scouted lies in the middle, and the telling would crowd out what rivals took.
        log = scene.view.table.log
        told = [event for event in log[:-1] if not isinstance(event, Scouted)] + log[-1:]
        return [story.tell(event, scene.names) for event in told]

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        villages = scene.view.table.villages
        scores, lines = totals(villages), []
        for seat, name in enumerate(scene.names):
            village = villages[seat]
            each = [f"{card_name(s)} {signed(spirit_points(s, village, seat))}" for s in village.spirits]
            parts = score(villages, seat)
            spirits = f" ({', '.join(each)})" if parts.spirits else ""
            lines.append(f"{name}: {breakdown(parts)}{spirits} = {points(scores[seat])}")
        if scores.count(max(scores)) > 1:
            sizes = (
                f"{name} has {count(village.size, 'person', 'people')}"
                for name, village, total in zip(scene.names, villages, scores, strict=True)
                if total == max(scores)
            )
            lines.append(f"A tie goes to the larger village: {listed(sizes)}.")
        return lines

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        return taps.steps(scene.view.table, scene.names, move)

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return story.reason(scene.view.table, scene.names, move)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        table = scene.view.table
        if scene.moves and table.rite is not None:
            return [f"{title(table.rite)}: {TEXTS[table.rite][1]}"]
        offered = [move.card for move in scene.moves if isinstance(move, Call)]
        if scene.chosen or table.using is not None or len(offered) > MOST_TEXTS:
            return []
        return [f"{taps.rated_title(table, card)}: {TEXTS[card][1]}" for card in offered]

    def glossary(self, scene: Scene[View, Move]) -> list[tuple[str, str]]:
        return [(title(card), TEXTS[card][1]) for card in _in_sight(scene.view.table)]


def _in_sight(table: Table) -> list[int]:
    """The Spirits and Rites in the middle, in a village, or in the story."""
    named = {spirit for village in table.villages for spirit in village.spirits}
    for event in table.log:
        if isinstance(event, Did):
            named.update(move.card for move in event.moves if isinstance(move, Call))
    return [card for card in SHAMAN_CARDS if table.middle[card] or card in named]


def _strengths(village: Village) -> str:
    named = zip(OCCUPATION_NAMES, village.strengths, strict=True)
    staffed = [f"{name} {strength}" for name, strength in named if strength > 1]
    if not staffed:
        return "every strength 1"
    return ", ".join(staffed) + (", the rest 1" if 1 in village.strengths else "")


def _holdings(village: Village) -> str:
    things = [some(animal, number) for animal, number in enumerate(village.animals) if number]
    things += [count(village.weapons, "weapon")] if village.weapons else []
    things += [count(village.size, "person", "people")] if village.size else []
    return f"Has {listed([*things, *map(card_name, village.spirits)], 'nothing yet')}."
