"""Why a move is a good one: from the position alone, or against another move, from a search's facts."""

from typing import TypeAlias

from cogs.games.decko.names import DeckoScene, label, labels, own_seat
from rules.advice import Advice
from rules.games.decko.abilities import When
from rules.games.decko.designs import SPECIAL_CARDS, face_of
from rules.games.decko.growth import prices
from rules.games.decko.income import PAYERS
from rules.games.decko.model import ROUNDS, SMALLEST_DECK, Buy, Call, Fold, Keep, Move, Phase, Raise, Take
from rules.games.decko.powers import holding, perks_of
from rules.poker import Category, category_of, hand_name, rank_of, strength
from ui.words import count, percent

Found: TypeAlias = Advice[Move]

BLUFF = 0.8
"""A bet is a bluff with less than this much of an even chance at a showdown."""
_FREE_CARD = "Folding earns a free card."
# By whether it is a raise, and whether it would nearly always be called.
_BLUFFS = {
    (False, False): "A bet would be a bluff.",
    (False, True): "A bet would be a bluff, and is likely to be called.",
    (True, False): "A raise would be a bluff.",
    (True, True): "A raise would be a bluff, and is likely to be called.",
}
_SHOP = "But losing a showdown lets you shop, and folding does not."
# Each kind of hand, and one of that kind that beats another.
_HANDS = {
    Category.HIGH_CARD: ("a high card", "a higher card"),
    Category.PAIR: ("a pair", "a better pair or kicker"),
    Category.TWO_PAIR: ("two pair", "a better two pair"),
    Category.THREE_OF_A_KIND: ("three of a kind", "a better three of a kind"),
    Category.STRAIGHT: ("a straight", "a higher straight"),
    Category.FLUSH: ("a flush", "a higher flush"),
    Category.FULL_HOUSE: ("a full house", "a higher full house"),
    Category.FOUR_OF_A_KIND: ("four of a kind", "a better four of a kind"),
    Category.STRAIGHT_FLUSH: ("a straight flush", "a higher straight flush"),
    Category.FIVE_OF_A_KIND: ("five of a kind", "a higher five of a kind"),
}


def reason(scene: DeckoScene, move: Move) -> str:
    view, table, seat = scene.view, scene.view.table, own_seat(scene)
    match move:
        case Keep(cards, burn):
            start = f"It starts you with {hand_name(holding(table.seats[seat].jokers, cards).strength(()))}."
            if burn is None or table.round == ROUNDS:
                return start
            return f"{start} Without {label(burn)}, you draw your other cards more often."
        case Call() if table.to_call(seat):
            return f"{_price(scene)} Your hand, and what else a showdown brings, look worth that."
        case Fold() if table.to_call(seat):
            return f"{_price(scene)} Against the betting so far, your hand does not look worth that."
        case Call():
            return "Checking keeps you in the hand for nothing."
        case Fold():
            return _FREE_CARD if table.round < ROUNDS else "Folding risks no more chips."
        case Raise() if _adds_nothing(scene):
            return "Your cards make nothing of their own yet, so this is a bluff: it wins if everyone folds."
        case Raise():
            return (
                f"You have {hand_name(_strength(scene))}. Rivals must pay more, "
                f"or give up a pot of {table.pot}."
            )
        case Take(card):
            lower = sum(rank_of(face_of(other)) < rank_of(card) for other in view.deck)
            return f"It is free, and outranks {lower} of your {len(view.deck)} cards."
        case Buy():
            return _payback(scene, move)
    if table.offer:
        return f"Without {labels(table.offer[::-1])}, you draw the cards you have more often."
    return f"A purchase would have {_rounds_left(scene)} to pay for itself, and chips kept count at the end."


def explain(scene: DeckoScene, advice: Found) -> str:
    table = scene.view.table
    if table.phase is Phase.KEEP:
        sentences = _keeping(scene, advice)
    elif table.phase is Phase.GROW:
        sentences = [_adding(scene, advice)] if table.offer else _buying(scene, advice)
    elif isinstance(advice.best.move, Raise):
        sentences = _raising(scene, advice)
    elif isinstance(advice.other.move, Raise):
        sentences = _not_raising(scene, advice)
    else:
        sentences = (_folding if isinstance(advice.best.move, Fold) else _staying)(scene, advice)
    return " ".join(filter(None, sentences))


def _gains(advice: Found, fact: str, by: float = 0) -> bool:
    return advice.differs(fact, by) and advice.edges[fact].mean > 0


