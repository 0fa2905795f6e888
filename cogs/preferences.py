"""`/preferences`."""

from typing import Any

import discord
from discord import app_commands

from host import Refusal
from rules.words import _
from ui.languages import reading
from ui.layouts.help import language_menu, picked_language
from ui.page import Block, Button, page, rows
from ui.reply import NOT_OFFERED, Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router

# For each preference and each of its values: what it means, and the button that changes it.
WORDING = {
    "hand_by_dm": {
        True: (_.later("**Hand:** by DM."), _.later("Keep my hand in the channel")),
        False: (
            _.later("**Hand:** in the channel, under **My hand**. No DMs are sent."),
            _.later("Send my hand by DM"),
        ),
    },
    "reminders": {
        True: (
            _.later("**Notices:** on, for your turn and whatever else you would want to know."),
            _.later("Turn reminders off"),
        ),
        False: (
            _.later("**Notices:** never. `/turns` lists the tables that are waiting for you."),
            _.later("Turn reminders on"),
        ),
    },
    "every_turn": {
        True: (_.later("**Your turn:** you are pinged every turn."), _.later("Ping me only when away")),
        False: (
            _.later("**Your turn:** you are pinged only when you have been away."),
            _.later("Ping me every turn"),
        ),
    },
    "confirm_moves": {
        True: (
            _.later("**Confirming:** on. Every move waits for one more tap."),
            _.later("Stop confirming moves"),
        ),
        False: (
            _.later("**Confirming:** off. A move is made at its last tap."),
            _.later("Confirm every move"),
        ),
    },
    "text_mode": {
        True: (
            _.later("**Text mode:** on. Your hand, lessons and replays are in words alone."),
            _.later("Turn text mode off"),
        ),
        False: (
            _.later("**Text mode:** off. It replaces pictures with words, for a screen reader."),
            _.later("Turn text mode on"),
        ),
    },
}


class Preferences(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(prefer=self.prefer, language=self.choose_language)

    @app_commands.command(
        description=_.later("Your language, where your hand goes, reminders, confirming moves, and text mode")
    )
    @IN_DMS_TOO
    async def preferences(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            await self._show(reply)

    async def prefer(self, reply: Reply, name: str, value: int) -> None:
        if name not in WORDING or value > 1:
            raise Refusal(NOT_OFFERED)
        await self.host.prefer(reply.user_id, name, bool(value))
        await self._show(reply)
        await self.delivery.refresh_for(reply.user_id)

    async def choose_language(self, reply: Reply) -> None:
        await self.host.choose_language(reply.user_id, picked_language(reply.value))
        with reading(await self.room.pages.language_of(reply.user_id)):
            await self._show(reply)
        await self.delivery.refresh_for(reply.user_id)

    async def _show(self, reply: Reply) -> None:
        chosen = await self.host.preferences(reply.user_id)
        blocks: list[Block] = [_("### Your preferences\n-# They hold in every server.")]
        for name, wording in WORDING.items():
            if (name == "every_turn" and not chosen.reminders) or (
                name in ("hand_by_dm", "reminders") and not self.room.has_dms
            ):
                continue
            value = getattr(chosen, name)
            meaning, label = wording[value]
            blocks += [meaning, *rows(Button(label, f"prefer:{name}:{int(not value)}"))]
        languages = language_menu("language", chosen.language, _("The language of my Discord"))
        await reply.show(page(*blocks, _("**Language**"), languages))
