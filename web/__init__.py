"""The live table: the same matches and pictures, in a browser. Nothing here names a game."""
