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
from rules.parts import without

BossAdvice: TypeAlias = Advice[Move]

MOST_CHARACTERS = 200
WORTH = {
    "won": 10.0, "lost": -10.0, "souls": 1.3, "wounds": -1.0, "healed": 0.7, "rival souls": -0.8,
    "rival wounds": 0.6, "spells": 0.7, "rooms": 0.3, "rival cards": -0.2, "damage": 0.3, "levelled": 0.5,
    "abilities": 0.25, "places": 0.2, "prey": 0.8, "danger": -0.4, "rival prey": -0.4,
}  # fmt: skip
"""Roughly, in souls. It only decides which of the differences that the search found is told first."""
LEAST_WORTH = 0.08
SCORE = ("won", "lost", "souls", "wounds", "healed", "rival souls", "rival wounds")

# Each pair is for a chance that swings from unlikely to likely or back, and then for a smaller difference.
_FOR_A_HERO = {
    "souls": (
        "You will probably kill the {hero}, which is unlikely the other way.",
        "It gives you a better chance of killing the {hero}.",
    ),
    "wounds": (
        "It should spare you being wounded by the {hero}, which is likely the other way.",
        "It lowers the risk that the {hero} wounds you.",
    ),
    "rival souls": (
        "It should stop a rival killing the {hero}, which is likely the other way.",
        "It makes a rival less likely to kill the {hero}.",
    ),
    "rival wounds": (
        "The {hero} will probably wound a rival, which is unlikely the other way.",
        "It makes the {hero} more likely to wound a rival.",
    ),
}
_ENDINGS = {
    "won": (
        "It will probably win the match this turn, which the other move is unlikely to do.",
        "It gives you a better chance of winning the match this turn.",
    ),
    "lost": (
        "It should keep you in the match, which the other move probably loses this turn.",
        "It lowers your risk of losing the match this turn.",
    ),
}
_GAINS = {
    "souls": "You can expect more souls this turn.",
    "wounds": "You can expect fewer wounds this turn.",
    "rival souls": "Your rivals can expect fewer souls this turn.",
    "rival wounds": "Your rivals can expect more wounds this turn.",
    "healed": "You can expect to heal more this turn.",
    "spells": "It leaves you more spells for later turns.",
    "rooms": "It leaves you more rooms in hand to build with.",
    "rival cards": "It leaves your rivals fewer cards.",
    "damage": (
        "Your dungeon should start next turn with {ours:.0f} damage, against {theirs:.0f} the other way."
    ),
    "levelled": "It brings you to five rooms, so your boss levels up.",
    "abilities": "It leaves your dungeon more abilities for later turns.",
    "places": "It keeps a place free for a later room.",
    "prey": "It leaves you better placed to lure and kill the heroes still to come.",
    "danger": "Fewer of the later heroes that you lure should be too strong for you.",
    "rival prey": "It makes the later heroes harder for your rivals to take.",
}
_RAZED = "You are less likely to have to destroy a room this turn."
_LEAD = "It gives you a better chance to lead in {kind} treasure, with {left} of that class still to come."
_TREASURE = "It leaves you more {kind} treasure, with {left} of that class still to come."
_ALIKE = "This turn's souls and wounds should be about the same either way."
_PRICES = {
    "souls": "The price is fewer souls this turn.",
    "wounds": "The price is a greater risk of wounds this turn.",
    "rival souls": "The price is more souls for your rivals this turn.",
    "spells": "The price is fewer spells for later turns.",
    "damage": "The price is less damage next turn.",
    "levelled": "The price is a later level-up.",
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
        return "Nothing that you could still use this turn looks worth its cost."
    lines = _gain(view, advice, gains[0])
    prices = [name for name in _PRICES if worths.get(name, 0) <= -0.25]
    if prices:
        price = min(prices, key=worths.__getitem__)
        lines.append(
            "The price is the spell." if price == "spells" and type(best) is Cast else _PRICES[price]
        )
    elif isinstance(other, Cast | Use) and not worths.keys() & SCORE:
        lines.append(_ALIKE)
    elif len(lines) == 1 and (threat := _either_way(advice)):
        lines.append(threat)
    elif len(lines) == 1:
        # One hero's fate shows in several of the scores, so only one of those is told.
        more = (_gain(view, advice, name)[0] for name in gains[1:] if not {name, gains[0]} <= {*SCORE})
        lines += [line for line in more if line not in (lines[0], _GAINS["prey"], _GAINS["rival prey"])][:1]
    while len(" ".join(lines)) > MOST_CHARACTERS:
        lines.pop()
    return " ".join(lines)


def _each(advice: BossAdvice, name: str) -> dict[int, str]:
    """The facts under a name, by the hero, card or treasure that each is about."""
    found = (fact.rpartition(":") for fact in sorted(advice.edges))
    return {int(tail): f"{head}:{tail}" for head, _, tail in found if head == name}


def _by_size(advice: BossAdvice, fact: str, words: tuple[str, str]) -> str:
    low, high = sorted((advice.best[fact], advice.other[fact]))
    return words[0] if low < 0.25 and high > 0.75 else words[1]


def _gain(view: View, advice: BossAdvice, name: str) -> list[str]:
    """One thing that the better move gains, and then what that rests on."""
    if name in _ENDINGS:
        return [_by_size(advice, name, _ENDINGS[name])]
    if name in _FOR_A_HERO:
        for hero, fact in _each(advice, name).items():
            # A hero is named only if it makes most of the difference.
            share = advice.edges[fact].mean * HEROES[hero].worth / advice.edges[name].mean
            if advice.differs(fact) and share > 0.7:
                told = _by_size(advice, fact, _FOR_A_HERO[name]).format(hero=hero_name(hero))
                return [told, *_cause(view, advice, name, hero)]
    best, other = advice.best.move, advice.other.move
    kept, lost = _destroys(view, other), _destroys(view, best)
    # Waiting keeps the room only if it is not destroyed later in the turn instead.
    spared = kept != lost and (lost is not None or advice.best["razed"] < 0.5)
    if name in ("prey", "abilities", "damage") and kept is not None and spared:
        return [f"It keeps {NAMES[kept]} working for later turns, where the other move destroys it."]
    if name in ("prey", "rival prey") and (cause := _later(view, advice)):
        return [cause]
    if name == "spells" and isinstance(other, Cast) and best in (PASS, REST):
        return [f"It saves {NAMES[other.card]} for a better moment."]
    if name == "levelled" and advice.best[name] < 1:
        return ["Your boss is more likely to level up this turn."]
    return [_GAINS[name].format(ours=advice.best[name], theirs=advice.other[name])]


def _cause(view: View, advice: BossAdvice, name: str, hero: int) -> list[str]:
    best, other, kind = advice.best.move, advice.other.move, HEROES[hero].treasure
    assert view.seat is not None
    if name in ("souls", "wounds"):
        now = best.card if isinstance(best, Cast) else None
        if isinstance(best, Use):
            now = view.table.dungeons[view.seat].rooms[best.slot].card
        for card, fact in _each(advice, f"finish:{hero}").items():
            if card != now and advice.best[fact] > max(advice.best[f"souls:{hero}"] / 2, 0.2):
                return [f"Be ready to finish it with {NAMES[card]}."]
    if not (isinstance(best, Build | BuildNothing) and isinstance(other, Build | BuildNothing)):
        return []
    plans = [move if isinstance(move, Build) else None for move in (best, other)]
    ours, theirs = (outlook(view, plan).damage for plan in plans)
    if name in ("souls", "wounds") and ours >= HEROES[hero].health > theirs:
        return [f"Your rooms would deal {ours}, which is enough, and {theirs} is not."]
    if kind is None:
        return []
    ours, theirs = (planned(view.table, view.seat, plan)[view.seat].treasure[kind] for plan in plans)
    rival = max(view.table.dungeons[seat].treasure[kind] for seat in view.table.order if seat != view.seat)
    if ours < theirs if name in ("wounds", "rival wounds") else ours > theirs:
        return [f"You would have {ours} {CLASSES[kind]} treasure, and your best rival now has {rival}."]
    return []


def _later(view: View, advice: BossAdvice) -> str:
    """What the better prospects for later turns come from, if it is any one thing."""
    if advice.differs("razed", 0.15) and advice.edges["razed"].mean < 0:
        return _RAZED
    table, seats = view.table, len(view.table.dungeons)
    to_come = [HEROES[hero].treasure for hero in without(ORDINARY[seats] + EPIC[seats], table.met)]
    for name, least, words in (("lead", 0.15, _LEAD), ("treasure", 0.7, _TREASURE)):
        gained = [
            (advice.edges[fact].mean * to_come.count(kind), kind)
            for kind, fact in _each(advice, name).items()
            if advice.differs(fact, least) and advice.edges[fact].mean > 0 and kind in to_come
        ]
        if gained:
            _, kind = max(gained)
            return words.format(kind=CLASSES[kind], left=to_come.count(kind))
    ours, theirs = advice.best["damage"], advice.other["damage"]
    harder = advice.differs("damage") and round(ours) > round(theirs)
    return _GAINS["damage"].format(ours=ours, theirs=theirs) if harder else ""


def _destroys(view: View, move: Move) -> int | None:
    """The room of the seat's own that a move destroys at once."""
    assert view.seat is not None
    rooms = view.table.dungeons[view.seat].rooms
    if isinstance(move, Choose) and _razing(view):
        return rooms[move.aim].card
    if isinstance(move, Use) and (power := ROOMS[rooms[move.slot].card].power):
        slot = {"this room": move.slot, "another room": move.pay}.get(power.cost)
        return None if slot is None else rooms[slot].card
    return None


def _either_way(advice: BossAdvice) -> str:
    for hero, fact in _each(advice, "wounds").items():
        if min(advice.best[fact], advice.other[fact]) > 0.75:
            return f"The {hero_name(hero)} is likely to wound you either way."
    return ""


def _no_edge(scene: BossScene, advice: BossAdvice) -> str:
    best, other = advice.best.move, advice.other.move
    if (best, other) == (PASS, REST):
        if can_act(scene):
            return "Passing only this once lets you still act later in the turn."
        return "You have nothing to use now, and passing only this once lets you still act later in the turn."
    if any(advice.differs(name, 0.15) for name in SCORE):
        return (
            "The other move does more this turn, and this one has no single clear gain to set against that."
        )
    if not scene.view.table.turn:
        return "No hero comes before the next build, so neither start risks a wound yet."
    if best == PASS and scene.view.table.raid and isinstance(other, Cast | Use):
        return "Acting now should bring no more than waiting does."
    return f"{_ALIKE} {_either_way(advice)}".strip()


def _between_cards(view: View, best: Move, other: Move) -> str:
    """For a choice of card, whose worth shows only in later turns: what the one has over the other."""
    if isinstance(best, Discard) and isinstance(other, Discard):
        ours, theirs = other.card, best.card
        hand = view.rooms + view.spells
        if hand.count(theirs) > hand.count(ours):
            return f"You hold another {NAMES[theirs]}, so it is the easier to spare."
    elif isinstance(best, Choose) and isinstance(other, Choose) and not _razing(view):
        ours, theirs = best.aim, other.aim
    else:
        return ""
    return _card_edge(ours, theirs).format(ours=NAMES[ours], theirs=NAMES[theirs])


def _card_edge(ours: int, theirs: int) -> str:
    if ours in SPELLS:
        if theirs not in SPELLS:
            return "You draw a room every turn, but spells are scarce, so {ours} is harder to replace."
        if SPELLS[theirs].timing == "build" != SPELLS[ours].timing:
            return "{ours} can wait until you see where the heroes go, and {theirs} cannot."
        return "Either way you give up one spell, and this keeps {ours}."
    if theirs in SPELLS:
        return "It keeps {ours}, so you have more rooms to choose from in your first builds."
    mine, rest = ROOMS[ours], ROOMS[theirs]
    if mine.damage > rest.damage and not rest.per:
        return (
            f"It leaves you {{ours}}, which deals {mine.damage} damage where {{theirs}} deals {rest.damage}."
        )
    if len(mine.treasures) > len(rest.treasures):
        return "It leaves you {ours}, which has more treasure to lure heroes with than {theirs}."
    if rest.advanced and not mine.advanced:
        return (
            "It leaves you {ours}, which can go anywhere. "
            "{theirs} must cover a room that shares its treasure."
        )
    if _has_ability(ours) and not _has_ability(theirs):
        return "It leaves you {ours}, which has an ability where {theirs} has none."
    return "It leaves you {ours}, though neither room is plainly stronger than the other."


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
            damage, killed, survivors, _ = outlook(view, move if isinstance(move, Build) else None)
            if killed:
                return f"As things stand, your {damage} damage would kill the {hero_list(killed, most=3)}."
            if table.turn and not survivors:
                return f"Your dungeon would deal {damage}, and as things stand no hero would wound you."
            return f"Your dungeon would deal {damage}."
        case Discard(card):
            return f"A card must go, and this keeps all but {NAMES[card]}."
        case Choose(aim) if _razing(view):
            return f"A room must go, and this one deals {table.dungeons[view.seat].damage[aim]}."
        case Choose(aim):
            return f"It gives you {NAMES[aim]} to build later."
        case Cast() if table.chain:
            return f"It cancels {scene.names[table.chain[-1].seat]}'s {NAMES[table.chain[-1].card]}."
        case Cast() | Use():
            if (raid := table.raid) is None:
                return "This is the last window before the heroes choose their dungeons."
            if raid.dying:
                return f"The {hero_name(raid.hero)} dies unless someone acts now."
            return f"The {hero_name(raid.hero)} is {raid.health - raid.damage} damage from death."
    return "It spends nothing now." if can_act(scene) else "You have nothing to use now."
