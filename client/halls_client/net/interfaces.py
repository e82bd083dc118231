"""This machine's address on the local network, as the system knows it. Nothing is sent to find it."""

import socket
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""The likeliest first: the later ones are more often a VPN's or a container's."""
_SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921
_ADDRESS_IN_IFREQ = slice(20, 24)


def network_address() -> str | None:
    try:
        return likeliest(_addresses())
    except OSError:
        return None


def likeliest(addresses: Iterable[IPv4Address]) -> str | None:
    usable = [one for one in addresses if not (one.is_loopback or one.is_link_local)]
    best = min(usable, key=lambda one: [one not in network for network in _HOME_NETWORKS], default=None)
    return None if best is None else str(best)


def _addresses() -> Iterator[IPv4Address]:
    if sys.platform == "win32":
        # Windows answers for its own name from its list of adapters.
        yield from map(IPv4Address, socket.gethostbyname_ex(socket.gethostname())[2])
    else:
        import fcntl

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # It has no address.
                    answer = fcntl.ioctl(handle, _SIOCGIFADDR, name.encode().ljust(40, b"\0"))
                    yield IPv4Address(answer[_ADDRESS_IN_IFREQ])
