"""One module for each game. Each names its computer player `PLAYER`."""
