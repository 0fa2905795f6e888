"""What the final table leaves unsaid about Inuit's scores."""

from cogs.games.inuit.names import card_name
from rules.games.inuit.model import Move, View
from rules.games.inuit.scoring import spirit_points, totals
from ui.look import Scene
from ui.words import count, listed, signed

WORTHS = (
    "A seal is 2, an orca 3, a bear 4, a weapon 1.",
    "In any village, an adult scores 2 for their colour, and a child 1. A guest costs the host as much.",
)


def ending(scene: Scene[View, Move]) -> list[str]:
    villages, lines = scene.view.table.villages, list(WORTHS)
    for seat, village in enumerate(villages):
        if each := [f"{card_name(s)} {signed(spirit_points(s, village, seat))}" for s in village.spirits]:
            lines.append(f"{scene.names[seat]}'s Spirits: {', '.join(each)}.")
    scores = totals(villages)
    best = {total for seat, total in enumerate(scores) if scene.won(seat)}
    tied = [seat for seat, total in enumerate(scores) if total in best]
    largest = max((villages[seat].size for seat in tied), default=0)
    # Someone who left is last whatever their village, and then its size settled nothing.
    if len(tied) > 1 and all(scene.won(seat) == (villages[seat].size == largest) for seat in tied):
        sizes = (f"{scene.names[seat]} has {count(villages[seat].size, 'person', 'people')}" for seat in tied)
        lines.append(f"A tie goes to the larger village: {listed(sizes)}.")
    return lines
