"""Closed DMs, several tables, silence, leaving, and awkward names."""

import io
import re

import pytest
from PIL import Image

from host.play import game_of
from tests.kit import every_game
from tests.messages import check_limits, labels, markdown, move_controls, parts, text


def close_dms(club, person):
    channel_id = person.user.dm_channel.id
    club.env.inject_error("*", f"/channels/{channel_id}/*", status=403, code=50007, times=None)


def notices(messages):
    return [message for message in messages if "It is your turn" in text(message)]


def posts_to(club, channel):
    return sum(
        c.method == "POST" and c.path == f"/channels/{channel.id}/messages" for c in club.limited_calls()
    )


async def test_p1_closed_dms_are_told_once_and_play_goes_on_in_private(club):
    close_dms(club, club.ada)
    table = await club.start(deck="party")
    await table.my_hand(club.ada)
    assert (await table.finish()).status == "finished"
    _, notice = club.public()
    assert "cannot send you a DM" in text(notice) and notice.ping_user_ids == [club.ada.id]
    assert not notice.attachments and posts_to(club, club.ada.user.dm_channel) == 1


async def test_p1_a_dm_channel_that_cannot_be_opened(club):
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=50007, times=None)
    await club.start()
    await club.env.advance_time(61)
    _, *told, reminder = club.public()
    assert ["cannot send you a DM" in text(each) for each in told] == [True, True] and notices([reminder])


async def test_p3_a_reminder_links_to_a_current_dm_and_goes_once_it_is_heeded(club):
    table = await club.start(pace="fast")
    mover, other = await table.mover_and_other()
    await table.my_hand(mover)
    await table.move(mover)
    await table.move(other)
    await club.env.advance_time(23)
    assert notices(club.dms(mover)) and club.shown(table.dm(mover)) == club.shown(table.panel(mover))
    await table.move(mover)
    assert not notices(club.dms(mover))


async def test_p4_leaving_is_not_agreeing_to_end(club):
    table = await club.start()
    await club.more(club.ada, table, "Ask to end")
    await club.leave(club.bo, table)
    assert (await table.match()).status == "playing"


async def test_p1_dms_that_close_mid_match(club):
    table = await club.start()
    close_dms(club, club.bo)
    await table.my_hand(club.bo)
    for _ in range(3):
        await table.move()
        await club.env.advance_time(30)
    assert sum("cannot send you a DM" in text(message) for message in club.public()) == 1
    assert [move.mover for move in await table.log()] == ["person"] * 3


async def test_p2_each_table_has_its_own_panel_with_a_link(club):
    elsewhere = club.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("cards")
    first = await club.start()
    second = await club.start("dnup", [elsewhere.add_member(club.ada.user)], channel, computers=1)
    for table, guild in ((first, club.guild), (second, elsewhere)):
        assert f"/{guild.id}/{table.message.channel_id}/{table.message.id})" in text(table.dm(club.ada))
    before = club.shown(first.dm(club.ada))
    await second.move()
    assert club.shown(first.dm(club.ada)) == before and len(club.dms(club.ada)) == 2


async def test_p3_one_reminder_and_then_a_computer_makes_the_move(club):
    table = await club.start()
    mover, other = await table.mover_and_other()
    await club.env.advance_time(59)
    assert not notices(club.dms(mover))
    await club.env.advance_time(60)
    assert len(notices(club.dms(mover))) == 1 and not await table.log()
    await club.env.advance_time(2)
    assert [move.mover for move in await table.log()] == ["computer"]
    assert f"{mover.name} ran out of time" in text(table.message) and await table.asked() == [other]


async def test_p3_a_turn_of_several_steps_has_one_reminder(club):
    table = await club.start("arboretum")
    await table.move()
    mover, _ = await table.mover_and_other()
    steps = 0
    while await table.asked() == [mover]:
        await club.env.advance_time(70)
        await table.move()
        steps += 1
    assert steps > 1 and posts_to(club, mover.user.dm_channel) == 2  # the panel, and one reminder


