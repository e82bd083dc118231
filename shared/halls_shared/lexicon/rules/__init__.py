"""What a run does with each input."""
