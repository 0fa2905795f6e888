"""`/settings`, for those who manage a server."""

from typing import Any

import discord
from discord import app_commands
from msgspec.structs import replace

from host import Refusal, limits
from host.tournaments import calendar
from rules.words import _
from storage.records import ServerSettings, Setting
from ui.layouts.help import language_menu, picked_language
from ui.layouts.lobby import option_of_game
from ui.page import MENU_OPTIONS, Button, Entry, Menu, Page, leaf, page, rows, turning
from ui.reply import NOT_OFFERED, Reply
from ui.room import RoomCog
from ui.router import Router, whole_number
from ui.words import escape


async def _complete_zone(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    found = [name for key, name in calendar.zones().items() if "_".join(typed.lower().split()) in key]
    return [app_commands.Choice(name=name, value=name) for name in found[:MENU_OPTIONS]]


class Server(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(setting=self.change, setting_on=self.change_on, setting_page=self.turn_to)

    @app_commands.command(description=_.later("This server's channels, games and defaults"))
    @app_commands.describe(zone=_.later("Set the time zone of tournaments and monthly leaderboards"))
    @app_commands.autocomplete(zone=_complete_zone)
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: discord.Interaction[Any], zone: str = "") -> None:
        async with self.answering(interaction) as reply:
            if zone:
                await self.host.change_settings(
                    reply.person, lambda old: replace(old, zone=calendar.read_zone(zone))
                )
            await reply.post(self._page(reply, *await self.host.managed_settings(reply.person)))

    async def change(self, reply: Reply, name: str) -> None:
        await self.change_on(reply, name, 0)

    async def change_on(self, reply: Reply, name: str, number: int) -> None:
        await self.host.change_settings(
            reply.person, lambda settings: self._changed(settings, name, reply, number)
        )
        await self.turn_to(reply, number)
        if name == "language" and reply.interaction.guild_id:
            self.delivery.refresh_in(reply.interaction.guild_id)
            for event in await self.host.tournaments(reply.person):
                self.host.tend_tournament(event.id)

    async def turn_to(self, reply: Reply, number: int) -> None:
        await reply.show(self._page(reply, *await self.host.managed_settings(reply.person), number))

    def _options(self) -> dict[str, tuple[str, str, Setting, str]]:
        """Every value of every game's options: its game, its option, itself and its label."""
        return {
            f"{game_id}.{option.name}={value}": (
                game_id,
                option.name,
                value,
                option_of_game(look.game, option, label),
            )
            for game_id, look in self.room.looks.items()
            for option in look.game.options
            for value, label in option.choices.items()
        }

    def _changed(self, settings: ServerSettings, name: str, reply: Reply, number: int) -> ServerSettings:
        if name in ("channels", "anywhere"):
            return replace(settings, channels=tuple(map(whole_number, reply.values[:MENU_OPTIONS])))
        if name == "organisers":
            return replace(settings, organisers=tuple(map(whole_number, reply.values[:MENU_OPTIONS])))
        if name == "games" and set(reply.values) <= set(self.room.looks):
            listed = leaf(list(self.room.looks), number)[0]
            withheld = {*settings.withheld_games, *listed} - set(reply.values)
            return replace(settings, withheld_games=tuple(sorted(withheld)))
        if name == "language":
            return replace(settings, language=picked_language(reply.value))
        if name == "pace" and reply.value in limits.PACES:
            return replace(settings, pace=reply.value)
        if name in ("threads", "no-threads"):
            return replace(settings, threads=name == "threads")
        if name == "options" and reply.value in self._options():
            game, option, value, __ = self._options()[reply.value]
            return replace(
                settings, options=settings.options | {game: settings.options.get(game, {}) | {option: value}}
            )
        raise Refusal(NOT_OFFERED)

    def _page(self, reply: Reply, settings: ServerSettings, nowhere: bool, number: int = 0) -> Page:
        looks, held = self.room.looks, reply.interaction.app_permissions
        defaults = {
            name: look.game.settle_options({}) | settings.options.get(name, {})
            for name, look in looks.items()
        }
        in_force, others = [], []
        for key, (game, option, value, label) in self._options().items():
            if defaults[game][option] == value:
                in_force.append(f"-# {escape(label)}")
            else:
                others.append(Entry(label, key))
        games = [
            Entry(look.game.title, name, picked=name not in settings.withheld_games)
            for name, look in looks.items()
        ]
        (listed, more_games), (changeable, more_options) = leaf(games, number), leaf(others, number)
        paces = [Entry(pace.label, name, picked=name == settings.pace) for name, pace in limits.PACES.items()]
        channels = tuple(Entry("", str(channel_id)) for channel_id in settings.channels)
        threads = (
            _("**A thread for each match:** on")
            if settings.threads
            else _("**A thread for each match:** off")
        )
        if not (held.create_public_threads and held.send_messages_in_threads):
            threads += "\n-# " + _(
                "For this I need Create Public Threads and Send Messages in Threads, and I lack one here."
            )
        return page(
            _("### Server settings\n**Channels** where lobbies may open"),
            ("-# " + _("Every channel that was chosen has been deleted, so no lobby can open.")) * nowhere,
            Menu(
                "setting:channels",
                _("Pick channels…") if nowhere else _("Every channel"),
                channels,
                "channels",
                0,
                MENU_OPTIONS,
            ),
            *rows(Button(_("Allow every channel"), "setting:anywhere") if nowhere else None),
            _("**Games** on offer"),
            Menu(
                f"setting:on:games:{number}" if number else "setting:games",
                _("No games"),
                tuple(listed),
                least=0,
                most=len(listed),
            )
            if listed
            else None,
            _("**Language** of tables, lobbies and whatever else is public"),
            language_menu("setting:language", settings.language, _("The server's own language")),
            _("**Default pace**"),
            Menu("setting:pace", _("Pace"), tuple(paces)),
            "\n".join([_("**Default game options**"), *in_force]),
            Menu(
                f"setting:on:options:{number}" if number else "setting:options",
                _("Change a default…"),
                tuple(changeable),
            )
            if changeable
            else None,
            *turning("setting:page", number, more_games or more_options),
            (
                _(
                    (
                        "**Who may organise tournaments,** besides managers\n-# Time zone: {zone}. "
                        "`/settings zone:` changes it."
                    ),
                    zone=escape(settings.zone),
                )
            ),
            Menu(
                "setting:organisers",
                _("Anyone"),
                tuple(Entry("", str(role)) for role in settings.organisers),
                "roles",
                0,
                MENU_OPTIONS,
            ),
            threads,
            *rows(
                Button(_("Turn threads off"), "setting:no-threads")
                if settings.threads
                else Button(_("Turn threads on"), "setting:threads")
            ),
        )
