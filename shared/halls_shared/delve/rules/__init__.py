"""What each input does to a run."""
