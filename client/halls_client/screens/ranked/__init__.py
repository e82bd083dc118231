"""Playing against ghosts: the ladder and its matches, duels, and the inbox."""
