"""Playing against ghosts: matches, ratings, duels and the house bots."""
