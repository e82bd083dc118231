"""What happens in a tick."""
