"""What screens ask of a run or an account, answered in words made from the real numbers."""
