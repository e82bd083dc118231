"""The Delve's screens: the camp and the run."""
