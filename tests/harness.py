"""The real bot on simcord, with a real database, and the things that people do to it."""

import asyncio
import random
import re
import subprocess
from contextlib import asynccontextmanager

import discord
import simcord

from bot import create_bot
from host.host import is_asked
from host.play import game_of
from tests.messages import (
    button_id,
    click_data,
    control_at,
    interact,
    is_of,
    labels,
    move_controls,
    parts,
    text,
)
from ui.choices import path_to
from ui.layouts.controls import resolve

MOST_CLICKS = 6000


class Club:
    """One server with one channel. Messages are simcord's stored ones, so they are always current."""

    def __init__(self, env, settings):
        self.env, self.settings, self.postgres = env, settings, None
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ada, self.bo, self.cleo = (self.member(name) for name in ("Ada", "Bo", "Cleo"))

    @property
    def room(self):
        return self.env.bot.room

    def member(self, name, **permissions):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def stored(self, message):
        return self.env.backend.get_message(message.channel_id, message.id)

    def messages(self, channel=None):
        return list(self.env.backend.messages.get((channel or self.channel).id, {}).values())

    def public(self, channel=None):
        return [message for message in self.messages(channel) if not message.is_ephemeral]

    def dms(self, person):
        return self.messages(person.user.dm_channel)

    def answer(self, result):
        """The last message that an interaction was answered with."""
        return self.stored(result.followups[-1] if result.followups else result.response)

    def refusal(self, result):
        message = self.answer(result)
        assert message.is_ephemeral
        return text(message)

    async def slash(self, person, name, channel=None, **options):
        return self.answer(await person.slash(channel or self.channel, name, **options))

    def send(self, person, message, custom_id, values=None):
        """Send a click, whether or not it is on offer, and do not wait for the bot."""
        data = click_data(custom_id, values)
        record = interact(self.env.backend, person.id, message.channel_id, data, message)
        return simcord.InteractionResult(self.env, record)

    async def click(self, person, message, custom_id, value=None):
        result = self.send(person, message, custom_id, None if value is None else [value])
        await self.env.settle()
        assert result.acknowledged
        return result

    async def press(self, person, message, label):
        return await self.click(person, message, button_id(message, label))

    async def follow(self, person, panel, path):
        for depth in range(1, len(path) + 1):
            await self.click(person, panel, *control_at(panel, path[:depth]))

    async def choose(self, person, message, label):
        """Pick the menu option that has this label."""
        menu, option = next(
            (part, option)
            for part in parts(message)
            for option in part.get("options", ())
            if option["label"] == label
        )
        return await self.click(person, message, menu["custom_id"], option["value"])

    async def pick_many(self, person, message, custom_id, values):
        result = self.send(person, message, custom_id, [str(value) for value in values])
        await self.env.settle()
        return result

    async def more(self, person, table, label):
        """Press a button under More."""
        return await self.press(person, self.answer(await self.press(person, table.message, "More")), label)

    async def leave(self, person, table):
        await self.press(person, self.answer(await self.more(person, table, "Leave")), "Yes, leave")

    async def prefer(self, person, label):
        await self.press(person, await self.slash(person, "preferences"), label)

    def download(self, message):
        return self.env.backend.cdn.get(message.attachments[0]["url"])

    def shown(self, message):
        """All that a message shows, without the ids that Discord gives each upload."""
        components = re.sub(r"https://cdn[^']*|'attachment_id': '\d+'", "", str(message.components))
        return components, [self.env.backend.cdn.get(each["url"]) for each in message.attachments]

    async def lobby(self, game="penguin", people=None, channel=None, **options):
        first, *others = people or (self.ada, self.bo)
        message = await self.slash(first, f"{game} play", channel, **options)
        table = Table(self, int(button_id(message, "Join").split(":")[1]), message, [first, *others])
        for person in others:
            await self.press(person, message, "Join")
        return table

    async def start(self, game="penguin", people=None, channel=None, **options):
        table = await self.lobby(game, people, channel, **options)
        await self.press(table.people[0], table.message, "Start")
        return table

    async def erase(self, person):
        page = await self.slash(person, "privacy")
        await self.press(person, page, "Erase my data")
        await self.press(person, page, "Yes, erase it")
        assert "has been erased" in text(page)

    async def standing(self, person, game="heroes"):
        return (await self.room.store.results.standings_in(self.guild.id, person.id)).get(game)

    async def database_bytes(self):
        if self.postgres:
            return await self.postgres.bytes_of(self.settings["DATABASE_URL"])
        # Read by another process, since closing the file in this one would drop SQLite's locks.
        path = self.room.store.database.path
        return await asyncio.to_thread(subprocess.check_output, ["cat", *path.parent.glob(f"{path.name}*")])

    def copies_of(self, match_id):
        """Every public message that has this table's controls."""
        channels = (each for each in self.env.backend.channels.values() if each.guild_id)
        return [m for channel in channels for m in self.public(channel) if is_of(m, match_id) and labels(m)]

    async def restart(self, downtime=0):
        await self.env.bot.close()
        await self.env.advance_time(downtime)
        await self.env.restart_bot(create_bot(self.settings))

    def limited_calls(self):
        free = ("/interactions/", "/webhooks/")
        return [call for call in self.env.http_requests if not call.path.startswith(free)]


