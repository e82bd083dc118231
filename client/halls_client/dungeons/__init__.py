"""The Hundred Dungeons in the window."""
