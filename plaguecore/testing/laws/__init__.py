"""The seven laws, and the faults that a game can show."""
