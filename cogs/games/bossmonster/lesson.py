"""Three turns of Boss Monster."""

from rules.games.bossmonster import GAME
from rules.games.bossmonster.cards import CARD, ROOM_DECK, SPELL_DECK
from rules.games.bossmonster.dungeon import ENTRANCE, Dungeon
from rules.games.bossmonster.effects import CLERIC, FIGHTER, MAGE, THIEF
from rules.games.bossmonster.heroes import HERO
from rules.games.bossmonster.model import PASS, Build, Cast, Move, State, Table
from rules.games.bossmonster.words import _
from rules.parts import without
from ui.look import Lesson, Scripted, Teach


def _cards(*names: str) -> list[int]:
    return [CARD[name] for name in names]


def _deal() -> State:  # not for players
    state = GAME.start(2, 0)
    dungeons = [Dungeon(CARD["Baron Gristle"]), Dungeon(CARD["Madam Hex"])]
    built = _cards("Ghoul Choir", "Imp Library")
    for dungeon, card in zip(dungeons, built, strict=True):
        dungeon.build(card, ENTRANCE)
    town = [HERO[FIGHTER, 4], HERO[MAGE, 4]]
    state.table = Table(dungeons, [0, 1], (0, 1), "placing", turn=1, town=town, met=town.copy())
    coming = [HERO[MAGE, 6], HERO[THIEF, 4], HERO[FIGHTER, 8], HERO[CLERIC, 6]]
    state.heroes = without(state.heroes, town + coming) + coming
    state.rooms = [_cards("Gilded Vault", "Ogre Kitchen"), _cards("Imp Library", "War Drums", "Slime Vat")]
    state.spells = [_cards("Ember Blast", "Fizzle"), _cards("Fizzle")]
    draws = _cards("Tithe Box", "Doom Organ")
    state.room_deck = without(ROOM_DECK, built + draws + state.rooms[0] + state.rooms[1]) + draws
    state.spell_deck = without(SPELL_DECK, state.spells[0] + state.spells[1])
    return state


def _passes(*seats: int) -> list[Scripted[Move]]:
    return [Scripted(seat, PASS) for seat in seats]


LESSON = Lesson[Move](
    players=2,
    deal=_deal,
    script=(
        Teach(
            _.later(
                "A hero goes to whoever has the most of its treasure. You lead in swords, "
                "so the fighter in town "
                "is coming. It has 4 health, and your one room deals 1. Build Ogre Kitchen, which deals 3, "
                "at the entrance."
            ),
            [Build(CARD["Ogre Kitchen"], ENTRANCE)],  # not for players
            _.later("Only Ogre Kitchen beside your first room makes the 4 damage that kills the fighter."),
        ),
        Scripted(1, Build(CARD["War Drums"], ENTRANCE)),  # not for players
        Teach(
            _.later(
                "Everyone builds at once, face down. Spells can be cast before the reveal, "
                "but yours are no use "
                "yet. In a real match, a pass like this is made for you. Pass."
            ),
            [PASS],
            _.later("That would skip every chance to cast a spell this turn. A plain pass keeps them open."),
        ),
        *_passes(1, 0, 1, 0, 1, 1, 0, 1, 0),
        Teach(
            _.later(
                "The fighter died: a soul for you. The mage got through to your rival: a wound. "
                "Now you have drawn an advanced room, which must cover a room that shares its treasure. "
                "Build Doom Organ over Ghoul Choir."
            ),
            [Build(CARD["Doom Organ"], 1)],  # not for players
            _.later(
                "A cleric with 6 health is coming, and only Doom Organ gives you enough damage to kill it."
            ),
        ),
        Scripted(1, Build(CARD["Slime Vat"], ENTRANCE)),  # not for players
        *_passes(0, 1, 0, 1, 0, 1, 0, 1),
        Teach(
            _.later(
                "The cleric died, but the fighter has come through your last room with 1 health left, "
                "and is about to wound you. Cast Ember Blast."
            ),
            [Cast(CARD["Ember Blast"])],  # not for players
            _.later("If you pass, the fighter reaches your boss. Five wounds put you out."),
        ),
        Scripted(1, Cast(CARD["Fizzle"])),
        Teach(
            _.later(
                "Your rival answered with a cancel. But a cancel can be cancelled too. Cast your own Fizzle."
            ),
            [Cast(CARD["Fizzle"])],
            _.later("If you pass, Ember Blast does nothing, and you take the wound."),
        ),
        Teach(
            _.later(
                "Ember Blast worked, and you have 3 souls. A thief has arrived, but nobody has a key, "
                "and on a tie a hero stays in town. Build Gilded Vault at the entrance to lure it."
            ),
            [Build(CARD["Gilded Vault"], ENTRANCE)],  # not for players
            _.later("Gilded Vault shows two keys, and at the entrance it covers none of your damage."),
        ),
        Scripted(1, Build(CARD["Imp Library"], ENTRANCE)),  # not for players
    ),
    closing=_.later(
        "That makes 4 souls, and 10 win. Your boss levels up when you first have five rooms. Keep adding "
        "damage: epic heroes come later, with 11 or 13 health, and count as two souls or two wounds."
    ),
)
