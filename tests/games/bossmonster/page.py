"""Rewrites the card list on the game's page: `python -m tests.games.bossmonster.page`."""

from pathlib import Path

from cogs.games.bossmonster.names import CLASSES, ability, printed_damage, treasure_text
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS, SPELLS
from ui.words import capital

PAGE = Path(__file__).parents[3] / "docs" / "games" / "bossmonster.md"


def card_list() -> str:
    """The tables of cards on the game's page, in Markdown."""
    lines = ["### Bosses", "", "| boss | XP | treasure | level-up |", "|---|---|---|---|"]
    for card, boss in BOSSES.items():
        level_up = capital(ability(card).removeprefix("Level up: "))
        lines.append(f"| {boss.name} | {boss.xp} | {CLASSES[boss.treasure]} | {level_up} |")
    for title, advanced in (("Ordinary rooms", False), ("Advanced rooms", True)):
        lines += ["", f"### {title}", "", "| room | copies | kind | damage | treasure | ability |"]
        lines.append("|---|---|---|---|---|---|")
        for card, room in enumerate(ROOMS):
            if room.advanced == advanced:
                numbers = f"{room.copies} | {room.kind} | {printed_damage(card)}"
                lines.append(
                    f"| {room.name} | {numbers} | {treasure_text(room.treasures)} | {ability(card)} |"
                )
    lines += ["", "### Spells", "", "| spell | copies | phase | effect |", "|---|---|---|---|"]
    lines += [f"| {NAMES[c]} | {s.copies} | {s.timing} | {ability(c)} |" for c, s in SPELLS.items()]
    return "\n".join(lines)


if __name__ == "__main__":
    page = PAGE.read_text()
    start = page.index("### Bosses")
    end = page.index("\n## ", start)
    PAGE.write_text(f"{page[:start]}{card_list()}\n{page[end:]}")
