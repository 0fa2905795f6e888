"""Why a move is a good one: from the position alone, or against another move, from a search's facts."""

from typing import TypeAlias

from cogs.games.decko.names import DeckoScene, called, chip_count, label, labels, own_seat
from rules.advice import Advice
from rules.games.decko.abilities import When
from rules.games.decko.designs import SPECIAL_CARDS, face_of
from rules.games.decko.growth import prices
from rules.games.decko.income import PAYERS
from rules.games.decko.model import ROUNDS, SMALLEST_DECK, Buy, Call, Fold, Keep, Move, Phase, Raise, Take
from rules.games.decko.powers import holding, perks_of
from rules.games.decko.words import _
from rules.poker import Category, category_of, hand_name, rank_of, strength
from ui.words import percent, sentences

Found: TypeAlias = Advice[Move]

BLUFF = 0.8
"""A bet is a bluff with less than this much of an even chance at a showdown."""
_LOST, _BETTER, _WORSE = "lost showdown", "better cards", "worse cards"  # not for players
_LOSES_TO, _WINS_WITH = "loses to ", "wins with "  # not for players
_FREE_CARD = _.later("Folding earns a free card.")
# By whether it is a raise, and whether it would nearly always be called.
_BLUFFS = {
    (False, False): _.later("A bet would be a bluff."),
    (False, True): _.later("A bet would be a bluff, and is likely to be called."),
    (True, False): _.later("A raise would be a bluff."),
    (True, True): _.later("A raise would be a bluff, and is likely to be called."),
}
_SHOP = _.later("But losing a showdown lets you shop, and folding does not.")
# `_chips_more` gives these their number.
_PAY_MORE = _.later_plural(
    "Your abilities pay about {number} chip more this way.",
    "Your abilities pay about {number} chips more this way.",
    0,
)
_PROFIT = _.later_plural(
    "In simulated hands, this comes out about {number} chip better.",
    "In simulated hands, this comes out about {number} chips better.",
    0,
)
_PAY_EACH_ROUND = _.later_plural(
    "Your abilities would pay about {number} chip more a round.",
    "Your abilities would pay about {number} chips more a round.",
    0,
)
# Each kind of hand, and one of that kind that beats another.
_HANDS = {
    # Translators: these fill {hand} in "The main threat is {hand}." and "… come from making {hand}."
    Category.HIGH_CARD: (_.later("a high card"), _.later("a higher card")),
    Category.PAIR: (_.later("a pair"), _.later("a better pair or kicker")),
    Category.TWO_PAIR: (_.later("two pair"), _.later("a better two pair")),
    Category.THREE_OF_A_KIND: (_.later("three of a kind"), _.later("a better three of a kind")),
    Category.STRAIGHT: (_.later("a straight"), _.later("a higher straight")),
    Category.FLUSH: (_.later("a flush"), _.later("a higher flush")),
    Category.FULL_HOUSE: (_.later("a full house"), _.later("a higher full house")),
    Category.FOUR_OF_A_KIND: (_.later("four of a kind"), _.later("a better four of a kind")),
    Category.STRAIGHT_FLUSH: (_.later("a straight flush"), _.later("a higher straight flush")),
    Category.FIVE_OF_A_KIND: (_.later("five of a kind"), _.later("a higher five of a kind")),
}


