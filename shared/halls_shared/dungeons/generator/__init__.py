"""From a seed to a dungeon: its plan, its maze of rooms, and what stands in each."""
