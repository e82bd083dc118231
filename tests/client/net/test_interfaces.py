"""Which of this machine's addresses friends are given."""

import sys
from ipaddress import IPv4Address

import pytest

from halls_client.net import interfaces


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.20", "192.168.1.20"),
        ("203.0.113.9 172.17.0.1 10.0.0.5", "10.0.0.5"),
        ("127.0.0.1 203.0.113.9", "203.0.113.9"),
        ("127.0.1.1 169.254.3.4", None),
    ],
)
def test_a_home_network_comes_first(addresses, chosen):
    assert interfaces.likeliest(map(IPv4Address, addresses.split())) == chosen


@pytest.mark.skipif(sys.platform == "win32", reason="Windows leaves loopback out")
def test_the_systems_own_list_is_read():
    assert IPv4Address("127.0.0.1") in interfaces._addresses()
