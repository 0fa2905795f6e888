"""How an adventure went, and how the match was decided."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cogs.games.bossmonster import faces
from cogs.games.bossmonster.faces import art
from cogs.games.bossmonster.names import TREASURES, BossScene, hero_list
from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES, TOURIST
from rules.games.bossmonster.model import SOULS_TO_WIN, WOUNDS_TO_LOSE, Built, Slain, Table, Task, Wounded
from ui.art import theme
from ui.art.canvas import Canvas
from ui.art.theme import MARGIN, SMALL
from ui.story import Moment
from ui.words import count, listed

ROW, MOST_ROWS = 32, 9
NAME, LURE, FIGHT = 126, 226, 370
"""Where the picture's columns start."""


class Visit(NamedTuple):
    """A hero's walk, as far as the turn's log and the last position tell it."""

    seat: int
    heroes: list[int]
    """Those of a kind that fared alike share a row."""
    died: bool
    summoner: int | None
    """The card that brought it, if its treasure did not."""
    damage: list[int]
    """The rooms' total and each blow; or nothing, if the rooms changed or it met some twice."""
    boosts: list[int]
    cards: list[int]
    """The spells and abilities that were used on it."""
    total: int = 0
    """The seat's souls or wounds afterwards."""

    @property
    def treasure(self) -> int | None:
        return HEROES[self.heroes[0]].treasure

    @property
    def health(self) -> str:
        return ", ".join(_sum([HEROES[hero].health, *self.boosts]) for hero in self.heroes)


