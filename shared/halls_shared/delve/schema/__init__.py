"""The shape and bounds of the JSON files in `content`."""
