"""Play with a friend who is far away: the ways in, and a live room."""
