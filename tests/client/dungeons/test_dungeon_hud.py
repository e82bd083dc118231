"""What a run of the Hundred Dungeons tells its player, and how it takes a death, a restart and a rollback."""

import pytest

from halls_client.dungeons.hud import charting, minimap, top_bar
from halls_client.dungeons.hud.death import DeathScreen
from halls_client.dungeons.hud.hearts import paint_hearts
from halls_client.dungeons.hud.weapon_card import NewWeapon
from halls_client.dungeons.lead import Splits
from halls_client.net.ghost import Ghost
from halls_client.screens.races.rivalry import Sighting
from halls_client.ui import theme
from halls_protocol.records import TrackPoint
from halls_shared.contract import Mark
from halls_shared.dungeons.layout import ENTRANCE, Prize, Trial
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import TICKS_PER_SECOND, centre
from halls_shared.dungeons.views import hints
from tests.support.adventuring import Adventuring

pytestmark = pytest.mark.window


@pytest.fixture
def window(testbed):
    return Adventuring(testbed)


def clock(window):
    """Its digits are painted one by one, from the right."""
    lines = window._transcribe(window.screen.root.draw)
    return "".join(line.text for line in reversed(lines) if top_bar.CLOCK.contains(*line.rect.center))


def restart(window, testbed):
    testbed.until(lambda: not window.run.unconfirmed)
    window.app.close()
    again = Adventuring(testbed)
    again.app.play(again.session.open_runs[0])
    again.screen, again.run = again.top, again.top.run
    return again


@pytest.mark.parametrize(
    ("health", "most", "shown"),
    [(7, 12, "430"), (13, 13, "4444"), (13, 14, "4442"), (1, 120, "1" + "0" * 29), (150, 212, "2")],
)
def test_hearts_show_their_quarters_and_stay_large(driver, monkeypatch, health, most, shown):
    painter, pictures = driver.stage.painter, []
    monkeypatch.setattr(painter, "picture", lambda name, rect: pictures.append((name[-1], rect.width)))
    painter.transcript = []
    paint_hearts(painter, top_bar.HEARTS, health, most, 0)
    assert "".join(quarters for quarters, _ in pictures) == shown
    assert min(width for _, width in pictures) >= 19
    assert [line.text for line in painter.transcript] == ["37½", "/ 53"] * (most == 212)


def test_the_clock_counts_down_only_where_the_end_is_near_and_timed_runs_have_no_help(window):
    window.begin("trial", place="1")
    assert clock(window).startswith("0:00.")
    window.app.go_to_hub()
    window.testbed.wait(window.session.abandon(window.run))
    window.begin("wild")
    assert clock(window).startswith("9:59.")
    window.press("H", "F3")
    assert window.sees("There are no hints in a contest.")
    assert window.sees("F3 (invincible) works in practice only.")
    assert not (window.screen.hud.guide.hint or window.state.is_invincible or "Hint" in window.texts())
    window.press("M")
    assert window.sees("Paused. Scored where it stands in")
    assert window.audit() == []


def test_a_hint_is_offered_to_the_stuck_and_points_in_the_room_and_on_the_map(window, monkeypatch):
    monkeypatch.setattr(hints, "STUCK_TICKS", TICKS_PER_SECOND)
    window.practise(1)
    assert not window.sees("Stuck?")
    window.advance(0.7)
    window.click("Stuck? Take a hint")
    hint = window.screen.hud.guide.hint
    assert window.sees(hint.text)
    assert window.screen.room.pointer == hint.cell in [way.cell for way in window.bound.room.exits]
    window.press("M")
    assert window.sees("The hint's goal")


def test_a_hint_follows_each_push_and_the_rocks_can_be_put_back(window):
    window.practise(38)
    room, guide = window.visit(lambda room: room.trial is Trial.ROCKS), window.screen.hud.guide
    assert window.sees("Push each rock onto a plate.")
    window.press("H")
    first = guide.hint
    window.fly_until(lambda state: state.scene.tiles[first.cell] != Tile.ROCK)
    assert guide.hint not in (first, None)
    window.click("Put the rocks back")
    assert window.state.scene.tiles[first.cell] == room.tiles[first.cell] == Tile.ROCK
    assert guide.hint == first


def test_a_locked_door_a_prize_a_hazard_and_the_boss_are_announced(window):
    window.practise(5)
    window.visit(lambda room: Tile.EAST_CURRENT in room.tiles or Tile.WEST_CURRENT in room.tiles)
    assert window.sees("Currents sweep you along.")
    window.press("F3")
    room = window.visit(lambda room: any(way.door.tile is Tile.LOCK for way in room.exits))
    way = next(way for way in room.exits if way.door.tile is Tile.LOCK)
    window.state.hero.x, window.state.hero.y = centre(way.apron)
    window.key_down({-16: "W", 16: "S", -1: "A", 1: "D"}[way.side])
    window.advance(0.2)
    assert window.sees("A key opens this door.")

    window.practise(5)
    window.visit(lambda room: room.prize is Prize.BOSS_KEY)
    window.press("F2")
    window.wait_for("The boss key")
    window.visit(lambda room: room.prize is Prize.WEAPON)
    window.press("F2")
    window.wait_for(NewWeapon)
    window.press("Space")
    assert window.sees("A short fuse and a wide blast"), "a swing that was meant for the room leaves it up"
    window.click("Onward")
    window.visit(lambda room: room.trial is Trial.BOSS)
    plan = window.bound.site.dungeon.plan
    assert window.sees(f"{plan.boss} {plan.aspect.upper()}")


