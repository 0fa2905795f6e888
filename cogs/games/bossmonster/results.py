"""How an adventure went, and how the match was decided."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cogs.games.bossmonster import faces
from cogs.games.bossmonster.faces import art
from cogs.games.bossmonster.names import BossScene, hero_list, labelled
from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.heroes import HEROES, TOURIST
from rules.games.bossmonster.model import SOULS_TO_WIN, WOUNDS_TO_LOSE, Built, Slain, Table, Task, Wounded
from rules.games.bossmonster.words import _
from ui.art import fonts, theme
from ui.art.canvas import Canvas
from ui.art.theme import MARGIN, SMALL
from ui.story import Moment
from ui.words import listed, sentences

ROW, MOST_ROWS = 32, 9
NAME, LURE, FIGHT = 126, 226, 370
"""Where the picture's columns start."""
_MOST = (
    # Translators: in a picture; about 14 letters.
    _.later("most chalices"),
    # Translators: in a picture; about 14 letters.
    _.later("most swords"),
    # Translators: in a picture; about 14 letters.
    _.later("most hats"),
    # Translators: in a picture; about 14 letters.
    _.later("most keys"),
)
_LURED = (
    _.later("{name} lured the {heroes} with the most chalices."),
    _.later("{name} lured the {heroes} with the most swords."),
    _.later("{name} lured the {heroes} with the most hats."),
    _.later("{name} lured the {heroes} with the most keys."),
)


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
            elif power and power.cost in ("this room", "another room"):  # not for players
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
        return _("a spell")
    # Translators: in a picture; about 14 letters.
    return _("fewest souls") if treasure is None else _(_MOST[treasure])


def _fight(visit: Visit) -> str:
    # Translators: in a picture, of one hero or several; about 7 letters.
    fate = _("died") if visit.died else _("lived")
    if visit.damage:
        return labelled(f"{_sum(visit.damage)} {'≥' if visit.died else '<'} {visit.health}", fate)
    return labelled(NAMES[visit.cards[-1]], fate) if visit.cards and visit.died else fate


def _picture(table: Table, found: Sequence[Visit], tags: Sequence[str]) -> Canvas:
    canvas, y, right = Canvas(), 22, theme.WIDTH - MARGIN
    canvas.text(_("Turn {turn} ended", turn=table.turn), MARGIN, y, bold=True, fit=LURE - MARGIN - 8)
    if found:
        canvas.text(_("lured by"), LURE, y + 1, SMALL, theme.MUTED, fit=FIGHT - LURE - 6)
        canvas.text(_("damage against health"), FIGHT, y + 1, SMALL, theme.MUTED, fit=right - FIGHT)
    for visit in found[:MOST_ROWS]:
        y += ROW
        colour, icon = (theme.GOLD, art.SOUL) if visit.died else (theme.ALERT, art.WOUND)
        healths = ", ".join(str(HEROES[hero].health) for hero in visit.heroes)
        canvas.put(
            faces.hero(visit.heroes[0], NAME - MARGIN - 8, label=healths), MARGIN, y - faces.CHIP_HEIGHT / 2
        )
        canvas.text(tags[visit.seat], NAME, y, SMALL, bold=True, fit=LURE - NAME - 6)
        canvas.text(_lure(visit), LURE, y, SMALL, fit=FIGHT - LURE - 6)
        used = fonts.text_width(_score(visit), SMALL, True)
        canvas.text(_fight(visit), FIGHT, y, SMALL, fit=right - used - 28 - FIGHT)
        canvas.text(_score(visit), canvas.width - MARGIN, y, SMALL, colour, bold=True, align="right")
        canvas.icon(icon, canvas.width - MARGIN - used - 15, y, 22, colour)
    if rest := found[MOST_ROWS:]:
        y += ROW
        canvas.text(_rest(rest), MARGIN, y, SMALL, theme.MUTED, fit=theme.INNER)
    tied, sent = _in_town(table)
    tie = _("tied, so stayed in town")
    if tied == [TOURIST]:
        tie = _("stayed in town: a tie for the fewest souls")
    elif TOURIST not in tied:
        tie = _("stayed in town: a tie for the most treasure")
    for heroes, words in ((tied, tie), (sent, _("sent back to town by a spell"))):
        if heroes:
            y += ROW
            left = faces.chips(canvas, heroes, MARGIN, y, 4) + 3
            canvas.text(words, left, y, SMALL, fit=right - left)
    return faces.trimmed(canvas)


