"""The client: the window, the commands and the library under both. Only `halls_client.api` is public."""
