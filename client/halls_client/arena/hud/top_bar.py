"""The top bar: what the mage holds on the left, the wave in the middle, and the danger on the right."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from halls_client.arena import actions
from halls_client.arena.hud import look
from halls_client.arena.hud.gauge import Face, Gauge
from halls_client.arena.hud.plates import Charge, Health, Plate, Ribbon
from halls_client.screens.figures import clock_face
from halls_client.ui import Kept, Picture, Row, Stack, Stage, Widget, format_rate, theme
from halls_client.ui.buttons import Handler
from halls_client.ui.tweens import approach
from halls_shared.arena import events
from halls_shared.arena.rules.forge import overdrive_cost, why_not_overdrive
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.tick import mana_per_second
from halls_shared.arena.state import DropKind
from halls_shared.arena.units import FINE, TICKS_PER_SECOND
from halls_shared.arena.views import notes
from halls_shared.arena.views.text import Note
from halls_shared.contract import Event

HEIGHT = 56
PLATE_HEIGHT = 44
CHARGE_WIDTHS = (160, 196)
"""At the bare mage's capacity, and at twice that."""
PULSE_SECONDS = 0.4
PULSE_STEPS = 5
HURRY_SECONDS = 30


class Seat(Protocol):
    """A player's screen, or an onlooker's view."""

    stage: Stage

    @property
    def arena(self) -> Run: ...

    @property
    def race_seconds_left(self) -> int | None: ...


@dataclass(slots=True)
class Count:
    """An amount that counts toward its goal, and glows when play earns it."""

    _shown: float = 0
    _glow: float = 0

    @property
    def shown(self) -> int:
        return round(self._shown)

    @property
    def pulse(self) -> float:
        return round(self._glow * PULSE_STEPS) / PULSE_STEPS

    def earn(self) -> None:
        self._glow = 1

    def follow(self, goal: int, dt: float) -> None:
        if self._shown != goal:
            self._shown = approach(self._shown, goal, 14 * dt)
        if self._glow:
            self._glow = max(0, self._glow - dt / PULSE_SECONDS)


