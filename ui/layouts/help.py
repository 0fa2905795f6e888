"""Pages that explain."""

from collections.abc import Iterable, Sequence

from host import Refusal
from rules.words import _
from storage.records import ServerSettings
from ui.languages import LANGUAGES, name_of
from ui.layouts.lobby import seats_and_length
from ui.look import AnyLook
from ui.page import MENU_OPTIONS, Button, Entry, Menu, Page, leaf, page, rows, turning
from ui.reply import NOT_OFFERED
from ui.words import escape, sentences

GAMES_PER_PAGE = 12
FOLLOW = "discord"
HELP = _.later("""\
### 🃏 Cardroom
Pick a game, and learn it in three minutes or open a lobby. Friends press **Join**, or you add computers.""")
HAND = {
    True: _.later("Your hand comes by DM, and **My hand** shows it in the channel, to you alone."),
    False: _.later("**My hand** shows your cards, to you alone."),
}
"""By whether there are DMs."""
COMMANDS = _.later("""\
-# `/play` is the one to remember
-# `/daily` is one deal a day, for everyone
-# `/tournament` runs a game night
-# `/join` takes a lobby's code
-# `/games` says what each game is about
-# `/table` brings your table down
-# `/turns` says who is waiting for you
-# `/history` has replays
-# `/profile`, `/leaderboard`: ratings
-# `/preferences` has text mode and your language
-# `/privacy` has what is stored
-# `/settings` is for server managers
-# If your time runs out, a computer takes that turn. Computers see only what a person in their seat \
would.""")


def offered(looks: Iterable[AnyLook], settings: ServerSettings) -> list[AnyLook]:
    kept = (look for look in looks if look.game.id not in settings.withheld_games)
    return sorted(kept, key=lambda look: look.minutes)


def _game_menu(looks: Sequence[AnyLook]) -> Menu | None:
    choices = tuple(
        Entry(look.game.title, look.game.id, seats_and_length(look), look.emoji)
        for look in looks[:MENU_OPTIONS]
    )
    return Menu("about", _("Pick a game…"), choices) if choices else None


def help_page(looks: Iterable[AnyLook], settings: ServerSettings, has_dms: bool = True) -> Page:
    return page(sentences(HELP, HAND[has_dms]), _game_menu(offered(looks, settings)), COMMANDS)


def rules_page(look: AnyLook) -> Page:
    game = look.game
    return page(
        f"### {look.emoji} {_(game.title)}\n-# {seats_and_length(look)}",
        look.rules,
        *rows(
            Button(_("Learn by playing"), f"learn:{game.id}", "primary"),
            Button(_("Open a lobby"), f"play:{game.id}", "go"),
        ),
    )


def games_page(
    looks: Iterable[AnyLook], settings: ServerSettings, warning: str = "", number: int = 0
) -> Page:
    games, more = leaf(offered(looks, settings), number, GAMES_PER_PAGE)
    if not games:
        return page(_("This server offers no games at present."))
    entries = [
        f"{look.emoji} **{_(look.game.title)}** `/{look.game.id} play`\n{escape(look.blurb)}\n-# "
        f"{seats_and_length(look)}"
        for look in games
    ]
    where = " ".join(f"<#{channel_id}>" for channel_id in settings.channels)
    return page(
        "### " + _("Games"),
        "\n".join(entries),
        _("Played in {where}", where=where) if where else escape(warning),
        _game_menu(games),
        *turning("games", number, more),
    )


def language_menu(control: str, chosen: str, following: str) -> Menu:
    entries = [Entry(name_of(code), code, picked=code == chosen) for code in LANGUAGES]
    return Menu(
        control, _("Language"), (Entry(following, FOLLOW, picked=not chosen), *entries[: MENU_OPTIONS - 1])
    )


def picked_language(value: str) -> str:
    if value != FOLLOW and value not in LANGUAGES:
        raise Refusal(NOT_OFFERED)
    return value * (value != FOLLOW)
