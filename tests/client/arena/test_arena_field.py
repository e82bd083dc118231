"""What the floor shows: smooth motion, and a look of its own for each spell, upgrade, event and tier."""

from collections import Counter
from inspect import getmembers, isclass
from itertools import combinations, pairwise
from math import dist

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

from halls_client.arena.field.field import Field
from halls_client.arena.field.sights import Intent
from halls_client.arena.field.signatures import COMBINATION_SIGNATURES
from halls_client.ui import CANVAS
from halls_client.ui.effects import Effects
from halls_shared.arena import events
from halls_shared.arena.inputs import WAIT, tick
from halls_shared.arena.loadout import Loadout, acceleration
from halls_shared.arena.rules import drops, foes
from halls_shared.arena.rules.run import Run, Terms
from halls_shared.arena.rules.spells import forge
from halls_shared.arena.rules.tick import play
from halls_shared.arena.state import Arrival, State
from halls_shared.arena.units import ELEMENTS, FINE, SUBPIXELS
from halls_shared.contract import Event

pytestmark = pytest.mark.window
FIRE, ICE, ARCANE, VOID = ELEMENTS
TARGET = (640, 250)


class Range:
    """A floor with one sturdy Guardian on it, and no server."""

    def __init__(self, driver, content, runes=(ARCANE, FIRE, ICE), levels=None, loadout=None):
        loadout, levels = loadout or Loadout(), levels or {}
        spell = forge(content, loadout, levels, runes)
        state = State(spell, health=100, mana=100 * FINE, phase_ends=999, levels=levels)
        self.run = Run(content, Terms(1, loadout, acceleration(content, 0), True, None), state)
        self.foe = foes.admit(self.run, Arrival(0, "guardian", *(at * SUBPIXELS for at in TARGET), 1))
        self.foe.health = self.foe.max_health = 999 * FINE
        self.driver, stage = driver, driver.stage
        self.words = Effects(stage.settings, stage.painter)
        self.field = Field(stage, self.run, self.words)

    def step(self, move=WAIT):
        self.run.events.clear()
        play(self.run, move)
        self.field.hear(self.run, self.run.events)
        self.field.update(1 / 30, 1, CANVAS)

    def drawn(self):
        """This frame's drawings by size and colour, wherever they are. Words do not count."""
        painter, found = self.driver.stage.painter, Counter()

        def note(name, x, y, *, scale=1, zoom=1, tint=None, **_):
            assert painter.atlas.size(name)
            found[name, round(scale * zoom, 2), tint] += 1

        def note_swarm(name, scale, tint, glow, motes):
            for x, y, zoom, *_ in motes:
                note(name, x, y, scale=scale, zoom=zoom, tint=tint)

        painter.sprite, painter.swarm = note, note_swarm
        self.field.draw(painter, Intent())
        del painter.sprite, painter.swarm
        return found

    def film(self):
        """One spell: its cast, its flight and its landing."""
        self.step(tick(aim=TARGET))
        frames = [self.drawn()]
        while not any(isinstance(event, events.Impact) for event in self.run.events):
            assert self.run.state.shots, "it missed"
            self.step()
            frames.append(self.drawn())
        return frames


def test_each_combination_flies_and_lands_in_its_own_way(dueling, content):
    assert set(COMBINATION_SIGNATURES) == set(content.combination)
    flights, landings = {}, {}
    for named in content.combinations:
        extra = ["fourth-slot", "fifth-slot"][: len(named.runes) - 3]
        floor = Range(dueling, content, named.runes, dict.fromkeys([*extra, "premium"], 1))
        assert floor.run.state.spell.combination == named.id
        shown = {(name, tint) for frame in floor.film() for name, _, tint in frame}
        signature = COMBINATION_SIGNATURES[named.id]
        assert (signature.wake.sprite, signature.wake.color) in shown
        assert {mark.sprite for mark in signature.marks} <= {name for name, _ in shown}
        assert not signature.emblem or (signature.emblem, signature.color) in shown
        flights[named.id] = (signature.color, signature.wake.sprite, signature.emblem)
        landings[named.id] = (signature.color, tuple(mark.sprite for mark in signature.marks))
    assert len(set(flights.values())) == len(set(landings.values())) == len(content.combinations)


