"""Reading a request's address, which may hold anything."""

from http import HTTPStatus
from urllib.parse import quote, unquote_to_bytes, urlencode

from halls_server.web.replies import Problem

MAX_TARGET_BYTES = 1024
"""Room for the longest name twice, with every letter escaped as twelve bytes."""
MAX_OFFSET = 1_000_000
_KNOWN_KEYS = ("game", "offset", "limit", "player", "code", "name", "season")


def unescaped(escaped: str) -> str:
    """Without stray spaces."""
    try:
        return unquote_to_bytes(escaped.encode("latin-1")).decode().strip()
    except UnicodeDecodeError:
        raise Problem(HTTPStatus.BAD_REQUEST, "The address is not UTF-8.") from None


def whole_number(text: str, what: str, least: int, most: int) -> int:
    if not (text.isdecimal() and least <= int(text) <= most):
        raise Problem(HTTPStatus.BAD_REQUEST, f"{what} must be a whole number from {least:,} to {most:,}.")
    return int(text)


class Query:
    def __init__(self, target: bytes) -> None:
        if len(target) > MAX_TARGET_BYTES:
            raise Problem(
                HTTPStatus.REQUEST_URI_TOO_LONG, f"An address has at most {MAX_TARGET_BYTES:,} bytes."
            )
        path, _, options = target.decode("latin-1").partition("?")
        self.path = path.removesuffix("/")
        """Still escaped, since a name may hold a slash."""
        pairs = (pair.partition("=") for pair in options.replace("+", " ").split("&"))
        self._values = {
            key.lower(): unescaped(value) for key, _, value in pairs if key.lower() in _KNOWN_KEYS
        }

    def text(self, key: str) -> str:
        return self._values.get(key, "")

    @property
    def offset(self) -> int:
        return whole_number(self.text("offset") or "0", "The offset", 0, MAX_OFFSET)

    @property
    def season(self) -> int:
        return whole_number(self.text("season") or "0", "The season", 0, MAX_OFFSET)

    def limit(self, most: int) -> int:
        return whole_number(self.text("limit") or str(most), "The limit", 1, most)

    def at(self, offset: int) -> str:
        """The same list from another offset, and so no longer around a player."""
        kept = {key: self.text(key) for key in ("game", "season", "limit")} | {"offset": offset}
        options = urlencode({key: value for key, value in kept.items() if value})
        path = quote(self.path or "/", safe="/%", encoding="latin-1")
        return f"{path}?{options}".removesuffix("?")
