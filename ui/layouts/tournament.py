"""A tournament's one public message, its standings, and what it says aloud."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from host import limits
from host.timing import Clock
from host.tournaments.course import in_line, present
from host.tournaments.standings import Row, checked_in, next_game, standings
from rules.tournament.scoring import FORFEIT, WIN
from rules.words import _
from storage.tournaments import Announcement, Entrant, Tournament
from ui.art.standings import Line, standings_picture
from ui.layouts.lobby import PACES
from ui.look import AnyLook
from ui.page import GOLD, GREEN, GREY, Block, Button, Page, Picture, leaf, page, rows, turning
from ui.words import decimal, duration, escape, listed, ordinal, readable, sentences

ON_THE_MESSAGE, PER_PAGE, NAMED, LINKED = 8, 16, 24, 8
_SYSTEMS = {
    "swiss": _.later("Swiss: everyone plays every round, against people of like score."),
    "final": _.later("Swiss, and then a final table for the best."),
    "knockout": _.later("Knockout: the top half of each table goes through."),
}
SCORING = _.later(
    (
        "-# First place earns {win} points and last 0, evenly in between. "
        "Ties go by opponents' average points (Opp.), then wins, then lot."
    ),
    win=WIN,
)
# Translators: {title} is "Penguin tournament", or "mixed tournament".
_SAID = {
    "checkin": _.later("The {title} is about to start. Check in now, or you will not be seated."),
    "invited": _.later("The organiser has added you to the {title}. Press Accept, and you will be seated."),
    "dropped": _.later("The organiser has dropped you from the {title}."),
    "promoted": _.later("A place in the {title} has come free, and it is yours."),
    "bye": _.later("You have a bye in this round of the {title}, which is worth as much as first place."),
    "absent": (
        _.later(
            "You were away from your table, so you are out of the {title}. "
            "Sign up again to play the next round."
        )
    ),
    "corrected": (
        _.later(
            "The organiser has corrected the result of table {table} in the {title}. It is now: {places}."
        )
    ),
    "champion": _.later("You are the champion of the {title}!"),
    "cancelled": _.later("The {title} has been cancelled. Any table that is running can be played out."),
    "few": _.later("The {title} is off, because too few players were here."),
}


def title(looks: Mapping[str, AnyLook], event: Tournament) -> str:
    games = event.plan.games
    return (
        _("{game} tournament", game=looks[games[0]].game.title) if len(games) == 1 else _("mixed tournament")
    )


def heading(looks: Mapping[str, AnyLook], event: Tournament) -> str:
    text = title(looks, event)
    return f"### 🏆 {text[0].upper()}{text[1:]}"


def figure(points: Fraction | float) -> str:
    return decimal(round(float(points), 1), "0.#")


def terms(looks: Mapping[str, AnyLook], event: Tournament) -> str:
    plan, games = event.plan, [looks[game].game for game in event.plan.games]
    pace = limits.PACES[plan.pace]
    facts = [_.plural("{number} round", "{number} rounds", plan.rounds)] * bool(plan.rounds) + [
        _("Tables of {seats}", seats=plan.seats),
        _("Pace: {pace}", pace=PACES[plan.pace]),
    ]
    facts += [_("Round limit: {duration}", duration=duration(pace.round)), *[_("Weekly")] * bool(plan.weekly)]
    for game in games:
        chosen = plan.options.get(game.id, {})
        facts += [
            o.saying(o.choices[chosen[o.name]])
            for o in getattr(game, "options", ())
            if chosen.get(o.name, o.default) != o.default
        ]
    told = [_("Games, in turn: {game}.", game=listed(game.title for game in games))] * (len(games) > 1)
    return "\n".join([*told, _(_SYSTEMS[plan.system]), f"-# {escape(' · '.join(facts))}", _(SCORING)])


def _names(entrants: Sequence[Entrant], event: Tournament) -> str:
    ticking = event.stage == "checkin"
    names = [
        f"{escape(each.name)}{' ✓' * (ticking and checked_in(event, each))}" for each in entrants[:NAMED]
    ]
    return ", ".join(names) + (f" (+{len(entrants) - NAMED})" if len(entrants) > NAMED else "")


def _sign_up(event: Tournament, clock: Clock) -> list[Block]:
    line, cap, when = in_line(event), event.plan.cap, round(event.starts_at or 0)
    if event.stage == "checkin":
        told = _(
            "**Check in now.** It starts <t:{date}:R>. Checked in so far: {present}.",
            date=clock.date(event.due),
            present=len(present(event)),
        )
    elif when:
        told = _("It starts <t:{when}:F>, <t:{when}:R>.", when=when)
    else:
        told = _("It starts when its organiser presses **Start**.")
    taken = (
        _("{taken} of {most}", taken=len(line[:cap]), most=cap) if cap < limits.ENTRANTS else len(line[:cap])
    )
    players = (
        _("**Players ({taken}):** {names}", taken=taken, names=_names(line[:cap], event))
        if line
        else _("Nobody has signed up yet.")
    )
    waiting = _("**Waiting list:** {names}", names=_names(line[cap:], event)) if line[cap:] else ""
    return [
        "\n".join([told, players, waiting]).strip(),
        *rows(
            Button(_("Check in"), f"event:here:{event.id}", "primary") if event.stage == "checkin" else None,
            Button(
                _("Sign up"), f"event:enter:{event.id}", "primary" if event.stage == "signup" else "plain"
            ),
            Button(_("Withdraw"), f"event:withdraw:{event.id}"),
            Button(_("Start"), f"event:start:{event.id}:1", "go"),
            Button(_("Organise"), f"event:organise:{event.id}"),
        ),
    ]


def _picture(event: Tournament, shown: Sequence[Row]) -> Picture:
    lines = [
        Line(
            rank,
            readable(entrant.name),
            (figure(tally.points), figure(tally.opposition), str(tally.wins)),
            bool(entrant.out),
        )
        for rank, __, entrant, tally in shown
    ]
    words = tuple(
        _(
            "{place}: {name}. Points: {points}. Opponents' points: {opposition}. Wins: {wins}.",
            place=ordinal(rank),
            name=_("{name} (out)", name=name) if out else name,
            points=points,
            opposition=opposition,
            wins=wins,
        )
        for rank, name, (points, opposition, wins), out in lines
    )
    heading = _("Final standings") if event.stage == "finished" else _("Standings")
    canvas = standings_picture(
        heading,
        _.plural("{number} player", "{number} players", len(in_line(event))),
        lines,
        crowned=event.champion is not None,
    )
    return Picture(canvas.sprite(), words)


def _progress(looks: Mapping[str, AnyLook], event: Tournament, clock: Clock) -> str:
    number, plan = len(event.rounds), event.plan
    if event.stage == "cancelled":
        return _("**Cancelled.**")
    if event.stage == "finished":
        if event.champion is None:
            return _("**It is over, with no champion.**")
        return "### " + _("{name} is the champion!", name=escape(event.entrants[event.champion].name))
    if event.stage == "break":
        if event.paused:
            return _("**Paused** by the organiser, before round {number}.", number=number + 1)
        return _(
            "**Round {number}: {game}.** It is dealt <t:{date}:R>.",
            number=number + 1,
            game=looks[next_game(event)].game.title,
            date=clock.date(event.due),
        )
    played, game = event.rounds[-1], _(looks[event.rounds[-1].game].game.title)
    name = (
        _("The final")
        if played.final
        else _("Round {number} of {rounds}", number=number, rounds=plan.rounds)
        if plan.rounds
        else _("Round {number}", number=number)
    )
    limit = (
        _("Time is up, so computers are finishing the tables.")
        if played.called
        else _("Time is up <t:{date}:R>.", date=clock.date(event.due))
    )
    return (
        f"**{name}: {game}.** {limit}" + ("\n" + _("The organiser has paused the next round.")) * event.paused
    )


def _tables(event: Tournament, links: Mapping[int, str]) -> str:
    running = [table for table in event.rounds[-1].tables if not table.places]
    told = [
        f"[{_('Table {table}', table=table.match_id)}]({links[table.match_id]}): "
        + _names([event.entrants[each] for each in table.players], event)
        for table in running
        if table.match_id in links
    ]
    return "\n".join(
        told
        + ["-# " + _("Tables still playing: {running}. **My table** finds yours.", running=len(running))]
        * (len(running) > len(told))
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
        sentences(_("The round cannot be dealt yet."), escape(obstacle))
        if obstacle and not event.over
        else None,
        _tables(event, links) if event.stage == "round" else None,
        None if scored or event.over else SCORING,
        *rows(
            Button(_("My table"), f"event:table:{event.id}", "primary") if event.stage == "round" else None,
            Button(_("Standings"), f"event:standings:{event.id}:0") if event.rounds else None,
            Button(_("Join late"), f"event:enter:{event.id}") if takes_more else None,
            None if event.over else Button(_("Withdraw"), f"event:withdraw:{event.id}"),
            Button(_("Organise"), f"event:organise:{event.id}") if event.rounds or not event.over else None,
        ),
        accent=GREY if event.over else GREEN,
    )


def standings_page(
    looks: Mapping[str, AnyLook], event: Tournament, clock: Clock, viewer: int, number: int
) -> Page:
    if not event.rounds:
        return page(heading(looks, event), _("No round has been played yet."), terms(looks, event))
    ranked = standings(event)
    shown, more = leaf(ranked, number, PER_PAGE)
    mine = next(
        (
            _("You are {place} of {ranked}.", place=ordinal(row.rank), ranked=len(ranked))
            for row in ranked
            if row.entrant.user_id == viewer
        ),
        "",
    )
    corrected = [str(table.match_id) for played in event.rounds for table in played.tables if table.corrected]
    return page(
        heading(looks, event),
        _picture(event, shown) if shown else None,
        f"{_progress(looks, event, clock)}\n{mine}".strip(),
        terms(looks, event),
        "-# " + _("Tables whose result the organiser corrected: {corrected}.", corrected=listed(corrected))
        if corrected
        else None,
        *turning(f"event:standings:{event.id}", number, more),
    )


def announcement_page(
    looks: Mapping[str, AnyLook], event: Tournament, said: Announcement, pinged: Sequence[int]
) -> Page:
    places = [
        f"{escape(event.entrants[player].name)} {_('forfeit') if place == FORFEIT else ordinal(place)}"
        for played in event.rounds
        for table in played.tables
        if table.match_id == said.table
        for player, place in zip(table.players, table.places, strict=False)
    ]
    told = _(_SAID[said.occasion], title=title(looks, event), table=said.table, places=", ".join(places))
    button = (
        Button(_("Check in"), f"event:here:{event.id}", "primary") if said.occasion == "checkin" else None
    )
    if label := {"absent": _("Sign up again"), "invited": _("Accept")}.get(said.occasion):
        button = Button(label, f"event:enter:{event.id}", "primary")
    mentions = "".join(f"<@{each}> " for each in said.people)
    return Page((mentions + told, *rows(button)), plain=True, pings=tuple(pinged))
