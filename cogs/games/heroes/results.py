"""How a match of 13 Heroes was won, and the others placed."""

from cogs.games.heroes.names import HeroesScene
from rules.games.heroes.cards import best_number


def verdict(scene: HeroesScene) -> str:
    """Why the winner won. The cards may have favoured someone who left."""
    sizes = scene.view.hand_sizes
    if not any(scene.won(seat) and size == min(sizes) for seat, size in enumerate(sizes)):
        return "Best of those who stayed"
    return "Out of turns: fewest cards wins" if all(sizes) else "First with an empty hand"


def ending(scene: HeroesScene) -> list[str]:
    view, low = scene.view, scene.view.table.low
    tied = sorted(
        (hand.bit_count(), best_number(hand, low) * (1 if low else -1), name)
        for name, hand in zip(scene.names, view.shown, strict=True)
        if view.hand_sizes.count(hand.bit_count()) > 1
    )
    lines = ["Places go by the fewest cards left."]
    if bests := ", ".join(f"{name} {abs(best)}" for _, best, name in tied):
        lines.append(
            f"Ties go to the lowest card, as low is strong: {bests}."
            if low
            else f"Ties go to the highest card: {bests}."
        )
    return lines
