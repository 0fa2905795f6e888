"""What happened, in sentences. A seat's story also has what only that seat saw."""

from collections.abc import Sequence

from cogs.games.heroes.names import (
    DECK_PIECE,
    DIRECTION_PIECE,
    POWER_PIECE,
    HeroesScene,
    backs_piece,
    card_name,
    card_names,
    card_piece,
    guard_piece,
    seat_piece,
    secret_piece,
    secrets_in_force,
    turn_name,
    turned_up,
)
from rules.games.heroes import legal
from rules.games.heroes.cards import (
    ARCHER,
    BEATEN,
    COURIER,
    FENCER,
    JAILER,
    JESTER,
    MARINER,
    MIMIC,
    NUMBER,
    PEDLAR,
    REBEL,
    SEER,
    SIGN,
    SIGN_NAMES,
    SLAYER,
    WARDEN,
    WIZARD,
    Cards,
    unpack,
)
from rules.games.heroes.model import (
    Dealt,
    Duelled,
    Event,
    Passed,
    Play,
    Played,
    RanDry,
    Reshuffled,
    RoundEnded,
    Secret,
    Seen,
    Slew,
    Swapped,
    Table,
    TurnedUp,
    View,
)
from rules.games.heroes.words import _
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import listed, sentences

# Translators: two or more players.
_DREW = _.later("{names} could not play, and drew.")
# Translators: two or more players.
_STUCK = _.later("{names} could not play, and no card was left.")
_ACTED = {
    COURIER: _.later("{name} played {card} to go again."),
    JAILER: _.later("{name} played {card}, skipping {rival}."),
    SEER: _.later("{name} played {card} to see {rival}'s hand."),
    MIMIC: _.later("{name} played {card} as {sign}."),
    PEDLAR: _.later("{name} played {card} to swap with {rival}."),
    REBEL: _.later("{name} played {card}, asking for {wanted}."),
    WARDEN: _.later("{name} played {card} for a guard."),
    ARCHER: _.later("{name} played {card}: {rival} must draw."),
    WIZARD: _.later("{name} played {card}, and shed {cards}."),
}


def story(scene: HeroesScene) -> list[str]:
    view = scene.view
    turns = {event.turn for event in view.log if isinstance(event, Played)}
    older = [secret for secret in secrets_in_force(view) if secret.turn not in turns]
    return [*recalled(older, scene.names, 1800), *(line.text for line in _lines(view.log, scene))]


def tell(passage: Passage[View, Play]) -> list[Told]:
    before, after = passage.before.view, passage.after
    # The deal is no move, so what happened in it is told with the first.
    first_move = turned_up(before) or before.table.turn == 0
    opening = _lines(before.log, passage.before) if first_move else []
    told = _lines(passage.events, after, _drawn(passage))
    if passage.seat == passage.reader and len(legal.moves(before.table, passage.seat, before.hand)) == 1:
        # It may have been played for them, so they may not know which card went.
        first = next(i for i, line in enumerate(told) if line.seat == passage.seat)
        told[first] = told[first]._replace(weight=max(told[first].weight, Weight.RESULT))
    return [*(line._replace(weight=Weight.ROUTINE) for line in opening), *told]


def _drawn(passage: Passage[View, Play]) -> Cards:
    """The reader's new cards. One that they just shed can be among them, if the deck was remade."""
    before, after = passage.before.view, passage.after.view
    kept, hand = before.hand, after.hand
    for event in passage.events:
        if isinstance(event, RoundEnded) and passage.reader is not None:
            hand = event.hands[passage.reader]
        if isinstance(event, Played) and event.seat == passage.reader:
            kept &= ~(1 << event.card | event.shed)
    for secret in after.secrets[len(before.secrets) :]:
        if isinstance(secret, Swapped):
            kept |= 1 << secret.got
    return hand & ~kept


