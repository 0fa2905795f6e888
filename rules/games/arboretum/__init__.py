"""Arboretum: plant paths of trees, and keep the cards that earn the right to score them."""

from rules.games.arboretum.game import Arboretum

GAME = Arboretum()
