"""What a hint can say of a move: the chance of winning the showdown, alone and with later help."""

from random import Random

from ai.games.hellofadeal.odds import Odds
from rules.contract import Game
from rules.games.hellofadeal.actions import bet_power, finish_swap, use_favor
from rules.games.hellofadeal.cards import FAVORS, SALVAGE
from rules.games.hellofadeal.model import RIVER, State, View
from rules.games.hellofadeal.moves import POWER_OF, Give, Move, UseFavor
from rules.games.hellofadeal.strengths import player_strength

WINS = "wins"
"""After the move, with no further help. For a fold, it is the chance given up."""
WITH_SALVAGE = "with Salvage"
"""If the best discard is taken at the river, wherever that makes a better hand."""


def with_favor(favor: int) -> str:
    return f"with {FAVORS[favor].name}"


def facts_of(
    game: Game[State, View, Move], deal: State, seat: int, move: Move, rng: Random
) -> dict[str, float]:
    _change_cards(deal, seat, move)
    view, table = game.view(deal, seat), deal.table
    player, odds = table.seats[seat], Odds(view, rng, 1)
    effects = table.effects(player)
    facts = {WINS: odds.chance(effects, view.hand)}
    if table.street == RIVER:
        return facts
    for favor in player.favors:
        gift = FAVORS[favor].effects
        facts[with_favor(favor)] = odds.chance(effects + gift, view.hand, gift.draw)
    if not effects.no_powers and SALVAGE not in player.powers + player.flipped:
        facts[WITH_SALVAGE] = _salvaged(game, deal, seat, rng)
    return facts


def _change_cards(deal: State, seat: int, move: Move) -> None:
    """All that the move does to the cards, without ending the turn."""
    if isinstance(move, UseFavor):
        use_favor(deal, seat, move)
    elif isinstance(move, Give):
        finish_swap(deal, seat, move.card)
    elif type(move) in POWER_OF:
        bet_power(deal, seat, move)
        if deal.table.swapper is not None and (teammate := deal.table.mover) is not None:
            finish_swap(deal, teammate, deal.hands[teammate][0])


def _salvaged(game: Game[State, View, Move], deal: State, seat: int, rng: Random) -> float:
    table, hand = deal.table, deal.hands[seat]
    effects, dealt = table.effects(table.seats[seat]), len(deal.coming) - table.boss.effects.hidden_river
    table.discards += [deal.deck.pop() for _ in range(RIVER - table.street)]
    table.board += deal.coming[:dealt]
    del deal.coming[:dealt]
    hands = [[take, *(other for other in hand if other != card)] for take in table.discards for card in hand]
    best = max([hand, *hands], key=lambda each: player_strength(table, effects, each, table.board))
    return Odds(game.view(deal, seat), rng, 1).chance(effects, best)
