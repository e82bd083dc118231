"""The six idle systems."""
