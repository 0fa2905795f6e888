"""First contact, and play with no channel."""

import re

import pytest

from host import limits
from tests.harness import Table
from tests.kit import every_game
from tests.messages import check_limits, interact, is_of, labels, move_controls, parts, text


async def in_dm(club, person, name, **options):
    name, _, subcommand = name.partition(" ")
    given = [{"name": n, "type": 4 if type(v) is int else 3, "value": v} for n, v in options.items()]
    given = [{"name": subcommand, "type": 1, "options": given}] if subcommand else given
    data = {"id": "1", "name": name, "type": 1, "options": given}
    record = interact(club.env.backend, person.id, person.user.dm_channel.id, data)
    await club.env.settle()
    return club.env.backend.get_message(record.channel_id, record.message_id)


async def dm_lobby(club, game="heroes"):
    lobby = await in_dm(club, club.ada, f"{game} play")
    return lobby, re.search(r"`(\w{8})`", text(lobby))[1]


async def test_a_new_server_is_welcomed_once(club):
    for _ in range(2):
        with club.env._bot_scope():
            club.env.bot.dispatch("guild_join", club.env.bot.get_guild(club.guild.id))
        await club.env.settle()
    (welcome,) = club.public()
    assert "/play" in welcome.content and "What shall we play" in text(
        club.answer(await club.press(club.bo, welcome, "Play"))
    )


async def test_play_lists_the_lobbies_and_tables_here_and_the_games_by_number_of_players(club):
    await club.start("dnup")
    lobby = await club.lobby(people=[club.bo])
    await club.lobby("inuit", [club.bo], club.guild.create_text_channel("annex"))
    front = await club.slash(club.cleo, "play")
    check_limits(front)
    assert "[DNUP]" in text(front) and "opened by Bo" in text(front) and "Inuit" not in text(front)
    await club.choose(club.cleo, front, "Games for 6 players")
    assert {each["value"] for each in next(p for p in parts(front) if "options" in p)["options"]} == {
        "penguin",
        "heroes",
    }
    await club.press(club.cleo, front, "Join Penguin, table 2")
    assert "2. Cleo" in text(lobby.message) and "Start" in labels(
        await club.slash(club.ada, "play", game="hoard")
    )


@every_game
@pytest.mark.one_in(3)
async def test_a_first_move_is_at_most_four_taps_from_play(club, game):
    front = await club.slash(club.ada, "play")
    panel, table = (
        club.answer(await club.click(club.ada, front, "now:0", game.id)),
        Table(club, 1, None, [club.ada]),
    )
    for _ in range(3):
        if not (await table.match()).seats[0].own_moves:
            await club.click(club.ada, panel, *move_controls(panel)[-1])
    assert (await table.match()).seats[0].own_moves and not club.public()


@every_game
async def test_every_game_and_lesson_works_in_a_dm(club, game):
    assert move_controls(lesson := await in_dm(club, club.bo, f"{game.id} learn"))
    assert move_controls(club.answer(await club.click(club.bo, lesson, f"practice:{game.id}")))
    lobby = await in_dm(club, club.ada, f"{game.id} play", computers=2)
    await club.press(club.ada, lobby, "Start")
    table = Table(club, 2, lobby, [club.ada])
    for _ in range(2):
        await table.move()
    assert [is_of(message, 2) for message in club.dms(club.ada)] == [True] and not club.public()


async def test_friends_join_by_code_from_anywhere_and_all_else_works_unrated(club):
    lobby, code = await dm_lobby(club)
    elsewhere = club.env.create_guild("Elsewhere")
    stranger = elsewhere.add_member(club.env.create_user("Stranger"))
    await in_dm(club, club.bo, "join", code=f" `{code[:4].lower()}-{code[4:]}` ")
    private = await club.slash(stranger, "join", elsewhere.create_text_channel("chat"), code=code)
    assert private.is_ephemeral and "3. Stranger" in text(lobby)
    await club.press(club.ada, lobby, "Start")
    assert "No open lobby" in text(await in_dm(club, club.cleo, "join", code=code))
    await club.restart()
    match = await Table(club, 1, lobby, [club.ada, club.bo, stranger]).finish()
    assert not match.rated and "Rematch" in labels(private)
    history = await in_dm(club, club.bo, "history")
    assert "Replay, move 0" in text(club.answer(await club.choose(club.bo, history, "13 Heroes, table 1")))
    again = club.answer(await club.press(club.ada, lobby, "Rematch"))
    await club.press(club.bo, club.dms(club.bo)[-1], "Join")
    assert "2. Bo" in text(again) and "no seat" in club.refusal(
        await club.click(club.cleo, await club.slash(club.cleo, "help"), "watch:1")
    )
    await club.erase(club.bo)
    assert str(club.bo.id).encode() not in await club.database_bytes()


async def test_a_code_cannot_be_guessed_or_bypassed_and_expires(club):
    _, code = await dm_lobby(club)
    page = await club.slash(club.bo, "help")
    for verb in ("join", "enter", "hand"):
        assert code not in club.refusal(await club.click(club.bo, page, f"{verb}:1"))
    for number in range(limits.WRONG_CODES):
        assert "No open lobby" in text(await club.slash(club.bo, "join", code=f"AAAAAAA{number}"))
    assert "which is the limit" in text(await club.slash(club.bo, "join", code=code))
    await club.env.advance_time(31 * 60)
    assert "No open lobby" in text(await club.slash(club.bo, "join", code=code))
    assert (await club.room.host.keeper.get(1)).people == [club.ada.id]


async def test_someone_who_leaves_a_dm_lobby_no_longer_has_it(club):
    lobby, code = await dm_lobby(club)
    await club.press(club.bo, await in_dm(club, club.bo, "join", code=code), "Leave")
    assert not club.dms(club.bo) and "Bo" not in text(lobby)
