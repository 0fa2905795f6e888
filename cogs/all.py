"""The list of cogs."""

from cogs.club import Club
from cogs.daily import Daily
from cogs.front import Front
from cogs.game import GameCog
from cogs.help import Help
from cogs.history import History
from cogs.learn import Lessons
from cogs.live import Live
from cogs.lobbies import Lobbies
from cogs.looks import COMMANDS
from cogs.organiser import Organiser
from cogs.panels import Panels
from cogs.preferences import Preferences
from cogs.privacy import Privacy
from cogs.review import Review
from cogs.seats import Seats
from cogs.server import Server
from cogs.tables import Tables
from cogs.tournaments import Tournaments
from cogs.turns import Turns
from ui.room import Room, RoomCog

MOST_COMMANDS = 100
COMMON = (
    Club,
    Daily,
    Front,
    Help,
    History,
    Lessons,
    Live,
    Lobbies,
    Organiser,
    Panels,
    Preferences,
    Privacy,
    Review,
    Seats,
    Server,
    Tables,
    Tournaments,
    Turns,
)


def make_cogs(room: Room) -> list[RoomCog]:
    # Any game past Discord's limit on commands is reached through /play.
    games = list(room.looks.values())[: MOST_COMMANDS - len(COMMANDS)]
    return [*(GameCog.of(room, look) for look in games), *(cog(room) for cog in COMMON)]
