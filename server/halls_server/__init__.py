"""The server: accounts, runs, challenges and the store behind them."""
