"""Sound effects and music, synthesised on first launch and played by name."""
