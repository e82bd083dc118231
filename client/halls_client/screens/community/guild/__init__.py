"""Finding a guild, and life in one."""