def _lines(events: Sequence[Event], scene: HeroesScene, drawn: Cards = 0) -> list[Told]:
    """`scene` is where the events led. The reader's `drawn` cards are named together, at their last draw."""
    view, names = scene.view, scene.names
    secrets = {secret.turn: secret for secret in view.secrets}
    ends = [(event.turn, event.hands) for event in events if isinstance(event, RoundEnded)]
    last_cards = {
        (turn - 1, seat)
        for turn, hands in (*ends, (view.table.turn, view.hand_sizes))
        for seat, hand in enumerate(hands)
        if not hand
    }
    told, unpaid, last_draw = list[Told](), list[int](), 0
    for event in events:
        drawers: Sequence[int] = ()
        match event:
            case RanDry(seat):
                unpaid.append(seat)
                continue
            case Reshuffled():
                told.append(Told(_("The played cards became a new deck."), pieces=[DECK_PIECE]))
            case TurnedUp(card, opener):
                text = _("The {card} was turned up for {name}.", card=card_name(card), name=names[opener])
                told.append(Told(text))
            case Dealt(number, opener):
                text = (
                    _("{name} leads round {round}.", name=names[opener], round=number)
                    if view.table.rounds > 1
                    else _("{name} leads.", name=names[opener])
                )
                told.append(Told(text, pieces=[seat_piece(opener)] if number > 1 else []))
            case RoundEnded(number, hands=hands):
                out = [name for name, hand in zip(names, hands, strict=True) if not hand]
                text = (
                    _("{name} went out in round {round}.", name=out[0], round=number)
                    if out
                    else _("Round {round} ran out of turns.", round=number)
                )
                told.append(Told(text, Weight.RESULT))
            case Passed(seat):
                together, drawers = (_STUCK, ()) if unpaid else (_DREW, (seat,))
                text = (
                    _("{name} could not play, and no card was left.", name=names[seat])
                    if unpaid
                    else _("{name} could not play, and drew.", name=names[seat])
                )
                weight = Weight.RESULT if seat == view.seat else Weight.ROUTINE
                pieces = [backs_piece(each) for each in drawers]
                told.append(Told(text, weight, seat, pieces, _(together)))
            case Played():
                drawers = [seat for seat in event.owed if seat not in unpaid]
                told.append(_played(event, scene, unpaid, (event.turn, event.seat) in last_cards))
                if secret := secrets.get(event.turn):
                    told.append(_private(secret, names))
        if view.seat in drawers:
            last_draw = len(told)
        unpaid.clear()
    if drawn:
        pieces = [card_piece(card) for card in unpack(drawn)]
        if len(pieces) == 1 and told[last_draw - 1].together == _(_DREW):
            text = _("You could not play, and drew {card}.", card=card_names(drawn))
            told[last_draw - 1] = Told(text, Weight.OWN_RESULT, pieces=pieces)
        else:
            text = _("You drew {cards}.", cards=card_names(drawn))
            told.insert(last_draw, Told(text, Weight.OWN_RESULT, pieces=pieces))
    return told


def _played(event: Played, scene: HeroesScene, unpaid: Sequence[int], last: bool) -> Told:
    view, names = scene.view, scene.names
    hero = NUMBER[event.card] if event.acted else 0
    touched = event.owed if hero == SLAYER else event.reached
    text = _(
        _.later("{name} played their last card, {card}.")
        if last and not hero
        else _sentence(event, hero, view.table),
        name=names[event.seat],
        card=card_name(event.card),
        rival=listed(names[seat] for seat in touched),
        sign=SIGN_NAMES[event.sign or 0],
        wanted=SIGN_NAMES[BEATEN[SIGN[event.card]]],
        cards=card_names(event.shed),
    )
    if unpaid:
        text = sentences(
            text, _("No card was left for {names}.", names=listed(names[seat] for seat in unpaid))
        )
    drawers = [seat for seat in event.owed if seat not in unpaid]
    pieces = [card_piece(event.card), *map(backs_piece, event.reached if hero == PEDLAR else drawers)]
    pieces += {JESTER: [POWER_PIECE], MARINER: [DIRECTION_PIECE], WARDEN: [guard_piece(event.seat)]}.get(
        hero, []
    )
    if last:
        weight = Weight.RESULT if view.seat is None else Weight.OWN_RESULT
    elif event.seat == view.seat and hero in (FENCER, SLAYER) and not isinstance(event, Slew):
        weight = Weight.OWN_RESULT  # its player could not know how it would turn out
    else:
        weight = Weight.RESULT if view.seat in touched else Weight.ROUTINE
    return Told(text, weight, event.seat, pieces)


