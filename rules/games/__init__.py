"""One package for each game. Each names its rules `GAME`."""
