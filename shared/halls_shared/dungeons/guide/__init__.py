"""What to do next, for the bots and for the hint."""