def _chips_more(advice: Found, fact: str, sentence: str) -> str:
    """The sentence, with the chips by which the best move is surely ahead, if it is."""
    return sentence.format(count(round(advice.edges[fact].mean), "chip")) if _gains(advice, fact, 0.5) else ""


def _rounds_left(scene: DeckoScene) -> str:
    return count(ROUNDS - scene.view.table.round, "round")


def _strength(scene: DeckoScene) -> int:
    view = scene.view
    return holding(view.table.seats[own_seat(scene)].jokers, view.hand).strength(
        view.table.board + view.river
    )


def _adds_nothing(scene: DeckoScene) -> bool:
    board, value = scene.view.table.board, _strength(scene)
    return bool(board) and (
        category_of(value) is Category.HIGH_CARD or hand_name(value) == hand_name(strength(board))
    )


def _call(scene: DeckoScene) -> tuple[int, int]:
    """Its cost, and the pot that it plays for. A short stack cannot win what it has not matched."""
    table, seat = scene.view.table, own_seat(scene)
    cost = table.to_call(seat)
    return cost, cost + sum(min(player.paid, table.seats[seat].paid + cost) for player in table.seats)


def _price(scene: DeckoScene) -> str:
    cost, pot = _call(scene)
    return f"Calling {cost} for a pot of {pot} pays if you win {percent(cost / pot)} of the time."


def _chance(advice: Found) -> str:
    return f"You would win about {percent(advice.best['showdown'])} of showdowns."


def _odds(scene: DeckoScene, advice: Found) -> str:
    cost, pot = _call(scene)
    if not cost:
        return _chance(advice)
    return (
        f"You would win about {percent(advice.best['showdown'])} of showdowns, "
        f"and calling {cost} for a pot of {pot} needs {percent(cost / pot)}."
    )


def _priced_in(scene: DeckoScene, advice: Found) -> bool:
    cost, pot = _call(scene)
    return advice.best["showdown"] * pot >= cost


def _is_bluff(scene: DeckoScene, advice: Found) -> bool:
    return advice.best["showdown"] * len(scene.view.table.still_in()) < BLUFF


def _threat(scene: DeckoScene, advice: Found) -> str:
    worst = max(Category, key=lambda each: advice.best[f"loses to {each.label}"])
    if not scene.view.table.board or advice.best[f"loses to {worst.label}"] < 0.1:
        return ""
    return f"The main threat is {_HANDS[worst][worst is category_of(_strength(scene))]}."


def _draw(scene: DeckoScene, advice: Found) -> str:
    hope = max(Category, key=lambda each: advice.best[f"wins with {each.label}"])
    wins = advice.best[f"wins with {hope.label}"]
    if hope <= category_of(_strength(scene)) or wins < 0.1 or 2 * wins <= advice.best["showdown"]:
        return ""
    return f"Most of your wins come from making {_HANDS[hope][0]}."


def _abilities(advice: Found) -> str:
    return _chips_more(advice, "abilities", "Your abilities pay about {} more this way.")


def _profit(advice: Found) -> str:
    return _chips_more(advice, "chips", "In simulated hands, this comes out about {} better.")


def _shop(scene: DeckoScene, advice: Found) -> str:
    useful = scene.view.table.round < ROUNDS and _gains(advice, "lost showdown", 0.1)
    return _SHOP if useful else ""


def _score(scene: DeckoScene, advice: Found) -> str:
    """Late in a match, the move that wins it most often need not be the one that wins the most chips."""
    table, seat = scene.view.table, own_seat(scene)
    if advice.close or table.round < ROUNDS - 2:
        return ""
    rival = max(player.score for other, player in enumerate(table.seats) if other != seat)
    if table.seats[seat].score < rival:
        return (
            ""
            if isinstance(advice.best.move, Fold)
            else "You are behind late in the match, and need this pot."
        )
    return "" if isinstance(advice.best.move, Raise) else "Late in the match, this guards your lead better."


def _folding(scene: DeckoScene, advice: Found) -> list[str]:
    table, seat = scene.view.table, own_seat(scene)
    cost, why = table.to_call(seat), ""
    if _priced_in(scene, advice):
        more_to_pay = len(table.board) < 5 and 0 < cost < table.seats[seat].chips
        why = (
            _abilities(advice)
            or "But staying to the end may cost more bets." * more_to_pay
            or _score(scene, advice)
            or _FREE_CARD * (table.round < ROUNDS)
        )
    return [_odds(scene, advice), why, _threat(scene, advice)]