def _last_changes(table: Table) -> dict[int, int]:
    """For each dungeon whose rooms may have changed in the adventure, the place of that in the log."""
    reveal = max((index for index, event in enumerate(table.log) if isinstance(event, Built)), default=-1)
    found = {}
    for index, event in enumerate(table.log):
        if index > reveal and isinstance(event, Task):
            power = ROOMS[event.card].power if event.card < len(ROOMS) else None
            if isinstance(event.effect, do.SwitchOff):
                found[event.aim // MOST_ROOMS] = index
            elif power and power.cost in ("this room", "another room"):
                found[event.seat] = index
    return found


def visits(table: Table) -> list[Visit]:
    changes, found, start = _last_changes(table), list[Visit](), -1
    used, summoned, gains = list[Task](), dict[tuple[int, int], int](), Counter[tuple[int, bool]]()
    for index, event in enumerate(table.log):
        match event:
            case Task(seat, card, do.Summon(), hero):
                summoned[seat, hero] = card
            case Task(effect=do.Strike() | do.Bless() | do.SendBack()):
                used.append(event)
            case Task(effect=do.SendHome()):
                used, start = [], index
            case Task(seat, _, do.Heal(wounds)):
                gains[seat, False] -= wounds
            case Slain(seat, hero) | Wounded(seat, hero):
                died, effects = isinstance(event, Slain), [task.effect for task in used]
                known = changes.get(seat, -1) <= start and do.SendBack() not in effects
                blows = [each.damage for each in effects if isinstance(each, do.Strike)]
                damage = [sum(table.dungeons[seat].damage), *blows] if known else []
                boosts = [each.health for each in effects if isinstance(each, do.Bless)]
                gains[seat, died] += HEROES[hero].worth
                cards = list(dict.fromkeys(task.card for task in used))
                found.append(
                    Visit(
                        seat,
                        [hero],
                        died,
                        summoned.pop((seat, hero), None),
                        damage,
                        boosts,
                        cards,
                        gains[seat, died],
                    )
                )
                used, start = [], index

    def opening(visit: Visit) -> int:
        dungeon = table.dungeons[visit.seat]
        return (dungeon.souls if visit.died else dungeon.wounds) - gains[visit.seat, visit.died]

    return [visit._replace(total=opening(visit) + visit.total) for visit in found]


def _rows(found: Sequence[Visit]) -> list[Visit]:
    def kind(visit: Visit) -> object:
        return (
            visit.seat,
            visit.treasure,
            HEROES[visit.heroes[0]].worth,
            visit.died,
            visit.summoner,
            visit.damage,
        )

    rows: list[Visit] = []
    for visit in found:
        last = rows[-1] if rows else None
        most = 3 if HEROES[visit.heroes[0]].worth == 1 else 2
        if last and kind(last) == kind(visit) and not (last.cards or visit.cards) and len(last.heroes) < most:
            rows[-1] = visit._replace(heroes=last.heroes + visit.heroes)
        else:
            rows.append(visit)
    return rows


def _in_town(table: Table) -> tuple[list[int], list[int]]:
    """The heroes that a tie kept there, and those that were sent back."""
    sent = [each.aim for each in table.log if isinstance(each, Task) and isinstance(each.effect, do.SendHome)]
    return sorted((Counter(table.town) - Counter(sent)).elements()), sent


def _sum(parts: Sequence[int]) -> str:
    return "+".join(map(str, parts if len(parts) <= 2 else (parts[0], sum(parts[1:]))))


def _score(visit: Visit) -> str:
    worth = sum(HEROES[hero].worth for hero in visit.heroes)
    return f"{visit.total - worth}+{worth} = {visit.total}"


def _lure(visit: Visit) -> str:
    treasure = visit.treasure
    if visit.summoner is not None:
        return "a spell"
    return "fewest souls" if treasure is None else f"most {TREASURES[treasure]}s"


def _fight(visit: Visit) -> str:
    if visit.damage:
        sign = "≥" if visit.died else "<"
        return f"{_sum(visit.damage)} {sign} {visit.health}: {'died' if visit.died else 'lived'}"
    if visit.cards and visit.died:
        return f"{NAMES[visit.cards[-1]]}: died"
    return "died" if visit.died else "lived"


def _picture(table: Table, found: Sequence[Visit], tags: Sequence[str]) -> Canvas:
    canvas, y = Canvas(), 22
    canvas.text(f"Turn {table.turn} ended", MARGIN, y, bold=True)
    if found:
        canvas.text("lured by", LURE, y + 1, SMALL, theme.MUTED)
        canvas.text("damage against health", FIGHT, y + 1, SMALL, theme.MUTED)
    for visit in found[:MOST_ROWS]:
        y += ROW
        colour, icon = (theme.GOLD, art.SOUL) if visit.died else (theme.ALERT, art.WOUND)
        healths = ", ".join(str(HEROES[hero].health) for hero in visit.heroes)
        canvas.put(
            faces.hero(visit.heroes[0], NAME - MARGIN - 8, label=healths), MARGIN, y - faces.CHIP_HEIGHT / 2
        )
        canvas.text(tags[visit.seat], NAME, y, SMALL, bold=True, fit=LURE - NAME - 6)
        canvas.text(_lure(visit), LURE, y, SMALL)
        canvas.text(_fight(visit), FIGHT, y, SMALL)
        used = canvas.text(_score(visit), canvas.width - MARGIN, y, SMALL, colour, bold=True, align="right")
        canvas.icon(icon, canvas.width - MARGIN - used - 15, y, 22, colour)
    if rest := found[MOST_ROWS:]:
        y += ROW
        canvas.text(_rest(rest), MARGIN, y, SMALL, theme.MUTED)
    tied, sent = _in_town(table)
    tie = "tied, so stayed in town"
    if tied == [TOURIST]:
        tie = "stayed in town: a tie for the fewest souls"
    elif TOURIST not in tied:
        tie = "stayed in town: a tie for the most treasure"
    for heroes, words in ((tied, tie), (sent, "sent back to town by a spell")):
        if heroes:
            y += ROW
            canvas.text(words, faces.chips(canvas, heroes, MARGIN, y, 4) + 3, y, SMALL)
    return faces.trimmed(canvas)


def _rest(found: Sequence[Visit]) -> str:
    died, lived = (sum(len(visit.heroes) for visit in found if visit.died == fate) for fate in (True, False))
    return f"Of {died + lived} more, {died} died and {lived} lived."


def _visit_words(visit: Visit, name: str) -> str:
    hero, treasure = hero_list(visit.heroes), visit.treasure
    if visit.summoner is not None:
        told = [f"{name} brought the {hero} with {NAMES[visit.summoner]}."]
    elif treasure is None:
        told = [f"{name} lured the {hero} with the fewest souls."]
    else:
        told = [f"{name} lured the {hero} with the most {TREASURES[treasure]}s."]
    if visit.cards:
        told.append(f"It met {listed(NAMES[card] for card in visit.cards)}.")
    if visit.damage:
        told.append(f"Damage {_sum(visit.damage)}, health {visit.health}.")
    told.append(f"Killed: souls {_score(visit)}." if visit.died else f"Not killed: wounds {_score(visit)}.")
    return " ".join(told)


def moment(table: Table, scene: BossScene) -> Moment:
    found, (tied, sent) = _rows(visits(table)), _in_town(table)
    words = [
        f"Turn {table.turn} ended.",
        *(_visit_words(v, scene.names[v.seat]) for v in found[:MOST_ROWS]),
    ]
    if rest := found[MOST_ROWS:]:
        words.append(_rest(rest))
    if classed := [hero for hero in tied if hero != TOURIST]:
        words.append(f"A tie for the most treasure kept the {hero_list(classed)} in town.")
    if TOURIST in tied:
        words.append("A tie for the fewest souls kept the tourist in town.")
    if sent:
        words.append(f"A spell sent the {hero_list(sent)} back to town.")
    return Moment(_picture(table, found, scene.tags), words)


def ending(scene: BossScene) -> list[str]:
    table, dungeons = scene.view.table, scene.view.table.dungeons
    rich = [seat for seat in table.order if dungeons[seat].souls >= SOULS_TO_WIN]
    rivals = rich or table.order or [seat for seat, each in enumerate(dungeons) if each.fell == table.turn]
    best = max(rivals, key=lambda s: (dungeons[s].souls - dungeons[s].wounds, -BOSSES[dungeons[s].boss].xp))
    names = listed(scene.names[seat] for seat in rivals)
    if not scene.won(best):  # they had left, so nothing may read as their win
        return [f"The match ended after {count(table.turn, 'turn')}."]
    if rich:
        why = f"{names} reached {SOULS_TO_WIN} souls in turn {table.turn}."
    elif not table.order:
        why = f"{names} went out together, on {WOUNDS_TO_LOSE} wounds or more."
    else:
        why = "The heroes ran out." if len(rivals) > 1 else f"{names} is the last boss standing."
    if len(rivals) == 1:
        return [why]
    return [why, "The most souls less wounds wins, and then the lowest XP:"] + [
        f"{scene.names[seat]}: {each.souls} − {each.wounds}, with {BOSSES[each.boss].xp} XP"
        for seat, each in enumerate(dungeons)
        if seat in rivals
    ]
