"""What the cards say. Each text is found by the data that it tells of, so the two cannot drift apart."""

from rules.games.bossmonster import effects as do
from rules.games.bossmonster.words import _
from rules.words import Text

SPELLS: dict[tuple[do.Effect, ...], Text] = {
    (do.Strike(4),): _.later("Deal 4 to the hero in your dungeon."),
    (do.Strike(1, per_room=True),): _.later("Deal 1 to the hero in your dungeon for each room there."),
    (do.Rally("monster", 2),): _.later("Your monster rooms deal +2 this turn."),
    (do.Rally("trap", 2),): _.later("Your trap rooms deal +2 this turn."),
    (do.Bless(4),): _.later("Give the hero in a rival's dungeon +4 health."),
    (do.Bless(2), do.Draw("room", 1)): _.later(
        "Give the hero in a rival's dungeon +2 health, then draw a room."
    ),
    (do.SwitchOff(),): _.later("Switch off any room this turn: no damage, treasure or ability."),
    (do.SendHome(),): _.later("Send the hero in any dungeon back to town."),
    (do.SendBack(),): _.later("Send the hero in your dungeon back to the first room."),
    (do.BuildMore(),): _.later("You may build one more room after the reveal."),
    (do.EachRival(do.Shed("spell")), do.EachRival(do.Shed("room"))): _.later(
        "Each rival must discard a spell, then each rival must discard a room."
    ),
    (do.Draw("room", 3),): _.later("Draw 3 rooms."),
    (do.Heal(1),): _.later("Heal a wound."),
    (do.Lure(2),): _.later("Add 2 of any one treasure this turn."),
    (do.Summon(),): _.later("Bring a hero in town to your dungeon."),
    (do.Cancel(),): _.later("Cancel a rival's spell as it is cast."),
}
LEVEL_UPS: dict[tuple[do.Effect, ...], Text] = {
    (do.Heal(2), do.Draw("room", 2)): _.later("Level up: heal 2 wounds, then draw 2 rooms."),
    (do.Fortify(2),): _.later("Level up: your last room deals +2 from now on."),
    (do.Draw("spell", 1), do.EachRival(do.Shed("spell"))): _.later(
        "Level up: draw a spell, then each rival must discard a spell."
    ),
    (do.Salvage(), do.Salvage()): _.later("Level up: take a room from the discards, twice."),
    (do.Reap(1),): _.later("Level up: gain a soul."),
    (do.Draw("room", 2), do.EachRival(do.Raze())): _.later(
        "Level up: draw 2 rooms, then each rival must destroy a room."
    ),
    (do.Draw("room", 2), do.BuildMore()): _.later(
        "Level up: draw 2 rooms, then you may build one more room after the reveal."
    ),
    (do.Enrich(do.THIEF),): _.later("Level up: add a thief treasure from now on."),
}
PER_ROOM: dict[tuple[do.Kind, int], Text] = {
    ("monster", 1): _.later("Deals 1 for each monster room in your dungeon."),
}
AURAS: dict[do.Aura, Text] = {
    do.Aura("neighbours", "trap", 1): _.later("Neighbouring trap rooms deal +1."),
    do.Aura("neighbours", "monster", 1): _.later("Neighbouring monster rooms deal +1."),
    do.Aura("neighbours", None, 1): _.later("Neighbouring rooms deal +1."),
    do.Aura("dungeon", "trap", 1): _.later("Your other trap rooms deal +1."),
}
BUILT: dict[do.Effect, Text] = {
    do.Draw("room", 2): _.later("When built, draw 2 rooms."),
    do.EachRival(do.Shed("room")): _.later("When built, each rival must discard a room."),
    do.Heal(1): _.later("When built, heal a wound."),
    do.BuildMore(): _.later("When built, you may build one more room after the reveal."),
    do.Draw("spell", 1): _.later("When built, draw a spell."),
    do.EachRival(do.Shed("spell")): _.later("When built, each rival must discard a spell."),
}
KILLS: dict[do.Effect, Text] = {
    do.Draw("room", 1): _.later("When a hero dies here, draw a room."),
    do.Salvage(): _.later("When a hero dies here, take a room from the discards."),
    do.Draw("spell", 1): _.later("When a hero dies here, draw a spell."),
    do.Heal(1): _.later("When a hero dies here, heal a wound."),
}
POWERS: dict[do.Power, Text] = {
    do.Power("adventure", "this room", do.Strike(2)): _.later(  # not for players
        "Adventure: destroy this room to deal 2 to the hero in your dungeon."
    ),
    do.Power("adventure", "this room", do.Strike(4)): _.later(  # not for players
        "Adventure: destroy this room to deal 4 to the hero in your dungeon."
    ),
    do.Power("adventure", "room", do.Strike(2)): _.later(
        "Adventure: discard a room to deal 2 to the hero in your dungeon."
    ),
    do.Power("adventure", "spell", do.Bless(3)): _.later(
        "Adventure: discard a spell to give the hero in a rival's dungeon +3 health."
    ),
    do.Power("adventure", "spell", do.Strike(4)): _.later(
        "Adventure: discard a spell to deal 4 to the hero in your dungeon."
    ),
    do.Power("build", "nothing", do.Lure(1)): _.later(
        "Build: once a turn, add 1 of any one treasure this turn."
    ),
    do.Power("adventure", "nothing", do.Strike(2)): _.later(
        "Adventure: once a turn, deal 2 to the hero in your dungeon."
    ),
    do.Power("adventure", "another room", do.Strike(4)): _.later(  # not for players
        "Adventure: destroy another room of yours to deal 4 to the hero in your dungeon."
    ),
    do.Power("adventure", "spell", do.SendBack()): _.later(
        "Adventure: discard a spell to send the hero in your dungeon back to the first room."
    ),
}

