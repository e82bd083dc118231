"""What lies flat on the floor: the sigil, the gates and burning ground, and the motes that drift above."""

from math import ceil

from halls_client.arena.field.palette import ALARM, ELEMENT_COLORS
from halls_client.arena.field.props import Props, place_of
from halls_client.arena.field.signatures import ELEMENT_SIGNATURES
from halls_client.ui import Painter, Rect, theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO
from halls_shared.arena.rules.harm import PULSE_TICKS
from halls_shared.arena.state import Arrival, Phase
from halls_shared.arena.units import TICKS_PER_SECOND, ticks

SIGIL: Point = (640, 290)
MOTE_AREA = Rect(140, 150, 1000, 400)
MOTES_PER_SECOND = 4
GATE_NOTICE_TICKS = 45
GATE_DROP = 16
"""An enemy's place is the middle of its body, and its gate lies under its feet."""
DYE_SECONDS = 0.4
FLAMES_RADIUS = 60
GATE_STYLE = theme.BADGE.sized(16).colored(theme.DANGER)
ICON_SCALE = 0.4
MOTES = {
    element: look.wake._replace(speed=22, seconds=4, gravity=-3, spread=90, size=look.wake.size * 0.8)
    for element, look in ELEMENT_SIGNATURES.items()
}


class Ground:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._element = props.state.spell.runes[0]
        self.color = self._last_color = ELEMENT_COLORS[self._element]
        self._dyed_at = self._pulsed_at = LONG_AGO

    def pulse(self) -> None:
        self._pulsed_at = self._props.seconds

    def update(self, dt: float) -> None:
        props = self._props
        if (element := props.state.spell.runes[0]) is not self._element:
            self._element, self._last_color, self._dyed_at = element, self.color, props.seconds
        left = props.fading(self._dyed_at, DYE_SECONDS)
        self.color = theme.blend(ELEMENT_COLORS[element], self._last_color, left)
        props.sparks.drift(MOTES[element], MOTE_AREA, MOTES_PER_SECOND + 2 * props.tier, dt)

    def draw(self, painter: Painter) -> None:
        props = self._props
        pulse = 0 if props.settings.reduced_motion else props.fading(self._pulsed_at, 0.45)
        light = 0.5 + 0.09 * props.sway(3.2) + 0.16 * pulse
        sigil, core = f"arena/sigil/{props.tier}", theme.blend(self.color, theme.WHITE, 0.3)
        painter.glow(*SIGIL, 400, self.color, 0.42 * light)
        painter.sprite(sigil, *SIGIL, tint=self.color, opacity=1.2 * light)
        painter.sprite(sigil, *SIGIL, tint=core, opacity=0.6 * light, glow=True)
        self._draw_gates(painter)
        self._draw_scorches(painter)

    def _draw_gates(self, painter: Painter) -> None:
        props, state = self._props, self._props.state
        if state.phase is Phase.BREATHER:
            return
        began = state.wave_began if state.phase is Phase.FIGHT else state.phase_ends
        elapsed, enemies = props.tick - began, props.content.enemy
        for arrival in state.arrivals:
            away, warning_ms = arrival.after_ticks - elapsed, enemies[arrival.kind].warning_ms
            if warning_ms and away < ticks(warning_ms) and elapsed > 0:
                self._draw_boss_gate(painter, arrival, away)
            elif away < GATE_NOTICE_TICKS or (elapsed < 0 and arrival is state.arrivals[0]):
                self._draw_gate(painter, arrival, max(0.4, 1 - away / GATE_NOTICE_TICKS), theme.PRESTIGE, 0.8)

    def _draw_gate(
        self, painter: Painter, arrival: Arrival, nearness: float, color: theme.Color, size: float
    ) -> None:
        x, y = place_of(arrival)
        beat = self._props.sway(0.5)
        painter.glow(x, y + GATE_DROP, 80 * size, color, nearness * (0.5 + 0.2 * beat))
        zoom = size * (0.6 + 0.4 * nearness + 0.06 * beat)
        painter.sprite("arena/fx/gate", x, y + GATE_DROP, zoom=zoom, tint=color, opacity=0.3 + 0.7 * nearness)

    def _draw_boss_gate(self, painter: Painter, arrival: Arrival, away_ticks: float) -> None:
        x, y = place_of(arrival)
        self._draw_gate(painter, arrival, max(0.45, 1 - away_ticks / (4 * GATE_NOTICE_TICKS)), ALARM, 1.3)
        painter.sprite("icon/skull", x, y + 4 + 2 * self._props.sway(1), scale=ICON_SCALE)
        words = f"{self._props.content.enemy[arrival.kind].name} in {ceil(away_ticks / TICKS_PER_SECOND)}"
        self._props.label(painter, words, x, y + 32, GATE_STYLE)

    def _draw_scorches(self, painter: Painter) -> None:
        props = self._props
        radius = props.balance.spells.scorch_radius
        for scorch in props.state.scorches:
            x, y = place_of(scorch)
            left = 1 if scorch.pulses > 1 else min(1, (-props.tick % PULSE_TICKS) / PULSE_TICKS)
            flicker = props.sway(0.37, scorch.id * 0.31)
            painter.glow(x, y + 10, radius * 1.6, theme.FIRE, 0.35 * left)
            painter.sprite(
                "arena/fx/flames",
                x,
                y + 10,
                zoom=radius / FLAMES_RADIUS,
                stretch=0.85 + 0.07 * flicker,
                flip=scorch.id % 2 == 0,
                opacity=0.8 * left,
            )
