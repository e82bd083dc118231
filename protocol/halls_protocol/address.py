"""Where a server is: `HOST:PORT`, or the invite `halls://HOST:PORT/FINGERPRINT`, which pins its identity.

The invite of a server that is not open to all ends in `?key=KEY`, with which one can sign up.
"""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from halls_shared.contract import Refused

DEFAULT_PORT = 7460
_SCHEME = "halls://"
_FINGERPRINT = re.compile(r"[a-z2-7]{52}")
_KEY = re.compile(r"key=([0-9a-f]{24})")
_HOST = re.compile(r"[\w.:%-]{1,253}")
_PASTED_WRAPPING = " \t\r\n\ufeff\u00a0<>\"'`."


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@dataclass(frozen=True)
class Address:
    host: str
    port: int = DEFAULT_PORT
    fingerprint: str | None = None
    key: str | None = None

    @classmethod
    def parse(cls, text: str, default_port: int = DEFAULT_PORT) -> "Address":
        bare = text.strip(_PASTED_WRAPPING).lower().removeprefix(_SCHEME)
        advice = f"{text.strip()[:80]!r} is not an invite or HOST:PORT."
        try:
            parts = urlsplit(f"//{bare}")
            host, port = parts.hostname or "", parts.port
            host.encode("idna")
        except ValueError as error:
            raise Refused(advice) from error
        if not _HOST.fullmatch(host) or port == 0 or "://" in bare:
            raise Refused(advice)
        fingerprint = parts.path.strip("/")
        key = _KEY.fullmatch(parts.query)
        if (fingerprint and not _FINGERPRINT.fullmatch(fingerprint)) or (parts.query and not key):
            raise Refused("The end of that invite is cut short or mistyped: copy the whole of it.")
        return cls(host, port or default_port, fingerprint or None, key[1] if key else None)

    @property
    def place(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def invite(self) -> str:
        pin, key = self.fingerprint and f"/{self.fingerprint}", self.key and f"?key={self.key}"
        return f"{_SCHEME}{self.place}{pin or ''}{key or ''}"
