"""Every room, spell and boss. A card is known by its design's number, which runs through all three."""

from rules.games.bossmonster import effects as do
from rules.games.bossmonster.effects import CLERIC, FIGHTER, MAGE, THIEF, Aura, Boss, Power, Room, Spell

ROOMS = (
    Room("Ghoul Choir", 3, "monster", 1, (CLERIC, CLERIC)),
    Room("Trophy Hall", 3, "trap", 1, (FIGHTER, FIGHTER)),
    Room("Imp Library", 3, "monster", 1, (MAGE, MAGE)),
    Room("Gilded Vault", 3, "trap", 1, (THIEF, THIEF)),
    Room("Knight's Tomb", 4, "monster", 1, (CLERIC, FIGHTER), kill=do.Draw("room")),
    Room("Mirror Maze", 4, "trap", 1, (MAGE, THIEF), power=Power("adventure", "this room", do.Strike(2))),
    Room("Candle Shrine", 4, "trap", 0, (CLERIC, MAGE), built=do.Draw("room", 2)),
    Room("Bandit Camp", 3, "monster", 1, (FIGHTER, THIEF), built=do.EachRival(do.Shed("room"))),
    Room("Tithe Box", 3, "trap", 0, (CLERIC, THIEF), aura=Aura("neighbours", "trap")),
    Room("War Drums", 3, "monster", 0, (FIGHTER, MAGE), aura=Aura("neighbours", "monster")),
    Room("Restless Crypt", 2, "monster", 2, (CLERIC,), kill=do.Salvage()),
    Room("Crimson Font", 2, "trap", 1, (CLERIC,), built=do.Heal()),
    Room("Falling Bell", 2, "trap", 2, (CLERIC,), power=Power("adventure", "this room", do.Strike(4))),
    Room("Ogre Kitchen", 2, "monster", 3, (FIGHTER,)),
    Room("Kobold Crew", 2, "monster", 1, (FIGHTER,), built=do.BuildMore()),
    Room("Axe Gallery", 2, "trap", 2, (FIGHTER,), power=Power("adventure", "room", do.Strike(2))),
    Room("Arms Dealer", 2, "monster", 2, (FIGHTER,), power=Power("adventure", "spell", do.Bless(3))),
    Room("Slime Vat", 2, "monster", 2, (MAGE,), kill=do.Draw("spell")),
    Room("Rune Floor", 2, "trap", 2, (MAGE,), power=Power("adventure", "spell", do.Strike(4))),
    Room("Wisp Lantern", 2, "monster", 1, (MAGE,), power=Power("build", "nothing", do.Lure(1))),
    Room("Spike Stairs", 2, "trap", 3, (THIEF,)),
    Room("Dart Alley", 2, "trap", 1, (THIEF,), power=Power("adventure", "nothing", do.Strike(2))),
    Room("Loose Ceiling", 2, "trap", 2, (THIEF,), power=Power("adventure", "another room", do.Strike(4))),
    Room("Leech Abbey", 2, "monster", 3, (CLERIC,), advanced=True, kill=do.Heal()),
    Room("Doom Organ", 2, "trap", 4, (CLERIC,), advanced=True, built=do.Draw("room", 2)),
    Room("Horde Barracks", 2, "monster", 1, (FIGHTER,), advanced=True, per="monster"),
    Room("Blade Mill", 2, "trap", 2, (FIGHTER,), advanced=True, aura=Aura("neighbours", None)),
    Room("Lich's Study", 2, "monster", 3, (MAGE,), advanced=True, built=do.Draw("spell")),
    Room("Warp Gate", 2, "trap", 3, (MAGE,), advanced=True, power=Power("adventure", "spell", do.SendBack())),
    Room("Wyrm's Nest", 2, "monster", 4, (THIEF,), advanced=True, built=do.EachRival(do.Shed("spell"))),
    Room("Gear Heart", 2, "trap", 2, (THIEF,), advanced=True, aura=Aura("dungeon", "trap")),
)
_SPELLS = (
    Spell("Ember Blast", 2, "adventure", (do.Strike(4),)),
    Spell("Closing Walls", 2, "adventure", (do.Strike(1, per_room=True),)),
    Spell("Feeding Time", 2, "build", (do.Rally("monster", 2),)),
    Spell("Fresh Oil", 2, "build", (do.Rally("trap", 2),)),
    Spell("Second Wind", 2, "adventure", (do.Bless(4),)),
    Spell("Lucky Charm", 2, "adventure", (do.Bless(2), do.Draw("room"))),
    Spell("Lights Out", 2, "either", (do.SwitchOff(),)),
    Spell("Cold Feet", 2, "adventure", (do.SendHome(),)),
    Spell("Wrong Turn", 2, "adventure", (do.SendBack(),)),
    Spell("Night Shift", 2, "build", (do.BuildMore(),)),
    Spell("Tax Demand", 1, "build", (do.EachRival(do.Shed("spell")), do.EachRival(do.Shed("room")))),
    Spell("Deep Dig", 2, "either", (do.Draw("room", 3),)),
    Spell("Black Tonic", 2, "either", (do.Heal(),)),
    Spell("Tall Tale", 2, "build", (do.Lure(2),)),
    Spell("Dinner Invite", 1, "build", (do.Summon(),)),
    Spell("Fizzle", 3, "either", (do.Cancel(),)),
)
_BOSSES = (
    Boss("Abbess Mould", 800, CLERIC, (do.Heal(2), do.Draw("room", 2))),
    Boss("Baron Gristle", 700, FIGHTER, (do.Fortify(2),)),
    Boss("Madam Hex", 600, MAGE, (do.Draw("spell"), do.EachRival(do.Shed("spell")))),
    Boss("Count Pilfer", 500, THIEF, (do.Salvage(), do.Salvage())),
    Boss("Bishop Bones", 400, CLERIC, (do.Reap(1),)),
    Boss("Queen Rubble", 300, FIGHTER, (do.Draw("room", 2), do.EachRival(do.Raze()))),
    Boss("Doctor Squid", 200, MAGE, (do.Draw("room", 2), do.BuildMore())),
    Boss("Old Scorch", 100, THIEF, (do.Enrich(THIEF),)),
)

SPELLS = dict(enumerate(_SPELLS, len(ROOMS)))
BOSSES = dict(enumerate(_BOSSES, len(ROOMS) + len(SPELLS)))
"""Highest XP first."""
NAMES = (*(room.name for room in ROOMS), *(spell.name for spell in _SPELLS), *(boss.name for boss in _BOSSES))
CARD = {name: card for card, name in enumerate(NAMES)}

ROOM_DECK = tuple(card for card, room in enumerate(ROOMS) for _ in range(room.copies))
SPELL_DECK = tuple(card for card, spell in SPELLS.items() for _ in range(spell.copies))
CANCELS = frozenset(card for card, spell in SPELLS.items() if spell.effects[0] == do.Cancel())
