"""`/leaderboard` and `/profile`."""

import itertools
from typing import Any, TypeAlias

import discord
from discord import app_commands

from cogs.looks import picks_a_game
from host import Person, Refusal, ratings
from host.skill import FIRST_RATING
from storage.records import Standing, TeamRecord
from ui.art.chart import rating_chart
from ui.look import AnyLook
from ui.page import MENU_OPTIONS, Entry, Menu, Page, Picture, page, turning
from ui.reply import Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router, whole_number
from ui.words import count, escape, listed

PER_PAGE, TEAMS_PER_PAGE, CHARTED = 20, 4, 50
LAST_PAGE = 10**6
RATED = "-# A match is rated when two or more people start it in a server, with hints off."
Listing: TypeAlias = tuple[str, bool, dict[int, str]]
"""A page's text, whether another follows, and the people on it."""


def _rating(standing: Standing) -> str:
    return f"**{standing.rating}**{' (provisional)' if standing.rated < ratings.PROVISIONAL_BELOW else ''}"


def _team(team: TeamRecord) -> str:
    members = [*team.names, *([count(team.computers, "computer")] if team.computers else [])]
    return (
        f"{escape(listed(members))}{' (hints on)' if team.hints else ''}: **{team.won}** won of {team.played}"
    )


class Club(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(leaders=self.leaders, listing=self.change_listing, chart=self.chart)

    @app_commands.command(description="This server's best players at a game")
    @app_commands.describe(game="Which game")
    @picks_a_game()
    @app_commands.guild_only()
    async def leaderboard(self, interaction: discord.Interaction[Any], game: str) -> None:
        async with self.answering(interaction) as reply:
            await self.leaders(reply, game, 0)

    async def leaders(self, reply: Reply, game: str, number: int) -> None:
        look, person, number = self.room.look(game), reply.person, min(number, LAST_PAGE)
        text, more, names = await (self._teams if look.game.cooperative else self._players)(
            person, look, number
        )
        removable = [Entry(name, str(user_id)) for user_id, name in names.items() if person.moderator]
        removed = [Entry(each.name, str(each.user_id)) for each in await self.host.unlisted(person)]
        menus = (
            ("Moderator: take someone off the boards…", removable),
            ("Moderator: put someone back…", removed),
        )
        await reply.show(
            page(
                f"### {look.emoji} {look.game.title} leaderboard",
                text,
                *(
                    Menu(f"listing:{game}:{number}:{listed}", prompt, tuple(entries[:MENU_OPTIONS]))
                    for listed, (prompt, entries) in enumerate(menus)
                    if entries
                ),
                *turning(f"leaders:{game}", number, more),
            )
        )

    async def change_listing(self, reply: Reply, game: str, number: int, listed: int) -> None:
        await self.host.set_unlisted(reply.person, whole_number(reply.value), not listed)
        await self.leaders(reply, game, number)

    async def _players(self, person: Person, look: AnyLook, number: int) -> Listing:
        found = await self.host.leaderboard(person, look.game.id, number * PER_PAGE, PER_PAGE + 1)
        entries = [
            f"{rank}\\. {escape(standing.name)}: {_rating(standing)}, "
            f"{count(standing.rated, 'match', 'matches')}"
            for rank, standing in found[:PER_PAGE]
        ]
        note = f"{RATED} A rating is provisional until its {ratings.PROVISIONAL_BELOW}th match."
        text = "\n".join([*(entries or ["Nobody has a rated match here yet."]), note])
        return text, len(found) > PER_PAGE, {each.user_id: each.name for _, each in found[:PER_PAGE]}

    async def _teams(self, person: Person, look: AnyLook, number: int) -> Listing:
        names: dict[int, str] = {}
        options, entries, more = look.game.options, [], False
        for values in itertools.product(*(option.choices for option in options)):
            variant = ratings.variant(
                {option.name: value for option, value in zip(options, values, strict=True)}
            )
            teams = await self.host.teams(
                person, look.game.id, variant, number * TEAMS_PER_PAGE, TEAMS_PER_PAGE + 1
            )
            more = more or len(teams) > TEAMS_PER_PAGE
            for team in teams[:TEAMS_PER_PAGE]:
                names |= {each: name for each, name in zip(team.members, team.names, strict=True) if each > 0}
            if teams:
                heading = ", ".join(
                    f"{o.name.capitalize()}: {o.choices[v]}" for o, v in zip(options, values, strict=True)
                )
                entries += [f"**{escape(heading or 'Teams')}**", *map(_team, teams[:TEAMS_PER_PAGE])]
        return "\n".join(entries) or "No team has finished a match here yet.", more, names

    @app_commands.command(description="Wins, streaks and ratings in this server")
    @app_commands.describe(player="Whose profile; yours if left out")
    @IN_DMS_TOO
    async def profile(
        self, interaction: discord.Interaction[Any], player: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            await self._show_profile(reply, player.id if player else reply.user_id, "")

    async def chart(self, reply: Reply, user_id: int) -> None:
        await self._show_profile(reply, user_id, reply.value)

    async def _show_profile(self, reply: Reply, user_id: int, charted: str) -> None:
        async with self.host.costly(reply.user_id):
            await self.room.show(reply, await self._profile(reply.person, user_id, charted))

    async def _profile(self, person: Person, user_id: int, charted: str) -> Page:
        if person.at is None and user_id != person.id:
            raise Refusal("In a DM, you can see only your own profile.")
        standings = await self.host.profile(person, user_id)
        total = standings.pop(ratings.ALL_GAMES, None)
        levels = (await self.host.against_computers(person, user_id)).items()
        alone = "\n".join(
            f"Alone against {level} computers: {won} won of {played}" for level, (won, played) in levels
        )
        if total is None:
            return page(f"<@{user_id}> has not finished a match here yet.", alone)
        looks = self.room.looks
        games = sorted(standings.values(), key=lambda standing: (-standing.rated, -standing.played))
        entries = [
            f"{looks[s.game].emoji} {looks[s.game].game.title}: {s.won} won of {s.played}"
            + (f", rating {_rating(s)}" if s.rated else "")
            for s in games
        ]
        entries.append(alone)
        head = (
            f"### {escape(total.name)}\n**{count(total.won, 'win')}** in "
            f"{count(total.played, 'match', 'matches')}\n"
            f"Winning streak: {total.streak} now, {total.best_streak} at best"
        )
        rated = [standing.game for standing in games if standing.rated]
        if not rated:
            return page(head, "\n".join(entries), RATED)
        charted = charted if charted in rated else rated[0]
        history = await self.host.past_ratings(person, user_id, charted, CHARTED + 1)
        history = [FIRST_RATING, *history][-CHARTED - 1 :]
        title = f"{looks[charted].game.title} rating"
        words = f"{title}: from {history[0]} to {history[-1]}; lowest {min(history)}, highest {max(history)}."
        choices = tuple(
            Entry(looks[game].game.title, game, picked=game == charted) for game in rated[:MENU_OPTIONS]
        )
        return page(
            head,
            "\n".join(entries),
            Picture(rating_chart(title, history).sprite(), (words,)),
            Menu(f"chart:{user_id}", "Chart another game", choices) if len(rated) > 1 else None,
        )
