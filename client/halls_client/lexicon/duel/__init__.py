"""A duel as it is shown and played."""
