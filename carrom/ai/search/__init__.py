"""Finding strokes, playing them out, and choosing one."""
