"""Seating and scoring a tournament. A player is a number, and a lower one wins a tie that nothing else
breaks."""
