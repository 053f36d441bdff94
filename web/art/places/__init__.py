"""The surroundings of the eight tables, seen from above."""
