"""Each game's pacing targets, and the bot runs that measure them."""
