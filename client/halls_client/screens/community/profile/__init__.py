"""A player's profile, and their say over their own account."""
