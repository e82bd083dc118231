"""What moves in a room: the hero, weapons, enemies, bosses, zones, and what each event shows and sounds."""

from typing import get_args

import pytest

from halls_client.dungeons.room import fight_cues, room_cues
from halls_client.dungeons.room.bosses import LIVERIES
from halls_client.dungeons.room.zones import ERUPTIONS
from halls_shared.contract import Event
from halls_shared.dungeons import events
from halls_shared.dungeons.inputs import SWORD, TOOL, Verb, Way, tick
from halls_shared.dungeons.layout import Prize
from halls_shared.dungeons.rules import attacks, blows, hurt
from halls_shared.dungeons.rules.spawning import hold, spawn
from halls_shared.dungeons.schema.creatures import BoltLook, ZoneLook
from halls_shared.dungeons.state import Bolt, Item, Pickup, Stance
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import ROW, TILE
from tests.support.dungeon_room import BareRoom
from tests.support.dungeons import CONTENT

pytestmark = pytest.mark.window

X, Y, CELL = 3 * TILE, 3 * TILE, 3 * ROW + 3


@pytest.fixture
def room(driver):
    screen = BareRoom(driver)
    screen.clear()
    return screen


def admit(screen, kind):
    screen.run.scene.foes.clear()
    foe = spawn(screen.run, kind, X, Y)
    screen.view.reset()
    return foe


def test_the_hero_is_drawn_between_two_ticks_and_walks_through_a_cycle(room):
    poses = set()
    for _ in range(10):
        before = room.run.hero.x
        room.play(tick(Way.EAST))
        poses.add(room.drawn("hero/")[0])
    assert poses == {"hero/side-walk-0", "hero/side-stand", "hero/side-walk-1"}
    room.fraction = 0.5
    assert room.drawn("hero/")[1][0] == pytest.approx(
        room.view.to_canvas((before + room.run.hero.x) / 2, 0)[0]
    )


def test_slashes_alternate(room):
    sweeps = []
    for _ in range(3):
        room.play(tick(buttons=SWORD))
        sweeps.append(room.drawn("fx/slash")[2]["stretch"])
        room.play(ticks=10)
    assert sweeps == [1, -1, 1]


def test_a_blow_flashes_its_target_and_shows_its_damage(room):
    spawn(room.run, "boar", room.run.hero.x, room.run.hero.y - TILE)
    room.play()
    assert room.drawn("enemy/boar")[2]["flash"] == 0
    room.play(tick(buttons=SWORD))
    assert room.drawn("enemy/boar")[2]["flash"] > 0.9
    assert "fx/spark" in room.drawings()
    assert room.driver.sees("-2")
    assert room.driver.audio.played == ["sword", "hit"]


def test_the_hero_blinks_only_while_safe(room):
    def opacities():
        return {room.drawn("hero/")[2]["opacity"] for _ in range(6) if not room.play()}

    room.run.hero.safe_until = room.run.state.tick + 7
    assert len(opacities()) == 2
    assert opacities() == {1}


def test_every_weapon_has_its_own_look_and_sound(room):
    room.order(Verb.INVINCIBLE)
    for place, weapon in enumerate(CONTENT.weapons):
        room.order(Verb.GIVE, place)
        room.play(tick(buttons=TOOL if place else SWORD))
        shot = "bomb" if weapon.fuse_ms else weapon.shot
        assert (f"shot/{shot}" if shot else f"held/{weapon.id}") in room.drawings()
        assert weapon.id in room.driver.audio.played
        for _ in range(2):
            room.play(ticks=2)
            assert ("shot/chain" in room.drawings()) == (weapon.id == "grapnel")
        room.play(ticks=40)


def test_every_enemy_has_its_drawings_for_standing_stepping_and_winding_up(room):
    for enemy in CONTENT.enemies:
        foe, seen = admit(room, enemy.id), set()
        for stance in (Stance.WALKING, Stance.WALKING, Stance.WINDING):
            room.run.state.tick += 5
            hold(room.run, foe, stance, 20)
            seen.add(room.drawn("enemy/")[0])
        assert seen == {f"enemy/{enemy.id}{pose}" for pose in ("", "-step", "-windup")}


