"""`/preferences`."""

from typing import Any

import discord
from discord import app_commands

from host import Refusal
from ui.page import Block, Button, page, rows
from ui.reply import NOT_OFFERED, Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router

# For each preference and each of its values: what it means, and the button that changes it.
WORDING = {
    "hand_by_dm": {
        True: ("**Hand:** by DM.", "Keep my hand in the channel"),
        False: ("**Hand:** in the channel, under **My hand**. No DMs are sent.", "Send my hand by DM"),
    },
    "reminders": {
        True: (
            "**Notices:** on, for your turn and whatever else you would want to know.",
            "Turn reminders off",
        ),
        False: (
            "**Notices:** never. `/turns` lists the tables that are waiting for you.",
            "Turn reminders on",
        ),
    },
    "every_turn": {
        True: ("**Your turn:** you are pinged every turn.", "Ping me only when away"),
        False: ("**Your turn:** you are pinged only when you have been away.", "Ping me every turn"),
    },
    "confirm_moves": {
        True: ("**Confirming:** on. Every move waits for one more tap.", "Stop confirming moves"),
        False: ("**Confirming:** off. A move is made at its last tap.", "Confirm every move"),
    },
    "text_mode": {
        True: ("**Text mode:** on. Your hand, lessons and replays are in words alone.", "Turn text mode off"),
        False: (
            "**Text mode:** off. It replaces pictures with words, for a screen reader.",
            "Turn text mode on",
        ),
    },
}


class Preferences(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(prefer=self.prefer)

    @app_commands.command(description="Where your hand goes, reminders, confirming moves, and text mode")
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

    async def _show(self, reply: Reply) -> None:
        chosen = await self.host.preferences(reply.user_id)
        blocks: list[Block] = ["### Your preferences\n-# They hold in every server."]
        for name, wording in WORDING.items():
            if (name == "every_turn" and not chosen.reminders) or (
                name in ("hand_by_dm", "reminders") and not self.room.has_dms
            ):
                continue
            value = getattr(chosen, name)
            meaning, label = wording[value]
            blocks += [meaning, *rows(Button(label, f"prefer:{name}:{int(not value)}"))]
        await reply.show(page(*blocks))