def test_low_hearts_call_for_a_potion_and_its_key_drinks_it(window):
    window.practise(1)
    window.press("F4", "F4", "F4")
    window.advance_until(lambda: window.state.hero.health <= 4)
    window.advance(0.2)
    assert window.sees("Low on hearts")
    assert "warning" in window.audio.played
    window.press("F")
    assert (window.state.hero.health, window.state.hero.stock["potions"]) == (12, 0)


def test_the_fallen_choose_when_to_rise_even_after_a_restart(window, testbed):
    window.practise(1)
    window.press("F2")
    window.fall()
    solved = list(window.state.solved)
    window.key_down("J")
    window.wait_for(DeathScreen)
    assert window.state.hero.fell_at, "a sword that is still held raises nobody"
    window.click("Leave")

    again = restart(window, testbed)
    again.wait_for(DeathScreen)
    again.advance(0.5)
    again.press("Enter")
    hero, state = again.state.hero, again.state
    assert again.screen.is_top
    assert (hero.health, state.scene.room, state.solved) == (hero.max_health, ENTRANCE, solved)


def test_a_quest_resumes_after_a_restart_where_it_stood(window, testbed):
    window.begin(place="1")
    window.play_until(lambda state: len(state.seen) > 2 and state.scene.foes)
    window.press("Escape")
    digest, time = window.run.simulation.digest(), clock(window)
    again = restart(window, testbed)
    again.advance(0.4)
    assert (again.run.simulation.digest(), clock(again)) == (digest, time), "the enemies wait a moment"
    again.press("A")
    assert again.state.tick == window.state.tick + 1


def test_a_rollback_takes_back_a_death_that_the_server_never_saw(window):
    run = window.practise(1)
    window.press("H")
    window.device.network.go_down()
    window.state.hero.health, window.state.hero.fell_at = 0, 1
    window.wait_for(DeathScreen)
    window.device.network.come_back()
    window.advance_until(lambda: run.rollbacks and window.screen.is_top)
    window.advance()
    assert window.state.hero.health == window.state.hero.max_health
    assert (window.screen.hud.guide.hint, window.screen.room.pointer) == (None, None)


def test_a_rival_in_a_room_that_this_dungeon_lacks_is_left_off_both_maps(window):
    window.practise(1)
    beyond = Mark(0, 1000, len(window.bound.site.dungeon.rooms))
    window.screen.rivalry.sighting = Sighting("Ada", False, beyond, beyond, False)
    window.advance(0.1)
    window.press("M")
    assert window.sees("rooms visited") and not window.sees("Your rival")


def test_a_ghost_is_a_dot_on_the_minimap_and_leads_by_seconds(window, monkeypatch):
    ghost, dots = window.race_ghost(3 * TICKS_PER_SECOND, modifiers=("black-ice",)), []
    monkeypatch.setattr(charting, "paint_dot", lambda painter, *dot: dots.append(dot))
    window.advance()
    window.advance(3.5)
    here, there = window.bound.room, ghost.simulation.rules.bind(ghost.simulation.state).room
    (x, y, _, color), (far_x, far_y, _, _) = dots[0], dots[-1]
    assert here is not there
    assert color == theme.GHOST
    assert (far_x - x, far_y - y) == (
        (there.column - here.column) * minimap.ACROSS,
        (there.row - here.row) * minimap.DOWN,
    )
    assert window.sees("s behind")
    assert window.sees("Black Ice")


@pytest.mark.parametrize(
    ("moments", "lead"),
    [
        ([(0, 20)], (0, "0.0s")),
        ([(0, 45)], (-5, "0.5s")),
        ([(10, 15)], (5, "0.5s")),
        ([(10, 15), (10, 84)], (2, "0.2s")),
        ([(10, 15), (10, 150)], (-20, "2.0s")),
        ([(20, 60), (20, 900)], (10, "1.0s")),
        ([(30, 60)], None),
    ],
)
def test_a_lead_is_the_gap_at_the_last_split_until_the_ghost_reaches_the_next(moments, lead):
    ghost = Ghost(Mark(0, 1000), [TrackPoint(30, 1000, Mark(10, 1000)), TrackPoint(90, 3000, Mark(20, 1000))])
    splits = Splits(0, 0)
    for moment in moments:
        splits.follow(*moment)
    assert splits.lead(ghost) == lead
