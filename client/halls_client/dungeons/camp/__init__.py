"""The Hundred Dungeons outside a run: the title, the grid, the pedlar and the ending."""