def reason(scene: DeckoScene, move: Move) -> str:
    view, table, seat = scene.view, scene.view.table, own_seat(scene)
    match move:
        case Keep(cards, burn):
            start = _(
                "It starts you with {hand}.",
                hand=hand_name(holding(table.seats[seat].jokers, cards).strength(())),
            )
            if burn is None or table.round == ROUNDS:
                return start
            return sentences(
                start, _("Without {card}, you draw your other cards more often.", card=label(burn))
            )
        case Call() if table.to_call(seat):
            return sentences(_price(scene), _("Your hand, and what else a showdown brings, look worth that."))
        case Fold() if table.to_call(seat):
            return sentences(
                _price(scene), _("Against the betting so far, your hand does not look worth that.")
            )
        case Call():
            return _("Checking keeps you in the hand for nothing.")
        case Fold():
            return _(_FREE_CARD) if table.round < ROUNDS else _("Folding risks no more chips.")
        case Raise() if _adds_nothing(scene):
            return _(
                "Your cards make nothing of their own yet, so this is a bluff: it wins if everyone folds."
            )
        case Raise():
            return _(
                "You have {hand}. Rivals must pay more, or give up a pot of {pot}.",
                hand=hand_name(_strength(scene)),
                pot=table.pot,
            )
        case Take(card):
            lower = sum(rank_of(face_of(other)) < rank_of(card) for other in view.deck)
            return _.plural(
                "It is free, and outranks {some} of your {number} card.",
                "It is free, and outranks {some} of your {number} cards.",
                len(view.deck),
                some=lower,
            )
        case Buy():
            return _payback(scene, move)
    if table.offer:
        return _("Without {cards}, you draw the cards you have more often.", cards=labels(table.offer[::-1]))
    return _.plural(
        "A purchase would have {number} round to pay for itself, and chips kept count at the end.",
        "A purchase would have {number} rounds to pay for itself, and chips kept count at the end.",
        _rounds_left(scene),
    )


def explain(scene: DeckoScene, advice: Found) -> str:
    table = scene.view.table
    if table.phase is Phase.KEEP:
        parts = _keeping(scene, advice)
    elif table.phase is Phase.GROW:
        parts = [_adding(scene, advice)] if table.offer else _buying(scene, advice)
    elif isinstance(advice.best.move, Raise):
        parts = _raising(scene, advice)
    elif isinstance(advice.other.move, Raise):
        parts = _not_raising(scene, advice)
    else:
        parts = (_folding if isinstance(advice.best.move, Fold) else _staying)(scene, advice)
    return sentences(*parts)


def _gains(advice: Found, fact: str, by: float = 0) -> bool:
    return advice.differs(fact, by) and advice.edges[fact].mean > 0


def _chips_more(advice: Found, fact: str, sentence: str) -> str:
    """The sentence, with the chips by which the best move is surely ahead, if it is."""
    return _(sentence, number=round(advice.edges[fact].mean)) if _gains(advice, fact, 0.5) else ""


def _rounds_left(scene: DeckoScene) -> int:
    return ROUNDS - scene.view.table.round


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
    return _(
        "Calling {cost} for a pot of {pot} pays if you win {needed} of the time.",
        cost=cost,
        pot=pot,
        needed=percent(cost / pot),
    )


def _chance(advice: Found) -> str:
    return _("You would win about {chance} of showdowns.", chance=percent(advice.best["showdown"]))


def _odds(scene: DeckoScene, advice: Found) -> str:
    cost, pot = _call(scene)
    if not cost:
        return _chance(advice)
    return _(
        "You would win about {chance} of showdowns, and calling {cost} for a pot of {pot} needs {needed}.",
        chance=percent(advice.best["showdown"]),
        cost=cost,
        pot=pot,
        needed=percent(cost / pot),
    )


def _priced_in(scene: DeckoScene, advice: Found) -> bool:
    cost, pot = _call(scene)
    return advice.best["showdown"] * pot >= cost


def _is_bluff(scene: DeckoScene, advice: Found) -> bool:
    return advice.best["showdown"] * len(scene.view.table.still_in()) < BLUFF


def _threat(scene: DeckoScene, advice: Found) -> str:
    worst = max(Category, key=lambda each: advice.best[_LOSES_TO + each.label])
    if not scene.view.table.board or advice.best[_LOSES_TO + worst.label] < 0.1:
        return ""
    return _("The main threat is {hand}.", hand=_HANDS[worst][worst is category_of(_strength(scene))])


def _draw(scene: DeckoScene, advice: Found) -> str:
    hope = max(Category, key=lambda each: advice.best[_WINS_WITH + each.label])
    wins = advice.best[_WINS_WITH + hope.label]
    if hope <= category_of(_strength(scene)) or wins < 0.1 or 2 * wins <= advice.best["showdown"]:
        return ""
    return _("Most of your wins come from making {hand}.", hand=_HANDS[hope][0])


