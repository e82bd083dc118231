"""What moves during a run: the figures, and the playing back of the rules' events."""
