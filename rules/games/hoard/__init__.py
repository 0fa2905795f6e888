"""Hoard: save items in secret, from a display that rivals can steal from."""

from rules.games.hoard.game import Hoard

GAME = Hoard()
