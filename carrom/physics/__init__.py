"""A stroke played out on the board. The only package that imports pymunk."""
