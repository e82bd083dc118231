"""The profile, changing a password, exporting and deleting, and what no other account can do or see."""

import gzip
import json
from itertools import product

import msgspec
import pytest

from halls_client.net.profile import SavedLogin
from halls_protocol import messages as m
from halls_protocol.community import Channel, Circle, ListingOrder
from halls_protocol.errors import Code, Failure
from halls_shared.community.cosmetics import Slot
from halls_shared.community.guilds import Role
from halls_shared.contract import Command, Skill
from halls_shared.delve.game import DELVE
from tests.support.community import HELM, SWORD, Player, befriend, guild_of, players
from tests.support.contests import attempt, begin, finish, leave_ghost, lobby, shorten
from tests.support.sprint import SPRINT
from tests.support.testbed import ADDRESS, PASSWORD, Testbed

REQUESTS = [
    kind
    for kind in vars(m).values()
    if isinstance(kind, type) and issubclass(kind, m.Request) and kind is not m.Request
]
PUBLIC = {
    *(
        m.ListChallenges,
        m.GetStandings,
        m.GetRace,
        m.ListRaces,
        m.GetLadder,
        m.GetHistory,
        m.GetPlayer,
        m.StopSpectating,
    ),
    *(m.GetGuildStandings, m.GetSeason, m.GetSeasonArchive, m.FindBoard, m.ListFixedBoards),
}
SECRET = "Nightjar"


def logs_in(testbed, name, password):
    return testbed.wait(testbed.device("other").log_in(ADDRESS, name, password).ready()) is None


def busy_account(testbed):
    """Quillon has done something of every kind, and Bob has met it."""
    shorten(testbed)
    own, bob = players(testbed, "Quillon Bob")
    befriend(own, bob)
    guild_of(own, bob)
    leave_ghost(testbed, own.session)
    finish(testbed, testbed.wait(bob.session.start_match("sprint")))
    attempt(testbed, own.session, testbed.create_challenge(SPRINT), 2)
    own(m.MakeChallenge("sprint", 10**6))
    bob.gets("gold", 500)(m.BuyListing(own.lists(HELM)))
    own.lists()
    for channel in Channel:
        own(m.Say(channel, "Quillon was here"))
    return own, bob


def test_a_profile_has_records_and_honours_from_every_hall(testbed):
    own, bob = busy_account(testbed)
    own.edit(lambda progress: setattr(progress.records, "deepest_floor", 31))
    record = bob(m.GetPlayer("quillon")).player
    assert all(record.records[game] for game in ("delve", "arena", "dungeons", "lexicon"))
    assert (record.records["delve"][0].value, record.guild) == (31, "Lantern Bearers")
    assert [(honour.game, honour.name) for honour in record.honours] == [("sprint", "first-rock")]


def test_a_new_password_needs_the_old_one_and_ends_every_other_saved_login(testbed):
    elsewhere = Player(testbed, "Ada", device="library").session.welcome
    ada = Player(testbed, "Ada")
    ada.is_refused(m.ChangePassword("guess", "battery staple"), "not your password")
    ada.is_refused(m.ChangePassword(PASSWORD, "short"), "8 to 256")
    ada(m.ChangePassword(PASSWORD, "battery staple"))
    testbed.restart_server()
    assert ada(m.GetPersona())
    with pytest.raises(Failure, match="no longer valid"):
        testbed.wait(
            testbed.device("library").resume(SavedLogin("testbed", ADDRESS, "Ada", elsewhere.token)).ready()
        )
    with pytest.raises(Failure, match="Wrong password"):
        logs_in(testbed, "Ada", PASSWORD)
    assert logs_in(testbed, "Ada", "battery staple")


def test_guessing_at_the_password_from_a_saved_login_is_slowed(testbed):
    ada = Player(testbed, "Ada")
    for _ in range(5):
        ada.is_refused(m.DeleteAccount("Ada", "guess"), "not your password")
    ada.is_refused(m.ChangePassword(PASSWORD, "battery staple"), "Too many tries")


def test_the_solo_player_can_set_a_first_password_and_can_start_over(testbed):
    solo = testbed.device("home").solo()
    testbed.wait(solo.ready())
    assert not solo.persona.has_password
    testbed.wait(solo.ask(m.ChangePassword("", PASSWORD)))
    assert solo.persona.has_password
    testbed.wait(solo.ask(m.DeleteAccount("adventurer", PASSWORD)))
    testbed.wait((fresh := testbed.device("home").solo()).ready())
    assert (fresh.welcome.name, fresh.welcome.account_id) == ("Adventurer", 2)


def test_an_export_holds_the_account_and_no_secret(testbed):
    own, _ = busy_account(testbed)
    text = gzip.decompress(own(m.ExportAccount()).data).decode()
    export = json.loads(text)
    assert (export["format"], export["version"], export["name"]) == ("halls-of-ruin-account", 1, "Quillon")
    assert set(export["progress"]) == {"delve", "arena", "dungeons", "lexicon", "sprint"}
    assert all(
        export[part] for part in ("runs", "awards", "ratings", "friends_asked", "chat", "listings", "ledger")
    )
    assert "argon" not in text and own.session.welcome.token not in text


