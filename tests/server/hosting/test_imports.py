"""An export can be forged, or come from other content. It is refused by name, or makes a sound account."""

import gzip
import json
import re
from contextlib import suppress

import pytest
from hypothesis import given

from halls_protocol import messages as m
from halls_server.keeping.importing import read_export
from halls_shared.contract import Command, Refused, Skill
from halls_shared.delve.progress import COMMANDS
from halls_shared.delve.town.verbs import VERBS
from halls_shared.registry import GAMES
from tests.support.community import HELM, Player
from tests.support.delve_home import fill_stash
from tests.support.forging import (
    EXPORT,
    EXTREMES,
    FORGERIES,
    an_hour_after_the_export,
    take_in_forgery,
    utmost,
)
from tests.support.fuzzing import GONE, edited, scratch, spliced, splices, trying, unless_refused
from tests.support.host import take_in
from tests.support.hurrying import hurry, start_own_run
from tests.support.testbed import Testbed

FILE = json.dumps({key: EXPORT[key] for key in ("format", "version", "name", "look", "progress")}).encode()
ORDERS = [
    Command(verb, *rest)
    for verb in (*VERBS, *COMMANDS)
    if verb != "start-afresh"
    for rest in ((), ("", (0,)), ("guard",))
]


def try_every_order(session):
    rules, progress = GAMES[0].progress_rules(session.content("delve")), session.progress("delve")
    for order in ORDERS:
        with suppress(Refused):
            rules.apply(progress, order, session.server_now_ms, 1)


@trying(40)
@given(FORGERIES)
def test_a_fuzzed_export_is_refused_or_its_account_plays_every_game(forgery):
    plays_every_game(forgery)


@pytest.mark.parametrize("extreme", EXTREMES)
def test_the_utmost_that_is_let_in_plays_every_game(extreme):
    assert plays_every_game(utmost(*EXTREMES[extreme]))


def plays_every_game(forgery):
    """False if it is refused."""
    with scratch() as folder:
        testbed = Testbed(folder, games=GAMES, paced=False)
        if session := take_in_forgery(testbed, forgery):
            try_every_order(session)
            for game in GAMES:
                run = hurry(testbed, testbed.wait(start_own_run(session, game), 5), Skill.CASUAL, 4)
                testbed.wait(session.abandon(run), 5)
                assert run.result.steps == 4
            for request in (m.GetPlayer("Ada"), m.ExportAccount()):
                testbed.wait(session.ask(request), 5)
        assert session or not testbed.rows("SELECT * FROM accounts WHERE name = 'Ada'")
        assert testbed.faults() == []
        testbed.kill_server()
        return session is not None


@trying(50)
@given(splices(len(FILE)))
def test_fuzzed_bytes_are_refused_or_read_as_an_export(damage):
    export = unless_refused(read_export, spliced(FILE, damage))
    assert export is None or export.progress


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("delve.settled_ms", 2**53, "`settled_ms` is in the future"),
        ("delve.seen_ms", 2**53, "`seen_ms` is in the future"),
        ("delve.key_day", 10**6, "`key_day` is in the future"),
        ("delve.town.clock_ms", 10**18, "`town.clock_ms` is in the future"),
        ("delve.prestige", 10**6, "`prestige` is over 10,000"),
        ("delve.record", 10**9, "`record` is over"),
        ("delve.records.kills", 2**63, "`records.kills` is out of range"),
        ("delve.upgrades.bunks", -1, "`upgrades.bunks` is out of range"),
        ("delve.perks", ["flight"], "`perks` has 'flight'"),
        ("delve.plan.gear", [], "`plan.gear`"),
        ("delve.stash.0.base", "spoon", "`stash` has an item with a kind"),
        ("delve.hero.kind", "bard", "`hero` has a class"),
        ("delve.graves.0.kind", "bard", "`graves` has 'bard'"),
        ("delve.legacies.0.rank", 10**9, "`legacies.rank` is over"),
        ("delve.town.orders.0.work", 0, "`town.orders`"),
        ("delve.town.finds", [{"kind": "gear"}], "`town.finds`"),
        ("arena.permanents", {"wings": 1}, "`permanents` has 'wings'"),
        ("arena.prestiges", -1, "`prestiges` is out of range"),
        ("lexicon.ascension", 99, "`ascension` is over"),
        ("lexicon.longest_word", "W" * 5000, "`longest_word` is too long"),
        ("dungeons.cleared", 101, "`cleared` is over 100"),
        ("dungeons.records.999", {}, "`records` has '999'"),
        ("dungeons.stock.bombs", GONE, "`stock`"),
        ("dungeons.stock.bombs", 5000, "`stock.bombs` is over"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_progress_that_no_play_could_make_is_refused_by_name(testbed, path, value, cause):
    keys = [int(key) if key == "0" else key for key in path.split(".")]
    an_hour_after_the_export(testbed)
    with pytest.raises(Refused, match=f"in {keys[0]}.*{re.escape(cause)}"):
        take_in(testbed, json.dumps(edited(EXPORT, [(("progress", *keys), value)])).encode(), "Ada")


@pytest.mark.parametrize(
    ("awards", "cause"),
    [
        ([("chess", "trophy", "mate")], "'chess', which is no game here"),
        ([("arena", "trophy", "moon")], "trophy 'moon'"),
        ([("arena", "cosmetic", str(number)) for number in range(1001)], "more than 1,000 honours"),
    ],
    ids=range(3),
)
def test_awards_that_this_server_could_not_give_are_refused(testbed, awards, cause):
    rows = [{"game": game, "kind": kind, "name": name, "amount": 1} for game, kind, name in awards]
    with pytest.raises(Refused, match=cause):
        take_in(testbed, json.dumps(EXPORT | {"awards": rows, "progress": {}}).encode(), "Ada")


def test_listed_goods_for_which_there_is_no_room_wait_at_the_post(testbed):
    ada = Player(testbed, "Ada")
    ada.lists(HELM)
    ada.edit(fill_stash)
    take_in(testbed, gzip.decompress(ada(m.ExportAccount()).data), "Bob")
    bob = Player(testbed, "Bob")
    [listing] = bob(m.GetOwnListings("delve")).listings
    assert (listing.status, bob.holds(HELM), testbed.faults()) == ("unclaimed", 0, [])
    bob.edit(lambda progress: progress.stash.clear())
    bob(m.CancelListing(listing.id))
    assert (bob.holds(HELM), testbed.faults()) == (1, [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (FILE.decode().encode("utf-16"), "save it as UTF-8"),
        (FILE.replace(b', "look"', b',\r\n\r\n,"look"'), r"damaged: .*\(line 3\)"),
        (FILE.replace(b'"fire"', b'"%s"' % (b"W" * 5000)), r"in arena.{,400}`\$.attuned`"),
    ],
    ids=range(3),
)
def test_a_file_that_an_editor_has_spoilt_is_refused_in_a_short_line(testbed, data, cause):
    an_hour_after_the_export(testbed)
    with pytest.raises(Refused, match=cause):
        take_in(testbed, data, "Ada")
