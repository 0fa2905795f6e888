"""Why one move beats another. The facts are those of `ai/games/bossmonster/measures.py`.

Chances are told in words. Rivals in a rollout are simpler than real ones, so a percentage would be too sure.
"""

from typing import TypeAlias

from cogs.games.bossmonster.hints import can_act, outlook
from cogs.games.bossmonster.names import CLASSES, BossScene, hero_list, hero_name
from rules.advice import Advice
from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import NAMES, ROOMS, SPELLS
from rules.games.bossmonster.forecast import planned
from rules.games.bossmonster.heroes import EPIC, HEROES, ORDINARY
from rules.games.bossmonster.model import (
    PASS,
    REST,
    Build,
    BuildNothing,
    Cast,
    Choose,
    Discard,
    Move,
    Use,
    View,
)
from rules.games.bossmonster.words import _
from rules.parts import without
from ui.words import sentences

BossAdvice: TypeAlias = Advice[Move]

MOST_CHARACTERS = 200
WORTH = {  # not for players
    "won": 10.0, "lost": -10.0, "souls": 1.3, "wounds": -1.0, "healed": 0.7, "rival souls": -0.8,
    "rival wounds": 0.6, "spells": 0.7, "rooms": 0.3, "rival cards": -0.2, "damage": 0.3, "levelled": 0.5,
    "abilities": 0.25, "places": 0.2, "prey": 0.8, "danger": -0.4, "rival prey": -0.4,
}  # fmt: skip
"""Roughly, in souls. It only decides which of the differences that the search found is told first."""
LEAST_WORTH = 0.08
SCORE = ("won", "lost", "souls", "wounds", "healed", "rival souls", "rival wounds")  # not for players

# Each pair is for a chance that swings from unlikely to likely or back, and then for a smaller difference.
_FOR_A_HERO = {
    "souls": (
        _.later("You will probably kill the {hero}, which is unlikely the other way."),
        _.later("It gives you a better chance of killing the {hero}."),
    ),
    "wounds": (
        _.later("It should spare you being wounded by the {hero}, which is likely the other way."),
        _.later("It lowers the risk that the {hero} wounds you."),
    ),
    "rival souls": (  # not for players
        _.later("It should stop a rival killing the {hero}, which is likely the other way."),
        _.later("It makes a rival less likely to kill the {hero}."),
    ),
    "rival wounds": (  # not for players
        _.later("The {hero} will probably wound a rival, which is unlikely the other way."),
        _.later("It makes the {hero} more likely to wound a rival."),
    ),
}
_ENDINGS = {
    "won": (
        _.later("It will probably win the match this turn, which the other move is unlikely to do."),
        _.later("It gives you a better chance of winning the match this turn."),
    ),
    "lost": (
        _.later("It should keep you in the match, which the other move probably loses this turn."),
        _.later("It lowers your risk of losing the match this turn."),
    ),
}
_GAINS = {
    "souls": _.later("You can expect more souls this turn."),
    "wounds": _.later("You can expect fewer wounds this turn."),
    "rival souls": _.later("Your rivals can expect fewer souls this turn."),  # not for players
    "rival wounds": _.later("Your rivals can expect more wounds this turn."),  # not for players
    "healed": _.later("You can expect to heal more this turn."),
    "spells": _.later("It leaves you more spells for later turns."),
    "rooms": _.later("It leaves you more rooms in hand to build with."),
    "rival cards": _.later("It leaves your rivals fewer cards."),  # not for players
    "levelled": _.later("It brings you to five rooms, so your boss levels up."),
    "abilities": _.later("It leaves your dungeon more abilities for later turns."),
    "places": _.later("It keeps a place free for a later room."),
    "prey": _.later("It leaves you better placed to lure and kill the heroes still to come."),
    "danger": _.later("Fewer of the later heroes that you lure should be too strong for you."),
    "rival prey": _.later("It makes the later heroes harder for your rivals to take."),  # not for players
}
_RAZED = _.later("You are less likely to have to destroy a room this turn.")
_LEAD = _.later(
    "It gives you a better chance to lead in {hero_class} treasure, with {left} of that class still to come."
)
_TREASURE = _.later("It leaves you more {hero_class} treasure, with {left} of that class still to come.")
_ALIKE = _.later("This turn's souls and wounds should be about the same either way.")
_PRICES = {
    "souls": _.later("The price is fewer souls this turn."),
    "wounds": _.later("The price is a greater risk of wounds this turn."),
    "rival souls": _.later("The price is more souls for your rivals this turn."),  # not for players
    "spells": _.later("The price is fewer spells for later turns."),
    "damage": _.later("The price is less damage next turn."),
    "levelled": _.later("The price is a later level-up."),
}


