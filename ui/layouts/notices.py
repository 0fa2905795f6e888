"""Messages that exist to notify, since an edit notifies nobody."""

from host.timing import Clock
from storage.records import Match
from ui.layouts.match import hand_button
from ui.look import AnyLook
from ui.page import Button, Page, notice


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
