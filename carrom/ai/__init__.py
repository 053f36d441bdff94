"""The computer players. The only package that imports numpy."""
