"""The Hundred Dungeons: top-down action through generated dungeons, at 30 ticks a second."""
