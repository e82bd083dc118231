"""Spellforge Arena: real-time rune combat."""
