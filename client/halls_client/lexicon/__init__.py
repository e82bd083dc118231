"""Lexicon Duel in the window."""
