"""The rules that the server and every client run: pure functions of a header and a list of inputs."""

__version__ = "1.0.0"