def _abilities(advice: Found) -> str:
    return _chips_more(advice, "abilities", _PAY_MORE)


def _profit(advice: Found) -> str:
    return _chips_more(advice, "chips", _PROFIT)


def _shop(scene: DeckoScene, advice: Found) -> str:
    useful = scene.view.table.round < ROUNDS and _gains(advice, _LOST, 0.1)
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
            else _("You are behind late in the match, and need this pot.")
        )
    return (
        "" if isinstance(advice.best.move, Raise) else _("Late in the match, this guards your lead better.")
    )


def _folding(scene: DeckoScene, advice: Found) -> list[str]:
    table, seat = scene.view.table, own_seat(scene)
    cost, why = table.to_call(seat), ""
    if _priced_in(scene, advice):
        more_to_pay = len(table.board) < 5 and 0 < cost < table.seats[seat].chips
        why = (
            _abilities(advice)
            or (_("But staying to the end may cost more bets.") if more_to_pay else "")
            or _score(scene, advice)
            or (_FREE_CARD if table.round < ROUNDS else "")
        )
    return [_odds(scene, advice), why, _threat(scene, advice)]


def _worth_a_loss(scene: DeckoScene, advice: Found) -> str:
    """What a call brings besides the pot."""
    if (paid := round(advice.best["abilities"])) and paid > advice.best["showdown"] * _call(scene)[1] / 2:
        return _.plural(
            "But your abilities would pay about {number} chip.",
            "But your abilities would pay about {number} chips.",
            paid,
        )
    if scene.view.table.round < ROUNDS and advice.best[_LOST] > 0.2:
        return _SHOP
    return ""


def _staying(scene: DeckoScene, advice: Found) -> list[str]:
    if not scene.view.table.to_call(own_seat(scene)):
        return [_chance(advice), _("Checking keeps that chance for nothing.")]
    if _priced_in(scene, advice):
        return [_odds(scene, advice), _draw(scene, advice) or _abilities(advice)]
    why = _abilities(advice) or _shop(scene, advice) or _profit(advice) or _score(scene, advice)
    return [_odds(scene, advice), why]


def _raising(scene: DeckoScene, advice: Found) -> list[str]:
    table, wins = scene.view.table, percent(advice.best["showdown"])
    # How often rivals fold depends on who they are, so it is given no figure.
    folds = _gains(advice, "unopposed", 0.05)
    if _is_bluff(scene, advice):
        risk = table.to_raise(own_seat(scene))
        return [
            _("This is a bluff: you would win only about {chance} of showdowns.", chance=wins),
            _.plural(
                "It risks {number} chip to take the pot of {pot} if everyone folds.",
                "It risks {number} chips to take the pot of {pot} if everyone folds.",
                risk,
                pot=table.pot,
            )
            if folds
            else "",
            _score(scene, advice) or _draw(scene, advice) or _profit(advice),
        ]
    players = len(table.still_in())
    if advice.best["showdown"] * players < 2 - BLUFF:
        why = _("Putting in more can also win the pot without one.") if folds else _score(scene, advice)
        even = _(
            "You would win about {chance} of showdowns, where an even share is {share}.",
            chance=wins,
            share=percent(1 / players),
        )
        return [even, why, _profit(advice)]
    if players > 2:
        value = _.plural(
            "You would win about {chance} of showdowns among {number} player, so make the others pay.",
            "You would win about {chance} of showdowns among {number} players, so make the others pay.",
            players,
            chance=wins,
        )
    else:
        value = _("You would win about {chance} of showdowns, so make your rival pay.", chance=wins)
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
        why = _("Putting in more would drive out the hands that you beat.")
    else:
        why = _("Putting in more would cost you more when you are beaten.")
    return [*odds, why, "" if odds[1] else _abilities(advice) or _threat(scene, advice) or _profit(advice)]


