"""All that one browser shows of a match. Like a panel, it is made from views alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from host.seating import game_of, host_of, is_asked, is_last_player, is_sealed
from host.timing import Clock
from rules.words import _, said
from storage.records import Match
from ui.choices import Draft
from ui.hints import Hint, hint_text, next_tap
from ui.languages import cached_by_language
from ui.layouts import more, scenes
from ui.layouts.controls import CONFIRMED, code_of
from ui.layouts.match import PRACTICE, small, small_print, stand_ins, undo_button, ways_back
from ui.layouts.status import places, status
from ui.look import AnyLook, AnyScene
from ui.page import Block, Button, Picture
from ui.positions import Position
from ui.recap import Recap, summary
from ui.replay import Still
from ui.words import escape
from web.drawing import Drawing, Named, drawing
from web.prose import prose
from web.words import page_words

LONGEST_STORY = 80


@dataclass
class Cursor:
    """The choice that a person has half made. Their tabs share it."""

    decision: int = 0
    code: str = ""
    hint: Hint | None = None
    arrangement: int = 0

    def move_to(self, decision: int) -> None:
        if decision != self.decision:
            self.decision, self.code, self.hint = decision, "", None


class Frame(NamedTuple):
    parts: dict[str, Any]
    """The browser is sent those that have changed."""
    needs: dict[str, Named]


class Pictures:
    """Draws each picture once, for all who are at one table."""

    def __init__(self) -> None:
        self._drawn: dict[int, tuple[Picture, Drawing]] = {}

    def of(self, blocks: Sequence[Block], needs: dict[str, Named]) -> list[Any]:
        """A picture that failed is its words."""
        found: list[Any] = []
        for block in blocks:
            if isinstance(block, Picture):
                __, drawn = self._drawn.get(id(block)) or self._drawn.setdefault(
                    id(block), (block, drawing(block))
                )
                needs |= drawn.needs
                found.append(drawn.json)
            elif isinstance(block, str):
                found.append({"instead": prose(block)})
        return found


@cached_by_language()
def _fixed(look: AnyLook) -> dict[str, msgspec.Raw]:
    parts = {"rules": prose(_(look.rules)), "words": page_words()}
    return {name: msgspec.Raw(msgspec.json.encode(part)) for name, part in parts.items()}


def _heading(look: AnyLook, match: Match, seat: int | None) -> dict[str, Any]:
    title = f"{look.emoji} {_(look.game.title)} · " + _("Table {table}", table=match.id)
    return {"title": title, "you": None if seat is None else match.names[seat], **_fixed(look)}


def _offers(draft: Draft, cursor: Cursor) -> list[dict[str, Any]]:
    if draft.moves:
        code = code_of(draft.path, draft.taken) + CONFIRMED
        return [{"ask": _("Make this move?"), "label": _("Confirm"), "tone": "go", "code": code}]
    hinted = next_tap(cursor.hint, draft)
    return [
        {
            "ask": step.ask,
            "label": step.label,
            "note": step.note,
            "tone": step.tone,
            "target": step.target,
            "code": code_of((*draft.path, index), (*draft.taken, step)),
            "hinted": index == hinted,
        }
        for index, step in enumerate(draft.offers)
    ]


def side_buttons(match: Match, seat: int) -> list[Button]:
    """Those that are always in sight."""
    if not match.seed:
        return [Button(_("Start"), f"start:{match.id}", "go")] * (match.status == "lobby")
    if match.over:
        return [Button(_("Rematch"), f"rematch:{match.id}", "go")] * (match.day is None)
    return [each for each in (*ways_back(match, [match.seats[seat]]), undo_button(match, seat)) if each]


def more_buttons(match: Match, seat: int) -> list[Button]:
    if match.over or not match.seed:
        return []
    alone = is_last_player(match, match.seats[seat].user_id or 0)
    return (
        more.for_a_player(match, seat, alone)
        + [Button(_("End table"), f"end:ask:{match.id}", "danger")] * alone
    )


def _buttons(match: Match, seat: int, buttons: Sequence[Button]) -> list[dict[str, str]]:
    questions = {
        "leave": more.before_leaving(match, match.seats[seat].user_id or 0),
        "resign": _(more.BEFORE_RESIGNING),
        "end": _(more.BEFORE_ENDING),
    }
    return [
        {
            "label": each.label,
            "id": each.id,
            "tone": each.tone,
            "question": questions.get(each.id.partition(":")[0], ""),
        }
        for each in buttons
    ]


def _scene(
    look: AnyLook,
    public: scenes.PublicView,
    scene: AnyScene,
    news: Recap,
    arrangement: int,
    pictures: Pictures,
) -> Frame:
    needs: dict[str, Named] = {}
    seated = scene.view.seat is not None
    parts = {
        "table": pictures.of(public.pictures, needs),
        "hand": pictures.of(scenes.hand(look, scene, news, arrangement), needs) if seated else [],
        "moments": pictures.of(news.moments, needs),
        "news": summary(news.lines, scene, look.story_lines)[0],
        "story": [(line.text, line.seat) for line in news.lines[-LONGEST_STORY:]],
        "cards": (cards := look.glossary(scene)),
        "cards_at": look.glossary_at(scene) if cards else {},
    }
    return Frame(parts, needs)


def _ending(look: AnyLook, match: Match, public: scenes.PublicView) -> list[Any]:
    scoring = look.ending(public.scene) if public.scene.result else []
    return prose(scenes.paragraph(places(look, match, public), small(scoring)))


def lobby_frame(look: AnyLook, match: Match, seat: int) -> Frame:
    waiting = _("This lobby is open on Discord too. {name} can start it.", name=escape(host_of(match).name))
    names = (f"- {escape(name)}" for name in match.names)
    told = scenes.paragraph(
        "### " + _("Rematch"), *names, _("This lobby has closed.") if match.over else waiting
    )
    buttons = _buttons(match, seat, side_buttons(match, seat))
    return Frame({**_heading(look, match, seat), "ending": prose(told), "buttons": buttons}, {})


async def frame_of(
    position: Position,
    seat: int | None,
    cursor: Cursor,
    clock: Clock,
    pictures: Pictures,
    *,
    confirming: bool,
) -> Frame:
    look, match, public = position.look, position.match, await position.public()
    news = await position.recap(seat)
    if seat is not None:
        cursor.move_to(match.seats[seat].decision)
    draft = None if seat is None else position.draft(seat, cursor.code, confirming=confirming)
    parts, needs = _scene(
        look, public, draft.scene if draft else public.scene, news, cursor.arrangement, pictures
    )
    parts |= _heading(look, match, seat)
    parts["small_print"] = prose(
        scenes.paragraph(stand_ins(public.scene), small_print(look, match, public.scene))
    )
    if match.outcome:
        parts["ending"] = _ending(look, match, public)
    else:
        parts["status"] = prose(
            scenes.paragraph(small([PRACTICE] * match.practice), status(match, clock, seat))
        )
    if seat is None or draft is None:
        return Frame(parts, needs)
    parts["buttons"] = _buttons(match, seat, side_buttons(match, seat))
    parts["more"] = _buttons(match, seat, more_buttons(match, seat))
    if match.over:
        return Frame(parts | {"replayable": not is_sealed(match, clock.wall())}, needs)
    if look.arrangements:
        following = (cursor.arrangement + 1) % len(look.arrangements)
        parts["arrange"] = _(look.arrangements[following]), following
    parts["orders"] = [
        (name, _(label), name == match.seats[seat].order) for name, label in game_of(match).orders.items()
    ]
    parts["advice"] = look.advice(draft.scene)
    if is_asked(match, seat):
        parts["turn"] = {
            "decision": cursor.decision,
            "offers": _offers(draft, cursor),
            "chosen": [step.label for step in draft.taken],
            "back": code_of(draft.path[:-1], draft.taken[:-1]) if draft.path else None,
            "hint": hint_text(cursor.hint, draft),
            "may_hint": match.hints and not draft.moves,
        }
    return Frame(parts, needs)


def replay_frame(look: AnyLook, match: Match, seat: int, shown: Still, number: int, last: int) -> Frame:
    parts, needs = _scene(look, shown.public, shown.scene, shown.news, 0, Pictures())
    return Frame(parts | _heading(look, match, seat) | {"replay": (number, last)}, needs)


def changes(frame: Frame, sent: dict[str, bytes]) -> dict[str, msgspec.Raw | None]:
    """Brings `sent` up to date. A part that has gone is `None`."""
    encoded = {name: msgspec.json.encode(part, enc_hook=said) for name, part in frame.parts.items()}
    changed: dict[str, msgspec.Raw | None] = {name: None for name in sent if name not in encoded}
    changed |= {name: msgspec.Raw(part) for name, part in encoded.items() if sent.get(name) != part}
    sent.clear()
    sent |= encoded
    return changed
