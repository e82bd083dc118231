"""The town above the Halls: its scene, and the screen of each building."""