def _worth_a_loss(scene: DeckoScene, advice: Found) -> str:
    """What a call brings besides the pot."""
    if (paid := round(advice.best["abilities"])) and paid > advice.best["showdown"] * _call(scene)[1] / 2:
        return f"But your abilities would pay about {count(paid, 'chip')}."
    if scene.view.table.round < ROUNDS and advice.best["lost showdown"] > 0.2:
        return _SHOP
    return ""


def _staying(scene: DeckoScene, advice: Found) -> list[str]:
    if not scene.view.table.to_call(own_seat(scene)):
        return [_chance(advice), "Checking keeps that chance for nothing."]
    if _priced_in(scene, advice):
        return [_odds(scene, advice), _draw(scene, advice) or _abilities(advice)]
    why = _abilities(advice) or _shop(scene, advice) or _profit(advice) or _score(scene, advice)
    return [_odds(scene, advice), why]


def _raising(scene: DeckoScene, advice: Found) -> list[str]:
    table, wins = scene.view.table, percent(advice.best["showdown"])
    # How often rivals fold depends on who they are, so it is given no figure.
    folds = _gains(advice, "unopposed", 0.05)
    if _is_bluff(scene, advice):
        risk = count(table.to_raise(own_seat(scene)), "chip")
        return [
            f"This is a bluff: you would win only about {wins} of showdowns.",
            f"It risks {risk} to take the pot of {table.pot} if everyone folds." if folds else "",
            _score(scene, advice) or _draw(scene, advice) or _profit(advice),
        ]
    players = len(table.still_in())
    if advice.best["showdown"] * players < 2 - BLUFF:
        why = "Putting in more can also win the pot without one." if folds else _score(scene, advice)
        even = f"You would win about {wins} of showdowns, where an even share is {percent(1 / players)}."
        return [even, why, _profit(advice)]
    if players > 2:
        value = f"You would win about {wins} of showdowns among {players} players, so make the others pay."
    else:
        value = f"You would win about {wins} of showdowns, so make your rival pay."
    return [value, _profit(advice) or _score(scene, advice)]


def _not_raising(scene: DeckoScene, advice: Found) -> list[str]:
    table, seat = scene.view.table, own_seat(scene)
    calls_short = isinstance(advice.best.move, Call) and not _priced_in(scene, advice)
    odds = [_odds(scene, advice), _worth_a_loss(scene, advice) if calls_short else ""]
    if _is_bluff(scene, advice):
        risk = table.to_raise(seat)
        hopeless = advice.other["unopposed"] < risk / (risk + table.pot) / 2
        bluff = _BLUFFS[bool(table.bets), hopeless]
        return [*odds, bluff, "" if odds[1] else _threat(scene, advice) or _profit(advice)]
    if isinstance(advice.best.move, Fold):
        return _folding(scene, advice)
    if advice.differs("unopposed", 0.1) and advice.edges["unopposed"].mean < 0:
        why = "Putting in more would drive out the hands that you beat."
    else:
        why = "Putting in more would cost you more when you are beaten."
    return [*odds, why, "" if odds[1] else _abilities(advice) or _threat(scene, advice) or _profit(advice)]


def _keeping(scene: DeckoScene, advice: Found) -> list[str]:
    best, other = advice.best.move, advice.other.move
    assert isinstance(best, Keep) and isinstance(other, Keep)
    if best.cards == other.cards:
        return [_abilities(advice) or _burning(scene, advice)]
    ours, theirs = (percent(line["showdown"]) for line in (advice.best, advice.other))
    if _gains(advice, "showdown"):
        wins = (
            f"With {labels(best.cards[::-1])} you would win about {ours} of showdowns, "
            f"against {theirs} with {labels(other.cards[::-1])}."
        )
        return [wins, _abilities(advice)]
    why = _abilities(advice) or (_burning(scene, advice) if best.burn != other.burn else _profit(advice))
    if advice.differs("showdown"):
        return [why, f"You would win about {ours} of showdowns, though, against {theirs} the other way."]
    return [why, f"Either way, you would win about {ours} of showdowns."]


def _burning(scene: DeckoScene, advice: Found) -> str:
    best, other, others = advice.best.move, advice.other.move, len(scene.view.deck) - 1
    assert isinstance(best, Keep) and isinstance(other, Keep)
    if scene.view.table.round == ROUNDS:
        return "This is the last draw, so what is left in your deck no longer matters."
    if other.burn is not None and (best.burn is None or _gains(advice, "better cards")):
        if worse := round(advice.other["worse cards"]):
            return (
                f"A burnt card never comes back, and {label(other.burn)} is worth more to you "
                f"than {worse} of your other {others} cards."
            )
        return f"{label(other.burn)} is your weakest card, but burning it would change your draws little."
    assert best.burn is not None
    return (
        f"{label(best.burn)} is worth less to you than {round(advice.best['better cards'])} of your other "
        f"{others} cards. Burn it, and you draw those more often."
    )


