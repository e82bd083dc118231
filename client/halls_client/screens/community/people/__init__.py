"""Who is online, friends and mutes."""
