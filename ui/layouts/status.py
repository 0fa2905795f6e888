"""Where a match stands, in words: who is waited for, why nobody is, or how it ended."""

from host.seating import may_claim
from host.timing import Clock
from rules.words import _, said
from storage.records import Match, Seat
from ui.layouts.scenes import PublicView
from ui.look import AnyLook
from ui.words import escape, listed, ordinal, sentences, signed

_PAUSED = {
    "deserted": _.later("**Paused:** everyone has left or gone silent. Press **I'm back** to go on."),
    "agreed": _.later("**Paused** by agreement. Any player can press **Resume**."),
    "missing": _.later("**Paused** while this game was not installed. Any player can press **Resume**."),
    "moderator": _.later("**Paused** by a moderator, who can resume it."),
    "fault": (
        _.later(
            "**Paused:** something went wrong in this game's code. The match is kept; **Resume** tries again."
        )
    ),
}
_CLOSED = {
    "idle": _.later("**Closed,** because nobody came back."),
    "deserted": _.later("**Closed,** because everyone left."),
    "time": _.later("**Closed,** because its round ran out of time."),
    "midnight": _.later("**Closed,** because its day ended."),
    "agreed": _.later("**Ended** by its players, with no result."),
    "moderator": _.later("**Ended** by a moderator, with no result."),
}
_VOTES = {
    "pause": _.later("{names} asked to pause the match. To agree, press **More**."),
    "end": _.later("{names} asked to end the match. To agree, press **More**."),
    "oust": _.later("{names} asked to vote {target} out. To agree, press **More**."),
}
_AWAY = {
    "left": _.later("{name} has left; a computer plays."),
    "silent": _.later("{name} is away; a computer plays."),
    "resigned": _.later("{name} has resigned; a computer plays."),
    "ousted": _.later("{name} was voted out; a computer plays."),
    "unseated": _.later("A moderator unseated {name}; a computer plays."),
}
_PLACED_LAST = {
    "left": _.later_within("why a player is placed last", "left"),
    "resigned": _.later_within("why a player is placed last", "resigned"),
    "ousted": _.later_within("why a player is placed last", "voted out"),
    "unseated": _.later_within("why a player is placed last", "unseated"),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _bold_names(match: Match, seats: list[int]) -> str:
    return listed(f"**{escape(match.seats[seat].name)}**" for seat in seats)


def _rating(seat: Seat) -> str:
    return f"{seat.rating[1]} ({signed(seat.rating[1] - seat.rating[0])})" if seat.rating else ""


def status(match: Match, clock: Clock, viewer: int | None) -> str:
    if match.status == "closed":
        charged = [
            _(
                "**{name}** had walked out, and so is rated as last: {rating}.",
                name=escape(seat.name),
                rating=_rating(seat),
            )
            for seat in match.seats
            if seat.rating
        ]
        return "\n".join([_(_CLOSED[match.reason]), *charged])
    told = []
    for motion in dict.fromkeys(seat.vote for seat in match.seats if seat.vote not in ("", "admit")):
        voters = [index for index, seat in enumerate(match.seats) if seat.vote == motion]
        kind = motion.rstrip("0123456789")
        target = _bold_names(match, [int(motion[len(kind) :])]) if kind == "oust" else ""
        told.append(_(_VOTES[kind], names=_bold_names(match, voters), target=target))
    if knock := match.knock:
        asker, seat_name = escape(knock.name), escape(match.names[knock.seat])
        told.append(
            _("**{asker}** asks for {seat}'s seat. To answer, press **More**.", asker=asker, seat=seat_name)
        )
    if viewer is not None and may_claim(match, viewer):
        told.append(_("Everyone else has left. You can play on, or claim the win under **More**."))
    if match.called:
        return _("The round's time is up, so computers are finishing this table.")
    if match.status == "paused":
        closing = _("It closes <t:{date}:R>.", date=clock.date(match.closes_at)) if match.closes_at else ""
        return "\n".join([*told, sentences(_PAUSED[match.reason], closing)])
    for index, seat in enumerate(match.seats):
        if seat.away and index == viewer and not seat.gone:
            told.append(_("A computer has your seat. Press **I'm back** to take it again."))
        elif seat.away:
            told.append(f"-# {_(_AWAY[seat.gone or seat.away], name=escape(seat.name))}")
    return "\n".join([*told, _waiting(match, clock, viewer)]).strip()


def _waiting(match: Match, clock: Clock, viewer: int | None) -> str:
    waits = {index: seat.wait for index, seat in enumerate(match.seats) if seat.wait}
    people = {index: wait for index, wait in waits.items() if not wait.computer}
    if viewer is not None and (mine := people.get(viewer)):
        if mine.passes_at is not None:
            return _("You have nothing to use, so you pass in a moment.")
        if mine.endless:
            return ""
        # Translators: {due} reads like "in 2 minutes". A call is a chance to interrupt, which lapses.
        due = f"<t:{clock.date(mine.due)}:R>"
        return (
            "-# ⏳ " + _("**Your call** passes {due}.", due=due)
            if mine.window
            else "-# ⏳ " + _("**Your turn** ends {due}.", due=due)
        )
    if people:
        soonest = min(wait.due for wait in people.values())
        if all(wait.endless for wait in people.values()):
            return _("Waiting for {names}.", names=_bold_names(match, list(people)))
        return _(
            "Waiting for {names}. Time is up <t:{date}:R>.",
            names=_bold_names(match, list(people)),
            date=clock.date(soonest),
        )
    names = _bold_names(match, list(waits))
    return (
        _("{names} is thinking…", names=names) if len(waits) == 1 else _("{names} are thinking…", names=names)
    )


def places(look: AnyLook, match: Match, public: PublicView) -> str:
    outcome = match.outcome
    assert outcome is not None
    winners = [seat for seat, won in enumerate(outcome.won) if won]
    if look.game.cooperative:
        verdict = _("The team wins!") if winners else _("The team loses.")
    else:
        names = listed(escape(match.seats[seat].name) for seat in winners)
        verdict = (
            _("{names} wins!", names=names) if len(winners) == 1 else _("{names} share the win!", names=names)
        )
    told = ["### " + _("A moderator voided this result") if match.voided else f"### {verdict}"]
    if match.called:
        told.append("-# " + _("The round's time ran out, so computers finished this table."))
    if match.reason == "claimed":
        told.append("-# " + _("The win was claimed, since everyone else had left."))
    for index in sorted(range(len(match.seats)), key=outcome.places.__getitem__):
        seat, place = match.seats[index], outcome.places[index]
        rank = "" if look.game.cooperative else f"{_MEDALS.get(place, '')} {ordinal(place)} ".lstrip()
        why = _PLACED_LAST.get(seat.gone or seat.away, _("a computer played for them") * seat.forfeited)
        left = f" ({said(why)})" if why else ""
        rating = (
            " · " + _("rating {rating}", rating=_rating(seat)) if seat.rating and not match.voided else ""
        )
        told.append(f"{rank}**{escape(seat.name)}**{left}: {escape(public.standings[index])}{rating}")
    if any(seat.forfeited or seat.away == "left" for seat in match.seats) and not look.game.cooperative:
        told.append("-# " + _("Whoever does not play their own cards is placed last, whatever the score."))
    return "\n".join(told)
