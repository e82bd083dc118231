"""Where a server is: `HOST:PORT`, or the invite `halls://HOST:PORT/FINGERPRINT`, which pins its identity."""

import re
from base64 import b32encode
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import urlsplit

from halls_shared.contract import Refused

DEFAULT_PORT = 7460
_SCHEME = "halls://"
_FINGERPRINT = re.compile(r"[a-z2-7]{52}")
_HOST = re.compile(r"[\w.:%-]{1,253}")
_PASTED_WRAPPING = " \t\r\n\ufeff\u00a0<>\"'`."


def fingerprint_of(certificate_der: bytes) -> str:
    """The SHA-256 of a certificate, in base 32 so that case does not matter."""
    return b32encode(sha256(certificate_der).digest()).decode().rstrip("=").lower()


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
        if fingerprint and not _FINGERPRINT.fullmatch(fingerprint):
            raise Refused("The end of that invite is cut short or mistyped: copy the whole of it.")
        return cls(host, port or default_port, fingerprint or None)

    @property
    def place(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def invite(self) -> str:
        return f"{_SCHEME}{self.place}" + (f"/{self.fingerprint}" if self.fingerprint else "")
