"""Saves, links and progress codes, encoded and decoded. docs/formats.md describes them."""