async def test_p3_two_lapses_give_up_the_seat_until_im_back(club):
    table = await club.start()
    silent, other = await table.mover_and_other()
    for _ in range(2):
        await club.env.advance_time(121)
        await table.move(other)
    assert await table.asked() == [other] and "away; a computer plays" in text(table.message)
    await club.press(silent, table.message, "I'm back")
    await table.move(other)
    assert await table.asked() == [silent] and move_controls(table.dm(silent))


@every_game
async def test_p4_a_leaver_gets_the_same_seat_and_cards_back(club, game):
    table = await club.start(game.id, [club.ada, club.bo, club.cleo])
    for _ in range(3):
        await table.move()
    leaver = (await table.asked())[0]
    await club.press(leaver, club.answer(await club.more(leaver, table, "Leave")), "Stay")
    assert leaver in await table.asked()
    await club.leave(leaver, table)
    match = await table.match()
    seat = match.seat_of(leaver.id)
    assert leaver not in await table.asked() and "left; a computer plays" in text(table.message)
    assert "I'm back" in labels(table.dm(leaver)) and not move_controls(table.dm(leaver))
    assert {move.seat for move in await table.log() if move.mover == "computer"} == {seat}
    view = game_of(match).view(await table.state(), seat)
    await club.press(leaver, table.message, "I'm back")
    assert game_of(match).view(await table.state(), seat) == view
    assert (await table.match()).seats[seat].present


async def test_p5_computers_never_play_on_alone(club):
    table = await club.start(computers=1)
    await club.click(club.bo, table.message, f"resign:{table.id}")
    await club.env.advance_time(3600)
    match = await table.match()
    assert match.status == "paused" and match.moves < 8 and "**Paused:**" in text(table.message)
    await club.press(club.ada, table.dm(club.ada), "I'm back")
    assert await table.asked() == [club.ada] and (await table.match()).moves == match.moves
    await club.leave(club.ada, table)
    assert match.seed not in text(table.message)
    await club.env.advance_time(3601)
    assert "**Closed,**" in text(table.message) and (await table.match()).moves == match.moves


@pytest.mark.parametrize(
    ("name", "live"),
    [
        ("@everyone", "@everyone"),
        ("**x", "****x"),
        ("https://example.com", "://"),
        ("[a](b.com)", "[a]("),
        ("\u202eمرحبا", "\u202e"),
        ("<@123456789012345678>", "<@1"),
        ("'); DROP TABLE seats;--`", "--`"),
        ("🎉" * 32, "\n🎉"),
    ],
)
async def test_p9_a_name_is_plain_text(club, name, live):
    person = club.member(name)
    table = await club.lobby(people=[club.ada, person])
    assert live not in markdown(table.message).replace("\\[a\\](", "")
    await club.press(club.ada, table.message, "Start")
    for _ in range(2):
        await table.move()
    for message in (table.message, table.dm(person)):
        check_limits(message)
        assert name.lstrip("\u202e") in text(message)
        assert live not in re.sub(r"\(https://discord\.com.*?\)", "", markdown(message))
        assert not (message.mention_everyone or message.ping_user_ids or message.ping_role_ids)


async def test_p10_real_pictures_have_alt_text_and_suit_a_phone(painted, club):
    table = await club.start()
    await table.move()
    panel = table.dm(club.ada)
    table_words, hand_words = (item["description"] for part in parts(panel) for item in part.get("items", ()))
    assert "The base, from the left" in table_words and "You hold" in hand_words
    assert Image.open(io.BytesIO(club.download(panel))).width == 720


async def test_a_table_pauses_resumes_and_ends_by_agreement(club):
    table = await club.start()
    await club.more(club.ada, table, "Ask to pause")
    assert "**Ada** asked to pause" in text(table.message) and await table.asked()
    await club.more(club.bo, table, "Agree to pause")
    await club.env.advance_time(7 * 86_400)
    assert "**Paused** by agreement" in text(table.message) and not await table.log()
    await club.press(club.bo, table.message, "Resume")
    await table.move()
    await club.more(club.bo, table, "Ask to end")
    await club.more(club.ada, table, "Agree to end")
    assert "Rematch" in labels(table.message) and (await table.match()).outcome is None
