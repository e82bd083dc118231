"""How what a player wears is drawn. None of it is known to the rules."""
