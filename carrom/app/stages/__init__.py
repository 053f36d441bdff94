"""What can be on the board: a match, practice or a replay."""
