"""Learning each game by playing it."""

from cogs.learn import Position
from tests.kit import every_game
from tests.messages import check_limits, labels, move_controls, text
from ui.choices import follow, path_to


def wrong_path(game, look, position):
    """The taps of a legal move that is not the one asked for, if there is such a move."""
    paths = [()]
    while paths:
        draft = follow(game, look, position.state, 0, position.names, paths.pop(0))
        if draft.moves and sorted(map(repr, draft.moves)) != sorted(map(repr, position.idea.moves)):
            return draft.path
        paths += [(*draft.path, index) for index in range(len(draft.offers))]
    return None


@every_game
async def test_a_lesson_explains_a_wrong_move_and_ends_in_a_match(club, game):
    look, explained = club.room.looks[game.id], 0
    lesson = await club.slash(club.ada, f"{game.id} learn")
    assert lesson.is_ephemeral
    for taught, idea in enumerate(Position(look, 0).ideas):
        position = Position(look, taught)
        check_limits(lesson)
        assert idea.say in text(lesson)
        if path := wrong_path(game, look, position):
            await club.follow(club.ada, lesson, path)
            assert idea.otherwise in text(lesson) and f"step {taught + 1} of" in text(lesson)
            explained += 1
        if taught == 2:
            await club.restart()
        await club.follow(
            club.ada, lesson, path_to(game, look, position.state, 0, position.names, idea.moves)
        )
    assert explained and look.lesson.closing in text(lesson) and not club.public()
    panel = club.answer(await club.press(club.ada, lesson, labels(lesson)[0]))
    (table,) = club.public()
    match = await club.room.host.keeper.get(1)
    assert "My hand" in labels(table) and panel.is_ephemeral and move_controls(panel)
    assert (len(match.seats), match.terms.options) == (
        look.lesson.players,
        game.settle_options(look.lesson.options),
    )
    assert ("against" in labels(lesson)[0]) != game.cooperative


@every_game
async def test_the_rules_lead_to_the_lesson_which_has_a_text_mode(club, game):
    await club.prefer(club.ada, "Turn text mode on")
    rules = await club.slash(club.ada, f"{game.id} rules")
    lesson = club.answer(await club.press(club.ada, rules, "Learn by playing"))
    assert not lesson.attachments and move_controls(lesson) and "Rules" in labels(lesson)


async def test_help_and_games_lead_to_every_game(club):
    assert "/games" in text(await club.slash(club.ada, "help"))
    games = await club.slash(club.ada, "games")
    check_limits(games)
    assert all(f"/{name} play" in text(games) for name in club.room.looks)
    rules = club.answer(await club.choose(club.ada, games, "Penguin"))
    lobby = club.answer(await club.press(club.ada, rules, "Open a lobby"))
    assert "pyramid" in text(rules) and club.public() == [lobby] and "Ada (host)" in text(lobby)
