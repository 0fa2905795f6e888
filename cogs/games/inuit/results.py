"""What the final table leaves unsaid about Inuit's scores."""

from cogs.games.inuit.names import card_name
from rules.games.inuit.model import Move, View
from rules.games.inuit.scoring import spirit_points, totals
from rules.games.inuit.words import _
from ui.look import Scene
from ui.words import listed, signed

WORTHS = (
    _.later("A seal is 2, an orca 3, a bear 4, a weapon 1."),
    _.later(
        "In any village, an adult scores 2 for their colour, and a child 1. A guest costs the host as much."
    ),
)


def ending(scene: Scene[View, Move]) -> list[str]:
    villages, lines = scene.view.table.villages, [_(line) for line in WORTHS]
    for seat, village in enumerate(villages):
        if each := [f"{card_name(s)} {signed(spirit_points(s, village, seat))}" for s in village.spirits]:
            lines.append(
                _("{name}'s Spirits: {spirits}.", name=scene.names[seat], spirits=listed(each, last=","))
            )
    scores = totals(villages)
    best = {total for seat, total in enumerate(scores) if scene.won(seat)}
    tied = [seat for seat, total in enumerate(scores) if total in best]
    largest = max((villages[seat].size for seat in tied), default=0)
    # Someone who left is last whatever their village, and then its size settled nothing.
    if len(tied) > 1 and all(scene.won(seat) == (villages[seat].size == largest) for seat in tied):
        sizes = (
            _.plural(
                "{name} has {number} person",
                "{name} has {number} people",
                villages[seat].size,
                name=scene.names[seat],
            )
            for seat in tied
        )
        # Translators: {sizes} is a list such as "Ada has 3 people and Bo has 2 people".
        lines.append(_("A tie goes to the larger village: {sizes}.", sizes=listed(sizes)))
    return lines
