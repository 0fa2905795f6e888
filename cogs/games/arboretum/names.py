"""What Arboretum's cards, spots and pieces are called."""

from functools import lru_cache

from cogs.games.arboretum.faces import TREES, tree_of
from rules.games.arboretum.garden import SPECIES, VALUE, Card, Garden, Spot, open_spots
from rules.games.arboretum.model import Table, View
from rules.games.arboretum.scoring import cancelled
from rules.games.arboretum.words import _
from ui.words import letter

DECK_PIECE = "deck"


def card_name(card: Card) -> str:
    # Translators: a card, as in "Fir 3".
    return _("{species} {value}", species=tree_of(card).name, value=VALUE[card])


def amount_in(species: int, amount: int) -> str:
    # Translators: a sum in hand or a path's points, as an item of a list: "9 in Fir".
    return _("{amount} in {species}", amount=amount, species=TREES[species].name)


def scoring_name(table: Table) -> str:
    return _("Rulebook scoring") if table.rulebook else _("Simple scoring")


def spot_letters(garden: Garden) -> dict[Spot, str]:
    return _letters(tuple(garden))


@lru_cache(maxsize=64)
def _letters(planted: tuple[Spot, ...]) -> dict[Spot, str]:
    """Kept, because each of some hundreds of moves asks for them."""
    return {spot: letter(index) for index, spot in enumerate(open_spots(dict.fromkeys(planted, 0)))}


def held_values(view: View, seat: int, species: int) -> list[str]:
    """A revealed hand's cards of one species. An 8 that counts for nothing is in brackets."""
    void = cancelled(view.revealed, view.table.rulebook)
    held = sorted(card for card in view.revealed[seat] if SPECIES[card] == species)
    return [f"({VALUE[card]})" if card in void else str(VALUE[card]) for card in held]


def card_piece(card: Card) -> str:
    """No two cards are alike, so one that is face up is known wherever it lies."""
    return f"card:{card}"


def pile_piece(seat: int) -> str:
    return f"pile:{seat}"


def spot_piece(spot: Spot) -> str:
    return f"spot:{spot}"
