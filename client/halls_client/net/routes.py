"""Ways to reach a server, and to know that what answered is the one meant."""

from collections.abc import AsyncGenerator
from typing import Any, Protocol

from twisted.internet.endpoints import HostnameEndpoint, wrapClientTLS
from twisted.internet.ssl import CertificateOptions

from halls_client.net.profile import Profile
from halls_protocol.address import Address, is_loopback
from halls_protocol.errors import Code, Failure
from halls_protocol.limits import SILENCE_LIMIT_S
from halls_protocol.messages import Credentials


class Route(Protocol):
    label: str
    """What to call the server in a sentence."""

    def endpoints(self) -> AsyncGenerator[Any, None]:
        """Twisted client endpoints to try in turn, for one attempt to connect."""

    def identify(self, certificate: str | None, claimed: str) -> str:
        """The server's identity. Raises `Failure` if it is the wrong one; no secret has been sent yet."""

    def credentials(self) -> Credentials | None:
        """The first login. None stays anonymous."""


def endpoint(reactor: Any, address: Address, tls: bool) -> Any:
    plain: Any = HostnameEndpoint(reactor, address.host, address.port, timeout=SILENCE_LIMIT_S)
    # No authority vouches for a server's own certificate: `Route.identify` checks its fingerprint.
    options: Any = CertificateOptions(verify=False)
    return wrapClientTLS(options, plain, reactor) if tls else plain


def plain_identity(claimed: str) -> str:
    """Without TLS a fingerprint is only a claim, and must not unlock the logins saved under the real one."""
    return "local-" + "".join(filter(str.isalnum, claimed))


class RemoteRoute:
    """To an address. An invite pins the certificate, and a bare address pins the first that it sees."""

    def __init__(
        self,
        reactor: Any,
        address: Address,
        profile: Profile,
        credentials: Credentials | None = None,
        identity: str | None = None,
    ) -> None:
        self.label = address.place
        self._reactor = reactor
        self._address = address
        self._profile = profile
        self._credentials = credentials
        self._identity = identity
        self._is_local = is_loopback(address.host) and not address.fingerprint

    async def endpoints(self) -> AsyncGenerator[Any, None]:
        # Only on loopback may a server do without TLS, and a bare address does not say whether it does.
        if self._is_local:
            yield endpoint(self._reactor, self._address, tls=False)
        yield endpoint(self._reactor, self._address, tls=True)

    def identify(self, certificate: str | None, claimed: str) -> str:
        identity = certificate or plain_identity(claimed)
        pinned = (self._address.fingerprint or self._profile.pinned(self._address)) if certificate else None
        if (self._identity or pinned or identity) != identity:
            raise Failure(
                Code.CERTIFICATE,
                f"The certificate of {self.label} is not the one expected, so nothing was sent to it. "
                "If the host has set the server up anew, join with a fresh invite.",
            )
        if certificate:
            self._profile.pin(self._address, certificate)
        self._identity = identity
        return identity

    def credentials(self) -> Credentials | None:
        return self._credentials
