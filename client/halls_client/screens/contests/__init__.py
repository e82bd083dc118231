"""Challenges: finding them, making them, and their standings."""
