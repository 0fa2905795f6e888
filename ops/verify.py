"""`cardroom verify`: replays a stored match, or a downloaded one, from its seed."""

from pathlib import Path

from host import archive
from host.archive import MatchFile, Unsound
from host.limits import NAME_LENGTH
from host.seating import game_of
from rules import BadSetup
from storage import Store
from storage.errors import DamagedMatch


def read_file(path: Path) -> MatchFile:
    try:
        with path.open("rb") as opened:
            data = opened.read(archive.LARGEST_FILE + 1)
    except OSError as error:
        raise Unsound(
            f"it cannot be read ({error.strerror}). Give a table's number, or a downloaded file"
        ) from None
    file = archive.unpack(data)
    archive.verify(file)
    return file


async def check_stored(store: Store, match_id: int) -> tuple[MatchFile, bool]:
    """The match, checked against its stored state and outcome too; and whether it is over."""
    try:
        match = await store.matches.load(match_id) if match_id < 2**63 else None
    except DamagedMatch:
        raise Unsound("its stored record is damaged") from None
    if match is None:
        raise Unsound("the database has no such match")
    if not match.seed:
        raise Unsound("it is a lobby that has not started")
    # A running bot may add moves between the two reads.
    log = (await store.matches.log(match_id))[: match.moves]
    try:
        game = game_of(match)
    except BadSetup as error:
        raise Unsound(str(error)) from None
    file = archive.pack(match, log)
    state = archive.verify(file)
    if len(log) != match.moves or (
        match.state_format == game.format and game.dump(state) != game.dump(game.load(match.state))
    ):
        raise Unsound("its moves do not lead to its stored state")
    return file, match.over


def summary(file: MatchFile, over: bool) -> str:
    """What was checked. It never shows the seed of a match that is still running."""
    told = [f"Table {file.match} ({file.game}) is sound: its {len(file.moves)} moves follow from its seed."]
    told.append(f"The table should have shown this hash: {file.seed_hash}")
    if file.result is None:
        told.append("It was closed with no result." if over else "It is still running.")
    else:
        for place, name, score, left in sorted(
            zip(file.result.places, file.players, file.result.scores, file.left, strict=True)
        ):
            aside = " (left, or let a computer play; placed last)" if left else ""
            told.append(f"  {place}. {''.join(filter(str.isprintable, name[:NAME_LENGTH]))}: {score}{aside}")
    if file.claimed is not None:
        told.append("It was not played out: the last player left at the table claimed the win.")
    if file.practice:
        told.append("It was practice: its player took moves back.")
    told.append("The names and the table's number are not checked: they are only what the record says.")
    return "\n".join(told)


async def verify_stored(database_path: Path | str, match_id: int) -> str:
    store = Store(database_path)
    await store.open(read_only=True)
    try:
        return summary(*await check_stored(store, match_id))
    finally:
        await store.close()
