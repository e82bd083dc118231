"""The Hundred Dungeons' dearest frames: the busiest room, the busiest boss, and going through doors."""

from collections.abc import Callable, Iterator
from pathlib import Path

from benches.figure import Figure
from benches.frames import REAL_TIME_TARGET_MS, Frames, figure
from halls_shared.contract import Skill
from halls_shared.dungeons.game import DUNGEONS, PRACTICE
from halls_shared.dungeons.inputs import SWORD, Order, Verb, tick
from halls_shared.dungeons.units import DUNGEON_COUNT, TICKS_PER_SECOND
from halls_shared.registry import GAMES
from tests.support.dungeons import practice
from tests.support.playing import Playing
from tests.support.testbed import Testbed

BUSIEST_BOSS = 26
"""An echoing Kraken, whose second phase has more in the air at once than any other boss."""
SCOUTED_TICKS = 10 * TICKS_PER_SECOND
SETTLING_FRAMES, BUSY_FRAMES, ROOMS_PASSED = 600, 900, 12
SPRITES_A_FOE = 3

Frame = Callable[[], float]


def _begin(player: Playing, number: int) -> None:
    player.start_run(DUNGEONS.name, PRACTICE.name, seed=f"dungeons/{number}")
    player.top.obey(Order(Verb.INVINCIBLE))


def _flown(player: Playing, frame: Frame) -> float:
    """A frame in which the bot plays. It thinks beforehand: that is the player's cost, not the game's."""
    simulation = player.top.run.simulation
    move = tick() if simulation.is_over else simulation.rules.bot(simulation.state, Skill.EXPERT)
    player.top.pilot = lambda: move
    return frame()


def _crowding(room: int) -> int:
    """The most that is ever about in a room of the last dungeon, if the hero kills nothing."""
    table = practice(DUNGEON_COUNT).order(Verb.INVINCIBLE).order(Verb.TELEPORT, room)
    scenes = (table.hold().scene for _ in range(SCOUTED_TICKS))
    return max(SPRITES_A_FOE * len(scene.foes) + len(scene.bolts) + len(scene.zones) for scene in scenes)


def _settle_and_enter(player: Playing, frame: Frame, room: int) -> None:
    """Ten seconds pass first, as they would on the way there."""
    for _ in range(SETTLING_FRAMES):
        player.testbed.clock.advance(player.frame_seconds)
        player.stage.update(player.frame_seconds)
    frame()
    player.top.obey(Order(Verb.TELEPORT, room))


def busiest_room(player: Playing, frame: Frame) -> Iterator[float]:
    """The hero stands there and swings the sword."""
    _begin(player, DUNGEON_COUNT)
    _settle_and_enter(player, frame, max(range(len(player.top.bind().site.dungeon.rooms)), key=_crowding))
    player.top.pilot = lambda: tick(buttons=SWORD)
    yield from (frame() for _ in range(BUSY_FRAMES))


def busiest_boss(player: Playing, frame: Frame) -> Iterator[float]:
    """The bot wounds it, stands through its volleys, and then finishes it."""
    _begin(player, BUSIEST_BOSS)
    screen = player.top
    _settle_and_enter(player, frame, screen.bind().site.dungeon.lair)
    while not screen.bind().boss.phase:
        yield _flown(player, frame)
    screen.pilot = tick
    yield from (frame() for _ in range(BUSY_FRAMES))
    while screen.bind().boss or screen.is_animating:
        yield _flown(player, frame)


def doorways(player: Playing, frame: Frame) -> Iterator[float]:
    """The bot plays the last dungeon from its start. Only the frames of each slide count."""
    _begin(player, DUNGEON_COUNT)
    while len((run := player.top.bind()).state.seen) <= ROOMS_PASSED:
        cost_ms, scene = _flown(player, frame), run.state.scene
        if run.state.tick <= scene.opens_at:
            yield cost_ms


def figures(folder: Path) -> Iterator[Figure]:
    for name, scenario in (
        ("Dungeons, busiest room", busiest_room),
        ("Dungeons, busiest boss", busiest_boss),
        ("Dungeons, through doors", doorways),
    ):
        player = Playing(Testbed(folder / scenario.__name__, games=GAMES))
        yield figure(name, list(scenario(player, Frames(player).cost_ms)), REAL_TIME_TARGET_MS)
        player.testbed.kill_server()
