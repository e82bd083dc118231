"""Live races, and the rivals that a run shows: ghosts and other racers."""