class Table:
    def __init__(self, club, match_id, message, people):
        self.club, self.id, self.message, self.people = club, match_id, message, people
        self.rng = random.Random(match_id)
        self.hands = {}

    async def match(self):
        return await self.club.room.host.keeper.get(self.id)

    async def state(self):
        return await self.club.room.host.state_of(await self.match())

    async def log(self):
        return await self.club.room.store.matches.log(self.id)

    async def asked(self):
        """The people whom the table is waiting for."""
        match = await self.match()
        return [p for p in self.people if p.id in match.people and is_asked(match, match.seat_of(p.id))]

    async def mover_and_other(self):
        mover = (await self.asked())[0]
        return mover, next(person for person in self.people if person is not mover)

    def dm(self, person):
        return next(m for m in reversed(self.club.dms(person)) if is_of(m, self.id) and not m.is_ephemeral)

    async def my_hand(self, person):
        self.hands[person.id] = self.club.answer(await self.club.press(person, self.message, "My hand"))
        assert self.hands[person.id].is_ephemeral
        return self.hands[person.id]

    def panel(self, person):
        return self.hands.get(person.id) or self.dm(person)

    async def tap(self, person):
        """Press any control that leads to a move."""
        panel = self.panel(person)
        return await self.club.click(person, panel, *self.rng.choice(move_controls(panel)))

    async def move(self, person=None):
        """Tap until a move is made, and return who made it."""
        person, before = person or (await self.asked())[0], (await self.match()).moves
        while (await self.match()).moves == before:
            await self.tap(person)
        return person

    async def make(self, person, moves):
        """Tap the way to these very moves."""
        match = await self.match()
        look = self.club.room.looks[match.game]
        path = path_to(game_of(match), look, await self.state(), match.seat_of(person.id), match.names, moves)
        await self.club.follow(person, self.panel(person), path)

    async def last_tap(self, person):
        """Go through a move's steps, and return the control that would complete it."""
        match, state = await self.match(), await self.state()
        while True:
            custom_id, value = move_controls(self.panel(person))[0]
            look, code = self.club.room.looks[match.game], value or custom_id.rpartition(":")[2]
            if resolve(game_of(match), look, state, match.seat_of(person.id), match.names, code).moves:
                return custom_id, value
            await self.club.click(person, self.panel(person), custom_id, value)

    async def finish(self, after_each=None):
        """Play to the end as a client would, from what the messages show and nothing else."""
        for clicks in range(1, MOST_CLICKS):
            if "Rematch" in labels(self.message):
                return await self.match()
            ready = [person for person in self.people if move_controls(self.panel(person))]
            assert ready, f"nobody has a control:\n{text(self.message)}"
            await self.tap(self.rng.choice(ready))
            if after_each:
                await after_each(clicks)
        raise AssertionError("the match does not end")


class Env(simcord.Env):
    async def _settle_internal(self, **options):
        """simcord sees that a task has gone to sleep only when it next looks, and would look every 50 ms."""
        await super()._settle_internal(**options | {"idle": 0.005})


@asynccontextmanager
async def open_club(database_path, **settings):
    settings = {"DATABASE_PATH": str(database_path), "COMPUTER_PACE": "0"} | settings
    # A busy machine may be slow to settle. simcord also waits out any timer that is due within this.
    env = Env(create_bot(settings), shard_count=1, settle_timeout=8)
    await env.start()
    try:
        yield Club(env, settings)
    finally:
        with env.time_context():
            await env.bot.close()
        await env.shutdown()
    env.raise_errors()
