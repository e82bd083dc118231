"""The Library, which is Lexicon Duel's home."""
