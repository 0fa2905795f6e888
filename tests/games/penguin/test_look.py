from cogs.games.penguin import LOOK
from rules.games.penguin import GAME
from tests.kit import NAMES, recorded_states
from ui.choices import scene_of, tree


def test_spots_are_offered_in_the_order_of_their_letters():
    offers = [
        [step.label for step in spots.next]
        for state in recorded_states(GAME)
        for seat in GAME.to_act(state)
        for spots in tree(LOOK, scene_of(GAME, state, seat, NAMES)).next.values()
    ]
    assert max(map(len, offers)) > 2
    assert offers == [sorted(labels) for labels in offers]
