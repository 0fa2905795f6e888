"""The settings, read as people really type them."""

import io
import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dotenv.parser import parse_stream

NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_PATH",
    "DATABASE_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "BACKUP_FOLDER",
    "COMPUTER_PACE",
    "DISCORD_API_URL",
    "WEB_ADDRESS",
    "WEB_URL",
    "MONITOR_ADDRESS",
    "LOG_LEVEL",
    "LOG_FORMAT",
)
LARGEST_FILE = 64 * 1024
LONGEST_PACE = 60
LONGEST_WEB_URL = 400
"""A button's link may have 512 characters, the key included."""
MOST_SHARDS = 1024
_QUOTES = "\"'“”‘’"
_BLANKS = " \t\r\n\u00a0\u200b\ufeff"


class SettingsError(ValueError):
    """The message names the setting or the line, and says how to mend it."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database_path: Path = Path("cardroom.db")
    computer_pace: float = 1.5
    api_url: str | None = None
    monitor_address: tuple[str, int] | None = None
    log_level: str = "info"
    log_format: str = "text"
    backup_folder: Path | None = None
    database_url: str = field(default="", repr=False)
    shard_count: int | None = None
    shard_ids: tuple[int, ...] = ()
    """Empty means all of them."""
    web_address: tuple[str, int] | None = None
    web_url: str = ""

    @property
    def database(self) -> Path | str:
        return self.database_url or self.database_path

    @property
    def database_name(self) -> str:
        """For messages: it has no password."""
        return (
            f"{public_name(self.database_url)} (DATABASE_URL)"
            if self.database_url
            else f"{self.database_path} (DATABASE_PATH)"
        )


def gather(folder: Path) -> dict[str, str]:
    """The values in the folder's `.env`, overridden by those that the environment sets."""
    return read_env_file(folder / ".env") | {name: os.environ[name] for name in NAMES if os.environ.get(name)}


def read_env_file(path: Path) -> dict[str, str]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SettingsError(f"{path.name} cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise SettingsError(
            f"{path.name} is over {LARGEST_FILE // 1024} KiB, so it cannot be a settings file."
        )
    # dotenv would read the backslashes of a quoted Windows path as escapes.
    text = re.sub(
        r'(?m)=([^\S\n]*)"([^"\'\n]*\\[^"\'\n]*)"', r"=\1'\2'", _decoded(data).replace("\r\n", "\n")
    )
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            written = binding.original.string
            line = binding.original.line + written[: len(written) - len(written.lstrip())].count("\n")
            # The line itself is not quoted, since it may hold the token.
            raise SettingsError(f"Line {line} of {path.name} is not NAME=value. Check its = and its quotes.")
        if binding.key and binding.value is not None:
            values[binding.key.strip(_BLANKS).upper()] = binding.value
    return values


def _decoded(data: bytes) -> str:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    # PowerShell's >> adds UTF-16 to a UTF-8 file, which leaves zero bytes between the letters.
    data = data.replace(b"\0", b"")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _tidy(value: object) -> str:
    text = "" if value is None else str(value).strip(_BLANKS)
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1].strip(_BLANKS)
    return text


def parse(values: Mapping[str, object]) -> Settings:
    """Typed settings. One that is missing or empty has its default, and the token is not judged."""
    given = {name: _tidy(values.get(name)) for name in NAMES}
    default, count = Settings(), _shard_count(given["SHARD_COUNT"]) if given["SHARD_COUNT"] else None
    shard_ids = _shard_ids(given["SHARD_IDS"], count) if given["SHARD_IDS"] else ()
    if shard_ids and len(shard_ids) != count and not given["DATABASE_URL"]:
        raise SettingsError(
            "SHARD_IDS is for several processes, which need PostgreSQL: set DATABASE_URL as well."
        )
    if given["DATABASE_URL"] and given["BACKUP_FOLDER"]:
        raise SettingsError("BACKUP_FOLDER is for SQLite. With DATABASE_URL, run cardroom backup on a timer.")
    return Settings(
        database_url=database_url(given["DATABASE_URL"]) if given["DATABASE_URL"] else "",
        shard_count=count,
        web_address=_address("WEB_ADDRESS", given["WEB_ADDRESS"]) if given["WEB_ADDRESS"] else None,
        web_url=_web_url(given["WEB_URL"]) if given["WEB_URL"] else "",
        shard_ids=shard_ids,
        token=re.sub(r"(?i)^bot\s+", "", given["DISCORD_TOKEN"]),
        database_path=_path(given["DATABASE_PATH"]) if given["DATABASE_PATH"] else default.database_path,
        computer_pace=_pace(given["COMPUTER_PACE"]) if given["COMPUTER_PACE"] else default.computer_pace,
        api_url=_url(given["DISCORD_API_URL"]) if given["DISCORD_API_URL"] else None,
        monitor_address=_address("MONITOR_ADDRESS", given["MONITOR_ADDRESS"])
        if given["MONITOR_ADDRESS"]
        else None,
        log_level=_one_of(
            "LOG_LEVEL", given["LOG_LEVEL"] or default.log_level, ("debug", "info", "warning", "error")
        ),
        log_format=_one_of("LOG_FORMAT", given["LOG_FORMAT"] or default.log_format, ("text", "json")),
        backup_folder=_folder(given["BACKUP_FOLDER"]) if given["BACKUP_FOLDER"] else None,
    )