def _keeping(scene: DeckoScene, advice: Found) -> list[str]:
    best, other = advice.best.move, advice.other.move
    assert isinstance(best, Keep) and isinstance(other, Keep)
    if best.cards == other.cards:
        return [_abilities(advice) or _burning(scene, advice)]
    ours, theirs = (percent(line["showdown"]) for line in (advice.best, advice.other))
    if _gains(advice, "showdown"):
        wins = _(
            "With {cards} you would win about {chance} of showdowns, against {other_chance} with {others}.",
            cards=labels(best.cards[::-1]),
            chance=ours,
            other_chance=theirs,
            others=labels(other.cards[::-1]),
        )
        return [wins, _abilities(advice)]
    why = _abilities(advice) or (_burning(scene, advice) if best.burn != other.burn else _profit(advice))
    if advice.differs("showdown"):
        return [
            why,
            _(
                "You would win about {chance} of showdowns, though, against {other_chance} the other way.",
                chance=ours,
                other_chance=theirs,
            ),
        ]
    return [why, _("Either way, you would win about {chance} of showdowns.", chance=ours)]


def _burning(scene: DeckoScene, advice: Found) -> str:
    best, other, others = advice.best.move, advice.other.move, len(scene.view.deck) - 1
    assert isinstance(best, Keep) and isinstance(other, Keep)
    if scene.view.table.round == ROUNDS:
        return _("This is the last draw, so what is left in your deck no longer matters.")
    if other.burn is not None and (best.burn is None or _gains(advice, _BETTER)):
        if worse := round(advice.other[_WORSE]):
            return _.plural(
                (
                    "A burnt card never comes back, "
                    "and {card} is worth more to you than {some} of your other {number} card."
                ),
                (
                    "A burnt card never comes back, "
                    "and {card} is worth more to you than {some} of your other {number} cards."
                ),
                others,
                card=label(other.burn),
                some=worse,
            )
        return _(
            "{card} is your weakest card, but burning it would change your draws little.",
            card=label(other.burn),
        )
    assert best.burn is not None
    return _.plural(
        (
            "{card} is worth less to you than {some} of your other {number} card. Burn it, "
            "and you draw those more often."
        ),
        (
            "{card} is worth less to you than {some} of your other {number} cards. Burn it, "
            "and you draw those more often."
        ),
        others,
        card=label(best.burn),
        some=round(advice.best[_BETTER]),
    )


def _adding(scene: DeckoScene, advice: Found) -> str:
    best, other, size = advice.best.move, advice.other.move, len(scene.view.deck)
    if not isinstance(best, Take):
        assert isinstance(other, Take)
        return _.plural(
            (
                "{card} is worth less to you than {some} of your {number} card, "
                "and you would draw those less often."
            ),
            (
                "{card} is worth less to you than {some} of your {number} cards, "
                "and you would draw those less often."
            ),
            size,
            card=label(other.card),
            some=round(advice.other[_BETTER]),
        )
    worse = round(advice.best[_WORSE])
    if isinstance(other, Take) and _gains(advice, _WORSE) and advice.other[_WORSE]:
        return _.plural(
            "{card} is worth more to you than {some} of your {number} card, and {other} more than {fewer}.",
            "{card} is worth more to you than {some} of your {number} cards, and {other} more than {fewer}.",
            size,
            card=label(best.card),
            some=worse,
            other=label(other.card),
            fewer=round(advice.other[_WORSE]),
        )
    if 2 * worse < size:
        if PAYERS[When.BURN].keys() & scene.view.table.seats[own_seat(scene)].jokers:
            return _(
                "{card} is weak, but it is one more card that you are paid to burn.", card=label(best.card)
            )
        return _(
            "{card} is no better than most of your cards, but you can burn it, or a weaker one, later.",
            card=label(best.card),
        )
    return _.plural(
        "{card} is free, and worth more to you than {some} of your {number} card.",
        "{card} is free, and worth more to you than {some} of your {number} cards.",
        size,
        card=label(best.card),
        some=worse,
    )


def _cost(scene: DeckoScene, move: Move) -> int:
    return prices(scene.view.table, own_seat(scene))[move.design] if isinstance(move, Buy) else 0


