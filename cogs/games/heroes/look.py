"""13 Heroes' look."""

from collections.abc import Mapping, Sequence

from cogs.games.heroes import describe, hints, pictures, results, story, taps
from cogs.games.heroes.faces import GLYPHS
from cogs.games.heroes.lesson import LESSON
from cogs.games.heroes.names import (
    HeroesScene,
    card_piece,
    counted,
    guard_piece,
    hero,
    secret_piece,
    secrets_in_force,
    turn_name,
)
from rules.advice import Advice
from rules.contract import Options
from rules.games.heroes import GAME
from rules.games.heroes.cards import HEROES, NUMBER, WARDEN, unpack
from rules.games.heroes.model import Play, RoundEnded, Table, View
from rules.games.heroes.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Step
from ui.story import Moment, Told
from ui.words import listed

RULES = _.later("""\
**Be the first to empty your hand.** Heroes 1 to 13 each come as rock, paper and scissors.

The first player leads any card. **After that,** \
play a card whose sign **beats** the card in play, or that has its **number**. \
If you can play, you must. If you cannot, you draw one card, and the turn passes.

Then its ability acts. *Stronger* means higher, or lower while the power is reversed.
**1 Jester:** reverse the power.
**2 Courier:** take another turn.
**3 Jailer:** skip the next player.
**4 Seer:** look at a rival's hand, and take another turn.
**5 Mimic:** name the sign that it counts as.
**6 Mariner:** reverse the direction. With two players, your rival cannot match its number.
**7 Fencer:** you and a rival show each other your strongest cards. The weaker draws one.
**8 Pedlar:** give a rival a card, for one of theirs at random.
**9 Rebel:** it asks for the sign that it beats.
**10 Warden:** no ability can touch you until your next turn, when you may play any card.
**11 Archer:** the next player draws one, then takes their turn.
**12 Slayer:** also discard all your cards of its sign.
**13 Wizard:** also discard any one card.

Your last card plays itself as soon as it can, and wins at once. \
The others are placed by fewest cards, then by the stronger best card.

With `abilities: off`, only signs and numbers matter. \
Whoever leads is dealt one extra card, unless two play without abilities.

With `rounds: 3` or `5`, each card left at a round's end counts 1, and the lowest total wins.""")


def _entry(table: Table, number: int) -> str:
    return f"{number} {_(hero(table, number).name)}"


class HeroesLook(Look[View, Play]):
    game = GAME
    emoji = "🦸"
    blurb = _.later("Shed your hand by rock, paper and scissors. Each of 13 heroes bends the rules.")
    minutes = 5
    turns_each = 5
    rules = RULES
    lesson = LESSON
    glyphs = GLYPHS

    def table(self, scene: HeroesScene) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: HeroesScene) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: HeroesScene) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: HeroesScene) -> list[str]:
        return describe.describe_hand(scene)

    def headline(self, scene: HeroesScene) -> str:
        table, turn = scene.view.table, scene.view.table.turn
        if table.rounds > 1 and scene.result:
            return _.plural("Over after {number} round", "Over after {number} rounds", table.rounds)
        if table.rounds > 1:
            return _(
                "Round {round} of {rounds}, turn {turn}",
                round=table.round,
                rounds=table.rounds,
                turn=turn + 1,
            )
        if scene.result:
            return _.plural("Over after {number} turn", "Over after {number} turns", turn)
        return turn_name(turn)

    def standing(self, scene: HeroesScene, seat: int) -> str:
        table, size = scene.view.table, scene.view.hand_sizes[seat]
        if scene.result and table.scores:
            return _.plural("{number} card left in all", "{number} cards left in all", table.total(seat))
        if scene.result:
            return _.plural("{number} card left", "{number} cards left", size) if size else _("no cards left")
        guard = [_("guarded")] if table.guarded(seat) else []
        total = [_("total {total}", total=table.total(seat))] if table.scores else []
        return listed([counted(size), *guard, *total], last=",")

    def terms(self, scene: HeroesScene, options: Options) -> list[str]:
        table = scene.view.table
        rounds = [_.plural("{number} round", "{number} rounds", table.rounds)] if table.rounds > 1 else []
        return [_("Abilities on") if table.abilities else _("Abilities off"), *rounds]

    def story(self, scene: HeroesScene) -> list[str]:
        return story.story(scene)

    def tell(self, passage: Passage[View, Play]) -> Sequence[Told]:
        return story.tell(passage)

    def moments(self, passage: Passage[View, Play]) -> Sequence[Moment]:
        return [
            results.moment(each, passage.after) for each in passage.events if isinstance(each, RoundEnded)
        ]

    def ending(self, scene: HeroesScene) -> list[str]:
        return results.ending(scene)

    def advice(self, scene: HeroesScene) -> list[str]:
        return hints.advice(scene)

    def glossary(self, scene: HeroesScene) -> list[tuple[str, str]]:
        table = scene.view.table
        texts = [(_entry(table, number), _(hero(table, number).text)) for number in HEROES if table.abilities]
        return [*texts, *story.private_history(scene)]

    def glossary_at(self, scene: HeroesScene) -> Mapping[str, Sequence[str]]:
        view, table = scene.view, scene.view.table
        if not table.abilities:
            return {}
        cards = [*unpack(view.hand), *([] if table.top is None else [table.top])]
        guarded = filter(table.guarded, range(table.players))
        return {
            **{card_piece(card): [_entry(table, NUMBER[card])] for card in cards},
            **{guard_piece(seat): [_entry(table, WARDEN)] for seat in guarded},
            **{secret_piece(secret): [story.secret_title(secret)] for secret in secrets_in_force(view)},
        }

    def steps(self, scene: HeroesScene, move: Play) -> Sequence[Step]:
        return taps.steps(scene, move)

    def reason(self, scene: HeroesScene, move: Play) -> str:
        return hints.reason(scene, move)

    def explain(self, scene: HeroesScene, advice: Advice[Play]) -> str:
        return hints.explain(scene, advice)
