import pytest

from tests.loopback.process import BotProcess
from tests.loopback.server import serving


@pytest.fixture
async def server():
    async with serving() as running:
        running.guild_id = running.backend.create_guild("Test").id
        yield running


@pytest.fixture
def bot(server, tmp_path):
    with BotProcess(server, tmp_path) as process:
        yield process
