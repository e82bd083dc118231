"""Spellforge Arena in the window."""
