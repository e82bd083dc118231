"""What the account has been told, and how it hears of more."""
