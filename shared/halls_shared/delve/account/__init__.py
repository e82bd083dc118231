"""All of the account but its town: upgrades, the stash, prestige and what outlasts it."""