def test_each_upgrade_changes_what_the_floor_shows_in_its_own_way(dueling, content):
    def look(levels, runes):
        return Range(dueling, content, runes, levels).film()

    rows = [(ARCANE, FIRE, VOID), (VOID, ICE, ICE)]
    bare = [look({}, row) for row in rows]
    assert bare == [look({}, row) for row in rows], "luck plays no part"
    looks = {}
    for upgrade in content.upgrades:
        before = {upgrade.after: 1} if upgrade.after else {}
        looks[upgrade.id] = tuple(look(before | {upgrade.id: 1}, row) for row in rows)
    assert [name for name, seen in looks.items() if list(seen) == bare] == []
    assert [(one, other) for one, other in combinations(looks, 2) if looks[one] == looks[other]] == []


def test_attunement_enlarges_only_the_attuned_element(dueling, content):
    def size(attuned):
        loadout = Loadout(permanents=(("attunement", 3),), attuned=attuned)
        floor = Range(dueling, content, (VOID, ICE, ICE), loadout=loadout)
        return max(size for frame in floor.film() for name, size, _ in frame if name == "arena/shot/void")

    assert size(VOID) > size(FIRE) == size(ARCANE)


def test_every_event_of_the_rules_has_a_cue(dueling, content):
    kinds = {kind for _, kind in getmembers(events, isclass) if issubclass(kind, Event)} - {Event}
    assert set(Range(dueling, content).field.cues.table) == kinds


def test_drops_that_fly_in_together_are_told_as_one_sum(dueling, content):
    floor = Range(dueling, content)
    for _ in range(4):
        drops.drop_loot(floor.run, replace(floor.foe, kind="wisp"), 0)
    drops.call_in(floor.run)
    while floor.run.state.drops:
        floor.step()
    assert [floater.text for floater in floor.words.floaters] == [f"+{4 * content.enemy['wisp'].loot.mana}"]


@pytest.mark.parametrize("frames_per_second", [50, 60, 144])
def test_enemies_and_spells_move_evenly_from_frame_to_frame(dueling, frames_per_second):
    dueling.begin()
    dueling.advance_until(lambda: dueling.state.foes)
    dueling.press("1")
    dueling.click((640, 100))
    dueling.advance(0.3)
    field = dueling.screen.field
    [figure], [flight] = field.foes.figures.values(), field.shots.flights.values()
    walked, flown = [], []
    for _ in range(frames_per_second // 3):
        dueling.stage.update(1 / frames_per_second)
        walked.append(figure.place)
        flown.append(flight.place(field.props.fraction))
    for path, speed in ((walked, figure.enemy.speed), (flown, flight.shot.spell.powers.speed)):
        steps = [dist(*pair) for pair in pairwise(path)]
        assert steps == pytest.approx([speed / frames_per_second] * len(steps), rel=0.05)


def test_the_four_tiers_differ_in_floor_circle_sigil_and_enemies(dueling, content):
    floors, drawings = [], []
    for prestiges in (0, *content.balance.prestige.tiers_from):
        names = {name for name, _, _ in Range(dueling, content, loadout=Loadout(prestiges)).drawn()}
        drawings.append({name for name in names if name.split("/")[1] in ("circle", "sigil", "foe")})
        dueling.set_progress(prestiges=prestiges)
        dueling.begin()
        floors.append(dueling.screenshot().convert("RGB").crop((0, 60, 300, 450)))
        dueling.testbed.wait(dueling.session.abandon(dueling.run))
    assert [len(names) for names in drawings] == [3] * 4
    assert len(set().union(*drawings)) == 12
    for one, other in combinations(floors, 2):
        assert sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 12
