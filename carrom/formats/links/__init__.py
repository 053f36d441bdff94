"""Strokes, layouts and boards in an address's fragment. docs/formats.md describes the format."""
