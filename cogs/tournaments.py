"""`/tournament`, and what its players can press."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import discord
from babel.dates import format_skeleton
from discord import app_commands

from cogs.looks import picks_a_game
from host import Refusal, limits
from host.tournaments.course import in_line
from host.tournaments.standings import table_of
from rules.words import _
from storage.tournaments import Plan, System, Tournament
from ui.languages import locale
from ui.layouts.match import hand_button
from ui.layouts.tournament import heading, standings_page, terms, title
from ui.page import Button, Entry, Menu, notice, page, rows
from ui.reply import Reply
from ui.room import RoomCog
from ui.router import Router, whole_number
from ui.words import escape

SYSTEMS: dict[System, str] = {
    "swiss": _.later("Swiss"),
    "final": _.later("Swiss, then a final table"),
    "knockout": _.later("Knockout"),
}


class Tournaments(RoomCog):
    group = app_commands.Group(
        name="tournament", description=_.later("Game nights that run themselves"), guild_only=True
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

    @group.command(description=_.later("Open a tournament's sign-up in this channel"))
    @app_commands.describe(
        game=_.later("Which game. You can add others, one a round, under Organise"),
        rounds=_.later("How many rounds of Swiss; by default, enough for the players"),
        format=_.later("Swiss by default"),
        seats=_.later("Players at a table; about four by default"),
        pace=_.later("How long a turn may take"),
        cap=app_commands.locale_str(
            _.later("The most players, up to {most}; any more join a waiting list", most=limits.ENTRANTS)
        ),
        day=_.later("Today, tomorrow, a weekday, or a date such as 2030-01-31"),
        time=_.later("Such as 20:00 or 8pm, in the server's time zone. Without it, you press Start"),
        weekly=_.later("Repeat it every week"),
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
        told = _(
            (
                "It would start on **{day} at {time}** in this server's time zone, {zone}. By your own "
                "clock, that is <t:{when}:F>.\n-# A manager can change the zone with `/settings zone:`."
            ),
            day=format_skeleton("MMMMEEEEd", local, local.tzinfo, locale=locale()),
            time=f"{local:%H:%M}",
            zone=escape(zone),
            when=when,
        )
        buttons = (
            Button(_("Confirm"), f"event:confirm:{event.id}", "go"),
            Button(_.within("a tournament that was drafted", "Discard"), f"event:cancel:{event.id}"),
        )
        await reply.post(
            page(heading(self.room.looks, event), terms(self.room.looks, event), told, *rows(*buttons))
        )

    @group.command(description=_.later("The standings of this server's tournament"))
    async def standings(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            if not (events := await self.host.tournaments(reply.person)):
                raise Refusal(_("This server has no tournament yet. /tournament create opens one."))
            best = max(
                events, key=lambda e: (bool(e.rounds), not e.over, e.number_of(reply.user_id) is not None)
            )
            await self.show_standings(reply, best.id, 0)

    @group.command(description=_.later("For an organiser: correct a player's place at a table, in public"))
    @app_commands.describe(
        table=_.later("The table's number"),
        player=_.later("Whose place"),
        place=_.later("Their true place"),
        shared=_.later("They tie with whoever has that place"),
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
                _("The standings now have that result. The match and its ratings stay as they were.")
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
            menu = Menu("event:pick", _("Another tournament…"), others) if len(others) > 1 else None
            await self.room.show(reply, page(*shown.blocks, menu))

    async def enter(self, reply: Reply, event_id: int) -> None:
        event = await self.host.sign_up(event_id, reply.person)
        behind = [each.user_id for each in in_line(event)].index(reply.user_id) + 1 - event.plan.cap
        if not event.gathering:
            await reply.say(_("You are in. You will be told when your next table opens."))
        elif behind > 0:
            await reply.say(
                _(
                    (
                        "It is full, so you are number {behind} on the waiting list. "
                        "If someone withdraws or does not check in, you play."
                    ),
                    behind=behind,
                )
            )
        elif event.stage == "checkin":
            await reply.say(_("You are checked in. You will be told when your table opens."))
        else:
            await reply.say(
                _("You are signed up. If it starts much later, you will be asked to check in first.")
            )

    async def withdraw(self, reply: Reply, event_id: int) -> None:
        event = await self.host.tournament(event_id, reply.person)
        if event.gathering or event.over or event.number_of(reply.user_id) is None:
            await self.quit(reply, event_id)
        else:
            told = _(
                "Withdraw from the rest of this tournament? You keep your points, "
                "and a table that you are at goes on."
            )
            await reply.post(notice(told, Button(_("Yes, withdraw"), f"event:quit:{event_id}", "danger")))

    async def quit(self, reply: Reply, event_id: int) -> None:
        await self.host.withdraw(event_id, reply.person)
        await reply.say(_("You have withdrawn."))

    async def my_table(self, reply: Reply, event_id: int) -> None:
        event = await self.host.tournament(event_id, reply.person)
        table = table_of(event.rounds[-1], event.number_of(reply.user_id)) if event.rounds else None
        if table is None or not table.match_id:
            raise Refusal(
                _("You have a bye in this round.") if table else _("You have no table in this round.")
            )
        match, url = (
            await self.host.match(table.match_id, reply.person),
            await self.room.herald.table_link(table.match_id),
        )
        await reply.post(
            page(
                _("You are at table {table}.", table=match.id),
                *rows(hand_button(match), Button(_("Go to the table"), url=url)),
            )
        )
