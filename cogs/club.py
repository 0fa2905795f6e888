"""`/leaderboard` and `/profile`."""

import itertools
from typing import Any, TypeAlias

import discord
from babel.dates import format_skeleton
from cachetools import TTLCache
from discord import app_commands

from cogs.looks import picks_a_game
from host import Person, Refusal, ratings
from host.skill import FIRST_RATING
from host.tournaments import calendar
from rules.tournament.scoring import WIN
from rules.words import _
from storage.records import Standing, TeamRecord
from ui.art.chart import rating_chart
from ui.languages import locale
from ui.layouts.lobby import LEVELS
from ui.layouts.tournament import figure
from ui.look import AnyLook
from ui.page import MENU_OPTIONS, Button, Entry, Menu, Page, Picture, page, rows, turning
from ui.reply import Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router, whole_number
from ui.words import escape, listed, sentences

PER_PAGE, TEAMS_PER_PAGE, CHARTED = 20, 4, 50
LAST_PAGE, POSTED_MINUTES = 10**6, 10
MONTHLY = _.later(
    "-# In each rated match, first place earns {win} points and last 0, evenly in between.", win=WIN
)
RATED = _.later("-# A match is rated when two or more people start it in a server, with hints off.")
Listing: TypeAlias = tuple[str, bool, dict[int, str]]
"""A page's text, whether another follows, and the people on it."""


def _rating(standing: Standing) -> str:
    return (
        _("{rating} (provisional)", rating=f"**{standing.rating}**")
        if standing.rated < ratings.PROVISIONAL_BELOW
        else f"**{standing.rating}**"
    )


def _matches(number: int) -> str:
    return _.plural("{number} match", "{number} matches", number)


def _month_name(month: int) -> str:
    return format_skeleton("yMMMM", calendar.first_of(month, "UTC"), locale=locale())


def _team(team: TeamRecord) -> str:
    members = [
        *team.names,
        *([_.plural("{number} computer", "{number} computers", team.computers)] if team.computers else []),
    ]
    return (
        _(
            "{team} (hints on): **{won}** won of {played}",
            team=escape(listed(members)),
            won=team.won,
            played=team.played,
        )
        if team.hints
        else _(
            "{team}: **{won}** won of {played}",
            team=escape(listed(members)),
            won=team.won,
            played=team.played,
        )
    )


