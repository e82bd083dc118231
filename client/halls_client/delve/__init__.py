"""The Delve's screens: the town and the run."""
