"""Rewrites the card list on the game's page: `python -m tests.games.bossmonster.page`."""

from pathlib import Path

from cogs.games.bossmonster.names import card_list

PAGE = Path(__file__).parents[3] / "docs" / "games" / "bossmonster.md"

if __name__ == "__main__":
    page = PAGE.read_text()
    start = page.index("### Bosses")
    end = page.index("\n## ", start)
    PAGE.write_text(f"{page[:start]}{card_list()}\n{page[end:]}")
