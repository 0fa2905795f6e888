"""`/leaderboard` and `/profile`."""

import itertools
from typing import Any

import discord
from discord import app_commands

from cogs.looks import GAME_CHOICES
from host import ratings
from storage.records import Standing, TeamRecord
from ui.art.chart import rating_chart
from ui.look import AnyLook
from ui.page import Entry, Menu, Page, Picture, page, turning
from ui.reply import Reply
from ui.room import RoomCog
from ui.router import Router
from ui.words import count, escape, listed

PER_PAGE, TEAMS_PER_PAGE, CHARTED = 20, 4, 50
LAST_PAGE = 10**6
RATED = "-# A match is rated when only people start it, with hints off."


def _rating(standing: Standing) -> str:
    return f"**{standing.rating}**{' (provisional)' if standing.rated < ratings.PROVISIONAL_BELOW else ''}"


def _team(team: TeamRecord) -> str:
    members = [*team.names, *([count(team.computers, "computer")] if team.computers else [])]
    return (
        f"{escape(listed(members))}{' (hints on)' if team.hints else ''}: **{team.won}** won of {team.played}"
    )


class Club(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(leaders=self.leaders, chart=self.chart)

    @app_commands.command(description="This server's best players at a game")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    async def leaderboard(self, interaction: discord.Interaction[Any], game: str) -> None:
        async with self.answering(interaction) as reply:
            await self.leaders(reply, game, 0)

    async def leaders(self, reply: Reply, game: str, number: int) -> None:
        look = self.room.look(game)
        listing = self._teams if look.game.cooperative else self._players
        text, more = await listing(reply.guild_id, look, min(number, LAST_PAGE))
        await reply.show(
            page(
                f"### {look.emoji} {look.game.title} leaderboard",
                text,
                *turning(f"leaders:{game}", number, more),
            )
        )

    async def _players(self, guild_id: int, look: AnyLook, number: int) -> tuple[str, bool]:
        found = await self.store.results.leaderboard(guild_id, look.game.id, number * PER_PAGE, PER_PAGE + 1)
        entries = [
            f"{rank}\\. {escape(standing.name)}: {_rating(standing)}, "
            f"{count(standing.rated, 'match', 'matches')}"
            for rank, standing in enumerate(found[:PER_PAGE], number * PER_PAGE + 1)
        ]
        note = f"{RATED} A rating is provisional until its {ratings.PROVISIONAL_BELOW}th match."
        return "\n".join([*(entries or ["Nobody has a rated match here yet."]), note]), len(found) > PER_PAGE

    async def _teams(self, guild_id: int, look: AnyLook, number: int) -> tuple[str, bool]:
        options, entries, more = look.game.options, [], False
        for values in itertools.product(*(option.choices for option in options)):
            variant = ratings.variant(
                {option.name: value for option, value in zip(options, values, strict=True)}
            )
            teams = await self.store.results.teams(
                guild_id, look.game.id, variant, number * TEAMS_PER_PAGE, TEAMS_PER_PAGE + 1
            )
            more = more or len(teams) > TEAMS_PER_PAGE
            if teams:
                heading = ", ".join(
                    f"{o.name.capitalize()}: {o.choices[v]}" for o, v in zip(options, values, strict=True)
                )
                entries += [f"**{escape(heading or 'Teams')}**", *map(_team, teams[:TEAMS_PER_PAGE])]
        return "\n".join(entries) or "No team has finished a match here yet.", more

    @app_commands.command(description="Wins, streaks and ratings in this server")
    @app_commands.describe(player="Whose profile; yours if left out")
    @app_commands.guild_only()
    async def profile(
        self, interaction: discord.Interaction[Any], player: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            await self.room.show(
                reply, await self._profile(reply.guild_id, player.id if player else reply.user_id, "")
            )

    async def chart(self, reply: Reply, user_id: int) -> None:
        await self.room.show(reply, await self._profile(reply.guild_id, user_id, reply.value))

    async def _profile(self, guild_id: int, user_id: int, charted: str) -> Page:
        standings = await self.store.results.standings_in(guild_id, user_id)
        total = standings.pop(ratings.ALL_GAMES, None)
        if total is None:
            return page(f"<@{user_id}> has not finished a match in this server yet.")
        looks = self.room.looks
        games = sorted(standings.values(), key=lambda standing: (-standing.rated, -standing.played))
        entries = [
            f"{looks[s.game].emoji} {looks[s.game].game.title}: {s.won} won of {s.played}"
            + (f", rating {_rating(s)}" if s.rated else "")
            for s in games
        ]
        head = (
            f"### {escape(total.name)}\n**{count(total.won, 'win')}** in "
            f"{count(total.played, 'match', 'matches')}\n"
            f"Winning streak: {total.streak} now, {total.best_streak} at best"
        )
        rated = [standing.game for standing in games if standing.rated]
        if not rated:
            return page(head, "\n".join(entries), RATED)
        charted = charted if charted in rated else rated[0]
        history = await self.store.results.ratings(guild_id, user_id, charted, CHARTED + 1)
        history = [ratings.FIRST_RATING, *history][-CHARTED - 1 :]
        title = f"{looks[charted].game.title} rating"
        words = f"{title}: from {history[0]} to {history[-1]}; lowest {min(history)}, highest {max(history)}."
        choices = tuple(Entry(looks[game].game.title, game, picked=game == charted) for game in rated)
        return page(
            head,
            "\n".join(entries),
            Picture(rating_chart(title, history).sprite(), (words,)),
            Menu(f"chart:{user_id}", "Chart another game", choices) if len(rated) > 1 else None,
        )
