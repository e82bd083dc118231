"""The opponent behind the desk: it breathes, winces, lunges and falls."""

from typing import NamedTuple

from halls_client.audio.names import Sound
from halls_client.cosmetics.skins import draw_aura, dressed
from halls_client.lexicon.props import Props
from halls_client.ui import Painter, theme
from halls_client.ui.tweens import approach
from halls_shared.community.cosmetics import PLAIN

X, DESK_Y = 640, 330
FACE = (X, DESK_Y - 140)
GHOST_ART = "lexicon/enemy/ghost"
POSE_SECONDS = 0.5
SINKING = 70
SCALE = 0.93
HEIGHT = 225


class Voice(NamedTuple):
    attack: Sound
    hurt: Sound


_VOICES = {
    "goblin": Voice("goblin-attack", "goblin-hurt"),
    "rat": Voice("rat-attack", "rat-hurt"),
    "wolf": Voice("wolf-attack", "wolf-hurt"),
    "specter": Voice("specter-attack", "specter-hurt"),
    "golem": Voice("golem-attack", "golem-hurt"),
    "lich": Voice("lich-attack", "lich-hurt"),
    "ghost": Voice("ghost-attack", "ghost-hurt"),
}


def poses(art: str) -> tuple[str, ...]:
    return tuple(posed(art, pose) for pose in ("", "-hurt", "-attack"))


def posed(art: str, pose: str) -> str:
    """A host may give an enemy any drawing, and only those of enemies have poses."""
    return art + pose if art.startswith("lexicon/enemy/") else art


class Puppet:
    def __init__(self, props: Props, art: str, *, is_elite: bool, has_fallen: bool) -> None:
        self._props, self.art, self._is_elite, self.has_fallen = props, art, is_elite, has_fallen
        # A host's enemy borrows a drawing, and with it a voice.
        words = art.split("/")[-1].split("-")
        self._voice = _VOICES[next((word for word in words if word in _VOICES), "ghost")]
        self.look = props.opponent_look if art == GHOST_ART else PLAIN
        self._pose, self._posed_seconds, self._presence = "", 0.0, float(not has_fallen)

    def enter(self) -> None:
        self._presence = 0

    def wince(self) -> None:
        self._pose, self._posed_seconds = "-hurt", POSE_SECONDS
        self._props.sound(self._voice.hurt)

    def lunge(self) -> None:
        self._pose, self._posed_seconds = "-attack", POSE_SECONDS
        self._props.sound(self._voice.attack)

    def update(self, dt: float) -> None:
        self._posed_seconds = max(0, self._posed_seconds - dt)
        self._presence = approach(self._presence, not self.has_fallen, (3.5 if self.has_fallen else 9) * dt)

    def draw(self, painter: Painter) -> None:
        stage, left = self._props.stage, self._posed_seconds / POSE_SECONDS
        pose = "-hurt" if self.has_fallen else self._pose if left else ""
        moves = not stage.settings.reduced_motion
        recoil, thrust = (left * (pose == name) for name in ("-hurt", "-attack"))
        if self._is_elite:
            painter.glow(*FACE, 230, theme.RED, (0.4 + 0.08 * stage.sway(2)) * self._presence)
        draw_aura(painter, stage, self.look.skin, X, DESK_Y, HEIGHT, self._presence)
        painter.sprite(
            dressed(posed(self.art, pose), self.look.skin),
            X + 12 * recoil * stage.sway(0.11),
            DESK_Y + SINKING * (1 - self._presence) * moves,
            scale=SCALE,
            zoom=1 + 0.5 * thrust * (1 - thrust) * moves,
            stretch=1 + 0.012 * stage.sway(3.1),
            opacity=self._presence,
            flash=0.8 * recoil**3,
        )
        painter.sprite("lexicon/desk", X, DESK_Y)
