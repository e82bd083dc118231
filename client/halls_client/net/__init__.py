"""Connecting and predicting, with no window: what the game's screens and every bot stand on."""
