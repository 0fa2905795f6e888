"""Messages that exist to notify, since an edit notifies nobody.

A phone shows their text as it stands, so it has no Markdown and no timestamps.
"""

from collections.abc import Sequence

from host import limits
from host.seating import host_of
from storage.records import Match, Notice
from ui.layouts.match import hand_button, link
from ui.look import AnyLook
from ui.page import Button, Page, notice
from ui.words import duration, escape, listed, ordinal

_SENTENCES = {
    "invited": "{host} invites you to play {game}.",
    "rematch": "{host} offers a rematch of {game}.",
    "ready": "Your {game} lobby is ready to start.",
    "closing": "Your {game} lobby closes in {lobby_left} unless it starts.",
    "started": "{game} has started at table {table}.",
    "admitted": "You have a seat in {game} at table {table}.",
    "declined": "The players of {game} at table {table} did not agree to seat you.",
    "turn": "It is your turn in {game} at table {table}.",
    "nudge": "It is your turn in {game} at table {table}.",
    "nearly": "Your time in {game} at table {table} is nearly up: {turn_left} left.",
    "lapse": "Your time ran out in {game} at table {table}, so a computer took your turn.",
    "away": "A computer has taken your seat in {game} at table {table}, until you come back.",
    "ousted": "The other players voted you out of {game} at table {table}.",
    "unseated": "A moderator took you out of {game} at table {table}.",
    "pause": "{by} asks to pause {game} at table {table}.",
    "end": "{by} asks to end {game} at table {table}, with no result.",
    "oust": "{by} asks to vote {target} out of {game} at table {table}.",
    "knock": "{latecomer} asks for a computer's seat in {game} at table {table}.",
    "paused": "A moderator has paused {game} at table {table}.",
    "resumed": "{game} at table {table} has resumed.",
    "placed": "{game} at table {table} is over. You came {place} of {seats}.",
    "won": "{game} at table {table} is over. Your team won.",
    "lost": "{game} at table {table} is over. Your team lost.",
    "closed": "{game} at table {table} has ended, with no result.",
    "voided": "A moderator has voided the result of {game} at table {table}.",
}


def _sentence(look: AnyLook, match: Match, told: Notice) -> str:
    key: str = told.occasion
    seat, pace, outcome = match.seat_of(told.to) or 0, limits.PACES[match.terms.pace], match.outcome
    wait, motion = match.seats[seat].wait, str(told.about)
    if key == "vote":
        key = motion.rstrip("0123456789")
    elif key == "removed":
        key = match.seats[seat].gone
    elif key == "over":
        key = (
            "closed"
            if not outcome
            else "placed"
            if not look.game.cooperative
            else "won"
            if outcome.won[seat]
            else "lost"
        )
    return _SENTENCES[key].format(
        game=look.game.title,
        table=match.id,
        host=escape(host_of(match).name),
        by=escape(match.names[told.by or 0]),
        target=escape(match.names[int(motion.removeprefix("oust"))]) if key == "oust" else "",
        latecomer=escape(match.knock.name) if match.knock else "",
        lobby_left=duration(pace.lobby * limits.LAST_SHARE),
        turn_left=duration((pace.window if wait and wait.window else pace.turn) * limits.LAST_SHARE),
        place=ordinal(outcome.places[seat]) if outcome else "",
        seats=len(match.seats),
    )


def notice_page(look: AnyLook, match: Match, told: Sequence[Notice], url: str, *, by_dm: bool) -> Page:
    """`url` is of the person's hand if it is in their DMs, and otherwise of the table."""
    user_id, buttons = told[-1].to, []
    if told[-1].occasion in ("invited", "rematch"):
        buttons.append(Button("Join", f"enter:{match.id}", "primary"))
    playing = bool(match.seed) and not match.over and user_id in match.people
    if playing and not by_dm:
        buttons.append(hand_button(match))
    elif url:
        label = "Go to your hand" if playing else "Go to the table" if match.seed else "Go to the lobby"
        buttons.append(Button(label, url=url))
    text = " ".join(_sentence(look, match, each) for each in told)
    return notice(text, *buttons) if by_dm else notice(f"<@{user_id}> {text}", *buttons, ping=user_id)


def result_notice(look: AnyLook, match: Match) -> Page:
    outcome = match.outcome
    assert outcome is not None
    order = sorted(range(len(match.seats)), key=outcome.places.__getitem__)
    names = listed(escape(name) for name in match.names)
    if not look.game.cooperative:
        places = ", ".join(f"{ordinal(outcome.places[seat])} {escape(match.names[seat])}" for seat in order)
        told = f"{look.game.title} at table {match.id} is over: {places}."
    elif any(outcome.won):
        told = f"{names} won {look.game.title} at table {match.id}."
    else:
        told = f"{names} lost {look.game.title} at table {match.id}."
    return notice(told, Button("Go to the table", url=link(match)))


def closed_dm_notice(look: AnyLook, match: Match, user_id: int) -> Page:
    told = f"<@{user_id}> I cannot send you a DM, so press My hand to play {look.game.title} here, privately."
    return notice(told, hand_button(match), ping=user_id)
