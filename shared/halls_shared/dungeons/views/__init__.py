"""Questions that screens ask of a run or of progress. None changes anything."""