class Club(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(leaders=self.leaders, listing=self.change_listing, chart=self.chart)
        router.add(month_page=self.turn_to, month_pick=self.pick_month, month_post=self.post)
        self._posted: TTLCache[tuple[int, str, int], None] = TTLCache(10_000, POSTED_MINUTES * 60)

    @app_commands.command(description=_.later("This server's best players at a game"))
    @app_commands.describe(game=_.later("Which game"))
    @picks_a_game()
    @app_commands.guild_only()
    async def leaderboard(self, interaction: discord.Interaction[Any], game: str) -> None:
        async with self.answering(interaction) as reply:
            await self.leaders(reply, game, 0)

    async def leaders(self, reply: Reply, game: str, number: int) -> None:
        await self.turn_to(reply, game, 0, number)

    async def pick_month(self, reply: Reply, game: str) -> None:
        await self.turn_to(reply, game, whole_number(reply.value), 0)

    async def _listing(self, person: Person, look: AnyLook, month: int, number: int) -> tuple[str, Listing]:
        """Its heading, and the page. The month 0 is all time."""
        head, number = (
            "### " + _("{emoji} {game} leaderboard", emoji=look.emoji, game=look.game.title),
            min(number, LAST_PAGE),
        )
        if look.game.cooperative or not month:
            return head, await (self._teams if look.game.cooperative else self._players)(person, look, number)
        found = await self.host.month(person, look.game.id, month, number * PER_PAGE, PER_PAGE + 1)
        entries = [
            f"{row.rank}\\. {escape(row.name)}: **{figure(row.points)}**, {_matches(row.matches)}"
            for row in found[:PER_PAGE]
        ]
        text = "\n".join([*(entries or [_("Nobody has a rated match in that month.")]), _(MONTHLY)])
        names = {row.user_id: row.name for row in found[:PER_PAGE]}
        return f"{head}: {_month_name(month)}", (text, len(found) > PER_PAGE, names)

    async def post(self, reply: Reply, game: str, month: int) -> None:
        with await self.room.in_public(reply):
            head, (text, *__) = await self._listing(reply.person, self.room.look(game), month, 0)
        if (key := (reply.channel_id, game, month)) in self._posted:
            raise Refusal(
                _(
                    "That leaderboard was posted here in the last {posted_minutes} minutes.",
                    posted_minutes=POSTED_MINUTES,
                )
            )
        self._posted[key] = None
        if not await reply.post(page(head, text), private=False):
            del self._posted[key]
            await reply.say(_("That took too long. Try again."))

    async def turn_to(self, reply: Reply, game: str, month: int, number: int) -> None:
        look, person = self.room.look(game), reply.person
        head, (text, more, names) = await self._listing(person, look, month, number)
        months = tuple(
            Entry(_month_name(each) if each else _("All time, by rating"), str(each), picked=each == month)
            for each in (0, *await self.host.months(person))
        )
        removable = [Entry(name, str(user_id)) for user_id, name in names.items() if person.moderator]
        removed = [Entry(each.name, str(each.user_id)) for each in await self.host.unlisted(person)]
        menus = (
            (_("Moderator: take someone off the boards…"), removable),
            (_("Moderator: put someone back…"), removed),
        )
        await reply.show(
            page(
                head,
                text,
                None if look.game.cooperative else Menu(f"month:pick:{game}", _("When"), months),
                *(
                    Menu(f"listing:{game}:{number}:{listed}", prompt, tuple(entries[:MENU_OPTIONS]))
                    for listed, (prompt, entries) in enumerate(menus)
                    if entries
                ),
                *turning(f"month:page:{game}:{month}" if month else f"leaders:{game}", number, more),
                *rows(Button(_("Post here"), f"month:post:{game}:{month}")),
            )
        )

    async def change_listing(self, reply: Reply, game: str, number: int, listed: int) -> None:
        await self.host.set_unlisted(reply.person, whole_number(reply.value), not listed)
        await self.leaders(reply, game, number)

    async def _players(self, person: Person, look: AnyLook, number: int) -> Listing:
        found = await self.host.leaderboard(person, look.game.id, number * PER_PAGE, PER_PAGE + 1)
        entries = [
            f"{rank}\\. {escape(standing.name)}: {_rating(standing)}, {_matches(standing.rated)}"
            for rank, standing in found[:PER_PAGE]
        ]
        note = sentences(
            RATED,
            _("A rating is provisional until match {match}.", match=ratings.PROVISIONAL_BELOW),
        )
        text = "\n".join([*(entries or [_("Nobody has a rated match here yet.")]), note])
        return text, len(found) > PER_PAGE, {each.user_id: each.name for __, each in found[:PER_PAGE]}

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
                heading = ", ".join(o.saying(o.choices[v]) for o, v in zip(options, values, strict=True))
                entries += [f"**{escape(heading or _('Teams'))}**", *map(_team, teams[:TEAMS_PER_PAGE])]
        return "\n".join(entries) or _("No team has finished a match here yet."), more, names

    @app_commands.command(description=_.later("Wins, streaks and ratings in this server"))
    @app_commands.describe(player=_.later("Whose profile; yours if left out"))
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
            raise Refusal(_("In a DM, you can see only your own profile."))
        standings = await self.host.profile(person, user_id)
        total = standings.pop(ratings.ALL_GAMES, None)
        levels = (await self.host.against_computers(person, user_id)).items()
        alone = "\n".join(
            _(
                "Alone against {level} computers: {won} won of {played}",
                level=LEVELS[level],
                won=won,
                played=played,
            )
            for level, (won, played) in levels
        )
        if total is None:
            return page(_("<@{user_id}> has not finished a match here yet.", user_id=user_id), alone)
        looks = self.room.looks
        games = sorted(standings.values(), key=lambda standing: (-standing.rated, -standing.played))
        entries = [
            f"{looks[s.game].emoji} "
            + (
                _(
                    "{game}: {won} won of {played}, rating {rating}",
                    game=looks[s.game].game.title,
                    won=s.won,
                    played=s.played,
                    rating=_rating(s),
                )
                if s.rated
                else _(
                    "{game}: {won} won of {played}", game=looks[s.game].game.title, won=s.won, played=s.played
                )
            )
            for s in games
        ]
        entries.append(alone)
        head = (
            f"### {escape(total.name)}\n"
            + _.plural(
                "**{wins}** in {number} match",
                "**{wins}** in {number} matches",
                total.played,
                wins=_.plural("{number} win", "{number} wins", total.won),
            )
            + "\n"
            + _("Winning streak: {streak} now, {best} at best", streak=total.streak, best=total.best_streak)
        )
        if won := await self.host.tournaments_won(person, user_id):
            head += "\n" + _("🏆 Tournaments won: **{won}**", won=won)
        rated = [standing.game for standing in games if standing.rated]
        if not rated:
            return page(head, "\n".join(entries), RATED)
        charted = charted if charted in rated else rated[0]
        history = await self.host.past_ratings(person, user_id, charted, CHARTED + 1)
        history = [FIRST_RATING, *history][-CHARTED - 1 :]
        title = _("{game} rating", game=looks[charted].game.title)
        words = _(
            "{title}: from {first} to {last}; lowest {lowest}, highest {highest}.",
            title=title,
            first=history[0],
            last=history[-1],
            lowest=min(history),
            highest=max(history),
        )
        choices = tuple(
            Entry(looks[game].game.title, game, picked=game == charted) for game in rated[:MENU_OPTIONS]
        )
        return page(
            head,
            "\n".join(entries),
            Picture(rating_chart(title, history).sprite(), (words,)),
            Menu(f"chart:{user_id}", _("Chart another game"), choices) if len(rated) > 1 else None,
        )
