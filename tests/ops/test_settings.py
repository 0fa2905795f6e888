"""Settings as people type them."""

from pathlib import Path

import pytest

from ops.settings import SettingsError, gather, parse

TIDY = "DISCORD_TOKEN=abc.def\nCOMPUTER_PACE=2.5\n"


@pytest.fixture(autouse=True)
def bare_environment(monkeypatch):
    monkeypatch.setattr("os.environ", {})


def read(folder, data):
    (folder / ".env").write_bytes(data if isinstance(data, bytes) else data.encode())
    return parse(gather(folder))


@pytest.mark.parametrize(
    "data",
    [
        TIDY.replace("\n", "\r\n"),
        TIDY.replace("\n", "\r"),
        TIDY.encode("utf-8-sig"),
        TIDY.encode("utf-16"),
        TIDY.encode("utf-16-be"),
        TIDY.encode("utf-16-le"),
        f"# café\n{TIDY}".encode("cp1252"),
        b"DISCORD_TOKEN=abc.def\n" + "COMPUTER_PACE=2.5\r\n".encode("utf-16-le"),
        "export DISCORD_TOKEN='abc.def'\nexport COMPUTER_PACE=\"2.5\"",
        "\n  DISCORD_TOKEN = abc.def  \n\tCOMPUTER_PACE= 2,5 # seconds\n",
        'DISCORD_TOKEN="Bot abc.def"\ncomputer_pace=2.5s',
        "DISCORD_TOKEN=“abc.def”\u00a0\nCOMPUTER_PACE=2.5",
    ],
)
def test_a_file_is_read_however_it_was_saved(tmp_path, data):
    settings = read(tmp_path, data)
    assert (settings.token, settings.computer_pace) == ("abc.def", 2.5) and "abc" not in repr(settings)


def test_a_quoted_windows_path_keeps_its_backslashes(tmp_path):
    assert read(tmp_path, r'DATABASE_PATH="C:\new\table.db"').database_path == Path(r"C:\new\table.db")


def test_the_environment_overrides_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr("os.environ", {"COMPUTER_PACE": "0", "DISCORD_TOKEN": ""})
    settings = read(tmp_path, TIDY)
    assert (settings.token, settings.computer_pace) == ("abc.def", 0)


@pytest.mark.parametrize(
    "line",
    [
        "COMPUTER_PACE=fast",
        "COMPUTER_PACE=-1",
        "COMPUTER_PACE=nan",
        "DISCORD_API_URL=localhost:80",
        "DATABASE_PATH=:memory:",
        "MONITOR_ADDRESS=99999",
        "LOG_LEVEL=loud",
        "LOG_FORMAT=xml",
    ],
)
def test_a_bad_value_names_its_setting(tmp_path, line):
    with pytest.raises(SettingsError, match=line.partition("=")[0]):
        read(tmp_path, line)


@pytest.mark.parametrize(
    ("data", "told"),
    [("\n\nabc.secret", "Line 3"), ('DISCORD_TOKEN="abc.secret', "Line 1"), ("#" * 70_000, "64 KiB")],
)
def test_a_bad_file_names_its_line_and_never_quotes_it(tmp_path, data, told):
    with pytest.raises(SettingsError, match=told) as caught:
        read(tmp_path, data)
    assert "secret" not in str(caught.value)
