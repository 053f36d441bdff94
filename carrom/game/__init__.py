"""A game with no screen. The page, the engine and the arena all play through it."""
