"""What joins the four games: people, chat, guilds, the trading post, seasons, and one's own account."""
