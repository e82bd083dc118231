"""The addresses that pages and data link to."""

from urllib.parse import quote, urlencode

API = "/api/v1"
STATIC = "/static/"


def challenge(code: str) -> str:
    return f"/challenges/{code}"


def ladder(game: str) -> str:
    return f"/ladders/{game}"


def player(name: str) -> str:
    """A browser would take the names `.` and `..` for steps in the path. A stray space keeps them names."""
    return "/players/" + quote(f" {name}" if name in (".", "..") else name, safe="")


def replay(run_id: int) -> str:
    return f"/runs/{run_id}/replay"


def with_options(address: str, **options: str | int) -> str:
    given = {key: value for key, value in options.items() if value}
    return f"{address}?{urlencode(given)}" if given else address


def data(address: str, suffix: str, **options: str | int) -> str:
    """Where a page's content is as `json` or `csv`."""
    return with_options(f"{API}{address}.{suffix}", **options)
