"""Proves a dungeon solvable from its tiles and doors, with no code of the generator, rules or bots."""
