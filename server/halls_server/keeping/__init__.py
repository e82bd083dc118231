"""Keeping a world safe: backups, their schedule, and accounts as files."""