def test_every_stance_looks_unlike_the_others(room):
    foe, looks = admit(room, "skeleton"), {}
    room.stage.update(0.13)
    for stance in Stance:
        hold(room.run, foe, stance, 20)
        room.run.state.tick += 3
        foe.dx = 60 * (stance in (Stance.DASHING, Stance.REELING))
        looks[stance] = [one for one in room.painted() if one[0].startswith(("enemy/", "fx/"))]
    assert len({repr(look) for look in looks.values()}) == len(Stance)
    signs = {Stance.WINDING: "fx/alert", Stance.STUNNED: "fx/stars", Stance.FROZEN: "fx/frozen"}
    for stance, name in {**signs, Stance.BONES: "enemy/skeleton-down"}.items():
        assert [one for one, look in looks.items() if name in [drawn[0] for drawn in look]] == [stance]


def test_a_dash_shows_its_lane_beforehand(room):
    foe, hero = admit(room, "boar"), room.run.hero
    hero.x, hero.y = X + 4 * TILE, Y
    attacks.wind_up(room.run, foe)
    arrows = [where for name, where, _ in room.painted() if name == "fx/arrow"]
    x, y = room.view.to_canvas(X, Y)
    assert len(arrows) > 8
    assert all(across > x and down == y for across, down in arrows)


def test_a_guard_shows_only_while_it_is_up(room):
    for kind, sign in (("crab", "fx/ward"), ("knight", "fx/slash")):
        foe = admit(room, kind)
        assert sign in room.drawings()
        hold(room.run, foe, Stance.RECOVERING, 20)
        assert sign not in room.drawings()


def test_no_two_bosses_look_alike_and_none_is_whole_again_once_wounded(room):
    looks = {(row.body, LIVERIES[row.aspect].color) for row in CONTENT.campaign.listings}
    assert len(looks) == len(CONTENT.campaign.listings)
    for number, row in enumerate(CONTENT.campaign.listings[:10], 1):
        room.order(Verb.DUNGEON, number)
        room.order(Verb.TELEPORT, room.run.site.dungeon.lair)
        assert {f"boss/{row.body}", f"aura/{row.aspect}", f"aspect/{row.aspect}"} <= set(room.drawings())
        attacks.wind_up(room.run, room.run.boss)
        assert room.drawn("boss/")[0] == f"boss/{row.body}-windup"
        room.run.boss.phase = 1
        assert room.drawn("boss/")[0] == f"boss/{row.body}-2"
    assert len({row.body for row in CONTENT.campaign.listings[:10]}) == len(CONTENT.bosses)
    assert len({row.aspect for row in CONTENT.campaign.listings[:10]}) == len(CONTENT.aspects)


def test_a_boss_dies_in_a_finale_that_the_result_waits_for(room):
    room.teleport(room.run.site.dungeon.lair)
    run = room.run
    blows.slay(run, run.boss)
    room.view.show(run.events)
    assert room.view.is_animating
    assert room.drawn("boss/")
    room.driver.advance(2)
    assert "hero/cheer" in room.drawings()
    assert "victory" in room.driver.audio.played
    room.driver.advance(1.5)
    assert not room.view.is_animating


