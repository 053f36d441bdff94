"""The game as a state that input and time change: stages, dialogs and actions."""
