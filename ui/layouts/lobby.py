"""The lobby."""

import ai
from host import limits
from host.seating import host_of, is_full, kept_for
from host.timing import Clock
from rules import AnyGame
from storage.records import Match
from ui.look import AnyLook
from ui.page import GREY, MENU_OPTIONS, Button, Entry, Menu, Page, page, rows
from ui.words import duration, escape

HINTS = {None: "Only for a person alone", True: "On", False: "Off"}
ENTRY = {False: "Anyone may join", True: "Invited people only"}
STARTING = {False: "Wait for Start", True: "Start by itself when full"}
PRIVACY = {False: "Show the table in the channel", True: "Hide the table if I play alone"}
ANSWER_HOURS = 4
"""What the length of a slow match is reckoned by."""
_CLOSED = {
    "idle": "This lobby closed, because nobody started it.",
    "cancelled": "This lobby was cancelled.",
    "deserted": "This lobby closed, because everyone left.",
    "moderator": "A moderator closed this lobby.",
}


def title(look: AnyLook, match: Match, url: str = "") -> str:
    name = f"[{look.game.title}]({url})" if url else look.game.title
    return f"### {look.emoji} {name} · Table {match.id}"


def seats_and_length(look: AnyLook) -> str:
    return f"{look.game.players[0]}–{look.game.players[-1]} players · about {look.minutes} minutes"


def options_in_force(game: AnyGame, match: Match) -> list[str]:
    return [
        f"{o.name.capitalize()}: {o.choices[match.terms.options.get(o.name, o.default)]}"
        for o in game.options
    ]


def changes(game: AnyGame, match: Match) -> tuple[Entry, ...]:
    """Everything that the host could change. Each value is a term, `=`, and its new setting."""
    terms = match.terms
    entries = [
        Entry(f"{option.name.capitalize()}: {label}", f"option.{option.name}={value}", option.about)
        for option in game.options
        for value, label in option.choices.items()
        if value != terms.options.get(option.name)
    ]
    entries += [
        Entry(f"Pace: {pace.label}", f"pace={name}")
        for name, pace in limits.PACES.items()
        if name != terms.pace
    ]
    entries += [
        Entry(f"Computers: {level.capitalize()}", f"level={level}")
        for level in ai.LEVELS
        if level != terms.level
    ]
    entries += [
        Entry(f"Hints: {label}", f"hints={value}") for value, label in HINTS.items() if value != terms.hints
    ]
    entries.append(Entry(STARTING[not terms.auto_start], f"auto_start={not terms.auto_start}"))
    if match.guild_id:
        entries.append(Entry(ENTRY[not terms.invite_only], f"invite_only={not terms.invite_only}"))
        entries.append(Entry(PRIVACY[not terms.private], f"private={not terms.private}"))
    if any(each not in match.people for each in match.kept):
        entries.append(Entry("Stop keeping seats", "kept=None"))
    host = host_of(match)
    entries += [
        Entry(f"Remove {s.name}", f"remove={s.user_id}") for s in match.seats if s.user_id and s is not host
    ]
    if len(match.people) < len(match.seats):
        entries.append(Entry("Remove a computer", "remove=None"))
    return tuple(entries)


def second_table_button(match: Match) -> Button:
    return Button("Open a second table", f"second:{match.id}")


def lobby_page(look: AnyLook, match: Match, clock: Clock) -> Page:
    game, terms = look.game, match.terms
    if match.status != "lobby":
        return page(
            title(look, match), f"{_CLOSED[match.reason]} Open another with `/{game.id} play`.", accent=GREY
        )
    host = host_of(match)
    seated = [f"{n}. {escape(s.name)}{' (host)' if s is host else ''}" for n, s in enumerate(match.seats, 1)]
    missing, spare = game.players[0] - len(match.seats), game.players[-1] - len(match.seats)
    state = (
        f"needs {missing} more" if missing > 0 else f"ready, with room for {spare} more" if spare else "full"
    )
    settings = [
        *options_in_force(game, match),
        f"Pace: {limits.PACES[terms.pace].label}",
        f"Computers: {terms.level.capitalize()}",
        f"Hints: {HINTS[terms.hints]}",
    ]
    waited_for = " ".join(f"<@{user_id}>" for user_id in match.invited if user_id not in match.people)
    notes = [f"Invited: {waited_for}"] if waited_for else []
    if kept_for(match, clock.now()):
        notes.append(f"Invited players have their seats kept until <t:{clock.date(match.kept_until)}:t>.")
    if match.vacated:
        notes.append(
            "A former player has erased their data, so their seat is open."
            if match.vacated == 1
            else f"{match.vacated} former players have erased their data, so their seats are open."
        )
    if match.code:
        notes.append(f"Friends join from anywhere with /join and the code `{match.code}`.")
    if terms.slow:
        turns = (look.turns_each or 2 * look.minutes) * max(len(match.people), 2)
        likely = duration(turns * ANSWER_HOURS * limits.HOUR)
        notes.append(f"-# If turns take about {ANSWER_HOURS} hours each, this is likely to last {likely}.")
    settings += [ENTRY[True]] * terms.invite_only + ["Starts when full"] * terms.auto_start
    settings += ["Hidden if played alone"] * (terms.private and match.has_table)
    quiet, changeable = "", changes(game, match)
    if len(match.people) > 1 and match.host_acted_at is not None:
        moment = clock.date(match.host_acted_at + limits.PACES[terms.pace].patience)
        quiet = f" From <t:{moment}:t>, any player can start or cancel it."
    assert match.closes_at is not None
    return page(
        f"{title(look, match)}\n-# {escape(look.blurb)}\n-# {seats_and_length(look)}",
        "\n".join([f"**Players** ({state})", *seated, *notes]),
        f"-# {escape(' · '.join(settings))}",
        Menu(f"terms:{match.id}", "Host: change an option…", changeable[:MENU_OPTIONS]),
        *(
            Menu(
                f"terms:more:{match.id}:{start}",
                "Host: change another…",
                changeable[start : start + MENU_OPTIONS],
            )
            for start in range(MENU_OPTIONS, min(len(changeable), 8 * MENU_OPTIONS), MENU_OPTIONS)
        ),
        Menu(f"invite:{match.id}", "Host: invite people…", kind="people", most=10)
        if terms.invite_only
        else None,
        *rows(
            Button("Join", f"join:{match.id}", "primary") if match.has_table else None,
            Button("Leave", f"unjoin:{match.id}"),
            Button("Add computer", f"computer:{match.id}"),
        ),
        *rows(Button("Start", f"start:{match.id}", "go"), Button("Cancel", f"cancel:{match.id}", "danger")),
        *rows(
            second_table_button(match)
            if match.has_table and is_full(match) and len(match.people) > 1
            else None
        ),
        (
            f"-# New to it? Try `/{game.id} learn`. "
            f"This lobby closes <t:{clock.date(match.closes_at)}:R> unless it starts.{quiet}"
        ),
    )
