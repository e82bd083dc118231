"""The work behind the commands of `halls` that need no screen."""
