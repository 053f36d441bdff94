"""Turns the game into plain values to draw, and maps the screen to the board."""
