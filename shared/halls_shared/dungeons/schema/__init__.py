"""What the content files may hold."""
