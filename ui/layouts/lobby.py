"""The lobby."""

import ai
from host import limits
from host.seating import host_of, is_full, kept_for
from host.timing import Clock
from rules import AnyGame, Option
from rules.words import _
from storage.records import Match
from ui.look import AnyLook
from ui.page import GREY, MENU_OPTIONS, Button, Entry, Menu, Page, page, rows
from ui.words import capital, duration, escape, sentences

HINTS = {None: _.later("Only for a person alone"), True: _.later("On"), False: _.later("Off")}
ENTRY = {False: _.later("Anyone may join"), True: _.later("Invited people only")}
STARTING = {False: _.later("Wait for Start"), True: _.later("Start by itself when full")}
PRIVACY = {False: _.later("Show the table in the channel"), True: _.later("Hide the table if I play alone")}
LEVELS = {
    "easy": _.later_within("a computer's level", "easy"),
    "normal": _.later_within("a computer's level", "normal"),
    "hard": _.later_within("a computer's level", "hard"),
}
PACES = {
    "fast": _.later_within("a match's pace", "fast"),
    "normal": _.later_within("a match's pace", "normal"),
    "slow": _.later_within("a match's pace", "slow"),
    "leisurely": _.later_within("a match's pace", "leisurely"),
}
ANSWER_HOURS = 4
"""What the length of a slow match is reckoned by."""
_CLOSED = {
    "idle": _.later("This lobby closed, because nobody started it."),
    "cancelled": _.later("This lobby was cancelled."),
    "deserted": _.later("This lobby closed, because everyone left."),
    "moderator": _.later("A moderator closed this lobby."),
}


def title(look: AnyLook, match: Match, url: str = "") -> str:
    name = f"[{_(look.game.title)}]({url})" if url else _(look.game.title)
    return f"### {look.emoji} {name} · " + _("Table {table}", table=match.id)


def option_of_game(game: AnyGame, option: Option, choice: str) -> str:
    return f"{_(game.title)} · {option.saying(choice)}"


def seats_and_length(look: AnyLook) -> str:
    return _(
        "{fewest}–{most} players · about {minutes} minutes",
        fewest=look.game.players[0],
        most=look.game.players[-1],
        minutes=look.minutes,
    )


def options_in_force(game: AnyGame, match: Match) -> list[str]:
    return [o.saying(o.choices[match.terms.options.get(o.name, o.default)]) for o in game.options]


def changes(game: AnyGame, match: Match) -> tuple[Entry, ...]:
    """Everything that the host could change. Each value is a term, `=`, and its new setting."""
    terms = match.terms
    entries = [
        Entry(option.saying(label), f"option.{option.name}={value}", option.about)
        for option in game.options
        for value, label in option.choices.items()
        if value != terms.options.get(option.name)
    ]
    entries += [
        Entry(_("Pace: {label}", label=pace.label), f"pace={name}")
        for name, pace in limits.PACES.items()
        if name != terms.pace
    ]
    entries += [
        Entry(_("Computers: {level}", level=capital(LEVELS[level])), f"level={level}")
        for level in ai.LEVELS
        if level != terms.level
    ]
    entries += [
        Entry(_("Hints: {label}", label=label), f"hints={value}")
        for value, label in HINTS.items()
        if value != terms.hints
    ]
    entries.append(Entry(STARTING[not terms.auto_start], f"auto_start={not terms.auto_start}"))
    if match.guild_id:
        entries.append(Entry(ENTRY[not terms.invite_only], f"invite_only={not terms.invite_only}"))
        entries.append(Entry(PRIVACY[not terms.private], f"private={not terms.private}"))
    if any(each not in match.people for each in match.kept):
        entries.append(Entry(_("Stop keeping seats"), "kept=None"))
    host = host_of(match)
    entries += [
        Entry(_("Remove {name}", name=s.name), f"remove={s.user_id}")
        for s in match.seats
        if s.user_id and s is not host
    ]
    if len(match.people) < len(match.seats):
        entries.append(Entry(_("Remove a computer"), "remove=None"))
    return tuple(entries)


def second_table_button(match: Match) -> Button:
    return Button(_("Open a second table"), f"second:{match.id}")


