"""What the four games share: people, chat, guilds, the trading post, seasons, profiles and the wardrobe."""
