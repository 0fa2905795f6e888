"""A tournament's one public message, its standings, and what it says aloud."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from host import limits
from host.timing import Clock
from host.tournaments.course import in_line, present
from host.tournaments.standings import Row, checked_in, next_game, standings
from rules.tournament.scoring import FORFEIT, WIN
from storage.tournaments import Announcement, Entrant, Tournament
from ui.art.standings import Line, standings_picture
from ui.look import AnyLook
from ui.page import GOLD, GREEN, GREY, Block, Button, Page, Picture, leaf, page, rows, turning
from ui.words import count, duration, escape, listed, ordinal

ON_THE_MESSAGE, PER_PAGE, NAMED, LINKED = 8, 16, 24, 8
_SYSTEMS = {
    "swiss": "Swiss: everyone plays every round, against people of like score.",
    "final": "Swiss, and then a final table for the best.",
    "knockout": "Knockout: the top half of each table goes through.",
}
SCORING = (
    f"-# First place earns {WIN} points and last 0, evenly in between. "
    "Ties go by opponents' average points (Opp.), "
    "then wins, then lot."
)
_SAID = {
    "checkin": "The {title} is about to start. Check in now, or you will not be seated.",
    "invited": "The organiser has added you to the {title}. Press Accept, and you will be seated.",
    "dropped": "The organiser has dropped you from the {title}.",
    "promoted": "A place in the {title} has come free, and it is yours.",
    "bye": "You have a bye in this round of the {title}, which is worth as much as first place.",
    "absent": (
        "You were away from your table, so you are out of the {title}. Sign up again to play the next round."
    ),
    "corrected": (
        "The organiser has corrected the result of table {table} in the {title}. It is now: {places}."
    ),
    "champion": "You are the champion of the {title}!",
    "cancelled": "The {title} has been cancelled. Any table that is running can be played out.",
    "few": "The {title} is off, because too few players were here.",
}


def title(looks: Mapping[str, AnyLook], event: Tournament) -> str:
    games = event.plan.games
    return f"{looks[games[0]].game.title} tournament" if len(games) == 1 else "mixed tournament"


def heading(looks: Mapping[str, AnyLook], event: Tournament) -> str:
    text = title(looks, event)
    return f"### 🏆 {text[0].upper()}{text[1:]}"


def figure(points: Fraction | float) -> str:
    return f"{float(points):.1f}".removesuffix(".0")


def terms(looks: Mapping[str, AnyLook], event: Tournament) -> str:
    plan, games = event.plan, [looks[game].game for game in event.plan.games]
    pace = limits.PACES[plan.pace]
    facts = [count(plan.rounds, "round")] * bool(plan.rounds) + [
        f"Tables of {plan.seats}",
        f"Pace: {plan.pace}",
    ]
    facts += [f"Round limit: {duration(pace.round)}", *["Weekly"] * bool(plan.weekly)]
    for game in games:
        chosen = plan.options.get(game.id, {})
        facts += [
            f"{o.name.capitalize()}: {o.choices[chosen[o.name]]}"
            for o in getattr(game, "options", ())
            if chosen.get(o.name, o.default) != o.default
        ]
    told = [f"Games, in turn: {listed(game.title for game in games)}."] * (len(games) > 1)
    return "\n".join([*told, _SYSTEMS[plan.system], f"-# {escape(' · '.join(facts))}", SCORING])


def _names(entrants: Sequence[Entrant], event: Tournament) -> str:
    ticking = event.stage == "checkin"
    names = [
        f"{escape(each.name)}{' ✓' * (ticking and checked_in(event, each))}" for each in entrants[:NAMED]
    ]
    return ", ".join(names) + (f" (+{len(entrants) - NAMED})" if len(entrants) > NAMED else "")


def _sign_up(event: Tournament, clock: Clock) -> list[Block]:
    line, cap, when = in_line(event), event.plan.cap, round(event.starts_at or 0)
    if event.stage == "checkin":
        told = (
            f"**Check in now.** It starts <t:{clock.date(event.due)}:R>. Checked in so far: "
            f"{len(present(event))}."
        )
    elif when:
        told = f"It starts <t:{when}:F>, <t:{when}:R>."
    else:
        told = "It starts when its organiser presses **Start**."
    room = f" of {cap}" * (cap < limits.ENTRANTS)
    players = (
        f"**Players ({len(line[:cap])}{room}):** {_names(line[:cap], event)}"
        if line
        else "Nobody has signed up yet."
    )
    waiting = f"**Waiting list:** {_names(line[cap:], event)}" if line[cap:] else ""
    return [
        "\n".join([told, players, waiting]).strip(),
        *rows(
            Button("Check in", f"event:here:{event.id}", "primary") if event.stage == "checkin" else None,
            Button("Sign up", f"event:enter:{event.id}", "primary" if event.stage == "signup" else "plain"),
            Button("Withdraw", f"event:withdraw:{event.id}"),
            Button("Start", f"event:start:{event.id}:1", "go"),
            Button("Organise", f"event:organise:{event.id}"),
        ),
    ]


def _picture(event: Tournament, shown: Sequence[Row]) -> Picture:
    lines = [
        Line(
            rank,
            entrant.name,
            (figure(tally.points), figure(tally.opposition), str(tally.wins)),
            bool(entrant.out),
        )
        for rank, _, entrant, tally in shown
    ]
    words = tuple(
        f"{ordinal(rank)}: {name}{' (out)' * out}. Points: {points}. Opponents' points: {opposition}. "
        f"Wins: {wins}."
        for rank, name, (points, opposition, wins), out in lines
    )
    heading = "Final standings" if event.stage == "finished" else "Standings"
    canvas = standings_picture(
        heading, count(len(in_line(event)), "player"), lines, crowned=event.champion is not None
    )
    return Picture(canvas.sprite(), words)


def _progress(looks: Mapping[str, AnyLook], event: Tournament, clock: Clock) -> str:
    number, plan = len(event.rounds), event.plan
    if event.stage == "cancelled":
        return "**Cancelled.**"
    if event.stage == "finished":
        if event.champion is None:
            return "**It is over, with no champion.**"
        return f"### {escape(event.entrants[event.champion].name)} is the champion!"
    if event.stage == "break":
        if event.paused:
            return f"**Paused** by the organiser, before round {number + 1}."
        return (
            f"**Round {number + 1}: "
            f"{looks[next_game(event)].game.title}.** It is dealt <t:{clock.date(event.due)}:R>."
        )
    played, game = event.rounds[-1], looks[event.rounds[-1].game].game.title
    name = (
        "The final"
        if played.final
        else f"Round {number} of {plan.rounds}"
        if plan.rounds
        else f"Round {number}"
    )
    limit = (
        "Time is up, so computers are finishing the tables."
        if played.called
        else f"Time is up <t:{clock.date(event.due)}:R>."
    )
    return f"**{name}: {game}.** {limit}" + "\nThe organiser has paused the next round." * event.paused


def _tables(event: Tournament, links: Mapping[int, str]) -> str:
    running = [table for table in event.rounds[-1].tables if not table.places]
    told = [
        f"[Table {table.match_id}]({links[table.match_id]}): "
        f"{_names([event.entrants[each] for each in table.players], event)}"
        for table in running
        if table.match_id in links
    ]
    return "\n".join(
        told
        + [f"-# Tables still playing: {len(running)}. **My table** finds yours."] * (len(running) > len(told))
    )


def event_page(
    looks: Mapping[str, AnyLook],
    event: Tournament,
    clock: Clock,
    links: Mapping[int, str],
    obstacle: str = "",
) -> Page:
    if event.gathering:
        return page(heading(looks, event), terms(looks, event), *_sign_up(event, clock), accent=GOLD)
    scored = any(table.places and table.match_id for played in event.rounds for table in played.tables)
    takes_more = not event.over and len(event.rounds) < event.plan.rounds
    return page(
        heading(looks, event),
        _picture(event, standings(event)[:ON_THE_MESSAGE]) if scored else None,
        _progress(looks, event, clock),
        f"The round cannot be dealt yet. {escape(obstacle)}" if obstacle and not event.over else None,
        _tables(event, links) if event.stage == "round" else None,
        None if scored or event.over else SCORING,
        *rows(
            Button("My table", f"event:table:{event.id}", "primary") if event.stage == "round" else None,
            Button("Standings", f"event:standings:{event.id}:0") if event.rounds else None,
            Button("Join late", f"event:enter:{event.id}") if takes_more else None,
            None if event.over else Button("Withdraw", f"event:withdraw:{event.id}"),
            Button("Organise", f"event:organise:{event.id}") if event.rounds or not event.over else None,
        ),
        accent=GREY if event.over else GREEN,
    )


def standings_page(
    looks: Mapping[str, AnyLook], event: Tournament, clock: Clock, viewer: int, number: int
) -> Page:
    if not event.rounds:
        return page(heading(looks, event), "No round has been played yet.", terms(looks, event))
    ranked = standings(event)
    shown, more = leaf(ranked, number, PER_PAGE)
    mine = next(
        (f"You are {ordinal(row.rank)} of {len(ranked)}." for row in ranked if row.entrant.user_id == viewer),
        "",
    )
    corrected = [str(table.match_id) for played in event.rounds for table in played.tables if table.corrected]
    return page(
        heading(looks, event),
        _picture(event, shown) if shown else None,
        f"{_progress(looks, event, clock)}\n{mine}".strip(),
        terms(looks, event),
        f"-# Tables whose result the organiser corrected: {listed(corrected)}." if corrected else None,
        *turning(f"event:standings:{event.id}", number, more),
    )


def announcement_page(
    looks: Mapping[str, AnyLook], event: Tournament, said: Announcement, pinged: Sequence[int]
) -> Page:
    places = [
        f"{escape(event.entrants[player].name)} {'forfeit' if place == FORFEIT else ordinal(place)}"
        for played in event.rounds
        for table in played.tables
        if table.match_id == said.table
        for player, place in zip(table.players, table.places, strict=False)
    ]
    told = _SAID[said.occasion].format(title=title(looks, event), table=said.table, places=", ".join(places))
    button = Button("Check in", f"event:here:{event.id}", "primary") if said.occasion == "checkin" else None
    if label := {"absent": "Sign up again", "invited": "Accept"}.get(said.occasion):
        button = Button(label, f"event:enter:{event.id}", "primary")
    mentions = "".join(f"<@{each}> " for each in said.people)
    return Page((mentions + told, *rows(button)), plain=True, pings=tuple(pinged))
