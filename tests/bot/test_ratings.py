"""Ratings, records, the leaderboard and profiles."""

import pytest
from openskill.models import PlackettLuce

from bench import fill
from tests.messages import alt_texts, labels, text

pytestmark = pytest.mark.both_databases


async def quick_match(club, people=None, **options):
    table = await club.start("heroes", people, abilities="off", **options)
    return table, await table.finish()


async def standing(club, person, game="heroes"):
    return (await club.room.store.results.standings_in(club.guild.id, person.id))[game]


async def test_a_rated_match_counts_once_and_shows_everywhere(club):
    table, match = await quick_match(club)
    winner, loser = sorted(table.people, key=lambda person: match.outcome.places[match.seat_of(person.id)])
    await club.restart()
    await club.press(club.ada, table.message, "Rematch")
    model = PlackettLuce()
    (high,), (low,) = model.rate([[model.rating()], [model.rating()]])
    first, second = await standing(club, winner), await standing(club, loser)
    assert (first.mu, second.mu) == pytest.approx((high.mu, low.mu))
    assert (first.rated, first.won, first.streak, second.rated, second.won) == (1, 1, 1, 1, 0)
    assert f"rating {first.rating} (+{first.rating - 1000})" in text(table.message)
    board = text(await club.slash(club.cleo, "leaderboard", game="heroes"))
    assert f"1. {winner.name}: **{first.rating}** (provisional), 1 match\n2. {loser.name}" in board
    profile = await club.slash(club.cleo, "profile", player=winner)
    assert "**1 win** in 1 match" in text(profile) and "streak: 1 now" in text(profile)
    assert f"from 1000 to {first.rating}" in alt_texts(profile)
    assert "Nobody has" in text(await club.slash(club.cleo, "leaderboard", game="dnup"))


async def test_five_matches_end_the_provisional_mark(club):
    winners = [(await quick_match(club))[1].outcome.won[0] for _ in range(5)]
    assert "(provisional)" not in text(await club.slash(club.ada, "leaderboard", game="heroes"))
    runs = "".join("w" if won else " " for won in winners).split(" ")
    ada = await standing(club, club.ada)
    assert (ada.won, ada.streak, ada.best_streak) == (sum(winners), len(runs[-1]), max(map(len, runs)))


@pytest.mark.parametrize("terms", [{"computers": 1, "people": 1}, {"hints": True}])
async def test_playing_alone_or_with_hints_is_unrated(club, terms):
    table, _ = await quick_match(club, **terms | {"people": [club.ada, club.bo][: terms.get("people", 2)]})
    ada = await standing(club, club.ada)
    assert (ada.played, ada.rated) == (1, 0) and "Rated" not in text(table.message)


async def test_someone_who_leaves_is_placed_last(club):
    for _ in range(3):
        table = await club.start("heroes")
        await club.leave(club.bo, table)
        assert (await table.finish()).outcome.places == (1, 2)
    assert "**Bo** (left)" in text(table.message) and (await standing(club, club.bo)).rating < 1000


async def test_the_rating_and_the_last_move_are_one_transaction(club, logs):
    table = await club.start("heroes", abilities="off")
    database = club.room.store.database
    await database.run("CREATE UNIQUE INDEX one_standing ON standings (guild_id)")
    while not any(entry["log_level"] == "error" for entry in logs):
        await table.tap((await table.asked())[0])
    logs.clear()
    assert (await club.room.store.matches.load(table.id)).status == "playing"
    await database.run("DROP INDEX one_standing")
    await table.finish()
    assert (await standing(club, club.ada)).rated == 1


async def test_a_team_has_a_record_for_each_difficulty(club):
    for difficulty in ("easy", "hard", "hard"):
        await (await club.start("hellofadeal", [club.ada], difficulty=difficulty)).finish()
    board = text(await club.slash(club.bo, "leaderboard", game="hellofadeal"))
    easy, _, hard = board.partition("Difficulty: Hard")
    assert "Ada" in easy and "won of 1" in easy and "won of 2" in hard


async def test_the_leaderboard_lists_everyone_over_pages(club):
    await fill.finished(club.room.store, club.guild.id, range(1, 31), 600)
    board = await club.slash(club.ada, "leaderboard", game="dnup")
    assert "20. Player" in text(board) and labels(board) == ["Previous", "Next", "Post here"]
    await club.press(club.ada, board, "Next")
    assert "30. Player" in text(board) and "20. Player" not in text(board)