SHORT_NAMES = {  # not for players: the keys
    "Ghoul Choir": _.later_within("short for Ghoul Choir", "Choir"),
    "Trophy Hall": _.later_within("short for Trophy Hall", "Hall"),
    "Imp Library": _.later_within("short for Imp Library", "Library"),
    "Gilded Vault": _.later_within("short for Gilded Vault", "Vault"),
    "Knight's Tomb": _.later_within("short for Knight's Tomb", "Tomb"),
    "Mirror Maze": _.later_within("short for Mirror Maze", "Maze"),
    "Candle Shrine": _.later_within("short for Candle Shrine", "Shrine"),
    "Bandit Camp": _.later_within("short for Bandit Camp", "Camp"),
    "Tithe Box": _.later_within("short for Tithe Box", "Box"),
    "War Drums": _.later_within("short for War Drums", "Drums"),
    "Restless Crypt": _.later_within("short for Restless Crypt", "Crypt"),
    "Crimson Font": _.later_within("short for Crimson Font", "Font"),
    "Falling Bell": _.later_within("short for Falling Bell", "Bell"),
    "Ogre Kitchen": _.later_within("short for Ogre Kitchen", "Kitchen"),
    "Kobold Crew": _.later_within("short for Kobold Crew", "Crew"),
    "Axe Gallery": _.later_within("short for Axe Gallery", "Gallery"),
    "Arms Dealer": _.later_within("short for Arms Dealer", "Dealer"),
    "Slime Vat": _.later_within("short for Slime Vat", "Vat"),
    "Rune Floor": _.later_within("short for Rune Floor", "Floor"),
    "Wisp Lantern": _.later_within("short for Wisp Lantern", "Lantern"),
    "Spike Stairs": _.later_within("short for Spike Stairs", "Stairs"),
    "Dart Alley": _.later_within("short for Dart Alley", "Alley"),
    "Loose Ceiling": _.later_within("short for Loose Ceiling", "Ceiling"),
    "Leech Abbey": _.later_within("short for Leech Abbey", "Abbey"),
    "Doom Organ": _.later_within("short for Doom Organ", "Organ"),
    "Horde Barracks": _.later_within("short for Horde Barracks", "Barracks"),
    "Blade Mill": _.later_within("short for Blade Mill", "Mill"),
    "Lich's Study": _.later_within("short for Lich's Study", "Study"),
    "Warp Gate": _.later_within("short for Warp Gate", "Gate"),
    "Wyrm's Nest": _.later_within("short for Wyrm's Nest", "Nest"),
    "Gear Heart": _.later_within("short for Gear Heart", "Heart"),
}
"""One word of each room's name, which no other room has."""
