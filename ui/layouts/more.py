"""What is under **More**: all that has happened, and the buttons that a turn does not need."""

from collections.abc import Sequence

from host import Person
from host.seating import game_of, is_last_player, may_end_alone
from storage.records import Match, Motion, Seat, Stance
from ui.layouts.lobby import title
from ui.look import AnyLook
from ui.page import MOST_TEXT, Block, Button, Entry, Menu, Page, page, rows, turning
from ui.recap import Recap
from ui.words import escape, length

_STATES = {
    "paused": "The match is paused.",
    "finished": "The match is over.",
    "closed": "The match has ended.",
}


VOTES: dict[tuple[Motion, Stance], str] = {
    ("pause", "ask"): "Ask to pause",
    ("pause", "agree"): "Agree to pause",
    ("pause", "withdraw"): "Withdraw my request to pause",
    ("end", "ask"): "Ask to end",
    ("end", "agree"): "Agree to end",
    ("end", "withdraw"): "Withdraw my request to end",
}


def _motions(match: Match, seat: Seat, alone: bool) -> list[Button]:
    buttons = []
    for (motion, stance), label in VOTES.items() if seat.present else ():
        asked = any(each.vote == motion for each in match.seats)
        moot = match.status == "paused" if motion == "pause" else alone
        if not moot and stance == ("withdraw" if seat.vote == motion else "agree" if asked else "ask"):
            buttons.append(Button("Pause" if alone else label, f"motion:{match.id}:{motion}:{stance}"))
    return buttons


def sheets(lines: Sequence[str]) -> list[str]:
    """Lines of Markdown, in parts that each fit a message with room to spare."""
    found = [""]
    for line in lines:
        if length(found[-1] + line) > MOST_TEXT // 2:
            found.append("")
        found[-1] += f"{line}\n"
    return [each.strip() for each in found]


def more_page(
    look: AnyLook, match: Match, person: Person, recap: Recap, scoring: Sequence[str], number: int
) -> Page:
    index, alone = match.seat_of(person.id), is_last_player(match, person.id)
    lines = ["**How the scores came about**", *map(escape, scoring)] if scoring else []
    if recap.lines:
        lines.append("**The last moves**" if index is None else "**Since your last move**")
        lines += [f"> {escape(line.text)}" for line in recap.lines]
    # The panel shows the latest result. Any before it get a page each.
    pages: list[Block] = [*sheets(lines), *recap.moments[:-1]]
    number = min(number, len(pages) - 1)
    buttons, orders, told = [Button("Rules", f"rules:{match.game}")], None, [_STATES.get(match.status, "")]
    if len(recap.moments) > 1 and not number:
        told.append("**Next** leads to the earlier results.")
    if index is not None and not match.over:
        me = match.seats[index]
        if not alone and match.rated:
            told.append("-# Pausing or ending takes every player who has not left.")
        elif not alone:
            told.append("-# Pausing or ending takes every player who is here.")
        buttons += _motions(match, me, alone)
        if me.away != "left":
            buttons.append(Button("Leave", f"leave:{match.id}"))
        if match.seed and game_of(match).orders:
            entries = (
                Entry(label, order, picked=order == me.order)
                for order, label in game_of(match).orders.items()
            )
            orders = Menu(f"more:order:{match.id}", "Standing order", tuple(entries))
    if may_end_alone(match, person.id, person.moderator) and not match.over:
        buttons.append(Button("End table", f"end:ask:{match.id}", "danger"))
    turns = turning(f"more:page:{match.id}", number, number + 1 < len(pages))
    return page(
        title(look, match), pages[number], *turns, "\n".join(filter(None, told)), orders, *rows(*buttons)
    )
