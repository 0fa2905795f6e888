"""The copies that the bot takes by itself, and putting any copy back."""

import itertools
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path

from storage import files
from storage.damage import damage_in
from storage.errors import StorageError

KEPT_SECONDS = 7 * 86_400
_STAMP = "%Y%m%dT%H%M%SZ"


def _stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime(_STAMP)


class Folder:
    """A copy's name says when it was taken, and nothing else in the folder is ever touched."""

    def __init__(self, database: Path, folder: Path | None) -> None:
        self._database = database
        self.path = folder or database.with_name(f"{database.stem}-backups")
        self._names = re.compile(
            rf"{re.escape(database.stem)}-(daily|format-\d+)-(\d{{8}}T\d{{6}}Z)\.db(\.partial)?"
        )

    def copies(self, kind: str | None = None) -> dict[Path, float]:
        """Each with the time at which it was taken. With no `kind`, half-written ones too."""
        named = ((path, self._names.fullmatch(path.name)) for path in self.path.glob("*"))
        return {
            path: datetime.strptime(name[2], _STAMP).replace(tzinfo=UTC).timestamp()
            for path, name in named
            if name and (kind is None or (name[1] == kind and not name[3]))
        }

    def take(self, kind: str, now: float) -> None:
        target = self.path / f"{self._database.stem}-{kind}-{_stamp(now)}.db"
        try:
            self.path.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(
                f"the folder {self.path} for backups cannot be made ({error.strerror})"
            ) from None
        if not target.exists():
            files.back_up(self._database, target, in_use=True)

    def expire(self, now: float) -> float | None:
        """Delete the copies that are a week old. Returns when the next one will be."""
        due = {path: taken + KEPT_SECONDS for path, taken in self.copies().items()}
        for path in due:
            if due[path] <= now:
                path.unlink(missing_ok=True)
        return min((moment for moment in due.values() if moment > now), default=None)


def restore(backup: Path, database: Path, now: float) -> tuple[Path | None, list[str]]:
    """Put a backup in the database's place. Returns where the old one went, and the backup's damage."""
    try:
        if not backup.is_file():
            raise StorageError("there is no such file")
        if not files.inspect(backup, thorough=True):
            raise StorageError("it is empty")
        damage = damage_in(backup)
    except StorageError as error:
        raise StorageError(f"{backup} is not a usable backup: {error}") from None
    files.check_writable(database)
    database = database.resolve()
    if database == backup.resolve():
        raise StorageError("that file is the database itself")
    lock, incoming = files.claim(database), database.with_name(f"{database.name}.incoming")
    try:
        incoming.unlink(missing_ok=True)
        files.back_up(backup, incoming)
        kept = _keep(database, now)
        incoming.replace(database)
    except OSError as error:
        raise StorageError(f"it cannot be replaced ({error.strerror})") from None
    finally:
        lock.release()
    return kept, damage


def _keep(database: Path, now: float) -> Path | None:
    """Copied byte for byte, since it may be damaged. There is a database in its place throughout."""
    names = (f"{database.stem}-replaced-{_stamp(now + later)}.db" for later in itertools.count())
    kept = next(path for path in map(database.with_name, names) if not path.exists())
    if database.exists():
        shutil.copy2(database, kept)
    for old, new in zip(files.companions(database), files.companions(kept), strict=True):
        if old.exists():
            old.rename(new)
    return kept if kept.exists() else None