def test_a_deleted_account_leaves_no_name_and_spoils_nothing_of_others(testbed):
    own, bob = busy_account(testbed)
    leave_ghost(testbed, own.session)
    match = testbed.wait(bob.session.start_match("sprint"))
    rooms = lobby(testbed, own.session, bob.session)
    _, bobs_race = begin(testbed, rooms)
    testbed.play(testbed.wait(own.session.start_run("sprint", "jog")), Skill.EXPERT, 10)
    own.is_refused(m.DeleteAccount("Bob", PASSWORD), "Type your name")
    own(m.DeleteAccount(" quillon ", PASSWORD))
    testbed.advance(6)
    assert "deleted" in str(own.session.failure)
    assert finish(testbed, match).match.rating is None and finish(testbed, bobs_race).rank == 1
    assert "quillon" not in testbed.everything().lower()
    assert (bob.holds(HELM), bob(m.SearchListings("delve")).listings, bob(m.ListFriends()).people) == (
        1,
        (),
        (),
    )
    assert all(bob(m.GetReplay(run.run_id)) for run in bob(m.GetHistory()).runs)
    assert [row.name for row in bob(m.GetLadder("sprint")).rows if not row.is_bot] == ["Bob"]
    bob.is_refused(m.GetPlayer("Departed player"), "Nobody here")
    assert testbed.faults() == []
    assert Player(testbed, "Quillon", device="new").persona.honours == ()


def attempts(kind, words):
    """The request with every combination of likely values."""
    choices = {
        "game": ["delve", "sprint"],
        "mode": ["trial"],
        "place": ["hill"],
        "holding": [SWORD],
        "command": [Command("buy", "boots")],
        "notices": [tuple(range(1, 20))],
        "channel": list(Channel),
        "among": list(Circle),
        "role": list(Role),
        "slot": [Slot.TITLE],
        "order": [ListingOrder.NEWEST],
        **dict.fromkeys(("name", "player", "guild", "code", "opponent"), words),
        **dict.fromkeys(("password", "old", "new", "text"), ("wrong password",)),
        **dict.fromkeys(("run_id", "from_run", "ghost", "letter", "up_to_letter", "listing"), range(1, 7)),
        **dict.fromkeys(("amount", "price", "level"), (1,)),
        "is_watchable": [False],
        "length_ms": [600_000],
    }
    fields = [field for field in msgspec.structs.fields(kind) if field.required or field.name in choices]
    for values in product(*(choices[field.name] for field in fields)):
        yield kind(**{field.name: value for field, value in zip(fields, values, strict=True)})


def send_everything(testbed, client, kinds, words):
    """The answer to each, by its request."""
    requests = [request for kind in kinds for request in attempts(kind, words)]
    for number, request in enumerate(requests, 1):
        client.send(msgspec.structs.replace(request, id=number))
        testbed.until(
            lambda number=number: (
                client.is_closed or any(getattr(each, "id", 0) == number for each in client.received[-9:])
            )
        )
    return [
        (requests[each.id - 1], each) for each in client.received if isinstance(each, m.Reply) and each.id
    ]


def test_without_a_login_only_what_is_public_is_answered(testbed):
    answers = send_everything(testbed, testbed.raw(), set(REQUESTS) - PUBLIC, ["Ada"])
    assert {type(request) for request, _ in answers} == set(REQUESTS) - PUBLIC
    assert {answer.code for _, answer in answers} == {Code.BAD_LOGIN}


def test_no_request_lets_a_stranger_change_or_read_what_is_anothers(tmp_path):
    testbed = Testbed(tmp_path, games=[DELVE, SPRINT], paced=False)
    own, bob = busy_account(testbed)
    own(m.Say(Channel.GUILD, SECRET))
    code = own(m.MakeChallenge("sprint", 10**6, SECRET, is_for_guild=True)).challenge.code
    attempt(testbed, own.session, code, 1)
    own.gets("gold", 987_654_321)
    testbed.wait(own.session.start_run("sprint", "jog"))
    own(m.SetMuted("Bob"))
    for player in (own, bob):
        player.leaves()

    def belongings():
        tables = (
            "tokens",
            "progress",
            "awards",
            "ledger",
            "runs",
            "members",
            "friends",
            "mutes",
            "chat",
            "entries",
        )
        owned = [testbed.rows(f"SELECT * FROM {table} WHERE account_id = ?", own.id) for table in tables]
        return [
            *owned,
            testbed.rows("SELECT * FROM accounts WHERE id = ?", own.id),
            testbed.rows("SELECT * FROM listings WHERE seller_id = ?", own.id),
            testbed.rows("SELECT * FROM guilds WHERE id = 1"),
            testbed.rows("SELECT * FROM letters WHERE account_id = ? AND id = 1", own.id),
            testbed.rows("SELECT * FROM notices WHERE account_id = ? AND kind = 'sold'", own.id),
        ]

    before, stranger = belongings(), testbed.raw("Stranger")
    testbed.advance(0.2)
    answers = send_everything(testbed, stranger, REQUESTS, ["Quillon", "Lantern Bearers", code])
    assert {type(request) for request, _ in answers} == set(REQUESTS)
    assert all(before)
    assert belongings() == before
    heard = repr(
        [
            gzip.decompress(each.data) if isinstance(each, m.AccountFile) else each
            for each in stranger.received
        ]
    )
    assert not [
        secret for secret in (SECRET, "987654", "argon", own.session.welcome.token) if secret in heard
    ]
    assert Code.SERVER_FAULT not in [answer.code for _, answer in answers if isinstance(answer, m.Error)]
    testbed.kill_server()


def test_a_login_that_has_been_taken_over_can_change_nothing(testbed):
    for request in (
        m.Say(Channel.HALL, "Hi"),
        m.FoundGuild("Moths"),
        m.ExportAccount(),
        m.DeleteAccount("Ada", PASSWORD),
    ):
        raw = testbed.raw("Ada")
        testbed.advance(0.2)
        testbed.rows("UPDATE accounts SET epoch = epoch + 1")
        raw.send(msgspec.structs.replace(request, id=1))
        testbed.advance(0.2)
        assert raw.last(m.Error).code == Code.DISPLACED
