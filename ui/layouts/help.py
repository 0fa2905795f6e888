"""Pages that explain."""

from collections.abc import Iterable

from storage.records import ServerSettings
from ui.layouts.lobby import seats_range
from ui.look import AnyLook
from ui.page import Button, Entry, Menu, Page, page, rows
from ui.words import escape

HELP = """\
### 🃏 Cardroom
Pick a game from `/games`. Each has `learn` (a three-minute lesson), `rules` and `play`.

`play` opens a lobby. Friends press **Join**, or you add computers; then press **Start**. \
Your hand comes by DM, and **My hand** shows it in the channel, to you alone.

`/table` brings your table down
`/turns` shows who is waiting for you
`/history` has replays
`/profile` and `/leaderboard` have ratings
`/preferences` and `/privacy` are yours to set
`/settings` is for server managers

-# If your time runs out, a computer takes that turn. After two, it keeps your seat until you press \
**I'm back**. Computers see only what a person in their seat would."""


def help_page() -> Page:
    return page(HELP)


def rules_page(look: AnyLook) -> Page:
    game = look.game
    return page(
        f"### {look.emoji} {game.title}\n-# {seats_range(game)} · about {look.minutes} minutes",
        look.rules,
        *rows(Button("Learn by playing", f"learn:{game.id}", "primary")),
    )


def games_page(looks: Iterable[AnyLook], settings: ServerSettings) -> Page:
    offered = sorted(
        (look for look in looks if look.game.id not in settings.withheld_games), key=lambda look: look.minutes
    )
    if not offered:
        return page("This server offers no games at present.")
    entries = [
        f"{look.emoji} **{look.game.title}** `/{look.game.id} play`\n{escape(look.blurb)}\n"
        f"-# {seats_range(look.game)} · about {look.minutes} minutes"
        for look in offered
    ]
    where = " ".join(f"<#{channel_id}>" for channel_id in settings.channels)
    choices = tuple(Entry(look.game.title, look.game.id, emoji=look.emoji) for look in offered)
    return page(
        "### Games",
        "\n".join(entries),
        where and f"Played in {where}",
        Menu("about", "Read the rules of…", choices),
    )
