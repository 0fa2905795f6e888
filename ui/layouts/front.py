"""The way in: `/play`, and the welcome that points to it."""

from collections.abc import Mapping, Sequence

from host.seating import host_of, is_full
from rules.words import _
from storage.records import Match, ServerSettings
from ui.layouts.help import offered
from ui.layouts.lobby import seats_and_length
from ui.look import AnyLook
from ui.page import MENU_OPTIONS, Button, Entry, Menu, Page, notice, page, rows, turning
from ui.words import escape, listed


def welcome() -> Page:
    return notice(
        _(
            "Hello! I host card games, for friends or against computers. Type /play to begin. "
            "Anyone who manages this server can choose channels and games in /settings."
        ),
        Button(_("Play"), "front:0", "go"),
    )


def _players_menu(looks: Sequence[AnyLook], players: int) -> Menu:
    counts = sorted({seats for look in looks for seats in look.game.players if seats > 1})
    entries = [Entry(_("Any number of players"), "0", picked=not players)]
    entries += [
        Entry(
            _.plural("Games for {number} player", "Games for {number} players", seats),
            str(seats),
            picked=seats == players,
        )
        for seats in counts
    ]
    return Menu("front:players", _("How many of you?"), tuple(entries[:MENU_OPTIONS]))


def front_page(
    looks: Mapping[str, AnyLook],
    settings: ServerSettings,
    players: int,
    lobbies: Sequence[tuple[Match, str]],
    tables: Sequence[tuple[Match, str]],
    user_id: int,
    warning: str = "",
    number: int = 0,
) -> Page:
    """Each lobby and table comes with its link."""
    games = offered(looks.values(), settings)
    entries = tuple(
        Entry(f"{_(look.game.title)} · {seats_and_length(look)}", look.game.id, look.blurb, look.emoji)
        for look in games
        if not players or players in look.game.players
    )
    entries, more = (
        entries[number * MENU_OPTIONS :][:MENU_OPTIONS],
        len(entries) > (number + 1) * MENU_OPTIONS,
    )
    waiting = [
        _(
            "{emoji} [{game}]({url}), opened by {name}: {seats} of {most} seats taken",
            emoji=looks[m.game].emoji,
            game=looks[m.game].game.title,
            url=url,
            name=escape(host_of(m).name),
            seats=len(m.seats),
            most=looks[m.game].game.players[-1],
        )
        for m, url in lobbies
    ]
    joins = [
        Button(
            _("Join {game}, table {table}", game=looks[m.game].game.title, table=m.id),
            f"enter:{m.id}",
            "primary",
        )
        for m, __ in lobbies
        if user_id not in m.people and not is_full(m) and (user_id in m.invited or not m.terms.invite_only)
    ]
    playing = [
        f"{looks[m.game].emoji} [{_(looks[m.game].game.title)}]({url}): {escape(listed(m.names))}"
        for m, url in tables
    ]
    menus = [
        Menu(f"now:{players}", _("Play computers now…"), entries),
        Menu("gather", _("Open a lobby for friends…"), entries),
        Menu("about", _("Rules and lessons…"), entries),
        _players_menu(games, players),
    ]
    return page(
        "### " + _("🃏 What shall we play?"),
        escape(warning),
        "\n".join([_("**Lobbies to join**"), *waiting]) if waiting else None,
        *rows(*joins),
        *(menus if entries else [_("No game is on offer here.")]),
        *turning(f"front:page:{players}", number, more),
        "\n".join([_("**Tables to watch**"), *playing]) if playing else None,
        "-# " + _("The shortest games come first. `/daily` has one deal a day that everyone shares."),
    )
