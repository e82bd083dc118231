"""The hall's chat and the guild's."""
