"""The rules of a run. `tick.py` is the table of contents."""
