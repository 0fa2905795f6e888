"""All that is stored about one person, as plain values."""

from contextlib import suppress
from typing import Any

import msgspec

from host.core import Core
from host.seating import game_of, is_sealed
from rules.contract import forget
from storage.errors import DamagedMatch
from storage.records import Match

EXPORTED_MATCHES = 5000
EXPORTED = (
    "id",
    "game",
    "guild_id",
    "channel_id",
    "status",
    "terms",
    "rated",
    "day",
    "tournament",
    "opened_at",
    "ended_at",
    "outcome",
)


async def export(core: Core, user_id: int) -> dict[str, Any]:
    store = core.store
    match_ids = await store.matches.all_for(user_id)
    lobbies = await _readable(core, await store.matches.lobbies_naming(user_id))
    lists = {"invited_to": "invited", "removed_from": "barred", "seat_kept_in": "kept"}
    return {
        "user_id": user_id,
        "preferences": msgspec.structs.asdict(await store.people.preferences(user_id)),
        "standings": await store.results.standings_of(user_id),
        "teams": [_without(team, "members") for team in await store.results.teams_of(user_id)],
        **{key: [m.id for m in lobbies if user_id in getattr(m, field)] for key, field in lists.items()},
        "asking_for_a_seat_at": [m.id for m in lobbies if m.knock and m.knock.user_id == user_id],
        "notices": [
            {"match": m.id, "occasion": n.occasion} for m in lobbies for n in m.owed if n.to == user_id
        ],
        "daily_boards": await store.daily.entries_of(user_id),
        "live_table_links": [
            {"match": each.match_id, "to_watch": each.watching, "expires_at": each.expires_at}
            for each in await store.links.of(user_id)
        ],
        "tournaments": await _tournaments(core, user_id),
        "older_match_ids": match_ids[:-EXPORTED_MATCHES],
        "matches": [
            await _part_in(core, match, user_id)
            for match in await _readable(core, match_ids[-EXPORTED_MATCHES:])
        ],
    }


async def _tournaments(core: Core, user_id: int) -> list[dict[str, Any]]:
    found = []
    for event_id in await core.store.tournaments.naming(user_id):
        if event := await core.store.tournaments.load(event_id):
            number = event.number_of(user_id)
            found.append(
                {
                    **{
                        name: getattr(event, name)
                        for name in ("id", "guild_id", "channel_id", "stage", "plan")
                    },
                    "you_organise": event.organiser == user_id,
                    "you": None if number is None else event.entrants[number],
                    "you_won": number is not None and number == event.champion,
                    "your_tables": [
                        {
                            "match": t.match_id,
                            "place": t.places[t.players.index(number)] if t.places else None,
                        }
                        for played in event.rounds
                        for t in played.tables
                        if number is not None and number in t.players
                    ],
                    "announcements": [each.occasion for each in event.owed if user_id in each.people],
                }
            )
    return found


async def _readable(core: Core, match_ids: list[int]) -> list[Match]:
    """Straight from the store, so that a long history does not push live matches out of the cache."""
    matches = []
    for match_id in match_ids:
        with suppress(DamagedMatch):
            matches.append(await core.store.matches.load(match_id))
    return [match for match in matches if match]


async def _part_in(core: Core, match: Match, user_id: int) -> dict[str, Any]:
    seat = match.seat_of(user_id)
    part = {name: getattr(match, name) for name in EXPORTED} | {"players": match.names, "your_seat": seat}
    if seat is None:
        return part
    me = match.seats[seat]
    part["you"] = _without(me, "rating")
    if me.rating:
        part["rating"] = {
            "before": me.rating[0],
            "after": me.rating[1],
            "change": me.rating[1] - me.rating[0],
        }
    if is_sealed(match, core.clock.wall()):
        return part | {
            "withheld": "The moves and cards of a daily deal can be exported once its day has closed."
        }
    part["moves"] = [
        {"number": number, "seat": move.seat, "made_by": move.mover, "move": move.move}
        for number, move in enumerate(await core.store.matches.log(match.id), 1)
        if match.over or move.seat == seat
    ]
    if (findings := await core.store.results.review(match.id, user_id)) is not None:
        part["review"] = [{"move": each.move + 1, **msgspec.msgpack.decode(each.advice)} for each in findings]
    if match.over:
        part["seed"] = match.seed
    elif match.seed and core.can_play(match):
        part["your_view"] = _for_json(forget(game_of(match).view(await core.state_of(match), seat)))
    with suppress(msgspec.DecodeError, UnicodeError):
        board = msgspec.json.decode(await core.store.matches.board(match.id) or b"{}")
        if desk := board.get("desks", {}).get(str(user_id)):
            part["your_messages"] = _for_json(desk, hidden="token")  # a token would edit the bot's messages
    return part


def _without(record: msgspec.Struct, field: str) -> dict[str, Any]:
    return {name: value for name, value in msgspec.structs.asdict(record).items() if name != field}


def _for_json(value: Any, hidden: str = "") -> Any:
    """Plain values, whose fields are named, and whose keys are text, whatever they were."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {str(key): _for_json(item, hidden) for key, item in value.items() if key != hidden}
    if isinstance(value, list | tuple | set | frozenset):
        return [_for_json(item, hidden) for item in value]
    return value
