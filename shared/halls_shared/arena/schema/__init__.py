"""The shape of the Arena's content pack."""
