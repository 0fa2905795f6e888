"""`cardroom new-game`: writes a small, whole game as a package of its own."""

from importlib import resources
from pathlib import Path
from string import Template

import rules
from cogs.looks import COMMANDS
from ops.settings import SettingsError
from rules.registry import VALID_ID


def new_game(game_id: str, parent: Path) -> Path:
    if not VALID_ID.fullmatch(game_id):
        raise SettingsError("A game's id is 2 to 24 lower-case letters and digits, and starts with a letter.")
    if game_id in COMMANDS or game_id in rules.GAMES:
        raise SettingsError(f"/{game_id} is already a command. Pick another id.")
    folder, package = parent / f"cardroom-{game_id}", f"cardroom_{game_id}"
    homes = {"pyproject.toml": folder, "README.md": folder, "test_game.py": folder / "tests"}
    try:
        folder.mkdir()
        for template in resources.files("ops").joinpath("template").iterdir():
            name = template.name.removesuffix(".in")
            path = homes.get(name, folder / package) / name
            path.parent.mkdir(exist_ok=True)
            text = Template(template.read_text("utf-8")).substitute(
                id=game_id, title=game_id.capitalize(), package=package
            )
            path.write_text(text, "utf-8")
    except OSError as error:
        raise SettingsError(f"{folder.name} cannot be written: {error.strerror}.") from None
    return folder
