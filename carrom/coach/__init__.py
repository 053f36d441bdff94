"""Hints, and the reasons for a miss."""
