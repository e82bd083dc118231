"""What several screens say when they cannot do as they are asked."""

NO_NAME = "Type a player's name first."
NO_CODE = "A code has six letters and digits, such as 4TQ-H8D."
NOT_OPEN_YET = "This challenge has not opened yet."
UNKNOWN_GAME = "This release cannot play that game: update Halls of Ruin."
NO_GAMES = "This release can play none of this server's games."
