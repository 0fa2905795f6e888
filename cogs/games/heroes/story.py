"""What happened, in sentences. A seat's story also has what only that seat saw."""

from collections.abc import Sequence

from cogs.games.heroes.names import HeroesScene, card_name, card_names, power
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
)
from rules.games.heroes.model import (
    Duelled,
    Passed,
    Played,
    RanDry,
    Reshuffled,
    Secret,
    Seen,
    Swapped,
    TurnedUp,
)
from ui.words import listed


def story(scene: HeroesScene) -> list[str]:
    view, names = scene.view, scene.names
    secrets = {secret.turn: secret for secret in view.secrets}
    lines: list[str] = []
    unpaid: list[int] = []
    for event in view.log:
        match event:
            case TurnedUp(card, opener):
                extra = ", with an extra card" if view.table.abilities else ""
                lines.append(f"The {card_name(card)} was turned up. {names[opener]} starts{extra}.")
            case Reshuffled():
                lines.append("The played cards became a new deck.")
            case RanDry(seat):
                unpaid.append(seat)
                continue
            case Passed(seat):
                lines.append(f"{names[seat]} could not play{'' if unpaid else ', and drew'}.")
            case Played(turn, seat, card):
                effect = _effect(event, names) if event.acted else ""
                if event is view.log[-1] and not event.acted and not view.hand_sizes[seat]:
                    effect = ", their last card"
                lines.append(f"{names[seat]} played {card_name(card)}{effect}.")
                if turn in secrets:
                    lines[-1] += f" 🔒 {_told(secrets.pop(turn), names)}"
        if unpaid:
            lines[-1] += f" No card was left for {listed(names[seat] for seat in unpaid)}."
            unpaid.clear()
    return [*recalled(list(secrets.values()), names, 1800), *lines]


def recalled(secrets: Sequence[Secret], names: Sequence[str], room: int) -> list[str]:
    """The newest of a seat's private history that fits in `room` characters."""
    lines = [f"Turn {secret.turn + 1}, in secret: {_told(secret, names)}" for secret in secrets]
    while sum(map(len, lines)) > room:
        del lines[0]
    return lines


def _told(secret: Secret, names: Sequence[str]) -> str:
    rival = names[secret.rival]
    match secret:
        case Seen(hand=hand):
            return f"{rival} held {card_names(hand)}."
        case Duelled(mine=mine, theirs=theirs):
            return f"You showed {card_name(mine)}, and {rival} {card_name(theirs)}."
        case Swapped(gave=gave, got=got):
            return f"{rival} got your {card_name(gave)}, and you got {card_name(got)}."


def _effect(event: Played, names: Sequence[str]) -> str:
    hero = NUMBER[event.card]
    reached, owed = (listed(names[seat] for seat in seats) for seats in (event.reached, event.owed))
    if hero in (JAILER, ARCHER) and not event.reached:
        return ", but the next player was guarded"
    if hero in (SEER, FENCER, PEDLAR, SLAYER) and not event.reached:
        return ", but every rival was guarded"
    if hero == MIMIC and event.sign is not None:
        return f", and named it {SIGN_NAMES[event.sign]}"
    if hero == WIZARD and event.discard is not None:
        return f", and discarded {card_name(event.discard)}"
    if hero == FENCER:
        verdict = "tied" if not event.owed else "lost" if event.seat in event.owed else "won"
        return f", and {verdict} a duel with {reached}{f': {owed} draws' if event.owed else ''}"
    if hero == SLAYER:
        return f": {owed} held stronger, and must draw" if event.owed else ", but found no stronger card"
    return {
        JESTER: f": {power(not event.low)}",
        COURIER: ", and goes again",
        JAILER: f", skipping {reached}",
        SEER: f", and saw {reached}'s hand",
        MARINER: f": {reached} may not match it" if event.reached else ", reversing the direction",
        PEDLAR: f", and swapped a card with {reached}",
        REBEL: f", which asks for {SIGN_NAMES[BEATEN[SIGN[event.card]]]}",
        WARDEN: ", and is guarded",
        ARCHER: f": {reached} draws",
    }[hero]
