"""The Arena's bots."""
