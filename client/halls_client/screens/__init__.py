"""The screens that belong to no one game, and the bases that games build their own on."""
