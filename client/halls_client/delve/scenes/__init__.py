"""The widgets of each decision that a run waits for."""
