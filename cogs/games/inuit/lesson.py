"""A village's first five turns, on a short deck."""

from rules.chance import Chance
from rules.games.inuit.cards import (
    ADULTS,
    BEAR,
    CHILDREN,
    DAWN,
    DECK,
    NIGHTFALL,
    ORCA,
    SEAL,
    SEAL_HUNTER,
    TIDE,
    WARRIOR,
)
from rules.games.inuit.game import set_up
from rules.games.inuit.model import Arm, Call, Hunt, Move, Scout, Settle, State
from rules.games.inuit.words import _
from rules.parts import without
from ui.look import Lesson, Scripted, Teach

BLUE, GREEN, PURPLE, ORANGE = ADULTS
BLUE_GREEN, PURPLE_ORANGE = CHILDREN[0], CHILDREN[-1]
OPENING = (BLUE, SEAL, ORCA, PURPLE, BLUE_GREEN)
EARLY = (ORANGE, PURPLE_ORANGE, GREEN, SEAL, PURPLE, ORANGE, BEAR, TIDE)
LATE = (ORCA, DAWN, NIGHTFALL, BEAR, SEAL, SEAL, GREEN, BLUE)
DRAWS = OPENING + EARLY + LATE


def _deal() -> State:
    state = set_up(2, 0, Chance.from_seed(0), list(reversed(DRAWS)))
    state.gone = without(DECK, DRAWS)
    return state


LESSON: Lesson[Move] = Lesson(
    players=2,
    deal=_deal,
    script=(
        Teach(
            _.later(
                "Each turn, one of your occupations takes cards from the middle. The Elder takes people, and "
                "each makes an occupation stronger. You are blue, so a blue adult also scores you 2. "
                "Tap the Elder's button, which takes 1 person. Choose the blue adult, "
                "and then the Seal hunter."
            ),
            [Settle(BLUE, SEAL_HUNTER)],
            _.later(
                "A person without your colour is a guest, and costs you points. Start with the blue adult, "
                "as a Seal hunter."
            ),
        ),
        Scripted(1, Settle(BLUE_GREEN, WARRIOR)),
        Teach(
            _.later(
                "Your rival welcomed a blue-green child. Your colour scores in any village, so you gained 1. "
                "Your Seal hunter can now take two seals, but there is only one. Scout for another card."
            ),
            [Scout()],
            _.later("Scouting is free, and must come before you use an occupation."),
        ),
        Teach(
            _.later(
                "A second seal. An occupation takes as many cards as its strength. Seals score 2, "
                "orcas 3 and "
                "polar bears 4, so two seals beat the orca. Hunt both."
            ),
            [Hunt(SEAL, 2)],
            _.later("Two seals score 4, which is the most that you can take now."),
        ),
        Scripted(1, Hunt(ORCA, 1)),
        Teach(
            _.later(
                "Nobody left in the middle is blue. "
                "The Warrior keeps person cards face down as weapons, worth "
                "1 whatever their colour. Use it on the green adult, who would score 2 for your rival."
            ),
            [Arm(GREEN)],
            _.later("Any weapon scores 1, but only the green card also takes points away from your rival."),
        ),
        Scripted(1, Hunt(BEAR, 1)),
        Teach(
            _.later(
                "The Shaman takes Spirits and Rites. A Spirit stays with you, and scores at the end. "
                "Tide gives 1 more point for each of your seals. Take it."
            ),
            [Call(TIDE)],
            _.later(
                "You have two seals, so Tide is already worth 2, and it grows with every seal that you catch."
            ),
        ),
        Scripted(1, Arm(PURPLE)),
        Scripted(1, Arm(PURPLE)),
        Teach(
            _.later(
                "Nightfall has been drawn, so this round is the last. A Rite acts at once, and Dawn lets you "
                "use a second occupation. Take Dawn with your Shaman."
            ),
            [Call(DAWN)],
            _.later("Take Dawn first: you can still hunt after it."),
        ),
        Teach(
            _.later("Now use your second occupation. Hunt the polar bear."),
            [Hunt(BEAR, 1)],
            _.later("The polar bear scores 4, more than anything else in the middle."),
        ),
        Scripted(1, Hunt(ORCA, 1)),
    ),
    closing=_.later(
        "You won by 14 points to 13. A real match has 116 cards, so there is time to build: welcome "
        "people early, and later turns will take several cards at once."
    ),
)
