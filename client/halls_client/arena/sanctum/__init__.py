"""The Sanctum, which is the Arena's home screen, and the celebration of a prestige."""
