"""Each screen and dialog as a tree of nodes."""
