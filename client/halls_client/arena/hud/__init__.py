"""The bars, the panel and the notices around the Arena's floor."""
