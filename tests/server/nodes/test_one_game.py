"""Players on different nodes are in one game."""

from twisted.internet.defer import Deferred

from halls_client.net.race_room import RaceRoom
from halls_client.net.spectator import Spectator
from halls_protocol import messages as m
from halls_protocol.community import Channel, NoticeKind
from halls_protocol.records import RacePhase
from halls_server.bus import HALL_TOPIC, Spoken
from halls_shared.community.seasons import SEASON_MS
from halls_shared.contract import Skill
from tests.support.community import SWORD, guild_of
from tests.support.contests import attempt, begin, finish, lobby
from tests.support.host import Host
from tests.support.onlooking import catch_up
from tests.support.seasons import place
from tests.support.sprint import SPRINT


def news(player, kind):
    return [each for each in player.news if isinstance(each, kind)]


def test_a_score_on_one_node_reaches_those_who_follow_the_standings_on_another(cluster):
    ada, bob = cluster.players("Ada Bob")
    code = cluster.nodes[0].create_challenge(SPRINT)
    assert bob(m.GetStandings(code)).rows == ()
    attempt(ada.testbed, ada.session, code, 2)
    cluster.settle()
    assert [scored.standing.name for scored in news(bob, m.Scored)] == ["Ada"]
    assert [row.name for row in bob(m.GetStandings(code)).rows] == ["Ada"]


def test_racers_and_a_late_onlooker_see_each_other_across_nodes(cluster):
    ada, bob, cy = cluster.players("Ada Bob Cy")
    rooms = lobby(ada.testbed, ada.session, bob.session)
    runs = begin(ada.testbed, rooms)
    cluster.advance(5)
    for run, steps in zip(runs, (15, 45), strict=True):
        cluster.play(run, Skill.EXPERT, steps)
    cluster.advance(1)
    holders = cluster.nodes[0].rows("SELECT node FROM runs ORDER BY id")
    rooms.append(cluster.wait(RaceRoom.follow(cy.session, rooms[0].race.code)))
    cluster.advance(1.5)
    for room in rooms:
        assert [(each.racer.name, each.mark.progress) for each in room.places] == [("Bob", 3), ("Ada", 1)]
    assert cluster.nodes[0].rows("SELECT node FROM runs ORDER BY id") == holders
    for run in runs:
        finish(ada.testbed, run, well=False)
    cluster.settle()
    assert {room.phase for room in rooms} == {RacePhase.OVER}


def test_late_news_of_a_lobby_does_not_undo_the_start_of_its_race(cluster):
    ada, bob = cluster.players("Ada Bob")
    rooms = lobby(ada.testbed, ada.session, bob.session)
    cluster.settle()
    for room in rooms:
        Deferred.fromCoroutine(room.set_ready())
    cluster.advance(1)
    for player, room in zip((ada, bob), rooms, strict=True):
        phases = [changed.race.phase for changed in news(player, m.RaceChanged)]
        assert RacePhase.LOBBY not in phases[phases.index(RacePhase.RUNNING) :]
        assert room.phase is RacePhase.RUNNING


def test_racers_hear_of_a_start_whose_node_died_before_it_could_tell(cluster):
    ada, bob = cluster.players("Ada Bob")
    rooms = lobby(ada.testbed, ada.session, bob.session)
    cluster.wait(rooms[0].set_ready())
    cluster.settle()
    bob.testbed.services.bus.forward = lambda *_: None
    cluster.wait(rooms[1].set_ready())
    bob.testbed.kill_server()
    assert rooms[0].phase is RacePhase.LOBBY
    cluster.until(lambda: rooms[0].phase is RacePhase.RUNNING, limit_s=6)


def test_a_spectator_follows_a_run_on_another_node_and_then_onto_its_own(cluster):
    ada, bob = cluster.players("Ada Bob")
    run = cluster.wait(ada.session.start_run("sprint", "jog"))
    cluster.play(run, Skill.EXPERT, 20)
    spectator = cluster.wait(Spectator.join(bob.session, run.run_id))
    for node in (*cluster.nodes, ada.testbed):
        cluster.send(ada, node)
        cluster.play(run, Skill.EXPERT, 30)
        cluster.until(lambda: not run.unconfirmed)
        cluster.settle()
        assert (catch_up(spectator), spectator.playback.simulation.digest()) == (
            None,
            run.simulation.digest(),
        )
    result = finish(ada.testbed, run, well=False)
    cluster.settle()
    assert spectator.result.digest == result.digest