def _payback(scene: DeckoScene, move: Buy) -> str:
    if not (cost := _cost(scene, move)):
        return _("{card} costs you nothing.", card=called(move.design))
    return _.plural(
        "{card} costs {cost}, and has {number} round to earn that back.",
        "{card} costs {cost}, and has {number} rounds to earn that back.",
        _rounds_left(scene),
        card=called(move.design),
        cost=cost,
    )


def _unseen_use(scene: DeckoScene, move: Buy) -> str:
    """What a joker is for, where one simulated hand cannot show it."""
    perks = perks_of((move.design,))
    if perks.foreseen:
        return _("Seeing the board early tells you which hands to bet and which to fold.")
    if perks.discount:
        return _("Each later purchase would cost you less.")
    if move.design in PAYERS[When.BURN]:
        return _.plural(
            "Your deck has {number} card to spare for it.",
            "Your deck has {number} cards to spare for it.",
            len(scene.view.deck) - SMALLEST_DECK,
        )
    return ""


def _too_dear(scene: DeckoScene, advice: Found, name: str, chips: int) -> str:
    more, left = chip_count(chips), _rounds_left(scene)
    if advice.close:
        return _.plural(
            "This saves {chips}, which {card} would have {number} round to earn back.",
            "This saves {chips}, which {card} would have {number} rounds to earn back.",
            left,
            chips=more,
            card=called(name),
        )
    return _.plural(
        "This saves {chips}, which {card} is unlikely to earn back in {number} round.",
        "This saves {chips}, which {card} is unlikely to earn back in {number} rounds.",
        left,
        chips=more,
        card=called(name),
    )


def _stronger(advice: Found, best: Buy) -> str:
    if not _gains(advice, "showdown", 0.01):
        return ""
    other = advice.other.move
    ours, theirs = (percent(line["showdown"]) for line in (advice.best, advice.other))
    if not isinstance(other, Buy):
        return _(
            "With {card} you would win about {chance} of showdowns, against {other_chance} now.",
            card=called(best.design),
            chance=ours,
            other_chance=theirs,
        )
    if other.design == best.design:
        assert best.replace and other.replace
        return _(
            "Keeping {kept}, you would win about {chance} of showdowns, against {other_chance} with {lost}.",
            kept=called(other.replace),
            chance=ours,
            other_chance=theirs,
            lost=called(best.replace),
        )
    return _(
        "With {card} you would win about {chance} of showdowns, against {other_chance} with {other}.",
        card=called(best.design),
        chance=ours,
        other_chance=theirs,
        other=called(other.design),
    )


def _buying(scene: DeckoScene, advice: Found) -> list[str]:
    best, other = advice.best.move, advice.other.move
    saved = _cost(scene, other) - _cost(scene, best)
    if not isinstance(best, Buy):
        assert isinstance(other, Buy)
        lost = _("It also keeps {kept}.", kept=called(other.replace)) if other.replace else ""
        if saved:
            return [_too_dear(scene, advice, other.design, saved), lost]
        return [_("{card} is free, but it would add little to what you have.", card=called(other.design))]
    why = _stronger(advice, best) or _chips_more(advice, "abilities", _PAY_EACH_ROUND)
    if isinstance(other, Buy) and other.design == best.design:
        assert best.replace and other.replace
        return [
            why
            or _(
                "Either way you get {card}; this keeps {kept} rather than {lost}.",
                card=called(best.design),
                kept=called(other.replace),
                lost=called(best.replace),
            )
        ]
    why = why or _unseen_use(scene, best)
    if not why and best.design in SPECIAL_CARDS and (worse := round(advice.best[_WORSE])):
        why = _.plural(
            "{card} is worth more to you than {some} of your {number} card.",
            "{card} is worth more to you than {some} of your {number} cards.",
            len(scene.view.deck),
            card=called(best.design),
            some=worse,
        )
    if isinstance(other, Buy) and saved > 0:
        return [why, _too_dear(scene, advice, other.design, saved)]
    return [why, _payback(scene, best)]
