"""What is under **More**: all that has happened, and the buttons that a turn does not need."""

from collections.abc import Sequence

from host import Person
from host.seating import (
    game_of,
    is_alone,
    is_last_player,
    may_claim,
    may_end_alone,
    may_moderate,
    open_seats,
    oustable,
)
from rules.words import _
from storage.records import Match, Motion, Seat, Stance
from ui.layouts.lobby import title
from ui.layouts.match import live_button
from ui.look import AnyLook
from ui.page import MOST_TEXT, Block, Button, Entry, Menu, Page, page, rows, turning
from ui.recap import Recap
from ui.words import escape, length, sentences

_STATES = {
    "paused": _.later("The match is paused."),
    "finished": _.later("The match is over."),
    "closed": _.later("The match has ended."),
}


BEFORE_RESIGNING = _.later(
    "Resign? You are placed last, a computer takes your seat, and you cannot come back."
)
BEFORE_ENDING = _.later("End this match, with no result? It cannot be resumed.")
_VOTES: dict[tuple[Motion, Stance], str] = {
    ("pause", "ask"): _.later("Ask to pause"),
    ("pause", "agree"): _.later("Agree to pause"),
    ("pause", "withdraw"): _.later("Withdraw my request to pause"),
    ("end", "ask"): _.later("Ask to end"),
    ("end", "agree"): _.later("Agree to end"),
    ("end", "withdraw"): _.later("Withdraw my request to end"),
}


def _motions(match: Match, seat: Seat, alone: bool) -> list[Button]:
    buttons = []
    for (motion, stance), label in _VOTES.items() if seat.present else ():
        asked = any(each.vote == motion for each in match.seats)
        moot = match.status == "paused" if motion == "pause" else alone
        if not moot and stance == ("withdraw" if seat.vote == motion else "agree" if asked else "ask"):
            buttons.append(Button(_("Pause") if alone else label, f"motion:{match.id}:{motion}:{stance}"))
    return buttons


def for_a_player(match: Match, index: int, alone: bool) -> list[Button]:
    me, buttons = match.seats[index], _motions(match, match.seats[index], alone)
    if may_claim(match, index):
        buttons.insert(0, Button(_("Claim the win"), f"claim:{match.id}", "go"))
    if (knock := match.knock) and me.present and me.vote != "admit":
        buttons.insert(
            0, Button(_("Turn {name} away", name=knock.name), f"admit:{match.id}:{knock.user_id}:0")
        )
        buttons.insert(
            0, Button(_("Let {name} in", name=knock.name), f"admit:{match.id}:{knock.user_id}:1", "go")
        )
    for target in oustable(match) if me.present else ():
        motion, name = f"oust{target}", match.names[target]
        if me.vote == motion:
            buttons.append(
                Button(
                    _("Withdraw my vote against {name}", name=name), f"motion:{match.id}:{motion}:withdraw"
                )
            )
        elif target != index:
            buttons.append(Button(_("Vote {name} out", name=name), f"motion:{match.id}:{motion}:ask"))
    if me.away != "left":
        buttons.append(Button(_("Leave"), f"leave:{match.id}"))
    if not me.gone and not is_alone(match):
        buttons.append(Button(_("Resign"), f"resign:ask:{match.id}"))
    return buttons


def _for_a_moderator(match: Match) -> list[Button]:
    if match.over:
        counted = match.outcome and not match.voided and not match.practice
        return [Button(_("Void the result"), f"void:ask:{match.id}", "danger")] if counted else []
    return [] if match.reason == "moderator" else [Button(_("Pause table"), f"halt:{match.id}")]


def before_leaving(match: Match, user_id: int) -> str:
    if not any(seat.present and seat.user_id != user_id for seat in match.seats):
        if any(seat.away == "silent" for seat in match.seats):
            return _(
                "Leave this match? Nobody else is here, so it pauses. "
                "It closes in 7 days unless someone comes back."
            )
        return _(
            "Leave this match? Nobody else is here, so it pauses. It closes in an hour unless you come back."
        )
    told = _(
        "Leave this match? A computer takes your seat. You are placed last unless you come back "
        "before the end, and make at least half of your moves yourself."
    )
    return sentences(told, _("If only one person is left, they can claim the win at once.") * match.rated)


def sheets(lines: Sequence[str]) -> list[str]:
    """Lines of Markdown, in parts that each fit a message with room to spare."""
    found = [""]
    for line in lines:
        if length(found[-1] + line) > MOST_TEXT // 2:
            found.append("")
        found[-1] += f"{line}\n"
    return [each.strip() for each in found]


def more_page(
    look: AnyLook,
    match: Match,
    person: Person,
    recap: Recap,
    scoring: Sequence[str],
    footnote: str,
    number: int,
    *,
    live: bool = False,
) -> Page:
    index, alone = match.seat_of(person.id), is_last_player(match, person.id)
    lines = [_("**How the scores came about**"), *map(escape, scoring)] if scoring else []
    if recap.lines:
        lines.append(_("**The last moves**") if index is None else _("**Since your last move**"))
        lines += [f"> {escape(line.text)}" for line in recap.lines]
    # The panel shows the latest result. Any before it get a page each.
    pages: list[Block] = [*sheets(lines), *recap.moments[:-1]]
    number = min(number, len(pages) - 1)
    buttons, menu, told = (
        [Button(_("Rules"), f"rules:{match.game}")],
        None,
        [_(_STATES.get(match.status, ""))],
    )
    if live and match.seed:
        buttons.append(live_button(match))
    if match.seed and match.rules_version != look.game.version:
        told.append("-# " + _("This match began under an earlier edition of the rules, and keeps to it."))
    if len(recap.moments) > 1 and not number:
        told.append(_("**Next** leads to the earlier results."))
    if index is not None and not match.over:
        me = match.seats[index]
        if not alone and match.rated:
            told.append("-# " + _("Pausing or ending takes every player who has not left."))
        elif not alone:
            told.append("-# " + _("Pausing or ending takes every player who is here."))
        buttons += for_a_player(match, index, alone)
        if match.seed and game_of(match).orders:
            entries = (
                Entry(label, order, picked=order == me.order)
                for order, label in game_of(match).orders.items()
            )
            menu = Menu(f"more:order:{match.id}", _("Standing order"), tuple(entries))
    buttons += [
        Button(_("Take {name}'s seat", name=match.names[seat]), f"knock:{match.id}:{seat}")
        for seat in open_seats(match, person.id)
    ]
    if may_moderate(match, person.id, person.moderator) and match.seed:
        seated = tuple(
            Entry(s.name, str(s.user_id)) for s in match.seats if s.user_id is not None and not s.gone
        )
        menu = (
            None
            if match.over
            else Menu(f"unseat:{match.id}", _("Moderator: unseat a player for good…"), seated)
        )
        buttons += _for_a_moderator(match)
    if may_end_alone(match, person.id, person.moderator) and not match.over:
        buttons.append(Button(_("End table"), f"end:ask:{match.id}", "danger"))
    turns = turning(f"more:page:{match.id}", number, number + 1 < len(pages))
    return page(
        title(look, match),
        pages[number],
        *turns,
        "\n".join(filter(None, told)),
        menu,
        *rows(*buttons),
        footnote,
    )
