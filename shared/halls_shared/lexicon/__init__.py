"""Lexicon Duel: a roguelike in which the deck is letters and the attacks are words."""