def database_url(text: str) -> str:
    try:
        parts = urlsplit(_tidy(text))
        hosts = parts.netloc.rpartition("@")[2].split(",")
        sound = parts.scheme in ("postgresql", "postgres") and all(
            urlsplit(f"//{h}").port != 0 for h in hosts
        )
    except ValueError:
        sound = False
    if not sound or parts.fragment or "@" in parts.path or parts.netloc.count("@") > 1:
        raise SettingsError(
            "DATABASE_URL must be like postgresql://user:password@host:5432/name. In a password, write @ as "
            "%40, / as %2F, ? as %3F and # as %23."
        )
    return _tidy(text)


def public_name(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _shard_count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text) or not 0 < int(text) <= MOST_SHARDS:
        raise SettingsError(f"SHARD_COUNT must be a number from 1 to {MOST_SHARDS}, not {text[:20]!r}.")
    return int(text)


def _shard_ids(text: str, count: int | None) -> tuple[int, ...]:
    if count is None:
        raise SettingsError("SHARD_IDS needs SHARD_COUNT, which says how many shards there are in all.")
    ids: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–—]\s*", "-", text).strip("[], ")):
        span = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) < count:
            raise SettingsError(
                f"SHARD_IDS must list shards from 0 to {count - 1}, as in 0-3 or 0,2, not {text[:20]!r}."
            )
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(ids))


def _path(text: str) -> Path:
    if text == ":memory:" or "\0" in text:
        raise SettingsError(
            "DATABASE_PATH must name a file, such as cardroom.db, so that matches outlive a restart."
        )
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises on an unknown user)


def _folder(text: str) -> Path:
    if "\0" in text or (folder := Path(os.path.expanduser(text))).is_file():  # noqa: PTH111
        raise SettingsError("BACKUP_FOLDER must name a folder, such as backups. It is made if it is missing.")
    return folder


def _pace(text: str) -> float:
    try:
        seconds = float(text.replace(",", ".").removesuffix("s"))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= LONGEST_PACE:
        raise SettingsError(
            f"COMPUTER_PACE must be a number of seconds from 0 to {LONGEST_PACE}, not {text[:20]!r}."
        )
    return seconds


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _url(text: str) -> str:
    if not _is_web_address(text):
        raise SettingsError("DISCORD_API_URL must be an address such as http://127.0.0.1:8080/api/v10.")
    return text.rstrip("/")


def _web_url(text: str) -> str:
    if not _is_web_address(text) or re.search(r"[\s?#@;]", text) or len(text) > LONGEST_WEB_URL:
        raise SettingsError("WEB_URL must be an address such as https://cards.example.org, with no ? or #.")
    return text.rstrip("/")


def _address(name: str, text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if "/" in host or not (port.isascii() and port.isdigit() and len(port) < 6 and 0 < int(port) < 65536):
        raise SettingsError(f"{name} must be a port, such as 9100, or host:port, not {text[:20]!r}.")
    return host.strip("[]") or "127.0.0.1", int(port)


def _one_of(name: str, text: str, allowed: tuple[str, ...]) -> str:
    if text.lower() not in allowed:
        raise SettingsError(f"{name} must be one of {', '.join(allowed)}, not {text[:20]!r}.")
    return text.lower()
