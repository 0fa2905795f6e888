"""`/tournament`, and what its players can press."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from cogs.looks import picks_a_game
from host import Refusal, limits
from host.tournaments.course import in_line
from host.tournaments.standings import table_of
from storage.tournaments import Plan, System, Tournament
from ui.layouts.match import hand_button
from ui.layouts.tournament import heading, standings_page, terms, title
from ui.page import Button, Entry, Menu, notice, page, rows
from ui.reply import Reply
from ui.room import RoomCog
from ui.router import Router, whole_number
from ui.words import escape

SYSTEMS: dict[System, str] = {"swiss": "Swiss", "final": "Swiss, then a final table", "knockout": "Knockout"}


class Tournaments(RoomCog):
    group = app_commands.Group(
        name="tournament", description="Game nights that run themselves", guild_only=True
    )

    def add_routes(self, router: Router) -> None:
        router.add(
            event_enter=self.enter,
            event_here=self.enter,
            event_withdraw=self.withdraw,
            event_quit=self.quit,
            event_table=self.my_table,
            event_standings=self.show_standings,
            event_pick=self.pick,
        )

    @group.command(description="Open a tournament's sign-up in this channel")
    @app_commands.describe(
        game="Which game. You can add others, one a round, under Organise",
        rounds="How many rounds of Swiss; by default, enough for the players",
        format="Swiss by default",
        seats="Players at a table; about four by default",
        pace="How long a turn may take",
        cap=f"The most players, up to {limits.ENTRANTS}; any more join a waiting list",
        day="Today, tomorrow, a weekday, or a date such as 2030-01-31",
        time="Such as 20:00 or 8pm, in the server's time zone. Without it, you press Start",
        weekly="Repeat it every week",
    )
    @app_commands.choices(
        format=[app_commands.Choice(name=label, value=name) for name, label in SYSTEMS.items()],
        pace=[app_commands.Choice(name=pace.label, value=name) for name, pace in limits.PACES.items()],
    )
    @picks_a_game()
    async def create(
        self,
        interaction: discord.Interaction[Any],
        game: str,
        rounds: app_commands.Range[int, 1, limits.ROUNDS] | None = None,
        format: str = "swiss",
        seats: app_commands.Range[int, 2, 20] | None = None,
        pace: str = "",
        cap: app_commands.Range[int, 2, limits.ENTRANTS] | None = None,
        day: app_commands.Range[str, 1, 30] = "",
        time: app_commands.Range[str, 1, 30] = "",
        weekly: bool = False,
    ) -> None:
        async with self.answering(interaction) as reply:
            system = next(each for each in SYSTEMS if each == format)
            plan = Plan([self.room.look(game).game.id], system, rounds or 0, seats or 0, pace, cap or 0)
            event = await self.host.create_tournament(reply.person, plan, day, time, weekly=weekly)
            if event.stage == "draft":
                await self._ask_to_confirm(reply, event)
            else:
                await self.room.herald.present(reply, event)

    async def _ask_to_confirm(self, reply: Reply, event: Tournament) -> None:
        zone, when = (await self.host.settings(reply.person))[0].zone, round(event.starts_at or 0)
        local = datetime.fromtimestamp(when, ZoneInfo(zone))
        told = (
            f"It would start on **{local:%A} {local.day} {local:%B} at {local:%H:%M}** in this "
            f"server's time zone, {escape(zone)}. "
            "By your own clock, "
            f"that is <t:{when}:F>.\n-# A manager can change the zone with `/settings zone:`."
        )
        buttons = (
            Button("Confirm", f"event:confirm:{event.id}", "go"),
            Button("Discard", f"event:cancel:{event.id}"),
        )
        await reply.post(
            page(heading(self.room.looks, event), terms(self.room.looks, event), told, *rows(*buttons))
        )

    @group.command(description="The standings of this server's tournament")
    async def standings(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            if not (events := await self.host.tournaments(reply.person)):
                raise Refusal("This server has no tournament yet. /tournament create opens one.")
            best = max(
                events, key=lambda e: (bool(e.rounds), not e.over, e.number_of(reply.user_id) is not None)
            )
            await self.show_standings(reply, best.id, 0)

    @group.command(description="For an organiser: correct a player's place at a table, in public")
    @app_commands.describe(
        table="The table's number",
        player="Whose place",
        place="Their true place",
        shared="They tie with whoever has that place",
    )
    async def correct(
        self,
        interaction: discord.Interaction[Any],
        table: app_commands.Range[int, 1],
        player: discord.User,
        place: app_commands.Range[int, 1, 20],
        shared: bool = False,
    ) -> None:
        async with self.answering(interaction) as reply:
            await self.host.correct_result(table, reply.person, player.id, place, shared=shared)
            await reply.say(
                "The standings now have that result. The match and its ratings stay as they were."
            )

    async def pick(self, reply: Reply) -> None:
        await self.show_standings(reply, whole_number(reply.value), 0)

    async def show_standings(self, reply: Reply, event_id: int, number: int) -> None:
        async with self.host.costly(reply.user_id):
            event, looks = await self.host.tournament(event_id, reply.person), self.room.looks
            others = tuple(
                Entry(f"{each.id}: {title(looks, each)}", str(each.id), picked=each.id == event_id)
                for each in await self.host.tournaments(reply.person)
            )
            shown = standings_page(looks, event, self.host.clock, reply.user_id, number)
            menu = Menu("event:pick", "Another tournament…", others) if len(others) > 1 else None
            await self.room.show(reply, page(*shown.blocks, menu))

    async def enter(self, reply: Reply, event_id: int) -> None:
        event = await self.host.sign_up(event_id, reply.person)
        behind = [each.user_id for each in in_line(event)].index(reply.user_id) + 1 - event.plan.cap
        if not event.gathering:
            await reply.say("You are in. You will be told when your next table opens.")
        elif behind > 0:
            await reply.say(
                f"It is full, so you are number {behind} on the waiting list. "
                "If someone withdraws or does not check in, you play."
            )
        elif event.stage == "checkin":
            await reply.say("You are checked in. You will be told when your table opens.")
        else:
            await reply.say(
                "You are signed up. If it starts much later, you will be asked to check in first."
            )

    async def withdraw(self, reply: Reply, event_id: int) -> None:
        event = await self.host.tournament(event_id, reply.person)
        if event.gathering or event.over or event.number_of(reply.user_id) is None:
            await self.quit(reply, event_id)
        else:
            told = (
                "Withdraw from the rest of this tournament? You keep your points, "
                "and a table that you are at goes on."
            )
            await reply.post(notice(told, Button("Yes, withdraw", f"event:quit:{event_id}", "danger")))

    async def quit(self, reply: Reply, event_id: int) -> None:
        await self.host.withdraw(event_id, reply.person)
        await reply.say("You have withdrawn.")

    async def my_table(self, reply: Reply, event_id: int) -> None:
        event = await self.host.tournament(event_id, reply.person)
        table = table_of(event.rounds[-1], event.number_of(reply.user_id)) if event.rounds else None
        if table is None or not table.match_id:
            raise Refusal("You have a bye in this round." if table else "You have no table in this round.")
        match, url = (
            await self.host.match(table.match_id, reply.person),
            await self.room.herald.table_link(table.match_id),
        )
        await reply.post(
            page(
                f"You are at table {match.id}.", *rows(hand_button(match), Button("Go to the table", url=url))
            )
        )
