"""Buttons that look like the cards."""

import ui.emoji
from tests.messages import labels, move_controls, parts

HOUR = 3600


def uploads(club):
    return sum(call.method == "POST" and call.path.endswith("/emojis") for call in club.env.http_requests)


def custom(message):
    return [part for part in parts(message) if (part.get("emoji") or {}).get("id")]


async def upload_all(club):
    for _ in range(6):
        await club.env.advance_time(150)


async def test_emoji_are_uploaded_slowly_and_once_and_a_strangers_is_left_alone(emoji, club):
    theirs = club.env.backend.create_application_emoji("spades")
    await club.env.advance_time(ui.emoji.BATCH_SECONDS + 1)
    assert uploads(club) == ui.emoji.BATCH
    await club.restart()
    await upload_all(club)
    wanted = {ui.emoji.name_of(glyph) for look in club.room.looks.values() for glyph in look.glyphs}
    assert {each.name for each in club.env.backend.application_emojis.values()} == {*wanted, theirs.name}
    assert uploads(club) == len(wanted)
    assert not [call for call in club.env.http_requests if "/emojis/" in call.path]

    table = await club.start()
    mover, _ = await table.mover_and_other()
    assert {part["emoji"]["name"][:-4] for part in custom(table.dm(mover))} <= {
        "spades",
        "hearts",
        "diamonds",
        "clubs",
    }
    assert all(len(part["label"]) == 1 for part in custom(table.dm(mover))) and custom(table.dm(mover))
    await club.prefer(mover, "Turn text mode on")
    assert not custom(table.dm(mover)) and len(labels(table.dm(mover))[0]) > 1


async def test_if_discord_refuses_them_plain_labels_serve_and_it_is_not_pestered(emoji, club):
    club.env.inject_error("POST", "*/emojis", status=400, code=30008, times=None)
    await club.env.advance_time(HOUR / 2)
    table = await club.start()
    mover, _ = await table.mover_and_other()
    assert uploads(club) == 1 and not custom(table.dm(mover)) and move_controls(table.dm(mover))


async def test_a_message_that_is_refused_for_an_emoji_is_sent_without(emoji, club):
    await upload_all(club)
    table = await club.start()
    mover, other = await table.mover_and_other()
    route = f"/channels/{other.user.dm_channel.id}/*"
    club.env.inject_error(
        "PATCH", route, status=400, code=50035, message="In components.0.emoji.id: Invalid emoji"
    )
    await table.move(mover)
    assert move_controls(table.dm(other)) and not custom(table.dm(other)) and table.dm(other).attachments