def explain(scene: BossScene, advice: BossAdvice) -> str:
    view, best, other = scene.view, advice.best.move, advice.other.move
    worths = {
        name: worth * advice.edges[name].mean
        for name, worth in WORTH.items()
        if advice.differs(name, LEAST_WORTH / abs(worth))
    }
    if round(advice.best["damage"]) == round(advice.other["damage"]):
        worths.pop("damage", None)
    gains = sorted((name for name in worths if worths[name] > 0), key=lambda name: -worths[name])
    if not any(name in SCORE for name in gains) and (cards := _between_cards(view, best, other)):
        return cards
    if not gains:
        return _no_edge(scene, advice)
    if (best, other) == (REST, PASS):
        return _("Nothing that you could still use this turn looks worth its cost.")
    lines = _gain(view, advice, gains[0])
    prices = [name for name in _PRICES if worths.get(name, 0) <= -0.25]
    if prices:
        price = min(prices, key=worths.__getitem__)
        lines.append(
            _("The price is the spell.") if price == "spells" and type(best) is Cast else _PRICES[price]
        )
    elif isinstance(other, Cast | Use) and not worths.keys() & SCORE:
        lines.append(_ALIKE)
    elif len(lines) == 1 and (threat := _either_way(advice)):
        lines.append(threat)
    elif len(lines) == 1:
        # One hero's fate shows in several of the scores, so only one of those is told.
        vague = (lines[0], _(_GAINS["prey"]), _(_GAINS["rival prey"]))  # not for players
        more = (_gain(view, advice, name)[0] for name in gains[1:] if not {name, gains[0]} <= {*SCORE})
        lines += [line for line in more if line not in vague][:1]
    while len(lines) > 1 and len(sentences(*lines)) > MOST_CHARACTERS:
        lines.pop()
    return sentences(*lines)


def _each(advice: BossAdvice, name: str) -> dict[int, str]:
    """The facts under a name, by the hero, card or treasure that each is about."""
    found = (fact.rpartition(":") for fact in sorted(advice.edges))
    return {int(tail): f"{head}:{tail}" for head, __, tail in found if head == name}


def _by_size(advice: BossAdvice, fact: str, words: tuple[str, str]) -> str:
    low, high = sorted((advice.best[fact], advice.other[fact]))
    return words[0] if low < 0.25 and high > 0.75 else words[1]


def _gain(view: View, advice: BossAdvice, name: str) -> list[str]:
    """One thing that the better move gains, and then what that rests on."""
    if name in _ENDINGS:
        return [_(_by_size(advice, name, _ENDINGS[name]))]
    if name in _FOR_A_HERO:
        for hero, fact in _each(advice, name).items():
            # A hero is named only if it makes most of the difference.
            share = advice.edges[fact].mean * HEROES[hero].worth / advice.edges[name].mean
            if advice.differs(fact) and share > 0.7:
                told = _(_by_size(advice, fact, _FOR_A_HERO[name]), hero=hero_name(hero))
                return [told, *_cause(view, advice, name, hero)]
    best, other = advice.best.move, advice.other.move
    kept, lost = _destroys(view, other), _destroys(view, best)
    # Waiting keeps the room only if it is not destroyed later in the turn instead.
    spared = kept != lost and (lost is not None or advice.best["razed"] < 0.5)
    if name in ("prey", "abilities", "damage") and kept is not None and spared:
        return [
            _("It keeps {card} working for later turns, where the other move destroys it.", card=NAMES[kept])
        ]
    if name in ("prey", "rival prey") and (cause := _later(view, advice)):  # not for players
        return [cause]
    if name == "spells" and isinstance(other, Cast) and best in (PASS, REST):
        return [_("It saves {card} for a better moment.", card=NAMES[other.card])]
    if name == "levelled" and advice.best[name] < 1:
        return [_("Your boss is more likely to level up this turn.")]
    return [_more_damage(advice) if name == "damage" else _(_GAINS[name])]


def _more_damage(advice: BossAdvice) -> str:
    return _.plural(
        "Your dungeon should start next turn with {number} damage, against {theirs} the other way.",
        "Your dungeon should start next turn with {number} damage, against {theirs} the other way.",
        round(advice.best["damage"]),
        theirs=round(advice.other["damage"]),
    )


