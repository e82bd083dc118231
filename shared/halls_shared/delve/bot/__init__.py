"""The bots. The idle one is also auto-play. None flees or takes a portal: each plays until it dies."""
