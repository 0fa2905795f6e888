"""How one seat stands in each species: its paths, its rivals', and who will have the right."""

import math
from collections.abc import Sequence

from ai.games.arboretum import reading
from ai.games.arboretum.prospects import Prospects, Supply, promise, supply
from rules.games.arboretum.garden import SPECIES, VALUE, Card, card_of
from rules.games.arboretum.model import Phase, Plant, View

DECK_A_TURN = 1.45
"""The cards that leave the deck in a usual turn."""
TIME_TO_SPARE = 8
"""With fewer turns than this still to come, hopes shrink."""
SECRECY = 0.3
"""What a card from the deck gains by being unknown to rivals."""
HELD, LOOSE = 0.55, 0.17
"""With time to spare, the chance of planting a card that is in hand, and one that may yet be drawn."""
SPITE = 0.8
"""What a rival's point weighs against one's own."""
TAKEN = 0.5
"""The chance that a rival takes a discard that helps them."""
HEMMED = 0.4
"""The cost of taking the last open side of a card."""


class Outlook:
    """Every figure is in points of the final margin."""

    def __init__(self, view: View, *, reads: bool = False) -> None:
        """With `reads`, rivals are expected to keep the cards that suit them, and not just any."""
        assert view.seat is not None
        table, self._seat = view.table, view.seat
        players = len(table.piles)
        self._rulebook = table.rulebook
        self._rivals = [(view.seat + step) % players for step in range(1, players)]
        self._hands = [frozenset(cards) for cards in view.memory or [()] * players]
        self._hand = self._hands[view.seat] = frozenset(view.hand)
        self._unseen = set(table.cards).difference(table.face_up(), *self._hands)
        self._loose = self._unseen.union(pile[-1] for pile in table.piles if pile)
        self._gardens = [Prospects(garden, table.rulebook) for garden in table.gardens]

        turns = view.deck_size / DECK_A_TURN / players
        self._time = min(1.0, turns / TIME_TO_SPARE)
        # A card drawn now can be planted at once, however late it is.
        self._own_time = max(self._time, 0.6) if table.phase is Phase.DRAW else self._time
        unseen = max(len(self._unseen), 1)
        # The chance that an unseen card ends in each hand: it is there now, or is drawn and kept.
        kept = 0.4 * view.deck_size / unseen / players
        shares = [
            (size - len(cards)) / unseen * (1 - 0.4 * self._time) + kept
            for size, cards in zip(view.hand_sizes, self._hands, strict=True)
        ]
        cards = sorted(self._unseen)
        self._ends_with = [dict.fromkeys(cards, share) for share in shares]
        if reads:
            for rival in self._rivals:
                self._ends_with[rival] = reading.chances(reading.appeals(table, rival, cards), shares[rival])
        # The mean and the variance of what those cards add to each seat's sum of each species.
        self._extra = [[0.0] * table.species for _ in shares]
        self._spread = [[0.0] * table.species for _ in shares]
        for ends_with, extra, spread in zip(self._ends_with, self._extra, self._spread, strict=True):
            for card, chance in ends_with.items():
                extra[SPECIES[card]] += VALUE[card] * chance
                spread[SPECIES[card]] += VALUE[card] ** 2 * chance * (1 - chance)
        kinds = range(table.species)
        self._threats = [self._threat(species) for species in kinds]
        self._worths = [self._worth(species, self._hand) for species in kinds]

    def drawing(self, card: Card | None) -> float:
        """The gain from a card, or with `None`, from the top of the deck."""
        if card is None:
            return sum(map(self.drawing, sorted(self._unseen))) / len(self._unseen) + SECRECY
        return self._worth(SPECIES[card], self._hand | {card}) - self._worths[SPECIES[card]]

    def discarding(self, card: Card) -> float:
        species, hand = SPECIES[card], self._hand - {card}
        worth = self._worth(species, hand)
        if self._time:
            worth += TAKEN * min(0.0, self._worth(species, hand, gift=card) - worth)
        return worth - self._worths[species]

    def planting(self, moves: Sequence[Plant]) -> list[float]:
        """The gain from each move, and from the best discard that it leaves."""
        garden, rulebook = self._gardens[self._seat], self._rulebook
        discards = sorted((self.discarding(card), card) for card in self._hand)
        supplies = [self._supply(kind, self._hand, self._own_time) for kind in range(len(self._worths))]
        hopes = [garden.of(kind, cards) for kind, cards in enumerate(supplies)]
        chances = [self._right(kind, self._hand)[0] for kind in range(len(hopes))]
        parted = {}
        for card in self._hand:
            species, hand = SPECIES[card], self._hand - {card}
            cards = self._supply(species, hand, self._own_time)
            discard = discards[-2 if discards[-1][1] == card else -1][0]
            base = self._worth(species, hand) - self._worths[species] + discard
            parted[card] = base, cards, garden.of(species, cards), self._right(species, hand)[0]
        hemmed = {spot: garden.hemmed_in(spot) for spot in {move.spot for move in moves}}

        ratings = []
        for move in moves:
            own = SPECIES[move.card]
            rating, own_cards, own_hope, own_chance = parted[move.card]
            gains: dict[int, float] = {}
            for stem in garden.through(move.card, move.spot):
                for kind in {SPECIES[stem[0]], SPECIES[stem[1]]}:
                    if kind == own:
                        gain = (promise(stem, kind, own_cards, rulebook) - own_hope) * own_chance
                    else:
                        gain = (promise(stem, kind, supplies[kind], rulebook) - hopes[kind]) * chances[kind]
                    if gain > gains.get(kind, 0.0):
                        gains[kind] = gain
            for card in hemmed[move.spot]:
                if SPECIES[card] != own:
                    rating -= HEMMED * self._time * chances[SPECIES[card]]
            ratings.append(rating + sum(gains.values()))
        return ratings

    def _worth(self, species: int, hand: frozenset[Card], gift: Card | None = None) -> float:
        """What a species adds to the margin with this hand, and with the next rival given `gift`."""
        mine = self._gardens[self._seat].of(species, self._supply(species, hand, self._own_time))
        theirs = self._threats[species] if gift is None else self._threat(species, gift)
        right, sole_right = self._right(species, hand, gift)
        return right * mine - (1 - sole_right) * theirs

    def _threat(self, species: int, gift: Card | None = None) -> float:
        points = [
            self._gardens[rival].of(species, self._supply(species, self._held(rival, gift), self._time))
            for rival in self._rivals
        ]
        return SPITE * max(points) / len(points)

    def _held(self, rival: int, gift: Card | None) -> frozenset[Card]:
        cards = self._hands[rival]
        return cards | {gift} if gift is not None and rival == self._rivals[0] else cards

    def _supply(self, species: int, hand: frozenset[Card], time: float) -> Supply:
        held, loose = HELD * time, LOOSE * self._time
        cards = range(8 * species, 8 * species + 8)
        return supply([held if card in hand else loose if card in self._loose else 0.0 for card in cards])

    def _right(self, species: int, hand: frozenset[Card], gift: Card | None = None) -> tuple[float, float]:
        """The chances that no rival ends with a higher sum, and that none ends with one as high."""
        one, eight = card_of(species, 1), card_of(species, 8)
        mine = sum([VALUE[card] for card in hand if one <= card <= eight]) + self._extra[self._seat][species]
        own_spread = self._spread[self._seat][species] + 9 * self._time + 0.05
        right = sole_right = 1.0
        for rival in self._rivals:
            ends_with, held = self._ends_with[rival], self._held(rival, gift)
            lead = mine - self._extra[rival][species]
            lead -= sum([VALUE[card] for card in held if one <= card <= eight]) * (1 - 0.3 * self._time)
            if self._rulebook and one in hand:
                lead += 8 * (1 if eight in held else ends_with.get(eight, 0))
            elif self._rulebook and eight in hand:
                lead -= 8 * (1 if one in held else ends_with.get(one, 0))
            doubt = math.sqrt(self._spread[rival][species] + own_spread)
            right *= _normal((lead + 0.5) / doubt)
            sole_right *= _normal((lead - 0.5) / doubt)
        return right, sole_right


def _normal(deviations: float) -> float:
    return 0.5 + 0.5 * math.erf(deviations / math.sqrt(2))
