"""All that is drawn of the room that the hero is in."""
