"""The taps that make a move in Hoard."""

from collections.abc import Sequence

from cogs.games.hoard.names import KIND_NAMES, WORDS, item_piece, item_title, seat_piece
from rules.games.hoard.game import victims
from rules.games.hoard.items import TRAITS
from rules.games.hoard.model import Keep, Move, Salvage, Save, Steal, View
from rules.games.hoard.words import _
from ui.look import Scene, Step, Tone
from ui.words import capital

KIND_EMOJI = ("🏺", "🗡️", "🎭", "🔑", "💍", "🔔", "📖")
MOST_STEALS_AT_ONCE = 10
"""With more items to steal than this, the player picks a rival first."""
MOST_HEADINGS = 2
"""The items of more rivals than this share one menu, since their buttons would not fit a screen."""


def steps(scene: Scene[View, Move], move: Move) -> Sequence[Step]:
    match move:
        case Save(item):
            return [_pick(_("Save which item in your hoard?"), "save", item, "go")]
        case Keep(item):
            return [_pick(_("Keep which? The other is discarded."), "keep", item, "primary")]
        case Salvage():
            assert scene.view.top_discard is not None
            return [_pick(_("Salvage the top discard"), "salvage", scene.view.top_discard, "plain")]
        case Steal(victim, item):
            name, piece = scene.names[victim], seat_piece(victim)
            if scene.names.count(name) > 1:
                name = _("{name} (seat {seat})", name=name, seat=victim + 1)
            if len(scene.moves) - 1 <= MOST_STEALS_AT_ONCE or len(scene.names) == 2:
                if len(victims(scene.view.table)) > MOST_HEADINGS:
                    return [
                        _pick(
                            _("Or steal which item?"), "steal", item, "primary", _("From {name}", name=name)
                        )
                    ]
                return [_pick(_("Or steal from {name}", name=name), "steal", item, "primary")]
            # Translators: over buttons that each name a rival.
            whose = Step(_("Or steal from"), f"{name}…", tone="primary", key=piece, target=piece)
            return [whose, _pick(_("Steal which from {name}?", name=name), "steal", item, "primary")]


def _pick(ask: str, deed: str, item: int, tone: Tone, note: str = "") -> Step:
    kind, colour, era = TRAITS[item]
    return Step(
        ask,
        item_title(item),
        note,
        emoji=KIND_EMOJI[kind],
        tone=tone,
        key=f"{deed}:{item}",
        target=item_piece(item),
        glyph=WORDS[colour],
        # Translators: "vase II", beside a sign of its colour.
        short=capital(_("{kind} {era}", kind=KIND_NAMES[kind], era=WORDS[era])),
    )
