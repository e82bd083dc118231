"""The engine for several nodes. It needs the extra `postgres`, and is imported only when it is asked for."""
