"""One package for each game. Each names its look `LOOK`, and gets a cog made from it."""
