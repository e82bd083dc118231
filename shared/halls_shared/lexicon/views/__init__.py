"""Pure queries for screens. Each takes `rules.bind(state)`."""