def _rest(found: Sequence[Visit]) -> str:
    died, lived = (sum(len(visit.heroes) for visit in found if visit.died == fate) for fate in (True, False))
    return _.plural(
        "Of {number} more, {died} died and {lived} lived.",
        "Of {number} more, {died} died and {lived} lived.",
        died + lived,
        died=died,
        lived=lived,
    )


def _visit_words(visit: Visit, name: str) -> str:
    hero, treasure = hero_list(visit.heroes), visit.treasure
    if visit.summoner is not None:
        told = [
            _("{name} brought the {heroes} with {card}.", name=name, heroes=hero, card=NAMES[visit.summoner])
        ]
    elif treasure is None:
        told = [_("{name} lured the {heroes} with the fewest souls.", name=name, heroes=hero)]
    else:
        told = [_(_LURED[treasure], name=name, heroes=hero)]
    if visit.cards:
        # Translators: the spells and abilities that were used on a hero.
        told.append(_("It met {cards}.", cards=listed(NAMES[card] for card in visit.cards)))
    if visit.damage:
        told.append(_("Damage {damage}, health {health}.", damage=_sum(visit.damage), health=visit.health))
    if visit.died:
        return sentences(*told, _("Killed: souls {sum}.", sum=_score(visit)))
    return sentences(*told, _("Not killed: wounds {sum}.", sum=_score(visit)))


def moment(table: Table, scene: BossScene) -> Moment:
    found, (tied, sent) = _rows(visits(table)), _in_town(table)
    words = [
        _("Turn {turn} ended.", turn=table.turn),
        *(_visit_words(v, scene.names[v.seat]) for v in found[:MOST_ROWS]),
    ]
    if rest := found[MOST_ROWS:]:
        words.append(_rest(rest))
    if classed := [hero for hero in tied if hero != TOURIST]:
        words.append(_("A tie for the most treasure kept the {heroes} in town.", heroes=hero_list(classed)))
    if TOURIST in tied:
        words.append(_("A tie for the fewest souls kept the tourist in town."))
    if sent:
        words.append(_("A spell sent the {heroes} back to town.", heroes=hero_list(sent)))
    return Moment(_picture(table, found, scene.tags), words)


def ending(scene: BossScene) -> list[str]:
    table, dungeons = scene.view.table, scene.view.table.dungeons
    rich = [seat for seat in table.order if dungeons[seat].souls >= SOULS_TO_WIN]
    rivals = rich or table.order or [seat for seat, each in enumerate(dungeons) if each.fell == table.turn]
    best = max(rivals, key=lambda s: (dungeons[s].souls - dungeons[s].wounds, -BOSSES[dungeons[s].boss].xp))
    names = listed(scene.names[seat] for seat in rivals)
    if not scene.won(best):  # they had left, so nothing may read as their win
        return [
            _.plural(
                "The match ended after {number} turn.", "The match ended after {number} turns.", table.turn
            )
        ]
    if len(rich) == 1:
        why = _.plural(
            "{name} reached {number} soul in turn {turn}.",
            "{name} reached {number} souls in turn {turn}.",
            SOULS_TO_WIN,
            name=names,
            turn=table.turn,
        )
    elif rich:
        why = _.plural(
            "{names} reached {number} soul in turn {turn}.",
            "{names} reached {number} souls in turn {turn}.",
            SOULS_TO_WIN,
            names=names,
            turn=table.turn,
        )
    elif not table.order:
        why = _.plural(
            "{names} went out together, on {number} wound or more.",
            "{names} went out together, on {number} wounds or more.",
            WOUNDS_TO_LOSE,
            names=names,
        )
    else:
        why = (
            _("The heroes ran out.")
            if len(rivals) > 1
            else _("{name} is the last boss standing.", name=names)
        )
    if len(rivals) == 1:
        return [why]
    return [why, _("The most souls less wounds wins, and then the lowest XP:")] + [
        _(
            "{name}: {souls} − {wounds}, with {xp} XP",
            name=scene.names[seat],
            souls=each.souls,
            wounds=each.wounds,
            xp=BOSSES[each.boss].xp,
        )
        for seat, each in enumerate(dungeons)
        if seat in rivals
    ]
