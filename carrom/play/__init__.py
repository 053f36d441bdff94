"""The game under way: gestures, phases, the ladder, saves and links."""