def _cause(view: View, advice: BossAdvice, name: str, hero: int) -> list[str]:
    best, other, kind = advice.best.move, advice.other.move, HEROES[hero].treasure
    assert view.seat is not None
    if name in ("souls", "wounds"):
        now = best.card if isinstance(best, Cast) else None
        if isinstance(best, Use):
            now = view.table.dungeons[view.seat].rooms[best.slot].card
        for card, fact in _each(advice, f"finish:{hero}").items():
            if card != now and advice.best[fact] > max(advice.best[f"souls:{hero}"] / 2, 0.2):
                return [_("Be ready to finish it with {card}.", card=NAMES[card])]
    if not (isinstance(best, Build | BuildNothing) and isinstance(other, Build | BuildNothing)):
        return []
    plans = [move if isinstance(move, Build) else None for move in (best, other)]
    ours, theirs = (outlook(view, plan).damage for plan in plans)
    if name in ("souls", "wounds") and ours >= HEROES[hero].health > theirs:
        return [
            _("Your rooms would deal {ours}, which is enough, and {theirs} is not.", ours=ours, theirs=theirs)
        ]
    if kind is None:
        return []
    ours, theirs = (planned(view.table, view.seat, plan)[view.seat].treasure[kind] for plan in plans)
    rival = max(view.table.dungeons[seat].treasure[kind] for seat in view.table.order if seat != view.seat)
    if ours < theirs if name in ("wounds", "rival wounds") else ours > theirs:  # not for players
        return [
            _(
                "You would have {ours} {hero_class} treasure, and your best rival now has {rival}.",
                ours=ours,
                hero_class=CLASSES[kind],
                rival=rival,
            )
        ]
    return []


def _later(view: View, advice: BossAdvice) -> str:
    """What the better prospects for later turns come from, if it is any one thing."""
    if advice.differs("razed", 0.15) and advice.edges["razed"].mean < 0:
        return _(_RAZED)
    table, seats = view.table, len(view.table.dungeons)
    to_come = [HEROES[hero].treasure for hero in without(ORDINARY[seats] + EPIC[seats], table.met)]
    for name, least, words in (("lead", 0.15, _LEAD), ("treasure", 0.7, _TREASURE)):
        gained = [
            (advice.edges[fact].mean * to_come.count(kind), kind)
            for kind, fact in _each(advice, name).items()
            if advice.differs(fact, least) and advice.edges[fact].mean > 0 and kind in to_come
        ]
        if gained:
            __, kind = max(gained)
            return _(words, hero_class=CLASSES[kind], left=to_come.count(kind))
    ours, theirs = advice.best["damage"], advice.other["damage"]
    harder = advice.differs("damage") and round(ours) > round(theirs)
    return _more_damage(advice) if harder else ""


def _destroys(view: View, move: Move) -> int | None:
    """The room of the seat's own that a move destroys at once."""
    assert view.seat is not None
    rooms = view.table.dungeons[view.seat].rooms
    if isinstance(move, Choose) and _razing(view):
        return rooms[move.aim].card
    if isinstance(move, Use) and (power := ROOMS[rooms[move.slot].card].power):
        slot = {"this room": move.slot, "another room": move.pay}.get(power.cost)  # not for players
        return None if slot is None else rooms[slot].card
    return None


def _either_way(advice: BossAdvice) -> str:
    for hero, fact in _each(advice, "wounds").items():
        if min(advice.best[fact], advice.other[fact]) > 0.75:
            return _("The {hero} is likely to wound you either way.", hero=hero_name(hero))
    return ""


def _no_edge(scene: BossScene, advice: BossAdvice) -> str:
    best, other = advice.best.move, advice.other.move
    if (best, other) == (PASS, REST):
        if can_act(scene):
            return _("Passing only this once lets you still act later in the turn.")
        return _(
            "You have nothing to use now, and passing only this once lets you still act later in the turn."
        )
    if any(advice.differs(name, 0.15) for name in SCORE):
        return _(
            "The other move does more this turn, and this one has no single clear gain to set against that."
        )
    if not scene.view.table.turn:
        return _("No hero comes before the next build, so neither start risks a wound yet.")
    if best == PASS and scene.view.table.raid and isinstance(other, Cast | Use):
        return _("Acting now should bring no more than waiting does.")
    return sentences(_ALIKE, _either_way(advice))


