"""`halls.toml`: what it sets, and what a host is told of a mistake."""

import json
import re
import tomllib

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from hypothesis import given
from msgspec import to_builtins
from msgspec.structs import replace

from halls_protocol import messages as m
from halls_protocol.address import Address
from halls_protocol.errors import Failure
from halls_protocol.home import Beacon, Home
from halls_server.config import Config, read_config, template
from halls_server.identity import Identity
from halls_server.store import admission, facts
from halls_server.store.facts import Fact
from halls_server.world import World
from halls_shared.contract import Refused
from tests.support.browser import Browser
from tests.support.fuzzing import edited, edits, scratch, spliced, splices, trying, unless_refused
from tests.support.host import Host
from tests.support.testbed import ADDRESS, PASSWORD, Testbed


@pytest.fixture
def read(tmp_path):
    def reading(text):
        (tmp_path / "halls.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_config(tmp_path / "halls.toml")

    return reading


def test_the_commented_file_shows_every_setting_at_its_default(read):
    uncommented = re.sub(r"(?m)^# (?=\w+ = )", "", template().decode())
    shown, default = tomllib.loads(uncommented), Config()
    assert read(template()) == default
    assert read(uncommented) == replace(default, network=replace(default.network, web_port=7461))
    assert shown | {"network": shown["network"] | {"web_port": None}} == to_builtins(default)


def test_a_file_as_windows_saves_it_and_as_people_type_it_works_like_the_clean_form(read):
    clean = read('name = "Zoë’s Keep"\nsign_up = "invite-only"\n[network]\nport = 7000\n')
    assert (
        read('\ufeffName = " Zoë’s  Keep "\r\nSign-Up = "Invite only "\r\n[Network]\r\n port = "7000"\r\n')
        == clean
    )
    assert (clean.name, clean.sign_up, clean.network.port) == ("Zoë’s Keep", "invite-only", 7000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "[limits]\nconections = 5",
            "no setting `limits.conections`. Did you mean `connections`, under [limits]?",
        ),
        ("[log]\nname = 'Keep'", "Did you mean `name`, above the first heading?"),
        ("limits.connections = 0", "`limits.connections` is wrong: Expected `int` >= 1"),
        ("network.port = 'many'", "`network.port` is wrong"),
        ("backups.every_hours = nan", "`backups.every_hours` is wrong"),
        ("network = 5", "`network` is wrong"),
        ("sign_up = 'closed'", "`sign_up` is one of open, invite-only, and not 'closed'"),
        ("name = ''", "`name`: A name has 1 to 40"),
        ("name = 'a'\nNAME = 'b'", "`name` is set twice"),
        (
            'content = "C:\\temp"',
            "`content` is wrong: it holds a control character. Put a Windows path in single",
        ),
        ("\n\nname = Keep", "The line is: name = Keep"),
        ("network.advertise = 'two words'", "`network.advertise`:"),
        ("network.key = 'a.pem'", "`network.certificate` and `network.key` are given together"),
        ("version = 2\ndragons = 1", "later release"),
        ("name = 'Keep'".encode("utf-16"), "not UTF-8"),
        ("#" * 70_000, "over the limit"),
        ("a = " + "[" * 5000, "recursion"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_named(read, text, cause):
    with pytest.raises(Refused, match=f"halls.toml: .*{re.escape(cause)}"):
        read(text)


def test_the_name_and_the_message_reach_players_and_pages_as_text(testbed):
    testbed.configure('name = "The <Keep>"\nmessage_of_the_day = """Races at\n eight & after"""')
    greeting = testbed.raw().last(m.Greeting)
    assert (greeting.name, greeting.message_of_the_day) == ("The <Keep>", "Races at eight & after")
    assert "The <Keep> Races at eight & after" in Browser(testbed).get("/").text


def test_a_content_folder_that_is_named_is_used_and_must_be_there(testbed, tmp_path):
    with pytest.raises(Refused, match=r"`content` names .*mods, which is no folder"):
        testbed.configure("content = 'mods'")
    (folder := testbed.world.home.root / "mods" / "sprint").mkdir(parents=True)
    (folder / "balance.json").write_text("[")
    with pytest.raises(Refused, match=r"balance\.json"):
        testbed.world.content()


def test_only_the_present_invite_signs_up_on_an_invite_only_server(testbed, monkeypatch):
    def join(name, key):
        address = Address(ADDRESS.host, key=key)
        testbed.wait(testbed.device(name).log_in(address, name, PASSWORD, sign_up=True).ready())

    testbed.configure("sign_up = 'invite-only'")
    with testbed.database.transaction() as tx:
        first = Address(ADDRESS.host, key=admission.sign_up_key(tx))
        facts.put(tx, Fact.INVITE, first.invite)
    testbed.world.home.write_beacon(Beacon(ADDRESS, first.invite, "testbed", "secret", False))
    with pytest.raises(Failure, match="invite-only"):
        join("Ada", None)
    join("Ada", first.key)
    host = Host(testbed, monkeypatch, "invite")
    second = Address.parse(host.json("--renew")["invite"])
    assert host.json()["invite"] == testbed.world.home.read_beacon().invite == second.invite != first.invite
    with pytest.raises(Failure, match="out of date"):
        join("Bob", first.key)
    join("Bob", second.key)
    join("Ada", None)


def test_a_hosts_own_certificate_keeps_its_fingerprint_through_a_renewal(tmp_path):
    made, other = (World(Home(tmp_path / name)) for name in ("made", "other"))
    fingerprint, _ = Identity(made).fingerprint, Identity(other)
    pem = made.identity_file.read_bytes()
    old, key = x509.load_pem_x509_certificate(pem), serialization.load_pem_private_key(pem, None)
    renewed = x509.CertificateBuilder(
        old.issuer, old.subject, key.public_key(), 2, old.not_valid_before_utc, old.not_valid_after_utc
    ).sign(key, hashes.SHA256())
    (tmp_path / "chain.pem").write_bytes(renewed.public_bytes(serialization.Encoding.PEM))

    def with_key(name):
        (tmp_path / "halls.toml").write_text(
            f"[network]\ncertificate = 'chain.pem'\nkey = '{name}/identity.pem'"
        )
        return Identity(World(Home(tmp_path)))

    assert with_key("made").fingerprint == fingerprint
    for name, cause in (("other", "not that certificate's"), ("missing", "No such file")):
        with pytest.raises(Refused, match=f"`network.key`.*{cause}"):
            with_key(name)


def as_toml(table, prefix=""):
    return "".join(
        as_toml(value, f"{prefix}{key}.")
        if isinstance(value, dict)
        else f"{prefix}{key or '_'} = {json.dumps(value)}\n"
        for key, value in table.items()
        if value is not None
    )


@trying(20)
@given(edits(to_builtins(Config())), splices(len(as_toml(to_builtins(Config())))))
def test_fuzzed_settings_are_refused_or_a_server_runs_on_them(changes, damage):
    default = to_builtins(Config())
    for data in (as_toml(edited(default, changes)).encode(), spliced(as_toml(default).encode(), damage)):
        with scratch() as folder:
            (world := World(Home(folder / "server"))).home.create()
            world.config_file.write_bytes(data)
            if unless_refused(world.content):
                testbed = Testbed(folder / "running")
                testbed.world.config_file.write_bytes(data)
                testbed.restart_server()
                assert testbed.raw().last(m.Greeting).name == world.config.name
                testbed.kill_server()
