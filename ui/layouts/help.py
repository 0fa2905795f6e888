"""Pages that explain."""

from collections.abc import Iterable, Sequence

from storage.records import ServerSettings
from ui.layouts.lobby import seats_and_length
from ui.look import AnyLook
from ui.page import MENU_OPTIONS, Button, Entry, Menu, Page, leaf, page, rows, turning
from ui.words import escape

GAMES_PER_PAGE = 12
HELP = """\
### 🃏 Cardroom
Pick a game, and learn it in three minutes or open a lobby. Friends press **Join**, or you add computers."""
HAND = {
    True: "Your hand comes by DM, and **My hand** shows it in the channel, to you alone.",
    False: "**My hand** shows your cards, to you alone.",
}
"""By whether there are DMs."""
COMMANDS = """\
-# `/play` is the one to remember
-# `/daily` is one deal a day, for everyone
-# `/tournament` runs a game night
-# `/join` takes a lobby's code
-# `/games` says what each game is about
-# `/table` brings your table down
-# `/turns` says who is waiting for you
-# `/history` has replays
-# `/profile`, `/leaderboard`: ratings
-# `/preferences` has text mode
-# `/privacy` has what is stored
-# `/settings` is for server managers
-# If your time runs out, a computer takes that turn. Computers see only what a person in their seat would."""


def offered(looks: Iterable[AnyLook], settings: ServerSettings) -> list[AnyLook]:
    kept = (look for look in looks if look.game.id not in settings.withheld_games)
    return sorted(kept, key=lambda look: look.minutes)


def _game_menu(looks: Sequence[AnyLook]) -> Menu | None:
    choices = tuple(
        Entry(look.game.title, look.game.id, seats_and_length(look), look.emoji)
        for look in looks[:MENU_OPTIONS]
    )
    return Menu("about", "Pick a game…", choices) if choices else None


def help_page(looks: Iterable[AnyLook], settings: ServerSettings, has_dms: bool = True) -> Page:
    return page(f"{HELP} {HAND[has_dms]}", _game_menu(offered(looks, settings)), COMMANDS)


def rules_page(look: AnyLook) -> Page:
    game = look.game
    return page(
        f"### {look.emoji} {game.title}\n-# {seats_and_length(look)}",
        look.rules,
        *rows(
            Button("Learn by playing", f"learn:{game.id}", "primary"),
            Button("Open a lobby", f"play:{game.id}", "go"),
        ),
    )


def games_page(
    looks: Iterable[AnyLook], settings: ServerSettings, warning: str = "", number: int = 0
) -> Page:
    games, more = leaf(offered(looks, settings), number, GAMES_PER_PAGE)
    if not games:
        return page("This server offers no games at present.")
    entries = [
        f"{look.emoji} **{look.game.title}** `/{look.game.id} play`\n{escape(look.blurb)}\n"
        f"-# {seats_and_length(look)}"
        for look in games
    ]
    where = " ".join(f"<#{channel_id}>" for channel_id in settings.channels)
    return page(
        "### Games",
        "\n".join(entries),
        f"Played in {where}" if where else escape(warning),
        _game_menu(games),
        *turning("games", number, more),
    )
