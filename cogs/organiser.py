"""What a tournament's organiser can press."""

from host import Refusal, limits
from host.tournaments.course import in_line, present
from host.tournaments.sheet import as_csv
from rules.words import _
from storage.records import ServerSettings
from storage.tournaments import Tournament
from ui.layouts.help import offered
from ui.layouts.lobby import option_of_game
from ui.layouts.tournament import heading, terms
from ui.page import MENU_OPTIONS, Block, Button, Download, Entry, Menu, page, rows
from ui.reply import NOT_OFFERED, Reply
from ui.room import RoomCog
from ui.router import Router, whole_number


class Organiser(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            event_organise=self.show,
            event_confirm=self.confirm,
            event_start=self.start,
            event_pause=self.pause,
            event_ask=self.ask_to_cancel,
            event_cancel=self.cancel,
            event_add=self.add,
            event_drop=self.drop,
            event_games=self.games,
            event_option=self.option,
            event_csv=self.export,
        )

    def _choices(self, event: Tournament, settings: ServerSettings) -> list[Block]:
        plan, looks = event.plan, self.room.looks
        games = [
            Entry(look.game.title, look.game.id, picked=look.game.id in plan.games)
            for look in offered(looks.values(), settings)
            if not look.game.cooperative
        ][:MENU_OPTIONS]
        options = [
            Entry(option_of_game(game, option, label), f"{game.id} {option.name} {value}")
            for game in (looks[each].game for each in plan.games if each in looks)
            for option in game.options
            for value, label in option.choices.items()
            if value != plan.options.get(game.id, {}).get(option.name, option.default)
        ][:MENU_OPTIONS]
        menus = (
            Menu(
                f"event:games:{event.id}",
                _("Games, one a round"),
                tuple(games),
                most=min(len(games), limits.ROUNDS),
            ),
            Menu(f"event:option:{event.id}", _("Change an option…"), tuple(options)),
        )
        return [
            "-# " + _("Pick several games for a different one each round."),
            *(menu for menu in menus if menu.entries),
        ]

    async def show(self, reply: Reply, event_id: int) -> None:
        event, looks = await self.host.as_organiser(event_id, reply.person), self.room.looks
        blocks: list[Block] = []
        if event.gathering:
            blocks += [
                terms(looks, event),
                *self._choices(event, (await self.host.settings(reply.person))[0]),
            ]
        if not event.over:
            blocks += [
                (
                    _(
                        (
                            "Players: {in_line}. Someone added must accept. "
                            "Adding or dropping counts from the next round."
                        ),
                        in_line=len(in_line(event)),
                    )
                ),
                Menu(f"event:add:{event_id}", _("Add a player…"), kind="people"),
                Menu(f"event:drop:{event_id}", _("Drop a player…"), kind="people"),
            ]
        pause = Button(
            _("Resume") if event.paused else _("Pause"), f"event:pause:{event_id}:{int(not event.paused)}"
        )
        buttons = (
            pause if event.stage in ("round", "break") else None,
            Button(_("Export CSV"), f"event:csv:{event_id}") if event.rounds else None,
            None if event.over else Button(_("Cancel tournament"), f"event:ask:{event_id}", "danger"),
        )
        correcting = ("-# " + _("`/tournament correct` changes a table's result, in public.")) * bool(
            event.rounds
        )
        await reply.show(page(heading(looks, event), *blocks, correcting, *rows(*buttons)))

    async def confirm(self, reply: Reply, event_id: int) -> None:
        await self.host.confirm_tournament(event_id, reply.person)
        await self.show(reply, event_id)

    async def start(self, reply: Reply, event_id: int, waiting: int) -> None:
        event = await self.host.start_tournament(event_id, reply.person, waiting=bool(waiting))
        if event.stage != "checkin":
            await reply.show(page(_("It has started. The tables are being dealt.")))
            return
        told = _(
            (
                "Checked in so far: {present} of {in_line}. The others have been called. "
                "It starts when they are here, or <t:{date}:R>."
            ),
            present=len(present(event)),
            in_line=len(in_line(event)),
            date=self.host.clock.date(event.due),
        )
        await reply.show(
            page(told, *rows(Button(_("Start without them"), f"event:start:{event_id}:0", "go")))
        )

    async def pause(self, reply: Reply, event_id: int, paused: int) -> None:
        await self.host.pause_tournament(event_id, reply.person, paused=bool(paused))
        await self.show(reply, event_id)

    async def ask_to_cancel(self, reply: Reply, event_id: int) -> None:
        event = await self.host.as_organiser(event_id, reply.person)
        told = _(
            "Cancel this tournament? It will have no champion. Tables that are running can be played out."
        )
        weekly = _("It will not repeat next week either.") * bool(event.plan.weekly and event.gathering)
        buttons = (
            Button(_("Yes, cancel it"), f"event:cancel:{event_id}", "danger"),
            Button(_("Keep it"), f"event:organise:{event_id}"),
        )
        await reply.show(page(told, weekly, *rows(*buttons)))

    async def cancel(self, reply: Reply, event_id: int) -> None:
        await self.host.cancel_tournament(event_id, reply.person)
        await reply.show(page(_("The tournament is cancelled.")))

    async def add(self, reply: Reply, event_id: int) -> None:
        await self.host.add_entrant(event_id, reply.person, whole_number(reply.value), reply.picked_name)
        await self.show(reply, event_id)

    async def drop(self, reply: Reply, event_id: int) -> None:
        await self.host.drop_entrant(event_id, reply.person, whole_number(reply.value))
        await self.show(reply, event_id)

    async def games(self, reply: Reply, event_id: int) -> None:
        await self.host.choose_games(event_id, reply.person, reply.values)
        await self.show(reply, event_id)

    async def option(self, reply: Reply, event_id: int) -> None:
        if len(words := reply.value.split(" ", 2)) != 3:
            raise Refusal(NOT_OFFERED)
        await self.host.choose_option(event_id, reply.person, *words)
        await self.show(reply, event_id)

    async def export(self, reply: Reply, event_id: int) -> None:
        async with self.host.costly(reply.user_id):
            event = await self.host.as_organiser(event_id, reply.person)
            await reply.post(page(Download(f"tournament-{event_id}.csv", as_csv(event))))
