"""The taps that make a move in Boss Monster."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.games.bossmonster.hints import can_act, outlook
from cogs.games.bossmonster.names import (
    CLASSES,
    TREASURES,
    BossScene,
    aim_name,
    card_piece,
    full_text,
    hero_pieces,
    room_name,
    room_noun,
    room_piece,
    short_room_name,
    site_name,
    stats,
)
from rules.games.bossmonster import effects as do
from rules.games.bossmonster import model
from rules.games.bossmonster.cards import NAMES, ROOMS, SPELLS
from rules.games.bossmonster.dungeon import ENTRANCE, MOST_ROOMS
from rules.games.bossmonster.model import OPENING_HAND, Move, Table
from rules.games.bossmonster.words import _
from ui.look import Step, Tone
from ui.words import capital, clip

WINDOW, BUILD, DISCARD, DESTROY = (
    _.later("Use something, or pass?"),
    _.later("Build which room?"),
    _.later("Discard which card?"),
    _.later("Destroy which room?"),
)
MOST_ROOM_BUTTONS = 5


def steps(scene: BossScene, move: Move) -> Sequence[Step]:
    view, table = scene.view, scene.view.table
    assert view.seat is not None
    match move:
        case model.Build(card):
            return _card(_(BUILD), card), _site(scene, view.seat, move)
        case model.BuildNothing():
            return [
                Step(
                    _(BUILD),
                    _("Build nothing"),
                    key="nothing",
                    glyph="build",
                    short=_.within("no room to build", "None"),
                )
            ]
        case model.Discard(card):
            twice = table.phase == "opening" and len(view.rooms + view.spells) > OPENING_HAND + 1
            return [_card(_("Discard two cards. Which first?") if twice else _(DISCARD), card)]
        case model.Choose(aim) if isinstance(table.agenda[0].effect, do.Raze):
            return [_room(_(DESTROY), table, view.seat, aim, "danger")]
        case model.Choose(aim):
            note = clip(full_text(aim), 100)
            return [
                Step(_("Take which room?"), _(NAMES[aim]), note, key=f"take:{aim}", glyph=ROOMS[aim].kind)
            ]
        case model.Cast(card, aim):
            return [_card(_(WINDOW), card), *_aim(scene, SPELLS[card].effects[0], aim)]
        case model.Use():
            return _use(scene, view.seat, move)
    ask = _(WINDOW) if can_act(scene) else _("Go on?")
    if move == model.PASS:
        return [Step(ask, _("Pass"), tone="primary", key="pass")]
    return [Step(ask, _("Not again this turn"), key="rest")]


def _card(ask: str, card: int) -> Step:
    piece = card_piece(card)
    if card in SPELLS:
        return Step(ask, _(NAMES[card]), emoji="✨", key=piece, target=piece, glyph="spell")
    kind = ROOMS[card].kind
    emoji = "👹" if kind == "monster" else "⚙️"
    return Step(ask, _(NAMES[card]), emoji=emoji, key=piece, target=piece, glyph=kind, short=room_noun(card))


def _room(ask: str, table: Table, seat: int, slot: int, tone: Tone = "plain") -> Step:
    return Step(
        ask,
        room_name(table, seat, slot),
        tone=tone,
        key=f"room:{seat}:{slot}",
        target=room_piece(table, seat, slot),
        glyph=ROOMS[table.dungeons[seat].rooms[slot].card].kind,
        short=short_room_name(table, seat, slot),
    )


def _site(scene: BossScene, seat: int, plan: model.Build) -> Step:
    view, table = scene.view, scene.view.table
    killed, survivors = outlook(view, plan)[1:3]
    tone: Tone = "danger" if survivors else "go" if killed else "primary"
    ask, label = _("Where, or over which room?"), site_name(view, plan.slot)
    if plan.slot == ENTRANCE:
        target = room_piece(table, seat, ENTRANCE)
        step = Step(ask, label, tone=tone, key="entrance", target=target, glyph="at_the", short=_("Entrance"))
    else:
        step = _room(ask, table, seat, plan.slot, tone)
    # The second tap is kept even for a single place, since it is where the preview shows.
    return replace(step, label=label, confirm=bool(table.turn))


def _aim(scene: BossScene, effect: do.Effect, aim: int) -> list[Step]:
    table = scene.view.table
    # Two players may share a name, but never a boss.
    names = [clip(name, 16) for name in scene.names]
    if len(set(names)) < len(names):
        names = [_(NAMES[dungeon.boss]) for dungeon in table.dungeons]
    if not (label := aim_name(table, names, effect, aim)):
        return []
    step = Step(_("On what?"), capital(label), key=f"aim:{aim}")
    match effect:
        case do.Lure():
            step = replace(step, glyph=TREASURES[aim], short=capital(CLASSES[aim]))
        case do.Summon():
            step = replace(step, target=hero_pieces([aim])[0])
        case do.SwitchOff():
            owner, slot = divmod(aim, MOST_ROOMS)
            card = table.dungeons[owner].rooms[slot].card
            # Notes turn a long list of rooms into one menu.
            many = (
                sum(not room.off for seat in table.order for room in table.dungeons[seat].rooms)
                > MOST_ROOM_BUTTONS
            )
            step = replace(step, note=capital(stats(card)) * many, target=room_piece(table, owner, slot))
    return [step]


def _use(scene: BossScene, seat: int, move: model.Use) -> list[Step]:
    table = scene.view.table
    power = ROOMS[table.dungeons[seat].rooms[move.slot].card].power
    assert power is not None
    found = [replace(_room(_(WINDOW), table, seat, move.slot), emoji="⚡", glyph="ability")]
    if power.cost == "another room":  # not for players
        found.append(_room(_(DESTROY), table, seat, move.pay, "danger"))
    elif power.cost in ("room", "spell"):
        found.append(_card(_(DISCARD), move.pay))
    return found + _aim(scene, power.effect, move.aim)
