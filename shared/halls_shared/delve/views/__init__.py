"""Pure queries for screens, which hold no rules of their own. Nothing here changes a state."""