class TopBar:
    def __init__(
        self, screen: Seat, kept: Kept, overdrive: Handler | None, *, counts_up: bool = False
    ) -> None:
        """An onlooker's has no `overdrive` to call for. Its clock `counts_up` if the end is not known."""
        self._counts_up = counts_up
        self._screen, self._kept, self._overdrive = screen, kept, overdrive
        self.mana, self.iron, self.essence, self.charge, self.health = (Count() for _ in range(5))
        self._earned_by = {
            DropKind.MANA: self.mana,
            DropKind.IRON: self.iron,
            DropKind.ESSENCE: self.essence,
            DropKind.SPRITE: self.charge,
        }
        self.update(PULSE_SECONDS * 10)

    @property
    def shape(self) -> tuple[bool, int, bool]:
        """All that decides which plates there are, and how wide."""
        run = self._screen.arena
        has_essence = run.terms.pays and run.state.essence > 0
        return has_essence, run.state.spell.powers.charge_cap, self._weakness is not None

    def update(self, dt: float) -> None:
        run = self._screen.arena
        state = run.state
        self.mana.follow(state.mana // FINE, dt)
        self.iron.follow(state.iron, dt)
        self.essence.follow(state.essence, dt)
        self.charge.follow(state.charge // FINE, dt)
        self.health.follow(state.health, dt / 3)
        self._foes, self._weakness = len(notes.foes_left(run)), notes.champion_weakness(run)

    def hear(self, event: Event) -> None:
        match event:
            case events.Collected(drop=drop):
                self._earned_by[drop.kind].earn()
            case events.WaveCleared() | events.Siphoned():
                self.mana.earn()
            case events.Converted():
                self.essence.earn()
            case events.Overdriven():
                self.charge.earn()
            case events.Leaked() | events.Healed():
                self.health.earn()

    def build(self, corner: Widget) -> list[Widget]:
        screen, (has_essence, capacity, has_champion) = self._screen, self.shape
        holdings = self._kept.part("holdings", (has_essence, capacity), self._holdings)
        plate = partial(self._gauge, width=84)
        is_timed = screen.arena.terms.last_tick is not None
        danger = Row(
            plate("foes", self._read_foes, notes.foes, width=76),
            plate("weakness", self._read_weakness, notes.weakness, width=96) if has_champion else None,
            plate("clock", self._read_clock, notes.clock, width=94) if is_timed else None,
            self._gauge("health", self._read_health, notes.health),
            corner,
            gap=6,
            width=512,
            height=PLATE_HEIGHT,
        )
        return [holdings, danger.at(760, 5)]

    def _holdings(self) -> Widget:
        screen, (has_essence, capacity, _) = self._screen, self.shape
        short, long = CHARGE_WIDTHS
        growth = min(1, capacity / screen.arena.balance.mage.powers.charge_cap - 1)
        charge = Gauge(
            self._read_charge,
            self._overdrive,
            note=lambda: notes.charge(screen.arena),
            why_not=lambda: why_not_overdrive(screen.arena) if self._overdrive else "",
            hotkey=actions.OVERDRIVE if self._overdrive else None,
            sound=None,
            key="charge",
            width=round(short + (long - short) * growth),
            height=PLATE_HEIGHT,
        )
        plates = Row(
            self._gauge("mana", self._read_mana, notes.mana, width=122),
            self._gauge("iron", self._read_iron, notes.iron, width=92),
            self._gauge("essence", self._read_essence, notes.essence, width=92) if has_essence else None,
            charge,
            gap=5,
        )
        ribbon = Gauge(
            lambda: Ribbon(screen.arena.state.wave),
            note=lambda: notes.wave(screen.arena),
            key="wave",
            width=230,
            height=54,
        )
        backing = Stack(Picture("ui/top-bar").at(0, HEIGHT - 76), width=1280, height=HEIGHT)
        backing.solid = True
        return Stack(backing, plates.at(7, 5), ribbon.at(525, 2))

    def _gauge(
        self, key: str, read: Callable[[], Face], note: Callable[[Run], Note], width: float | None = None
    ) -> Gauge:
        screen = self._screen
        return Gauge(
            read, note=lambda: note(screen.arena), key=key, width=width, height=PLATE_HEIGHT, grow=not width
        )

    def _read_mana(self) -> Plate:
        run = self._screen.arena
        spell = run.state.spell
        caption = f"MANA {format_rate(mana_per_second(run) / FINE)}"
        color = theme.MANA if run.state.mana >= spell.cost else theme.DANGER
        cap = f"/ {spell.powers.mana_cap}"
        return Plate(look.MANA_ART, caption, str(self.mana.shown), color, cap, self.mana.pulse)

    def _read_iron(self) -> Plate:
        figure = self._screen.stage.number(self.iron.shown)
        return Plate(look.IRON_ART, "IRON", figure, theme.IRON, pulse=self.iron.pulse)

    def _read_essence(self) -> Plate:
        figure = self._screen.stage.number(self.essence.shown)
        return Plate(look.ESSENCE_ART, "ESSENCE", figure, theme.PRESTIGE, pulse=self.essence.pulse)

    def _read_charge(self) -> Charge:
        run = self._screen.arena
        state, rules, cost = run.state, run.balance.charge, overdrive_cost(run)
        call = ""
        if state.overdrive_until > state.tick:
            call = "CAST NOW"
        elif state.charge >= cost * FINE and not why_not_overdrive(run):
            key = self._screen.stage.keys.key(actions.OVERDRIVE)
            call = f"OVERDRIVE ({key})" if self._overdrive else "OVERDRIVE"
        color = look.ELEMENT_INKS[state.chain_element or state.spell.element]
        capacity, pulse = state.spell.powers.charge_cap, self.charge.pulse
        return Charge(self.charge.shown, capacity, cost, state.chain, rules.longest_chain, color, call, pulse)

    def _read_foes(self) -> Plate:
        return Plate("icon/skull", "FOES", str(self._foes), theme.TEXT)

    def _read_weakness(self) -> Plate:
        element = self._weakness or self._screen.arena.state.spell.runes[0]
        name = self._screen.arena.content.rune[element].name
        return Plate(f"arena/element/{element}", "WEAK TO", name, look.ELEMENT_INKS[element])

    def _read_clock(self) -> Plate:
        run = self._screen.arena
        if self._counts_up:
            played = clock_face(run.state.tick // TICKS_PER_SECOND)
            return Plate("icon/hourglass", "PLAYED", played, theme.PARCHMENT)
        left = -((run.state.tick - (run.terms.last_tick or 0)) // TICKS_PER_SECOND)
        if (race_left := self._screen.race_seconds_left) is not None:
            left = min(left, race_left)
        color = theme.DANGER if left <= HURRY_SECONDS else theme.PARCHMENT
        return Plate("icon/hourglass", "TIME", clock_face(left), color)

    def _read_health(self) -> Health:
        run = self._screen.arena
        state = run.state
        return Health(state.health, run.balance.mage.health, self.health.shown, state.ward, self.health.pulse)
