"""Where cosmetics are tried on and worn."""
