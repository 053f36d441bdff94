"""Every picture in the game, drawn on Canvas 2D: the board, its pieces and its surroundings."""
