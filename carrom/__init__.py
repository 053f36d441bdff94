"""Carrom: the board, its physics, its rules and its rivals. Every module here is internal."""
