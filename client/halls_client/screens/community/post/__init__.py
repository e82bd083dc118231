"""The trading post: buying, selling, and one's own listings."""
