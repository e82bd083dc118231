"""Several servers as one game. PostgreSQL does the coordinating, and no node talks to another."""
