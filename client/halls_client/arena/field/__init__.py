"""All that is drawn on the floor: a view of a state, its events and a fraction of a tick."""
