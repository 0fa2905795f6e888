"""Simulated people at one table of the test server. They press only what their messages show."""

import asyncio
import time

from simcord.enums import CallbackType, ChannelType

from tests.loopback.process import until
from tests.messages import button_id, click_data, interact, labels, move_controls, text

ANSWER_SECONDS = 3


class Party:
    def __init__(self, server, guild_id, people):
        self.server, self.backend = server, server.backend
        self.channel_id = self.backend.create_channel(guild_id, "games", type=ChannelType.TEXT).id
        self.people = [self.backend.make_user(name).id for name in ("Ada", "Bo", "Cleo")[:people]]
        self.dm_channels = {self.backend.get_dm_channel(person).id: person for person in self.people}
        self.match_id, self.table, self.panels = 0, None, {}
        self._labels, self._offered = [], {}
        self.answer_times = []
        """For each interaction: when it was sent, and the seconds to its answer or `None`."""
        for person in self.people:
            self.backend.add_member(guild_id, person)
        for channel_id in (self.channel_id, *self.dm_channels):
            server.watchers[channel_id] = self.see

    def see(self, message):
        heading = text(message).partition("\n")[0]
        if "· Table " not in heading or (number := int(heading.rpartition(" ")[2])) < self.match_id:
            return
        if number > self.match_id:
            self.match_id, self.panels, self._offered = number, {}, {}
        if message.channel_id == self.channel_id:
            self.table, self._labels = message, labels(message)
        else:
            self.panels[self.dm_channels[message.channel_id]] = message
            self._offered[self.dm_channels[message.channel_id]] = bool(move_controls(message))

    def shows(self, label):
        return label in self._labels

    def ready(self):
        """The people whose panels offer a move."""
        return [person for person, offered in self._offered.items() if offered]

    async def _interact(self, person, channel_id, data, message=None):
        """How the bot answered, or `None` if it did not within Discord's 3 seconds."""
        began, record = time.monotonic(), interact(self.backend, person, channel_id, data, message)
        answer = self.server.answers[record.id] = asyncio.get_running_loop().create_future()
        await asyncio.wait([answer], timeout=ANSWER_SECONDS)
        del self.server.answers[record.id]
        self.answer_times.append((began, time.monotonic() - began if answer.done() else None))
        return CallbackType(answer.result()) if answer.done() else None

    async def slash(self, person, name, **options):
        name, _, subcommand = name.partition(" ")
        given = [{"name": n, "type": 4 if type(v) is int else 3, "value": v} for n, v in options.items()]
        if subcommand:
            given = [{"name": subcommand, "type": 1, "options": given}]
        return await self._interact(
            person, self.channel_id, {"id": "1", "name": name, "type": 1, "options": given}
        )

    async def click(self, person, message, custom_id, value=None):
        data = click_data(custom_id, None if value is None else [value])
        return await self._interact(person, message.channel_id, data, message)

    async def insist(self, person, message, custom_id, value=None):
        """Press the same control until the bot answers, as a person does after "This interaction failed"."""
        while True:
            await until(lambda: self.server.gateway.connected, "the bot")
            if answer := await self.click(person, message, custom_id, value):
                return answer

    async def open(self, game_id, **options):
        """Open a lobby, seat everyone, and start."""
        while not self.shows("Start"):
            await until(lambda: self.server.gateway.connected, "the bot")
            if await self.slash(self.people[0], f"{game_id} play", **options):
                await until(lambda: self.shows("Start"), "the lobby")
        lobby = self.table
        join, start = button_id(lobby, "Join"), button_id(lobby, "Start")
        for person in self.people[1:]:
            await self.insist(person, lobby, join)
            await until(lambda p=person: self.backend.users[p].name in text(self.table), "the seat")
        await self.insist(self.people[0], lobby, start)
        await until(lambda: not self.shows("Start"), "the table")
