"""Every room, spell and boss. A card is known by its design's number, which runs through all three."""

from rules.games.bossmonster import effects as do
from rules.games.bossmonster.effects import CLERIC, FIGHTER, MAGE, THIEF, Aura, Boss, Power, Room, Spell
from rules.games.bossmonster.words import _

ROOMS = (  # not for players: the costs
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Ghoul Choir"), 3, "monster", 1, (CLERIC, CLERIC)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Trophy Hall"), 3, "trap", 1, (FIGHTER, FIGHTER)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Imp Library"), 3, "monster", 1, (MAGE, MAGE)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Gilded Vault"), 3, "trap", 1, (THIEF, THIEF)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Knight's Tomb"), 4, "monster", 1, (CLERIC, FIGHTER), kill=do.Draw("room")),
    # Translators: a card; two lines of about 10 letters.
    Room(
        _.later("Mirror Maze"),
        4,
        "trap",
        1,
        (MAGE, THIEF),
        power=Power("adventure", "this room", do.Strike(2)),
    ),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Candle Shrine"), 4, "trap", 0, (CLERIC, MAGE), built=do.Draw("room", 2)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Bandit Camp"), 3, "monster", 1, (FIGHTER, THIEF), built=do.EachRival(do.Shed("room"))),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Tithe Box"), 3, "trap", 0, (CLERIC, THIEF), aura=Aura("neighbours", "trap")),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("War Drums"), 3, "monster", 0, (FIGHTER, MAGE), aura=Aura("neighbours", "monster")),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Restless Crypt"), 2, "monster", 2, (CLERIC,), kill=do.Salvage()),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Crimson Font"), 2, "trap", 1, (CLERIC,), built=do.Heal()),
    # Translators: a card; two lines of about 10 letters.
    Room(
        _.later("Falling Bell"), 2, "trap", 2, (CLERIC,), power=Power("adventure", "this room", do.Strike(4))
    ),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Ogre Kitchen"), 2, "monster", 3, (FIGHTER,)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Kobold Crew"), 2, "monster", 1, (FIGHTER,), built=do.BuildMore()),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Axe Gallery"), 2, "trap", 2, (FIGHTER,), power=Power("adventure", "room", do.Strike(2))),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Arms Dealer"), 2, "monster", 2, (FIGHTER,), power=Power("adventure", "spell", do.Bless(3))),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Slime Vat"), 2, "monster", 2, (MAGE,), kill=do.Draw("spell")),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Rune Floor"), 2, "trap", 2, (MAGE,), power=Power("adventure", "spell", do.Strike(4))),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Wisp Lantern"), 2, "monster", 1, (MAGE,), power=Power("build", "nothing", do.Lure(1))),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Spike Stairs"), 2, "trap", 3, (THIEF,)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Dart Alley"), 2, "trap", 1, (THIEF,), power=Power("adventure", "nothing", do.Strike(2))),
    # Translators: a card; two lines of about 10 letters.
    Room(
        _.later("Loose Ceiling"),
        2,
        "trap",
        2,
        (THIEF,),
        power=Power("adventure", "another room", do.Strike(4)),
    ),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Leech Abbey"), 2, "monster", 3, (CLERIC,), advanced=True, kill=do.Heal()),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Doom Organ"), 2, "trap", 4, (CLERIC,), advanced=True, built=do.Draw("room", 2)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Horde Barracks"), 2, "monster", 1, (FIGHTER,), advanced=True, per="monster"),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Blade Mill"), 2, "trap", 2, (FIGHTER,), advanced=True, aura=Aura("neighbours", None)),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Lich's Study"), 2, "monster", 3, (MAGE,), advanced=True, built=do.Draw("spell")),
    # Translators: a card; two lines of about 10 letters.
    Room(
        _.later("Warp Gate"),
        2,
        "trap",
        3,
        (MAGE,),
        advanced=True,
        power=Power("adventure", "spell", do.SendBack()),
    ),
    # Translators: a card; two lines of about 10 letters.
    Room(
        _.later("Wyrm's Nest"), 2, "monster", 4, (THIEF,), advanced=True, built=do.EachRival(do.Shed("spell"))
    ),
    # Translators: a card; two lines of about 10 letters.
    Room(_.later("Gear Heart"), 2, "trap", 2, (THIEF,), advanced=True, aura=Aura("dungeon", "trap")),
)
_SPELLS = (
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Ember Blast"), 2, "adventure", (do.Strike(4),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Closing Walls"), 2, "adventure", (do.Strike(1, per_room=True),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Feeding Time"), 2, "build", (do.Rally("monster", 2),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Fresh Oil"), 2, "build", (do.Rally("trap", 2),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Second Wind"), 2, "adventure", (do.Bless(4),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Lucky Charm"), 2, "adventure", (do.Bless(2), do.Draw("room"))),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Lights Out"), 2, "either", (do.SwitchOff(),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Cold Feet"), 2, "adventure", (do.SendHome(),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Wrong Turn"), 2, "adventure", (do.SendBack(),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Night Shift"), 2, "build", (do.BuildMore(),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Tax Demand"), 1, "build", (do.EachRival(do.Shed("spell")), do.EachRival(do.Shed("room")))),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Deep Dig"), 2, "either", (do.Draw("room", 3),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Black Tonic"), 2, "either", (do.Heal(),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Tall Tale"), 2, "build", (do.Lure(2),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Dinner Invite"), 1, "build", (do.Summon(),)),
    # Translators: a card; two lines of about 10 letters.
    Spell(_.later("Fizzle"), 3, "either", (do.Cancel(),)),
)
_BOSSES = (
    # Translators: a card; two lines of about 10 letters.
    Boss(_.later("Abbess Mould"), 800, CLERIC, (do.Heal(2), do.Draw("room", 2))),
    # Translators: a card; two lines of about 10 letters.
    Boss(_.later("Baron Gristle"), 700, FIGHTER, (do.Fortify(2),)),
    # Translators: a card; two lines of about 10 letters.
    Boss(_.later("Madam Hex"), 600, MAGE, (do.Draw("spell"), do.EachRival(do.Shed("spell")))),
    # Translators: a card; two lines of about 10 letters.
    Boss(_.later("Count Pilfer"), 500, THIEF, (do.Salvage(), do.Salvage())),
    # Translators: a card; two lines of about 10 letters.
    Boss(_.later("Bishop Bones"), 400, CLERIC, (do.Reap(1),)),
    # Translators: a card; two lines of about 10 letters.
    Boss(_.later("Queen Rubble"), 300, FIGHTER, (do.Draw("room", 2), do.EachRival(do.Raze()))),
    # Translators: a card; two lines of about 10 letters.
    Boss(_.later("Doctor Squid"), 200, MAGE, (do.Draw("room", 2), do.BuildMore())),
    # Translators: a card; two lines of about 10 letters.
    Boss(_.later("Old Scorch"), 100, THIEF, (do.Enrich(THIEF),)),
)

SPELLS = dict(enumerate(_SPELLS, len(ROOMS)))
BOSSES = dict(enumerate(_BOSSES, len(ROOMS) + len(SPELLS)))
"""Highest XP first."""
NAMES = (*(room.name for room in ROOMS), *(spell.name for spell in _SPELLS), *(boss.name for boss in _BOSSES))
CARD = {str(name): card for card, name in enumerate(NAMES)}

ROOM_DECK = tuple(card for card, room in enumerate(ROOMS) for _ in range(room.copies))
SPELL_DECK = tuple(card for card, spell in SPELLS.items() for _ in range(spell.copies))
CANCELS = frozenset(card for card, spell in SPELLS.items() if spell.effects[0] == do.Cancel())
