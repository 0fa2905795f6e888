"""Messages that exist to notify, since an edit notifies nobody.

A phone shows their text as it stands, so it has no Markdown and no timestamps.
"""

from collections.abc import Sequence

from host import limits
from host.seating import host_of
from rules.words import _
from storage.records import Match, Notice
from ui.layouts.match import hand_button, link
from ui.look import AnyLook
from ui.page import Button, Page, notice
from ui.words import duration, escape, listed, ordinal, sentences

_SENTENCES = {
    "invited": _.later("{host} invites you to play {game}."),
    "rematch": _.later("{host} offers a rematch of {game}."),
    "ready": _.later("Your {game} lobby is ready to start."),
    "closing": _.later("Your {game} lobby closes in {lobby_left} unless it starts."),
    "started": _.later("{game} has started at table {table}."),
    "admitted": _.later("You have a seat in {game} at table {table}."),
    "declined": _.later("The players of {game} at table {table} did not agree to seat you."),
    "turn": _.later("It is your turn in {game} at table {table}."),
    "nudge": _.later("It is your turn in {game} at table {table}."),
    "nearly": _.later("Your time in {game} at table {table} is nearly up: {turn_left} left."),
    "lapse": _.later("Your time ran out in {game} at table {table}, so a computer took your turn."),
    "away": _.later("A computer has taken your seat in {game} at table {table}, until you come back."),
    "ousted": _.later("The other players voted you out of {game} at table {table}."),
    "unseated": _.later("A moderator took you out of {game} at table {table}."),
    "pause": _.later("{by} asks to pause {game} at table {table}."),
    "end": _.later("{by} asks to end {game} at table {table}, with no result."),
    "oust": _.later("{by} asks to vote {target} out of {game} at table {table}."),
    "knock": _.later("{latecomer} asks for a computer's seat in {game} at table {table}."),
    "paused": _.later("A moderator has paused {game} at table {table}."),
    "resumed": _.later("{game} at table {table} has resumed."),
    "placed": _.later("{game} at table {table} is over. You came {place} of {seats}."),
    "won": _.later("{game} at table {table} is over. Your team won."),
    "lost": _.later("{game} at table {table} is over. Your team lost."),
    "closed": _.later("{game} at table {table} has ended, with no result."),
    "voided": _.later("A moderator has voided the result of {game} at table {table}."),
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
    return _(
        _SENTENCES[key],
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
        buttons.append(Button(_("Join"), f"enter:{match.id}", "primary"))
    playing = bool(match.seed) and not match.over and user_id in match.people
    if playing and not by_dm:
        buttons.append(hand_button(match))
    elif url:
        label = (
            _("Go to your hand") if playing else _("Go to the table") if match.seed else _("Go to the lobby")
        )
        buttons.append(Button(label, url=url))
    text = sentences(*(_sentence(look, match, each) for each in told))
    return notice(text, *buttons) if by_dm else notice(f"<@{user_id}> {text}", *buttons, ping=user_id)


def result_notice(look: AnyLook, match: Match) -> Page:
    outcome = match.outcome
    assert outcome is not None
    order = sorted(range(len(match.seats)), key=outcome.places.__getitem__)
    names = listed(escape(name) for name in match.names)
    if not look.game.cooperative:
        places = listed(
            (f"{ordinal(outcome.places[seat])} {escape(match.names[seat])}" for seat in order), last=","
        )
        told = _(
            "{game} at table {table} is over: {places}.", game=look.game.title, table=match.id, places=places
        )
    elif any(outcome.won):
        told = _("{names} won {game} at table {table}.", names=names, game=look.game.title, table=match.id)
    else:
        told = _("{names} lost {game} at table {table}.", names=names, game=look.game.title, table=match.id)
    return notice(told, Button(_("Go to the table"), url=link(match)))


def closed_dm_notice(look: AnyLook, match: Match, user_id: int) -> Page:
    told = _(
        "<@{user_id}> I cannot send you a DM, so press My hand to play {game} here, privately.",
        user_id=user_id,
        game=look.game.title,
    )
    return notice(told, hand_button(match), ping=user_id)
