"""The case for a move, from what the player can see."""

from cogs.games.heroes.names import HeroesScene, card_name, power
from rules.games.heroes.cards import (
    ARCHER,
    BEATEN,
    BEATER,
    COURIER,
    FENCER,
    JAILER,
    JESTER,
    MARINER,
    NUMBER,
    OF_NUMBER,
    OF_SIGN,
    PEDLAR,
    REBEL,
    SEER,
    SIGN,
    SIGN_NAMES,
    SIGNS,
    SLAYER,
    WARDEN,
    WIZARD,
    Cards,
    best_number,
)
from rules.games.heroes.model import Play
from ui.words import count, listed


def advice(scene: HeroesScene) -> list[str]:
    if scene.view.hand.bit_count() == 1 and not scene.result:
        return ["Your last card plays itself when it can."]
    return []


def reason(scene: HeroesScene, move: Play) -> str:
    view, table = scene.view, scene.view.table
    assert view.seat is not None
    hero = NUMBER[move.card] if table.abilities else 0
    rest = view.hand & ~(1 << move.card | (0 if move.extra is None else 1 << move.extra))
    if hero == WIZARD and not rest:
        return "It discards your last card, which wins."
    sign = SIGN[move.card] if move.sign is None else move.sign
    wanted = BEATEN[sign] if hero == REBEL else BEATER[sign]
    skips = hero == JAILER and not table.guarded(table.after(view.seat))
    if hero == COURIER or (skips and table.players == 2):
        follows = (rest & (OF_SIGN[wanted] | OF_NUMBER[hero])).bit_count()
        if follows:
            return f"You go again, with {count(follows, 'card')} that can follow it."
        return "You go again and draw, so it trades this card for a new one."
    facts = [_ability(scene, view.seat, hero, move, rest) or f"asks for {SIGN_NAMES[wanted]}"]
    if kept := [SIGN_NAMES[each] for each in SIGNS if rest & OF_SIGN[each]]:
        facts.append(f"leaves you {'all three signs' if len(kept) == 3 else listed(kept)}")
    return f"It {', and '.join(facts)}."


def _ability(scene: HeroesScene, seat: int, hero: int, move: Play, rest: Cards) -> str:
    table = scene.view.table
    following = table.after(seat)
    if move.rival is not None:
        name = scene.names[move.rival]
        if hero == SEER:
            return f"shows you {name}'s {count(scene.view.hand_sizes[move.rival], 'card')}"
        if hero == FENCER:
            return f"duels {name} with your {best_number(rest, table.low)} while {power(table.low)}"
    if move.extra is not None:
        return f"{'trades away' if hero == PEDLAR else 'also sheds'} your {card_name(move.extra)}"
    if hero in (JAILER, ARCHER) and not table.guarded(following):
        name = scene.names[following]
        return f"skips {name}" if hero == JAILER else f"makes {name} draw"
    if hero == SLAYER and table.exposed(seat) and scene.view.deck_size:
        return f"makes an unguarded rival draw for holding {'an 11 or lower' if table.low else 'a 13'}"
    if hero == MARINER and table.players > 2:
        return f"turns the play toward {scene.names[(seat - table.direction) % table.players]}"
    return {JESTER: "reverses the power", WARDEN: "guards you"}.get(hero, "")
