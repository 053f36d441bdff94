"""Puzzles: what one is, how one is set and solved, and the course and the daily ones."""
