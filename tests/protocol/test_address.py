import pytest

from halls_protocol.address import Address
from halls_shared.contract import Refused

PRINT = "p3k7" * 13
INVITE = f"halls://play.example:7000/{PRINT}"


@pytest.mark.parametrize(
    "text", [INVITE, INVITE.upper(), f"\ufeff  {INVITE}\r\n", f"<{INVITE}>.", f'"{INVITE}/"', INVITE[8:]]
)
def test_an_invite_is_read_however_it_was_pasted(text):
    assert Address.parse(text) == Address("play.example", 7000, PRINT)
    assert Address.parse(text).invite == INVITE


@pytest.mark.parametrize(
    ("text", "place"),
    [("Play.Example", "play.example:7460"), ("127.0.0.1:9", "127.0.0.1:9"), ("[::1]:9", "[::1]:9")],
)
def test_a_bare_address_has_no_fingerprint(text, place):
    assert (Address.parse(text).place, Address.parse(text).fingerprint) == (place, None)


@pytest.mark.parametrize(
    "text", ["", ":7460", "host:port", "host:0", "host:70000", "two words", "http://host", "[::1", "a..b"]
)
def test_what_is_no_address_is_refused(text):
    with pytest.raises(Refused, match="is not an invite or HOST:PORT"):
        Address.parse(text)


def test_a_cut_invite_is_not_taken_for_a_bare_address():
    with pytest.raises(Refused, match="cut short"):
        Address.parse(INVITE[:-1])


def test_an_invite_may_carry_a_key_for_signing_up():
    invite = f"{INVITE}?key={'0f' * 12}"
    assert (Address.parse(f" {invite.upper()}.").key, Address.parse(invite).invite) == ("0f" * 12, invite)
    with pytest.raises(Refused, match="cut short"):
        Address.parse(invite[:-1])
