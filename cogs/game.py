"""A game's cog: its slash command, made from its options and its look."""

import inspect
import types
from typing import Any, Self

import discord
from discord import app_commands

import ai
from cogs.learn import lesson_page
from host import Refusal, limits
from rules import Option
from rules.words import _
from storage.records import Terms
from ui.layouts.help import rules_page
from ui.layouts.lobby import LEVELS
from ui.look import AnyLook
from ui.room import Room, RoomCog


class GameCog(RoomCog):
    def __init__(self, room: Room, look: AnyLook) -> None:
        super().__init__(room)
        self.look = look
        game = look.game
        self.group = app_commands.Group(
            name=game.id,
            description=look.blurb,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        self.group.add_command(self._play_command())

        @self.group.command(description=_.later("How to play {game}", game=game.title))
        async def rules(interaction: discord.Interaction[Any]) -> None:
            async with self.answering(interaction) as reply:
                await reply.post(rules_page(look))

        @self.group.command(
            description=_.later("Learn {game} by playing, privately, in about three minutes", game=game.title)
        )
        async def learn(interaction: discord.Interaction[Any]) -> None:
            async with self.answering(interaction) as reply:
                await reply.post(await lesson_page(room, reply, look))

    @classmethod
    def of(cls, room: Room, look: AnyLook) -> Self:
        """discord.py names a cog by its class, so each game has its own."""
        cog: Self = types.new_class(look.game.id, (cls,))(room, look)
        return cog

    async def cog_load(self) -> None:
        self.room.tree.add_command(self.group)

    def _play_command(self) -> app_commands.Command[Any, ..., None]:
        game = self.look.game

        async def play(interaction: discord.Interaction[Any], **given: Any) -> None:
            async with self.answering(interaction) as reply:
                options = {o.name: given[o.name] for o in game.options if given[o.name] is not None}
                if (friend := given["friend"]) and (friend.bot or friend.id == reply.user_id):
                    raise Refusal(
                        _("Pick another person to play with. To play a computer, use the option computers.")
                    )
                terms = Terms(options, given["pace"] or "", given["level"] or "normal", given["hints"])
                match = await self.host.open_lobby(
                    reply.person, game, terms, given["computers"] or 0, invited=[friend.id] if friend else []
                )
                await self.delivery.present(reply, match)

        most = game.players[-1] - 1
        paces = {name: pace.label for name, pace in limits.PACES.items()}
        menus = [
            Option(
                "level",
                _.later("How well the computers play"),
                {level: LEVELS[level] for level in ai.LEVELS},
                None,
            ),
            *game.options,
            Option("pace", _.later("How long a turn may take"), dict(paces.items()), None),
        ]
        kinds: dict[str, Any] = {"computers": app_commands.Range[int, 0, most]}
        kinds |= {option.name: type(next(v for v in option.choices if v is not None)) for option in menus}
        kinds |= {"hints": bool, "friend": discord.User}
        # discord.py reads a command's options from its callback's signature.
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        parameters = [
            inspect.Parameter(name, kind, default=None, annotation=each) for name, each in kinds.items()
        ]
        signature = inspect.Signature([inspect.Parameter("interaction", kind), *parameters])
        setattr(play, "__signature__", signature)  # noqa: B010
        app_commands.describe(
            friend=_.later("A friend to invite. Their seat is kept for a while"),
            computers=_.later("How many computers to seat at once"),
            hints=_.later(
                "Let players ask for hints (the default for a person alone). The match is then unrated"
            ),
            **{option.name: app_commands.locale_str(option.about) for option in menus},
        )(play)
        app_commands.rename(friend="with")(play)
        app_commands.choices(**{option.name: _choices(option) for option in menus})(play)
        return app_commands.Command(
            name="play", description=_.later("Open a lobby for {game}", game=game.title), callback=play
        )


def _choices(option: Option) -> list[app_commands.Choice[Any]]:
    return [
        app_commands.Choice(name=label, value=value)
        for value, label in option.choices.items()
        if value is not None
    ]
