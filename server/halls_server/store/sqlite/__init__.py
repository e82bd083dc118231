"""The default engine: one file, and one server."""