def _between_cards(view: View, best: Move, other: Move) -> str:
    """For a choice of card, whose worth shows only in later turns: what the one has over the other."""
    if isinstance(best, Discard) and isinstance(other, Discard):
        ours, theirs = other.card, best.card
        hand = view.rooms + view.spells
        if hand.count(theirs) > hand.count(ours):
            return _("You hold another {card}, so it is the easier to spare.", card=NAMES[theirs])
    elif isinstance(best, Choose) and isinstance(other, Choose) and not _razing(view):
        ours, theirs = best.aim, other.aim
    else:
        return ""
    return _(_card_edge(ours, theirs), ours=NAMES[ours], theirs=NAMES[theirs])


def _card_edge(ours: int, theirs: int) -> str:
    if ours in SPELLS:
        if theirs not in SPELLS:
            return _.later(
                "You draw a room every turn, but spells are scarce, so {ours} is harder to replace."
            )
        if SPELLS[theirs].timing == "build" != SPELLS[ours].timing:
            return _.later("{ours} can wait until you see where the heroes go, and {theirs} cannot.")
        return _.later("Either way you give up one spell, and this keeps {ours}.")
    if theirs in SPELLS:
        return _.later("It keeps {ours}, so you have more rooms to choose from in your first builds.")
    mine, rest = ROOMS[ours], ROOMS[theirs]
    if mine.damage > rest.damage and not rest.per:
        return _.later_plural(
            "It leaves you {ours}, which deals {number} damage where {theirs} deals {less}.",
            "It leaves you {ours}, which deals {number} damage where {theirs} deals {less}.",
            mine.damage,
            less=rest.damage,
            ours=NAMES[ours],
            theirs=NAMES[theirs],
        )
    if len(mine.treasures) > len(rest.treasures):
        return _.later("It leaves you {ours}, which has more treasure to lure heroes with than {theirs}.")
    if rest.advanced and not mine.advanced:
        return _.later(
            "It leaves you {ours}, which can go anywhere. "
            "{theirs} must cover a room that shares its treasure."
        )
    if _has_ability(ours) and not _has_ability(theirs):
        return _.later("It leaves you {ours}, which has an ability where {theirs} has none.")
    return _.later("It leaves you {ours}, though neither room is plainly stronger than the other.")


def _has_ability(card: int) -> bool:
    room = ROOMS[card]
    return any((room.per, room.built, room.kill, room.power, room.aura))


def _razing(view: View) -> bool:
    return isinstance(view.table.agenda[0].effect, do.Raze)


def reason(scene: BossScene, move: Move) -> str:
    """What is certain of one move, with no search and nothing to set it against."""
    view, table = scene.view, scene.view.table
    assert view.seat is not None
    match move:
        case Build() | BuildNothing():
            damage, killed, survivors, __ = outlook(view, move if isinstance(move, Build) else None)
            if killed:
                return _.plural(
                    "As things stand, your {number} damage would kill the {heroes}.",
                    "As things stand, your {number} damage would kill the {heroes}.",
                    damage,
                    heroes=hero_list(killed, most=3),
                )
            if table.turn and not survivors:
                return _(
                    "Your dungeon would deal {damage}, and as things stand no hero would wound you.",
                    damage=damage,
                )
            return _("Your dungeon would deal {damage}.", damage=damage)
        case Discard(card):
            return _("A card must go, and this keeps all but {card}.", card=NAMES[card])
        case Choose(aim) if _razing(view):
            return _(
                "A room must go, and this one deals {damage}.", damage=table.dungeons[view.seat].damage[aim]
            )
        case Choose(aim):
            return _("It gives you {card} to build later.", card=NAMES[aim])
        case Cast() if table.chain:
            return _(
                "It cancels {name}'s {spell}.",
                name=scene.names[table.chain[-1].seat],
                spell=NAMES[table.chain[-1].card],
            )
        case Cast() | Use():
            if (raid := table.raid) is None:
                return _("This is the last window before the heroes choose their dungeons.")
            if raid.dying:
                return _("The {hero} dies unless someone acts now.", hero=hero_name(raid.hero))
            return _.plural(
                "The {hero} is {number} damage from death.",
                "The {hero} is {number} damage from death.",
                raid.health - raid.damage,
                hero=hero_name(raid.hero),
            )
    return _("It spends nothing now.") if can_act(scene) else _("You have nothing to use now.")
