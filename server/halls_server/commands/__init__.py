"""The commands of `halls-server` that are not in `cli.py`, and what they share."""
