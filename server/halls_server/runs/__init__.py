"""Runs on the server: starting them, stepping and pacing them, and scoring them."""
