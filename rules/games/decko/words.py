"""The game's own catalogue."""

from rules.words import Words

_ = Words("ui", "decko")