def test_the_hero_falls_into_a_pit_and_dies(room):
    room.view.show([events.HeroFell(X + TILE // 2, Y + TILE // 2)])
    assert room.drawn("hero/hurt")[1][0] == room.view.to_canvas(X + TILE // 2, 0)[0]
    room.play(ticks=20)
    run = room.run
    hurt.hurt_hero(run, 10**6)
    room.view.show(run.events)
    assert room.view.is_animating
    room.driver.advance(1.5)
    assert "hero/fallen" in room.drawings()
    assert not room.view.is_animating


def test_every_zone_fills_until_it_is_due_and_then_has_its_own_look(room):
    room.order(Verb.INVINCIBLE)
    bursting = [weapon.id for weapon in CONTENT.weapons if weapon.id in ERUPTIONS]
    for look in (*get_args(ZoneLook), "bomb", "spores", *bursting):
        room.view.reset()
        room.run.mark_zone(look, X, Y, TILE, 4, 0)
        sizes = [room.drawn("ui/disc")[2]["zoom"] for _ in range(3) if not room.play()]
        assert sizes[0] < sizes[1] < sizes[2]
        room.play()
        assert ERUPTIONS[look].mark.sprite.removeprefix("dungeons/") in room.drawings()
        assert "fx/warning" not in room.drawings()
    assert len(set(ERUPTIONS.values())) == len(ERUPTIONS)


def test_every_bolt_pickup_and_prize_has_its_drawing(room):
    scene = room.run.scene
    scene.bolts += [Bolt(1, look, X, Y, 9, 0, 99, 0) for look in get_args(BoltLook)]
    scene.pickups += [Pickup(1, item, X, Y, 1) for item in Item]
    names = {f"shot/{look}" for look in get_args(BoltLook)} | {f"item/{item}" for item in Item}
    assert names <= set(room.drawings())
    scene.pickups.clear()
    for prize in Prize:
        room.view.show([events.ChestOpened(CELL, prize, 1)])
        assert ("weapon/sword" if prize is Prize.WEAPON else f"item/{prize}") in room.drawings()


def test_threats_are_drawn_over_the_dark(room):
    room.order(Verb.DUNGEON, 7)
    room.teleport(next(one.index for one in room.run.site.dungeon.rooms if one.is_dark))

    def over_the_dark():
        names = room.drawings()
        return set(names[names.index("fx/darkness") :])

    foe = admit(room, "skeleton")
    assert not [name for name in over_the_dark() if name.startswith("enemy/")]
    attacks.wind_up(room.run, foe)
    room.run.scene.bolts.append(Bolt(1, "dart", X, Y, 9, 0, 99, 0))
    assert {"enemy/skeleton-windup", "fx/warning", "shot/dart"} <= over_the_dark()


def test_every_event_is_seen_or_heard(room):
    foe = admit(room, "slime").id
    room.run.scene.tiles[CELL] = Tile.TIMER
    samples = [
        events.RoomEntered(0, 0, False),
        events.DoorsShut(),
        events.DoorOpened(CELL, Tile.LOCK),
        events.Barred(CELL),
        events.RoomSolved(),
        events.PuzzleReset(),
        events.StepTrodden(CELL, 1),
        events.TileChanged(CELL, Tile.POT, Tile.SHARDS),
        events.RockPushed(CELL, CELL + 1),
        events.ChestOpened(CELL, Prize.MAP, 1),
        events.PickedUp(1, Item.ARROWS, 4),
        events.WeaponUsed("fan"),
        events.Fizzled("bow"),
        events.Wielded("bow"),
        *(
            events.Arced(((X, Y), (X, 2 * Y))),
            events.Burst("shock", X, Y, TILE),
            events.ShotEnded("dart", X, Y),
        ),
        events.FoeHit(foe, 2, "bow", X, Y),
        events.FoeBlocked(foe, X, Y),
        events.FoeHealed(foe, 1),
        *(
            events.FoeSlain(foe, "slime", X, Y),
            events.FoeSlain(foe, "slime", X, Y, True),
            events.FoeAppeared(foe),
        ),
        events.WindingUp(foe, "dash"),
        events.Attacked(foe, "mend"),
        events.PhaseChanged(foe, 1),
        *(
            events.HeroHurt(1),
            events.HeroHealed(4),
            events.HeroFell(X, Y),
            events.Robbed(5),
            events.HeroDied(),
        ),
    ]
    kinds = {kind for kind in Event.__subclasses__() if kind.__module__ == events.__name__}
    assert kinds - {type(sample) for sample in samples} == {events.RunEnded}
    cued = room_cues.cue.registry.keys() | fight_cues.cue.registry.keys()
    assert kinds - cued == {events.RoomEntered, events.Wielded, events.WindingUp, events.RunEnded}

    def impression(happened):
        room.view.reset()
        room.driver.audio.played.clear()
        room.view.show(happened)
        room.stage.update(0.13)
        return room.painted(), list(room.driver.audio.played)

    quiet = impression([])
    assert impression([]) == quiet
    assert [sample for sample in samples if impression([sample]) == quiet] == []
