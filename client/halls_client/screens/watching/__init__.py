"""Replays and spectating: the viewer, and the lists that lead to it."""
