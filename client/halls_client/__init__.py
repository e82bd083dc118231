"""The client: a headless library for connecting and predicting, and the window built on it."""
