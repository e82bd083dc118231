"""The rules of what the four games share: guilds, the trading post, seasons and cosmetics."""
