"""A match's two faces: the table, which everyone sees, and a seat's panel."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import normalize

from host.errors import NOT_INSTALLED
from host.seating import is_asked, may_undo
from host.timing import Clock
from rules.chance import seed_hash
from rules.words import _
from storage.records import Match, Seat
from ui.choices import Draft
from ui.layouts import scenes
from ui.layouts.controls import Cursor, arrange_button, back_button
from ui.layouts.lobby import LEVELS, PACES, title
from ui.layouts.scenes import PublicView, paragraph
from ui.layouts.status import places, status
from ui.look import AnyLook, AnyScene
from ui.page import GOLD, GREEN, GREY, Block, Button, Page, page, rows
from ui.recap import Recap
from ui.words import escape

LONGEST_ENDING = 400
"""An account of the scores with more letters than this goes under **More**."""
SIDE_BUTTONS = 3
"""As many as fit one row of a phone."""
PRACTICE = _.later("Practice: this match is left out of the records.")


class Seated(NamedTuple):
    """What one panel is made from, beside what everyone sees."""

    seat: int
    draft: Draft
    cursor: Cursor
    recap: Recap
    glyphs: Mapping[str, str]
    table_id: int = 0
    notes: str = ""
    """Markdown for this seat alone, such as a hint."""
    text_mode: bool = False
    live: bool = False
    """Whether there is a live table."""


def link(match: Match, message_id: int = 0) -> str:
    channel = f"https://discord.com/channels/{match.guild_id}/{match.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def small(lines: list[str]) -> str:
    return "\n".join(f"-# {escape(line)}" for line in lines)


def stand_ins(scene: AnyScene) -> str:
    """Explains each name that the pictures have to show another way."""
    return small(
        [
            _("In the pictures you are {tag}.", tag=tag)
            if seat == scene.view.seat
            else _("In the pictures, {name} is {tag}.", name=name, tag=tag)
            for seat, (name, tag) in enumerate(zip(scene.names, scene.tags, strict=True))
            if tag != normalize("NFKC", name)
        ]
    )


def small_print(look: AnyLook, match: Match, scene: AnyScene) -> str:
    terms = [*look.terms(scene, match.terms.options), _("Pace: {pace}", pace=PACES[match.terms.pace])]
    if any(seat.is_computer for seat in match.seats):
        terms.append(_("Computers: {level}", level=LEVELS[match.terms.level]))
    terms += (
        [_("Hints on")] * match.hints
        + [_("Rated")] * match.rated
        + [_("Tournament")] * bool(match.tournament)
    )
    told = [_(PRACTICE)] * match.practice
    if match.restored:
        told.append(_("Unrated: this match was restored from a backup, so its seed may have been shown."))
    told += [
        escape(" · ".join(terms)),
        _("Seed's SHA-256: `{digest}`", digest=seed_hash(int(match.seed, 16))),
    ]
    if match.over and match.day is None:
        told.append(_("Seed: `{seed}`", seed=match.seed))
    return "\n".join(f"-# {line}" for line in told)


def ways_back(match: Match, seats: list[Seat]) -> list[Button | None]:
    away = any(seat.away and seat.user_id and not seat.gone for seat in seats)
    held = match.reason == "moderator"
    paused = match.status == "paused" and (
        seats is match.seats if held else any(seat.present for seat in seats)
    )
    return [
        Button(_("I'm back"), f"return:{match.id}", "go") if away else None,
        Button(_("Resume"), f"resume:{match.id}", "go") if paused else None,
    ]


def hand_button(match: Match) -> Button:
    return Button(_("My hand"), f"hand:{match.id}", "primary")


def live_button(match: Match) -> Button:
    return Button(_("Live table"), f"live:{match.id}")


def undo_button(match: Match, seat: int) -> Button | None:
    me = match.seats[seat]
    return (
        Button(_("Undo"), f"undo:{match.id}:{match.undos}:{me.own_moves}") if may_undo(match, seat) else None
    )


def _more_button(match: Match) -> Button:
    return Button(_("More"), f"more:{match.id}")


def _cards_button(
    look: AnyLook, match: Match, public: PublicView, scene: AnyScene | None = None
) -> Button | None:
    any_text = public.has_cards or (scene is not None and look.glossary(scene))
    return Button(_("Cards"), f"cards:{match.id}") if any_text else None


def _ending(
    look: AnyLook, match: Match, public: PublicView, clock: Clock, scene: AnyScene, recap: Recap, whole: bool
) -> list[Block | None]:
    told: list[Block | None] = [scenes.story(recap) if whole else scenes.news(look, scene, recap)]
    if match.outcome:
        scoring = look.ending(public.scene) if public.scene.result else []
        if not whole and sum(map(len, scoring)) > LONGEST_ENDING:
            told.append(
                paragraph(places(look, match, public), "-# " + _("**More** shows how each score came about."))
            )
        else:
            told.append(paragraph(places(look, match, public), small(scoring)))
    else:
        told.append(status(match, clock, scene.view.seat))
    buttons = Button(_("Rematch"), f"rematch:{match.id}", "go"), Button(_("Replay"), f"watch:{match.id}")
    review = Button(_("Review"), f"review:{match.id}") if scene.view.seat is not None else None
    if match.day is not None:
        buttons = Button(_("The day's results"), f"daily:{match.day}", "go"), buttons[1]
    return [*scenes.board(public, recap), *told, *rows(buttons[0], review, buttons[1], _more_button(match))]


def table_page(look: AnyLook, match: Match, public: PublicView, clock: Clock, *, live: bool = False) -> Page:
    if match.over:
        middle = _ending(look, match, public, clock, public.scene, public.recap, whole=False)
    else:
        buttons = (
            hand_button(match),
            live_button(match) if live else None,
            *ways_back(match, match.seats),
            _cards_button(look, match, public),
        )
        middle = [
            *scenes.board(public, public.recap),
            paragraph(scenes.news(look, public.scene, public.recap), status(match, clock, None)),
            *rows(*buttons, _more_button(match)),
        ]
    accent = GREEN if match.status == "playing" else GREY
    return page(
        paragraph(title(look, match), stand_ins(public.scene)),
        *middle,
        small_print(look, match, public.scene),
        accent=accent,
    )


def panel_page(look: AnyLook, match: Match, public: PublicView, clock: Clock, seated: Seated) -> Page:
    seat, draft, cursor, recap, *__ = seated
    me, scene, asked = match.seats[seat], draft.scene, is_asked(match, seat)
    head = title(look, match, link(match, seated.table_id) if match.has_table else "")
    head = paragraph(head, stand_ins(scene))
    practice = ("-# " + _("Practice: this match is left out of the records.")) * match.practice
    if match.day is not None and not me.own_moves and not match.over:
        practice = "-# " + _("The daily deal: the same cards for everyone, one try, no hints and no undo.")
    if match.over:
        ending = _ending(look, match, public, clock, scene, recap, seated.text_mode)
        return page(head, *ending, practice, accent=GREY)
    hand = scenes.hand(look, scene, recap, cursor.arrangement, match=match.id, move=match.moves)
    above = [head, *scenes.board(public, recap), *hand]
    told = paragraph(
        scenes.news(look, scene, recap),
        practice,
        status(match, clock, seat),
        small(look.advice(scene)),
        seated.notes,
    )
    address = f"{match.id}:{me.decision}"
    buttons = [
        *ways_back(match, [me]),
        back_button(draft, address, cursor) or undo_button(match, seat),
        Button(_("Hint"), f"hint:{address}:{cursor.code}")
        if asked and match.hints and not draft.moves
        else None,
        arrange_button(look, address, cursor),
        _cards_button(look, match, public, scene),
        _more_button(match),
    ]
    if seated.live and sum(map(bool, buttons)) < SIDE_BUTTONS:  # or else it is under More alone
        buttons.insert(-1, live_button(match))
    blocks = scenes.with_controls(above, told, draft, address, cursor, buttons, seated.glyphs)
    return page(*blocks, accent=GOLD if asked else GREEN if match.status == "playing" else GREY)


def resting_page(look: AnyLook, match: Match) -> Page:
    buttons = Button(_("Play here"), f"wake:{match.id}", "primary"), live_button(match)
    return page(
        title(look, match), _("You are at the live table, so this rests until you leave it."), *rows(*buttons)
    )


def undrawable_page(look: AnyLook, match: Match) -> Page:
    told = _("This could not be shown, because something went wrong in this game's code. The match is kept.")
    buttons = [] if match.over else [hand_button(match), _more_button(match)]
    return page(title(look, match), told, *rows(*buttons), accent=GREY)


def missing_page(look: AnyLook, match: Match) -> Page:
    return page(title(look, match), NOT_INSTALLED, accent=GREY)


def signpost_page(look: AnyLook, match: Match) -> Page:
    return page(
        title(look, match), _("This match is being played in <#{channel_id}>.", channel_id=match.channel_id)
    )