def _sentence(event: Played, hero: int, table: Table) -> str:
    if isinstance(event, Slew):
        return _ACTED[WIZARD] if event.cards else _.later("{name} played {card}, and shed nothing more.")
    if hero == SEER and table.version > 1:
        return (
            _.later("{name} played {card} to see {rival}'s hand and go again.")
            if event.reached
            else _ACTED[COURIER]
        )
    if (hero in (JAILER, ARCHER) or (hero == MARINER and table.players == 2)) and not event.reached:
        return _.later("{name} played {card}, but met a guard.")
    if hero in (SEER, FENCER, PEDLAR, SLAYER) and not event.reached:
        return _.later("{name} played {card}, but every rival was guarded.")
    if hero == JESTER:
        return (
            _.later("{name} played {card}: high is strong.")
            if event.low
            else _.later("{name} played {card}: low is strong.")
        )
    if hero == MARINER and event.reached:
        return _.later("{name} played {card}: {rival} may not match it.")
    if hero == MARINER:
        return _.later("{name} played {card}, reversing play.")
    if hero == FENCER and not event.owed:
        return _.later("{name} played {card}, and tied a duel with {rival}.")
    if hero == FENCER and event.seat in event.owed:
        return _.later("{name} played {card}, lost a duel with {rival}, and must draw.")
    if hero == FENCER:
        return _.later("{name} played {card}, and won a duel: {rival} must draw.")
    if hero == SLAYER and event.owed:
        return (
            _.later("{name} played {card}: {rival} held stronger, and must draw.")
            if len(event.owed) == 1
            else _.later_within(
                "two or more rivals", "{name} played {card}: {rival} held stronger, and must draw."
            )
        )
    if hero == SLAYER:
        return _.later("{name} played {card}: nobody draws.")
    return _ACTED.get(hero, _.later("{name} played {card}."))


def _private(secret: Secret, names: Sequence[str]) -> Told:
    # A whole hand is long to read, and it is drawn under the reader's own.
    weight = Weight.DETAIL if isinstance(secret, Seen) else Weight.OWN_RESULT
    piece = card_piece(secret.got) if isinstance(secret, Swapped) else secret_piece(secret)
    return Told(f"🔒 {_shown(secret, names)}", weight, pieces=[piece])


def recalled(secrets: Sequence[Secret], names: Sequence[str], room: int) -> list[str]:
    """The newest of a seat's private history that fits in `room` characters."""
    lines = [
        _("Turn {turn}, in secret: {sentence}", turn=secret.turn + 1, sentence=_shown(secret, names))
        for secret in secrets
    ]
    while sum(map(len, lines)) > room:
        del lines[0]
    return lines


def secret_title(secret: Secret) -> str:
    return f"🔒 {turn_name(secret.turn)}"


def private_history(scene: HeroesScene) -> list[tuple[str, str]]:
    """Newest first. The hand's picture has room for only the last two."""
    secrets = reversed(secrets_in_force(scene.view))
    return [(secret_title(secret), _shown(secret, scene.names)) for secret in secrets]


def _shown(secret: Secret, names: Sequence[str]) -> str:
    rival = names[secret.rival]
    match secret:
        case Seen(hand=hand):
            return _("{rival} held {cards}.", rival=rival, cards=card_names(hand))
        case Duelled(mine=mine, theirs=theirs):
            # Translators: in a duel.
            return _(
                "Your {card} met {rival}'s {other}.",
                card=card_name(mine),
                rival=rival,
                other=card_name(theirs),
            )
        case Swapped(gave=gave, got=got):
            return _(
                "{rival} got your {card} for {other}.",
                rival=rival,
                card=card_name(gave),
                other=card_name(got),
            )
