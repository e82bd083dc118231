"""The season's reward track, and the archive of seasons."""
