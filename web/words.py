"""What the page says by itself. A blank is written {so}."""

from rules.words import _
from ui.languages import current

WORDS = {
    "back": _.later("Back"),
    "cancel": _.later("Cancel"),
    "cards": _.later("Cards"),
    "chosen": _.later("Chosen: {steps}"),
    "close": _.later("Close"),
    "connecting": _.later("Connecting…"),
    "continue": _.later("Continue"),
    "cut_off": _.later("You are cut off. Trying again…"),
    "cut_off_with_tap": _.later("You are cut off. Your tap is kept, and is sent when you are back."),
    # Translators: a countdown, as in "Your turn ends in 1:45".
    "deadline": _.later("in {time}"),
    "hand": _.later("Your cards"),
    "happened": _.later("What happened"),
    "hint": _.later("Hint"),
    "last_round": _.later("Last result"),
    "list": _.later("List"),
    "more": _.later("More"),
    "next": _.later("Next"),
    "no_key": _.later("This link is not whole. Live table, on Discord, gives you one."),
    "nothing_yet": _.later("Nothing has happened yet."),
    "order": _.later("Standing order"),
    "position": _.later("Move {number} of {last}"),
    "previous": _.later("Previous"),
    "replay": _.later("Replay"),
    "rules": _.later("Rules"),
    "sending": _.later("Sending…"),
    "skip": _.later("Skip"),
    "table": _.later("The table"),
    "tap_marked": _.later("Tap one that is marked."),
    "watching": _.later("Watching"),
    "yes": _.later("Yes"),
    "your_turn": _.later("Your turn"),
}


def page_words() -> dict[str, str]:
    return {"language": current().replace("_", "-"), **{name: _(text) for name, text in WORDS.items()}}
