"""Each reader gets their own language."""

import re

import pytest

from ops.checks.languages import NAMES, Pseudo, english_in, texts_in
from tests import stand_ins
from tests.harness import MOST_CLICKS, Table
from tests.kit import every_game
from tests.live import connected, link_in
from tests.messages import alt_texts, check_limits, labels, move_controls, parts, speak, text
from tests.visits import every_command, press_everything
from ui.languages import LANGUAGES, name_of
from ui.painters import Painters

LOCALES = (("de", "ja", "ru"), ("es-419", "fr", "pt-BR"))
NOT_WORDS = re.compile(r"`[^`]*`|<[^<>]*>|\]\([^)]*\)|/[a-z]+( [a-z]+)?|\b(UTC|games|[A-Z][a-z]+bot)\b")
"""Code, Discord's markup, commands, and the names of the channel and the computers."""


def words_of(message):
    found = [text(message), alt_texts(message)]
    for part in parts(message):
        for each in (part, *part.get("options", ())):
            found += [each.get(name) or "" for name in ("label", "description", "placeholder")]
    return "\n".join(found)


async def start(club, game, people):
    """By the controls' ids, since their labels are not English."""
    await club.slash(people[0], f"{game} play")
    table = Table(club, await club.room.store.matches.last_id(), club.public()[-1], people)
    for person in people[1:]:
        await club.click(person, table.message, f"join:{table.id}")
    await club.click(people[0], table.message, f"start:{table.id}")
    return table


def panel_of(club, person):
    return next(each for each in club.dms(person) if each.attachments)


async def play_out(club, table, after_each):
    panels = {person.id: panel_of(club, person) for person in table.people}
    table.hands |= panels
    for _ in range(MOST_CLICKS):
        after_each([table.message, *panels.values()])
        if (await table.match()).over:
            return
        await table.tap(table.rng.choice([each for each in table.people if move_controls(panels[each.id])]))
    raise AssertionError("the match does not end")


@pytest.mark.both_databases
async def test_two_people_at_a_table_read_their_own_languages_and_may_change_them(club, manager):
    speak(club.env.backend, {club.ada.id: "de", club.bo.id: "ja"}, server="fr")
    table = await start(club, "heroes", [club.ada, club.bo])
    mover, other = await table.mover_and_other()
    table.hands |= {person.id: panel_of(club, person) for person in table.people}
    assert "Tisch" in text(table.panel(club.ada)) and re.search("[ぁ-ん]", text(table.panel(club.bo)))
    assert "Ma main" in labels(table.message)
    await club.restart()
    control, before = await table.last_tap(mover), text(table.panel(mover))
    await club.click(mover, await club.slash(mover, "preferences"), "language", "ru")
    await club.click(manager, await club.slash(manager, "settings"), "setting:language", "en")
    await club.env.advance_time(20)
    assert "Стол" in text(table.panel(mover)) and "Стол" not in before + text(table.panel(other))
    assert "My hand" in labels(table.message)
    await club.click(mover, table.panel(mover), *control)
    assert await table.log()


@pytest.mark.usefixtures("localised")
async def test_descriptions_and_choices_are_localised_and_names_are_not(club):
    (play,) = [
        each
        for command in club.env.backend.commands[None].values()
        for each in command.get("options", ())
        if (command["name"], each["name"]) == ("penguin", "play")
    ]
    pace = next(option for option in play["options"] if option["name"] == "pace")
    wanted = {"de", "es-ES", "es-419", "fr", "ja", "pt-BR", "ru"}
    assert set(play["description_localizations"]) == wanted == set(pace["choices"][0]["name_localizations"])
    assert not play.get("name_localizations") and not pace.get("name_localizations")


async def test_a_name_that_cannot_be_drawn_has_its_mark_explained(club):
    table = await club.start("heroes", [club.ada, club.member("ᏣᎳᎩ")])
    assert all("ᏣᎳᎩ is #2" in text(each) for each in (table.message, table.dm(club.ada)))


@every_game
@pytest.mark.parametrize("half", [0, 1])
@pytest.mark.one_in(11)
async def test_a_match_in_three_languages_is_within_discords_limits(club, game, half):
    people = [club.ada, club.bo, club.cleo]
    speak(
        club.env.backend,
        {p.id: code for p, code in zip(people, LOCALES[half], strict=True)},
        LOCALES[half][0],
    )
    await play_out(club, await start(club, game.id, people), lambda shown: list(map(check_limits, shown)))


@pytest.mark.usefixtures("live")
async def test_no_command_control_or_picture_leaves_english(club, monkeypatch):
    stand_ins.think_in_threads(monkeypatch)
    monkeypatch.setattr("ai.review.SECONDS", 0.1)
    monkeypatch.setitem(LANGUAGES, "ru", Pseudo())
    said, paint = set(), Painters.all

    async def overlook(self, sprites):
        said.update(each.text for sprite in sprites for _, _, each in texts_in(sprite))
        return await paint(self, sprites)

    def look(_=None):
        said.update(words_of(each) for kept in club.env.backend.messages.values() for each in kept.values())

    monkeypatch.setattr(Painters, "all", overlook)
    people = [club.member(name, manage_guild=True) for name in NAMES[:3]]
    first, visitor = people[0], club.member(NAMES[3])
    speak(club.env.backend, {}, "ru")
    table, pressed = await start(club, "heroes", people), set()
    link = link_in(club.answer(await club.click(visitor, table.message, f"live:{table.id}")))
    async with connected(link) as tab:
        said.update(
            re.sub(r"\{\w+\}", "", each) for name, each in tab.frame["words"].items() if name != "language"
        )
    await play_out(club, table, look)
    await press_everything(club, first, table.message, set(), look)
    await club.slash(first, "heroes play", computers=2, hints=True)
    await press_everything(club, first, club.public()[-1], pressed, look)
    await every_command(club, first, visitor, pressed, look)
    lines = {line for each in said for line in each.splitlines()}
    english = [line for line in lines if english_in(NOT_WORDS.sub("", line)) and not is_language(line)]
    assert len(lines) > 500 and not english, "\n".join(sorted(english))


def is_language(line):
    return line in map(name_of, LANGUAGES)