def lobby_page(look: AnyLook, match: Match, clock: Clock) -> Page:
    game, terms = look.game, match.terms
    if match.status != "lobby":
        return page(
            title(look, match),
            sentences(_CLOSED[match.reason], _("Open another with `/{command} play`.", command=game.id)),
            accent=GREY,
        )
    host = host_of(match)
    seated = [
        f"{n}. " + (_("{name} (host)", name=escape(s.name)) if s is host else escape(s.name))
        for n, s in enumerate(match.seats, 1)
    ]
    missing, spare = game.players[0] - len(match.seats), game.players[-1] - len(match.seats)
    state = (
        _.plural("**Players** (needs {number} more)", "**Players** (needs {number} more)", missing)
        if missing > 0
        else _.plural(
            "**Players** (ready, with room for {number} more)",
            "**Players** (ready, with room for {number} more)",
            spare,
        )
        if spare
        else _("**Players** (full)")
    )
    settings = [
        *options_in_force(game, match),
        _("Pace: {label}", label=limits.PACES[terms.pace].label),
        _("Computers: {level}", level=capital(LEVELS[terms.level])),
        _("Hints: {label}", label=HINTS[terms.hints]),
    ]
    waited_for = " ".join(f"<@{user_id}>" for user_id in match.invited if user_id not in match.people)
    notes = [_("Invited: {waited_for}", waited_for=waited_for)] if waited_for else []
    if kept_for(match, clock.now()):
        notes.append(
            _("Invited players have their seats kept until <t:{date}:t>.", date=clock.date(match.kept_until))
        )
    if match.vacated:
        notes.append(
            _("A former player has erased their data, so their seat is open.")
            if match.vacated == 1
            else _.plural(
                "{number} former player has erased their data, so their seat is open.",
                "{number} former players have erased their data, so their seats are open.",
                match.vacated,
            )
        )
    if match.code:
        notes.append(_("Friends join from anywhere with /join and the code `{code}`.", code=match.code))
    if terms.slow:
        turns = (look.turns_each or 2 * look.minutes) * max(len(match.people), 2)
        likely = duration(turns * ANSWER_HOURS * limits.HOUR)
        notes.append(
            "-# "
            + _(
                "If turns take about {answer_hours} hours each, this is likely to last {likely}.",
                answer_hours=ANSWER_HOURS,
                likely=likely,
            )
        )
    settings += [_(ENTRY[True])] * terms.invite_only + [_("Starts when full")] * terms.auto_start
    settings += [_("Hidden if played alone")] * (terms.private and match.has_table)
    quiet, changeable = "", changes(game, match)
    if len(match.people) > 1 and match.host_acted_at is not None:
        moment = clock.date(match.host_acted_at + limits.PACES[terms.pace].patience)
        quiet = _("From <t:{moment}:t>, any player can start or cancel it.", moment=moment)
    assert match.closes_at is not None
    return page(
        f"{title(look, match)}\n-# {escape(look.blurb)}\n-# {seats_and_length(look)}",
        "\n".join([state, *seated, *notes]),
        f"-# {escape(' · '.join(settings))}",
        Menu(f"terms:{match.id}", _("Host: change an option…"), changeable[:MENU_OPTIONS]),
        *(
            Menu(
                f"terms:more:{match.id}:{start}",
                _("Host: change another…"),
                changeable[start : start + MENU_OPTIONS],
            )
            for start in range(MENU_OPTIONS, min(len(changeable), 8 * MENU_OPTIONS), MENU_OPTIONS)
        ),
        Menu(f"invite:{match.id}", _("Host: invite people…"), kind="people", most=10)
        if terms.invite_only
        else None,
        *rows(
            Button(_("Join"), f"join:{match.id}", "primary") if match.has_table else None,
            Button(_("Leave"), f"unjoin:{match.id}"),
            Button(_("Add computer"), f"computer:{match.id}"),
        ),
        *rows(
            Button(_("Start"), f"start:{match.id}", "go"), Button(_("Cancel"), f"cancel:{match.id}", "danger")
        ),
        *rows(
            second_table_button(match)
            if match.has_table and is_full(match) and len(match.people) > 1
            else None
        ),
        (
            "-# "
            + sentences(
                _(
                    "New to it? Try `/{command} learn`. This lobby closes <t:{date}:R> unless it starts.",
                    command=game.id,
                    date=clock.date(match.closes_at),
                ),
                quiet,
            )
        ),
    )
