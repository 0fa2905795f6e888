"""A match's two faces: the table, which everyone sees, and a seat's panel."""

from dataclasses import replace
from typing import Any

from host.seating import game_of, is_asked
from host.timing import Clock
from rules.chance import seed_hash
from storage.records import Match, Seat
from ui.choices import Draft, NotOffered
from ui.layouts import scenes
from ui.layouts.controls import Cursor, resolve
from ui.layouts.lobby import options_in_force, title
from ui.layouts.scenes import Spectacle
from ui.look import AnyLook
from ui.page import GOLD, GREEN, GREY, Block, Button, Entry, Menu, Page, lines, notice, page, rows
from ui.words import escape, listed, ordinal, signed

_NEWS = {
    "hint": "{} took a hint.",
    "lapse": "{} ran out of time, so a computer took the turn.",
    "stumble": "The computer in {}'s seat failed, and moved at random.",
}
_PAUSED = {
    "deserted": "**Paused:** everyone has left or gone silent. Press **I'm back** to go on.",
    "agreed": "**Paused** by agreement. Any player can press **Resume**.",
    "fault": (
        "**Paused:** something went wrong in this game's code. The match is kept; **Resume** tries again."
    ),
}
_CLOSED = {
    "idle": "**Closed,** because nobody came back.",
    "deserted": "**Closed,** because everyone left.",
    "agreed": "**Ended** by its players, with no result.",
    "moderator": "**Ended** by a moderator, with no result.",
}
_AWAY = {"left": "left", "silent": "away"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def link(match: Match, message_id: int = 0) -> str:
    channel = f"https://discord.com/channels/{match.guild_id}/{match.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def _news(match: Match) -> list[str]:
    fresh = [news for news in match.news if match.moves - news.move <= 2 * len(match.seats)]
    return [] if match.over else [_NEWS[news.kind].format(match.seats[news.seat].name) for news in fresh]


def _scores(match: Match, public: Spectacle) -> str:
    running = match.status == "playing"
    asides = [
        _AWAY.get(seat.away, "") + "; a computer plays" * (running and bool(seat.away))
        for seat in match.seats
    ]
    return scenes.scores(public, asides, running=running)


def _bold_names(match: Match, seats: list[int]) -> str:
    return listed(f"**{escape(match.seats[seat].name)}**" for seat in seats)


def _status(match: Match, clock: Clock, viewer: int | None) -> str:
    """Who is waited for and until when, or why nobody is."""
    if match.status == "closed":
        charged = [
            f"**{escape(seat.name)}** had walked out, and so is rated as last: {seat.rating[1]} "
            f"({signed(seat.rating[1] - seat.rating[0])})."
            for seat in match.seats
            if seat.rating
        ]
        return "\n".join([_CLOSED[match.reason], *charged])
    if match.status == "paused":
        told = [
            _PAUSED[match.reason]
            + (f" It closes <t:{clock.date(match.closes_at)}:R>." if match.closes_at else "")
        ]
    else:
        told = [_waiting(match, clock, viewer)]
    if viewer is not None and match.seats[viewer].away and match.status == "playing":
        told.append("A computer has your seat. Press **I'm back** to take it again.")
    for motion in ("pause", "end"):
        if voters := [index for index, seat in enumerate(match.seats) if seat.vote == motion]:
            told.append(
                f"{_bold_names(match, voters)} asked to {motion} the match. To agree, press **More**."
            )
    return "\n".join(told)


def _waiting(match: Match, clock: Clock, viewer: int | None) -> str:
    waits = {index: seat.wait for index, seat in enumerate(match.seats) if seat.wait}
    people = {index: wait for index, wait in waits.items() if not wait.computer}
    if viewer is not None and viewer in people:
        call, ends = ("Your call", "passes") if people[viewer].window else ("Your turn", "ends")
        return f"⏳ **{call}.** It {ends} <t:{clock.date(people[viewer].due)}:R>."
    if people:
        due = min(wait.due for wait in people.values())
        return f"Waiting for {_bold_names(match, list(people))}. Time is up <t:{clock.date(due)}:R>."
    return f"{_bold_names(match, list(waits))} {'is' if len(waits) == 1 else 'are'} thinking…"


def _ending(look: AnyLook, match: Match, public: Spectacle) -> list[Block]:
    outcome = match.outcome
    assert outcome is not None
    winners = [seat for seat, won in enumerate(outcome.won) if won]
    if look.game.cooperative:
        verdict = "The team wins!" if winners else "The team loses."
    else:
        names = listed(escape(match.seats[seat].name) for seat in winners)
        verdict = f"{names} {'wins' if len(winners) == 1 else 'share the win'}!"
    places = [f"### {verdict}"]
    for index in sorted(range(len(match.seats)), key=outcome.places.__getitem__):
        seat, place = match.seats[index], outcome.places[index]
        rank = "" if look.game.cooperative else f"{_MEDALS.get(place, '')} {ordinal(place)} ".lstrip()
        rating = (
            f" · rating {seat.rating[1]} ({signed(seat.rating[1] - seat.rating[0])})" if seat.rating else ""
        )
        left = " (left)" if seat.away == "left" else " (a computer played for them)" if seat.forfeited else ""
        places.append(f"{rank}**{escape(seat.name)}**{left}: {escape(public.standings[index])}{rating}")
    return ["\n".join(places), lines(look.ending(public.scene))]


def _small_print(look: AnyLook, match: Match) -> str:
    terms = [*options_in_force(look.game, match), f"Pace: {match.terms.pace}"]
    if len(match.people) < len(match.seats):
        terms.append(f"Computers: {match.terms.level}")
    terms += ["Hints on"] * match.hints + ["Rated"] * match.rated
    told = [escape(" · ".join(terms)), f"Seed's SHA-256: `{seed_hash(int(match.seed, 16))}`"]
    if match.restored:
        told.insert(0, "Unrated: this match was restored from a backup, so its seed may have been shown.")
    if match.over:
        told.append(f"Seed: `{match.seed}`")
    return "\n".join(f"-# {line}" for line in told)


def _ways_back(match: Match, seats: list[Seat]) -> list[Button | None]:
    away = not match.over and any(seat.away and seat.user_id for seat in seats)
    paused = match.status == "paused" and any(seat.present for seat in seats)
    return [
        Button("I'm back", f"return:{match.id}", "go") if away else None,
        Button("Resume", f"resume:{match.id}", "go") if paused else None,
    ]


def _afterwards(match: Match) -> list[Button]:
    return [Button("Rematch", f"rematch:{match.id}", "go"), Button("Replay", f"watch:{match.id}")]


def hand_button(match: Match) -> Button:
    return Button("My hand", f"hand:{match.id}", "primary")


def table_page(look: AnyLook, match: Match, public: Spectacle, clock: Clock) -> Page:
    top = [
        f"{title(look, match)}\n{escape(public.headline)}",
        scenes.story(look, public.scene, _news(match)),
        *public.pictures,
    ]
    if match.outcome:
        middle = _ending(look, match, public)
    else:
        middle = [_scores(match, public), _status(match, clock, None)]
    buttons: list[Button | None] = [*_afterwards(match)]
    if not match.over:
        cards = Button("Cards", f"cards:{match.id}") if look.glossary(public.scene) else None
        buttons = [
            hand_button(match),
            *_ways_back(match, match.seats),
            cards,
            Button("More", f"more:{match.id}"),
        ]
    return page(
        *top,
        *middle,
        *rows(*buttons),
        _small_print(look, match),
        accent=GREEN if match.status == "playing" else GREY,
    )


def draft_for(look: AnyLook, match: Match, state: Any, seat: int, code: str) -> Draft:
    """The seat's draft at `code`, or from the beginning if that no longer leads to a choice."""
    game = game_of(match)
    try:
        draft = resolve(game, look, state, seat, match.names, code)
        if draft.moves:
            raise NotOffered
    except NotOffered:
        draft = resolve(game, look, state, seat, match.names, "")
    return draft if is_asked(match, seat) else replace(draft, offers=())


def panel_page(
    look: AnyLook,
    match: Match,
    public: Spectacle,
    clock: Clock,
    seat: int,
    draft: Draft,
    cursor: Cursor,
    *,
    table_id: int = 0,
    notes: str = "",
    text_mode: bool = False,
) -> Page:
    """`notes` is Markdown for this seat alone, such as a hint."""
    me, scene, asked = match.seats[seat], draft.scene, is_asked(match, seat)
    place = f"You are {escape(me.name)} at [this table]({link(match, table_id)}) in <#{match.channel_id}>"
    above = [
        f"{title(look, match)}\n{escape(public.headline)}\n-# {place}",
        scenes.story(look, scene, _news(match)),
        *public.pictures,
        _scores(match, public) if text_mode and not match.outcome else None,
    ]
    if match.over:
        outcome = _ending(look, match, public) if match.outcome else [_status(match, clock, seat)]
        return page(*above, *outcome, *rows(*_afterwards(match)), accent=GREY)
    above += scenes.hand(look, scene, cursor.arrangement, match=match.id, move=match.moves)
    above.append("\n".join(filter(None, [_status(match, clock, seat), lines(look.advice(scene)), notes])))
    address = f"{match.id}:{me.decision}"
    buttons = [
        *_ways_back(match, [me]),
        Button("Hint", f"hint:{address}:{cursor.code}", emoji="💡") if asked and match.hints else None,
        Button("Cards", f"cards:{match.id}") if look.glossary(scene) else None,
        Button("Leave", f"leave:{match.id}") if me.away != "left" else None,
        Button("More", f"more:{match.id}"),
    ]
    orders = tuple(
        Entry(label, order, picked=order == me.order) for order, label in game_of(match).orders.items()
    )
    below = [Menu(f"order:{match.id}", "Standing order", orders) if orders else None]
    blocks = scenes.with_controls(look, above, draft, address, cursor, buttons, below)
    return page(*blocks, accent=GOLD if asked else GREEN if match.status == "playing" else GREY)


def undrawable_page(look: AnyLook, match: Match) -> Page:
    told = "This could not be shown, because something went wrong in this game's code. The match is kept."
    buttons = [] if match.over else [hand_button(match), Button("More", f"more:{match.id}")]
    return page(title(look, match), told, *rows(*buttons), accent=GREY)


def signpost_page(look: AnyLook, match: Match) -> Page:
    return page(title(look, match), f"This match is being played in <#{match.channel_id}>.")


def turn_notice(look: AnyLook, match: Match, seat: int, clock: Clock, url: str | None) -> Page:
    """By DM, with the `url` of the player's panel; or with none, as a mention in the channel."""
    me = match.seats[seat]
    assert me.wait is not None
    told = (
        f"It is your turn in **{look.game.title}** at table {match.id}. "
        f"Time is up <t:{clock.date(me.wait.due)}:R>."
    )
    if url:
        return notice(f"⏳ {told}", Button("Go to your hand", url=url))
    return notice(f"⏳ <@{me.user_id}> {told}", hand_button(match), ping=me.user_id)


def closed_dm_notice(look: AnyLook, match: Match, user_id: int) -> Page:
    told = (
        f"<@{user_id}> I cannot send you a DM, so press **My hand** to play {look.game.title} here, "
        "privately."
    )
    return notice(told, hand_button(match), ping=user_id)
