"""A run during one tick: its state, what it was started with, and the events so far."""

from dataclasses import dataclass

from halls_shared.amounts import saturate
from halls_shared.arena import events
from halls_shared.arena.loadout import Loadout
from halls_shared.arena.schema.balance import Acceleration
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Ending, Foe, State
from halls_shared.arena.units import FINE, SUBPIXELS
from halls_shared.contract import Event


@dataclass(frozen=True, slots=True)
class Terms:
    """What the header fixes."""

    seed: int
    loadout: Loadout
    acceleration: Acceleration
    pays: bool
    last_tick: int | None
    """Set in a timed run."""


class Run:
    __slots__ = ("balance", "content", "events", "fallen", "state", "terms")

    def __init__(self, content: Content, terms: Terms, state: State) -> None:
        self.content = content
        self.balance = content.balance
        self.terms = terms
        self.state = state
        self.events: list[Event] = []
        self.fallen: list[Foe] = []
        """Those slain in this tick who were not summoned."""

    @property
    def mage_position(self) -> tuple[int, int]:
        return self.balance.mage.x * SUBPIXELS, self.balance.mage.y * SUBPIXELS

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def foe(self, foe_id: int) -> Foe | None:
        for foe in self.state.foes:
            if foe.id == foe_id:
                return foe
        return None

    def foes_near(self, x: int, y: int, pixels: int) -> list[Foe]:
        """Those whose bodies reach into the circle, nearest first."""
        enemy, near = self.content.enemy, []
        for foe in self.state.foes:
            square = (foe.x - x) ** 2 + (foe.y - y) ** 2
            if square <= ((pixels + enemy[foe.kind].radius) * SUBPIXELS) ** 2:
                near.append((square, foe.id, foe))
        return [foe for _, _, foe in sorted(near)]

    def gain_mana(self, amount: int) -> None:
        state = self.state
        state.mana = max(0, min(state.mana + amount, state.spell.powers.mana_cap * FINE))

    def gain_charge(self, amount: int) -> None:
        state = self.state
        state.charge = max(0, min(state.charge + amount, state.spell.powers.charge_cap * FINE))

    def gain_iron(self, amount: int) -> None:
        state = self.state
        state.iron, state.tally.iron = saturate(state.iron + amount), saturate(state.tally.iron + amount)

    def heal(self, amount: int) -> None:
        if (healed := min(amount, self.balance.mage.health - self.state.health)) > 0:
            self.state.health += healed
            self.events.append(events.Healed(healed))

    def end(self, ending: Ending) -> None:
        self.state.ending = ending
        self.events.append(events.RunEnded(ending))