def _adding(scene: DeckoScene, advice: Found) -> str:
    best, other, size = advice.best.move, advice.other.move, len(scene.view.deck)
    if not isinstance(best, Take):
        assert isinstance(other, Take)
        return (
            f"{label(other.card)} is worth less to you than {round(advice.other['better cards'])} of your "
            f"{size} cards, and you would draw those less often."
        )
    worse = round(advice.best["worse cards"])
    if isinstance(other, Take) and _gains(advice, "worse cards") and advice.other["worse cards"]:
        return (
            f"{label(best.card)} is worth more to you than {worse} of your {size} cards, "
            f"and {label(other.card)} more than {round(advice.other['worse cards'])}."
        )
    if 2 * worse < size:
        if PAYERS[When.BURN].keys() & scene.view.table.seats[own_seat(scene)].jokers:
            return f"{label(best.card)} is weak, but it is one more card that you are paid to burn."
        return (
            f"{label(best.card)} is no better than most of your cards, but you can burn it, "
            "or a weaker one, later."
        )
    return f"{label(best.card)} is free, and worth more to you than {worse} of your {size} cards."


def _cost(scene: DeckoScene, move: Move) -> int:
    return prices(scene.view.table, own_seat(scene))[move.design] if isinstance(move, Buy) else 0


def _payback(scene: DeckoScene, move: Buy) -> str:
    if not (cost := _cost(scene, move)):
        return f"{move.design} costs you nothing."
    return f"{move.design} costs {cost}, and has {_rounds_left(scene)} to earn that back."


def _unseen_use(scene: DeckoScene, move: Buy) -> str:
    """What a joker is for, where one simulated hand cannot show it."""
    perks = perks_of((move.design,))
    if perks.foreseen:
        return "Seeing the board early tells you which hands to bet and which to fold."
    if perks.discount:
        return "Each later purchase would cost you less."
    if move.design in PAYERS[When.BURN]:
        return f"Your deck has {count(len(scene.view.deck) - SMALLEST_DECK, 'card')} to spare for it."
    return ""


def _too_dear(scene: DeckoScene, advice: Found, name: str, chips: int) -> str:
    more, left = count(chips, "chip"), _rounds_left(scene)
    if advice.close:
        return f"This saves {more}, which {name} would have {left} to earn back."
    return f"This saves {more}, which {name} is unlikely to earn back in {left}."


def _stronger(advice: Found, best: Buy) -> str:
    if not _gains(advice, "showdown", 0.01):
        return ""
    other = advice.other.move
    ours, theirs = (percent(line["showdown"]) for line in (advice.best, advice.other))
    if not isinstance(other, Buy):
        return f"With {best.design} you would win about {ours} of showdowns, against {theirs} now."
    if other.design == best.design:
        return (
            f"Keeping {other.replace}, you would win about {ours} of showdowns, "
            f"against {theirs} with {best.replace}."
        )
    return (
        f"With {best.design} you would win about {ours} of showdowns, against {theirs} with {other.design}."
    )


def _buying(scene: DeckoScene, advice: Found) -> list[str]:
    best, other = advice.best.move, advice.other.move
    saved = _cost(scene, other) - _cost(scene, best)
    if not isinstance(best, Buy):
        assert isinstance(other, Buy)
        lost = f"It also keeps {other.replace}." if other.replace else ""
        if saved:
            return [_too_dear(scene, advice, other.design, saved), lost]
        return [f"{other.design} is free, but it would add little to what you have."]
    why = _stronger(advice, best) or _chips_more(
        advice, "abilities", "Your abilities would pay about {} more a round."
    )
    if isinstance(other, Buy) and other.design == best.design:
        return [
            why or f"Either way you get {best.design}; this keeps {other.replace} rather than {best.replace}."
        ]
    why = why or _unseen_use(scene, best)
    if not why and best.design in SPECIAL_CARDS and (worse := round(advice.best["worse cards"])):
        why = f"{best.design} is worth more to you than {worse} of your {len(scene.view.deck)} cards."
    if isinstance(other, Buy) and saved > 0:
        return [why, _too_dear(scene, advice, other.design, saved)]
    return [why, _payback(scene, best)]