def test_the_inputs_of_a_run_that_nobody_watches_stay_on_its_node(cluster):
    [ada] = cluster.players("Ada")
    run, forwarded = cluster.wait(ada.session.start_run("sprint", "jog")), []
    ada.testbed.services.bus.forward = lambda *post: forwarded.append(post)
    cluster.play(run, Skill.EXPERT, 60)
    assert (run.simulation.steps > run.unconfirmed, forwarded) == (True, [])


def test_chat_mutes_and_guilds_cross_nodes(cluster):
    ada, bob, cy, dee = everyone = cluster.players("Ada Bob Cy Dee")
    guild_of(ada, bob)
    dee(m.SetMuted("Ada"))
    for player in everyone:
        player(m.GetChat(Channel.HALL))
    for line in ("Hello", "Hello"):
        ada(m.Say(Channel.HALL, line))
    ada(m.Say(Channel.GUILD, "Just us"))
    cluster.settle()
    assert [player.heard() for player in (bob, cy, dee)] == [["Hello", "Hello", "Just us"], ["Hello"] * 2, []]


def test_news_that_is_longer_than_a_notification_arrives_whole(cluster):
    ada, bob = cluster.players("Ada Bob")
    ada(m.GetChat(Channel.HALL))
    ada(m.Say(Channel.HALL, "Hello"))
    cluster.settle()
    long, heard = Spoken(news(ada, m.Said)[0], frozenset(range(20_000))), []
    bob.testbed.services.bus.subscribe(HALL_TOPIC, heard.append)
    ada.testbed.services.bus.publish(HALL_TOPIC, long)
    cluster.settle()
    assert heard == [long]


def test_all_nodes_list_who_is_online_and_forget_those_of_a_dead_one(cluster):
    ada, bob = cluster.players("Ada Bob")
    assert [person.name for person in ada(m.ListOnline()).people] == ["Ada", "Bob"]
    bob.testbed.kill_server()
    cluster.advance(5)
    assert [person.name for person in ada(m.ListOnline()).people] == ["Ada"]


def test_a_seller_on_another_node_is_paid_and_told_at_once(cluster):
    ada, bob = cluster.players("Ada Bob")
    listing = ada.lists(price=100)
    before = ada.holds("gold")
    bob.gets("gold", 100)(m.BuyListing(listing))
    cluster.settle()
    assert (bob.holds(SWORD), ada.session.progress("delve").gold) == (1, ada.holds("gold"))
    assert ada.holds("gold") > before and ada.notices[0][0] == NoticeKind.SOLD
    assert bob.testbed.faults() == []


def test_a_day_and_a_season_turn_once_for_all_nodes(cluster):
    ada, bob = cluster.players("Ada Bob")
    place(ada.testbed, "sprint", ada.session, bob.session)
    ada.testbed.skip(SEASON_MS / 1000)
    cluster.advance(11)
    assert ada.testbed.rows("SELECT number FROM seasons ORDER BY 1") == [(1,), (2,)]
    assert ada.testbed.rows("SELECT DISTINCT amount FROM awards") == [(1,)]
    assert [len(news(player, m.SeasonTurned)) for player in (ada, bob)] == [1, 1]
    dailies = [cluster.wait(player.session.start_run("delve", "daily")) for player in (ada, bob)]
    assert dailies[0].challenge == dailies[1].challenge


def test_the_hosts_rulings_reach_players_on_every_node(cluster, monkeypatch):
    ada, bob = everyone = cluster.players("Ada Bob")
    code = ada.testbed.create_challenge(SPRINT)
    runs = [cluster.wait(player.session.enter_challenge(code)) for player in everyone]
    for run in runs:
        cluster.play(run, Skill.EXPERT, 20)
    cluster.settle()
    Host(ada.testbed, monkeypatch).json("close", code)
    cluster.until(lambda: all(run.result for run in runs), limit_s=6)
    assert [run.result.steps for run in runs] == [20, 20]
    for name in ("Ada", "Bob"):
        Host(ada.testbed, monkeypatch, "account").json("ban", name)
    cluster.until(lambda: ada.session.failure and bob.session.failure, limit_s=6)
