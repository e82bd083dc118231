"""Sets up Arena runs, on the bundled content or an edited copy. Amounts here are in points and pixels."""

from functools import cache, partial

import msgspec
import pytest

from halls_shared.arena import events
from halls_shared.arena.game import ARENA
from halls_shared.arena.inputs import WAIT, Order, Verb, tick
from halls_shared.arena.loadout import Loadout
from halls_shared.arena.rules.foes import admit
from halls_shared.arena.rules.spells import forge
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Arrival, Phase
from halls_shared.arena.units import ELEMENTS, FINE, SUBPIXELS, TICKS_PER_SECOND, Element
from halls_shared.contract import Header, Refused
from halls_shared.library import bundled_pack
from halls_shared.simulation import Simulation
from tests.support.editing import edit_content
from tests.support.events import only

CONTENT = bundled_pack(ARENA).read(Content)
edited = partial(edit_content, ARENA)
MAGE = (640, 490)
AHEAD = (640, 190)
"""Far enough from the mage that only the middle of a fan hits a Wisp."""
NEVER = 10**6
SECOND = TICKS_PER_SECOND


def runes(letters):
    """`FFI` is Fire, Fire, Ice."""
    return tuple(ELEMENTS["FIAV".index(letter)] for letter in letters)


def initials(elements):
    return "".join(element[0].upper() for element in elements)


def taken(happened, foe, cause=None):
    hurts = (event for event in only(happened, events.Hurt) if event.foe.id == foe.id)
    return sum(event.damage for event in hurts if cause in (None, event.cause)) / FINE


def about(points):
    """The rules round factors down to a thousandth."""
    return pytest.approx(points, abs=0.02)


def position(foe):
    return foe.x / SUBPIXELS, foe.y / SUBPIXELS


class Arena(Simulation):
    def __init__(
        self,
        spell="AFI",
        mode="trial",
        seed=1,
        levels=(),
        permanents=(),
        prestiges=0,
        attuned=Element.FIRE,
        content=CONTENT,
        modifiers=(),
    ):
        loadout = Loadout(prestiges, tuple(dict(permanents).items()), attuned)
        header = Header("arena", mode, 1, "", seed, msgspec.msgpack.encode(loadout), modifiers)
        super().__init__(ARENA, header, content)
        self.state.levels = dict(levels)
        self.state.spell = forge(self.rules.content, loadout, self.state.levels, runes(spell))

    @property
    def run(self):
        return self.rules.bind(self.state)

    @property
    def mana(self):
        return self.state.mana / FINE

    @property
    def charge(self):
        return self.state.charge / FINE

    def calm(self):
        """No wave comes."""
        self.state.phase_ends = NEVER
        return self

    def having(self, mana=None, charge=None, **fields):
        fine = {
            name: value * FINE for name, value in (("mana", mana), ("charge", charge)) if value is not None
        }
        for name, value in (fields | fine).items():
            setattr(self.state, name, value)
        return self

    def unlocked(self):
        return self.having(reached=[row.id for row in self.content.milestones])

    def after_waves(self, count):
        """As if so many waves had been cleared, with the milestones that they bring."""
        self.state.tally.waves = self.state.tally.cleared = count
        self.wait(0.2)
        return self

    def place(self, kind="wisp", at=AHEAD, health=1000, has_essence=False):
        """With a health of None, it has the wave's."""
        foe = admit(self.run, Arrival(0, kind, at[0] * SUBPIXELS, at[1] * SUBPIXELS, 1, has_essence))
        if health is not None:
            foe.health = foe.max_health = health * FINE
        return foe

    def beside(self, pixels, kind="wisp", health=1000):
        return self.place(kind, (AHEAD[0] + pixels, AHEAD[1]), health)

    def order(self, verb, subject=0):
        return self.step(tick(Order(verb, subject)))

    def buy(self, name):
        return self.order(Verb.BUY, [row.id for row in self.content.upgrades].index(name))

    def wait(self, seconds, move=WAIT):
        return [event for _ in range(round(seconds * SECOND)) for event in self.step(move)]

    def until(self, predicate, move=WAIT):
        happened, limit = [], self.steps + 200 * SECOND
        while not predicate():
            assert self.steps < limit, "it never came to that"
            happened += self.step(move)
        return happened

    def shoot(self, aim=AHEAD):
        """Casts as soon as it can, and plays on until the shots are spent."""
        happened = self.until(lambda: self.state.tick + 1 >= self.state.ready_at)
        happened += self.step(tick(aim=aim))
        return happened + self.until(lambda: not self.state.shots)

    def slay(self, kind, has_essence=False):
        self.place(kind, health=1, has_essence=has_essence)
        return self.shoot()

    def clear_wave(self):
        """Nobody comes, and the breather begins."""
        self.until(lambda: self.state.phase is Phase.COUNTDOWN)
        self.state.arrivals = []
        return self.until(lambda: self.state.phase is Phase.BREATHER)

    def refusal(self, act, *arguments):
        """Why `act` is refused, which must leave the run as it was."""
        before = self.snapshot()
        with pytest.raises(Refused) as refused:
            act(*arguments)
        assert self.snapshot() == before
        return str(refused.value)


@cache
def _drill_content(slots, is_plain):
    changes = {f"enemies.{row.id}.speed": 0 for row in CONTENT.enemies}
    changes |= {f"combinations.{row.id}.powers": {} for row in CONTENT.combinations if is_plain}
    changes |= {"balance.mage.powers.slots": slots, "balance.mage.powers.mana_per_second": 0}
    return edited(changes | {"balance.charge.decay_ms": 600_000})


def drill(spell="AFI", is_plain=False, **terms):
    """A slot for each rune, 100 mana, no wave, and nothing that moves, flows or decays by itself.

    If it is plain, named combinations add nothing.
    """
    return Arena(spell, content=_drill_content(len(spell), is_plain), **terms).calm().having(mana=100)
