"""Where a match stands, in words: who is waited for, why nobody is, or how it ended."""

from host.seating import may_claim
from host.timing import Clock
from storage.records import Match, Seat
from ui.layouts.scenes import PublicView
from ui.look import AnyLook
from ui.words import escape, listed, ordinal, signed

_PAUSED = {
    "deserted": "**Paused:** everyone has left or gone silent. Press **I'm back** to go on.",
    "agreed": "**Paused** by agreement. Any player can press **Resume**.",
    "missing": "**Paused** while this game was not installed. Any player can press **Resume**.",
    "moderator": "**Paused** by a moderator, who can resume it.",
    "fault": (
        "**Paused:** something went wrong in this game's code. The match is kept; **Resume** tries again."
    ),
}
_CLOSED = {
    "idle": "**Closed,** because nobody came back.",
    "deserted": "**Closed,** because everyone left.",
    "time": "**Closed,** because its round ran out of time.",
    "midnight": "**Closed,** because its day ended.",
    "agreed": "**Ended** by its players, with no result.",
    "moderator": "**Ended** by a moderator, with no result.",
}
_VOTES = {
    "pause": "{names} asked to pause the match. To agree, press **More**.",
    "end": "{names} asked to end the match. To agree, press **More**.",
    "oust": "{names} asked to vote {target} out. To agree, press **More**.",
}
_AWAY = {
    "left": "{name} has left; a computer plays.",
    "silent": "{name} is away; a computer plays.",
    "resigned": "{name} has resigned; a computer plays.",
    "ousted": "{name} was voted out; a computer plays.",
    "unseated": "A moderator unseated {name}; a computer plays.",
}
_PLACED_LAST = {"left": "left", "resigned": "resigned", "ousted": "voted out", "unseated": "unseated"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _bold_names(match: Match, seats: list[int]) -> str:
    return listed(f"**{escape(match.seats[seat].name)}**" for seat in seats)


def _rating(seat: Seat) -> str:
    return f"{seat.rating[1]} ({signed(seat.rating[1] - seat.rating[0])})" if seat.rating else ""


def status(match: Match, clock: Clock, viewer: int | None) -> str:
    if match.status == "closed":
        charged = [
            f"**{escape(seat.name)}** had walked out, and so is rated as last: {_rating(seat)}."
            for seat in match.seats
            if seat.rating
        ]
        return "\n".join([_CLOSED[match.reason], *charged])
    told = []
    for motion in dict.fromkeys(seat.vote for seat in match.seats if seat.vote not in ("", "admit")):
        voters = [index for index, seat in enumerate(match.seats) if seat.vote == motion]
        kind = motion.rstrip("0123456789")
        target = _bold_names(match, [int(motion[len(kind) :])]) if kind == "oust" else ""
        told.append(_VOTES[kind].format(names=_bold_names(match, voters), target=target))
    if knock := match.knock:
        asker, seat_name = escape(knock.name), escape(match.names[knock.seat])
        told.append(f"**{asker}** asks for {seat_name}'s seat. To answer, press **More**.")
    if viewer is not None and may_claim(match, viewer):
        told.append("Everyone else has left. You can play on, or claim the win under **More**.")
    if match.called:
        return "The round's time is up, so computers are finishing this table."
    if match.status == "paused":
        closing = f" It closes <t:{clock.date(match.closes_at)}:R>." if match.closes_at else ""
        return "\n".join([*told, _PAUSED[match.reason] + closing])
    for index, seat in enumerate(match.seats):
        if seat.away and index == viewer and not seat.gone:
            told.append("A computer has your seat. Press **I'm back** to take it again.")
        elif seat.away:
            told.append(f"-# {_AWAY[seat.gone or seat.away].format(name=escape(seat.name))}")
    return "\n".join([*told, _waiting(match, clock, viewer)]).strip()


def _waiting(match: Match, clock: Clock, viewer: int | None) -> str:
    waits = {index: seat.wait for index, seat in enumerate(match.seats) if seat.wait}
    people = {index: wait for index, wait in waits.items() if not wait.computer}
    if viewer is not None and (mine := people.get(viewer)):
        if mine.passes_at is not None:
            return "You have nothing to use, so you pass in a moment."
        if mine.endless:
            return ""
        due = f"<t:{clock.date(mine.due)}:R>"
        return f"-# ⏳ **Your call** passes {due}." if mine.window else f"-# ⏳ **Your turn** ends {due}."
    if people:
        soonest = min(wait.due for wait in people.values())
        if all(wait.endless for wait in people.values()):
            return f"Waiting for {_bold_names(match, list(people))}."
        return f"Waiting for {_bold_names(match, list(people))}. Time is up <t:{clock.date(soonest)}:R>."
    names = _bold_names(match, list(waits))
    return f"{names} is thinking…" if len(waits) == 1 else f"{names} are thinking…"


def places(look: AnyLook, match: Match, public: PublicView) -> str:
    outcome = match.outcome
    assert outcome is not None
    winners = [seat for seat, won in enumerate(outcome.won) if won]
    if look.game.cooperative:
        verdict = "The team wins!" if winners else "The team loses."
    else:
        names = listed(escape(match.seats[seat].name) for seat in winners)
        verdict = f"{names} wins!" if len(winners) == 1 else f"{names} share the win!"
    told = ["### A moderator voided this result" if match.voided else f"### {verdict}"]
    if match.called:
        told.append("-# The round's time ran out, so computers finished this table.")
    if match.reason == "claimed":
        told.append("-# The win was claimed, since everyone else had left.")
    for index in sorted(range(len(match.seats)), key=outcome.places.__getitem__):
        seat, place = match.seats[index], outcome.places[index]
        rank = "" if look.game.cooperative else f"{_MEDALS.get(place, '')} {ordinal(place)} ".lstrip()
        why = _PLACED_LAST.get(seat.gone or seat.away, "a computer played for them" * seat.forfeited)
        left = f" ({why})" if why else ""
        rating = f" · rating {_rating(seat)}" if seat.rating and not match.voided else ""
        told.append(f"{rank}**{escape(seat.name)}**{left}: {escape(public.standings[index])}{rating}")
    if any(seat.forfeited or seat.away == "left" for seat in match.seats) and not look.game.cooperative:
        told.append("-# Whoever does not play their own cards is placed last, whatever the score.")
    return "\n".join(told)
