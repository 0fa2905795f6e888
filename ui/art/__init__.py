"""Pictures. A game describes one on a `Canvas`, and `paint` turns it into a PNG."""
