"""Decides which scene is on the stage, which may be a beat behind the rules.

When a fight ends or an event is decided, the old scene is held while its results play. A scene that has
only just appeared ignores choices, until the player has stopped pressing for long enough to have seen it.
"""

from collections.abc import Callable, Mapping, Sequence

from halls_client.audio.names import Tune
from halls_client.delve.scenes.classes import class_scene
from halls_client.delve.scenes.encounter import event_scene, outcome_scene
from halls_client.delve.scenes.ending import ending_scene
from halls_client.delve.scenes.fight import fight_scene
from halls_client.delve.scenes.loot import loot_scene
from halls_client.delve.scenes.paths import path_scene
from halls_client.delve.scenes.picks import pick_scene
from halls_client.delve.scenes.setting import Setting
from halls_client.delve.scenes.shop import shop_scene
from halls_client.delve.scenes.vault import vault_scene
from halls_client.delve.sight import Sight
from halls_client.delve.theatre.playback import Playback
from halls_client.delve.theatre.props import Props
from halls_client.delve.theatre.troupe import HERO_FIGHTING_X, HERO_WATCHING_X
from halls_client.ui import Kept, Stack, Widget
from halls_shared.contract import Event, Input
from halls_shared.delve import events
from halls_shared.delve.state import Stage as Phase
from halls_shared.delve.views.options import options
from halls_shared.delve.views.route import SceneView, scene

GLANCE_SECONDS = 0.3

_SCENES: Mapping[Phase, Callable[[Setting], Widget]] = {
    Phase.CLASS: class_scene,
    Phase.PATHS: path_scene,
    Phase.EVENT: event_scene,
    Phase.SHOP: shop_scene,
    Phase.LOOT: loot_scene,
    Phase.PICK: pick_scene,
    Phase.VAULT: vault_scene,
}


class Director:
    def __init__(self, props: Props, play: Callable[[Input], None], pick: Callable[[int], None]) -> None:
        self.props, self.playback = props, Playback(props)
        self.phase, self.route = props.sight.phase, props.sight.route
        """Those of the scene on the stage."""
        self._scene: Widget | None = None
        """None for a fight's, which is made when it is asked for."""
        self.awaits_reader = False
        """Whether an event's outcome is up, which stays until the player moves on."""
        self._play, self._pick, self._kept = play, pick, Kept(props.stage)
        self._view: SceneView | None = None
        self._withheld: Sequence[Event] | None = None
        self._finds: list[Event] = []
        """Items that were found with a pick still to be made, and whose moment waits for their scene."""
        self._seen_at = 0.0
        self.restart(props.sight)

    @property
    def scene(self) -> Widget:
        if self._scene is None:
            self._scene = fight_scene(self.props, self._kept, self._pick)
        return self._scene

    @property
    def is_holding(self) -> bool:
        return self._withheld is not None

    @property
    def music(self) -> Tune:
        is_boss_fight = self.phase is Phase.FIGHT and self.route.floor == self.route.boss_floor
        run = self.props.sight.run
        return "boss" if is_boss_fight or run.is_duel else "abyss" if run.dungeon.is_abyssal else "delve"

    def restart(self, sight: Sight) -> None:
        """Draws a state that no events lead up to."""
        self.props.sight = sight
        self.playback.cancel()
        self.props.banner.dismiss()
        self.props.troupe.clear()
        self._withheld, self.awaits_reader, self._finds = None, False, []
        self.props.troupe.show_enemies(sight.enemies)
        self._stage_scene()
        self.props.match_sight(with_enemies=False)

    def catch_up(self) -> None:
        """Fast-forwards to the state as it stands."""
        self._finish()
        if self.is_holding:
            self._reveal()
            self._finish()

    def show_step(self, sight: Sight, happenings: Sequence[Event], within_seconds: float | None) -> None:
        self.props.sight = sight
        self.props.banner.dismiss()
        is_told = any(isinstance(event, events.Narrated) for event in happenings)
        if sight.phase is Phase.OVER:
            self.phase, self._scene = Phase.OVER, ending_scene(self.props, self._view)
        elif is_told or (self.phase is Phase.FIGHT and sight.phase is not Phase.FIGHT):
            happenings = self._hold(happenings, is_told=is_told)
        elif self.phase is not Phase.FIGHT:
            self._stage_scene()
            happenings = self._with_finds(happenings)
        elif sight.run.is_duel:
            self.route = sight.route
        self.playback.start(happenings, within_seconds)
        if not self.playback.is_busy:
            self._settle()
        elif self.phase is Phase.FIGHT and not self.is_holding:
            self._scene = None

    def interject(self, sight: Sight, happenings: Sequence[Event]) -> None:
        """Shows what a passing second has done, and leaves the player their scene if it still stands."""
        if sight.phase is not self.props.sight.phase:
            self.playback.start(self._withheld or ())
            self.playback.finish()
            self._withheld, self.awaits_reader = None, False
            self.show_step(sight, happenings, None)
        elif self._withheld is not None and sight.enemies:
            self.props.sight, self._withheld = sight, [*self._withheld, *happenings]
        else:
            self.props.sight = sight
            self.playback.start(happenings)

    def update(self, dt: float) -> bool:
        """Whether the scene has changed."""
        was_busy = self.playback.is_busy
        self.playback.update(dt)
        self.props.update(dt)
        if not was_busy or self.playback.is_busy:
            return False
        self._settle()
        if self.is_holding and not self.awaits_reader:
            self._reveal()
        return True

    def hurry(self) -> None:
        """Moves on from a held scene, unless the press came too soon to be meant for it."""
        if self.is_holding and not (self.awaits_reader and self.is_too_soon()):
            self.move_on()

    def move_on(self) -> None:
        """From a held scene to the one that follows."""
        self._finish()
        self._reveal()

    def is_too_soon(self) -> bool:
        """Asked at each press. A press that comes too soon starts the wait again."""
        now = self.props.stage.time
        if now < self._seen_at:
            self._seen_at = now + GLANCE_SECONDS
        return now < self._seen_at

    def _with_finds(self, happenings: Sequence[Event]) -> Sequence[Event]:
        if self.phase is Phase.PICK:
            self._finds += [event for event in happenings if isinstance(event, events.ItemFound)]
            return [event for event in happenings if not isinstance(event, events.ItemFound)]
        finds, self._finds = self._finds, []
        return [*happenings, *finds]

    def _hold(self, happenings: Sequence[Event], *, is_told: bool) -> Sequence[Event]:
        """Keeps back the events that belong to the next scene, and returns the others."""
        openers = (events.ItemFound, events.Appeared) if is_told else (events.ItemFound,)
        cut = next((at for at, event in enumerate(happenings) if isinstance(event, openers)), len(happenings))
        self._withheld, self._scene = happenings[cut:], Stack()
        if is_told and self._view:
            self._scene = outcome_scene(self.props, self._view, happenings, self.hurry)
            self.awaits_reader, self._seen_at = True, self.props.stage.time + GLANCE_SECONDS
        return happenings[:cut]

    def _reveal(self) -> None:
        withheld, self._withheld, self.awaits_reader = self._withheld or (), None, False
        self._stage_scene()
        self.playback.start(self._with_finds(withheld))
        if not self.playback.is_busy:
            self._settle()

    def _finish(self) -> None:
        if self.playback.is_busy:
            self.playback.finish()
            self._settle()

    def _settle(self) -> None:
        self.props.match_sight(with_enemies=not self.is_holding)
        if self.phase is Phase.FIGHT and not self.is_holding:
            self._scene = None

    def _stage_scene(self) -> None:
        props, sight = self.props, self.props.sight
        if not sight.enemies:
            props.troupe.clear_enemies()
            if sight.phase is not self.phase or sight.phase in (Phase.LOOT, Phase.PICK):
                self._seen_at = props.stage.time + GLANCE_SECONDS
        self.phase, self.route, self._view = sight.phase, sight.route, scene(sight.run)
        props.troupe.place_hero(HERO_FIGHTING_X if sight.enemies else HERO_WATCHING_X)
        if sight.phase in _SCENES:
            offered, name = options(sight.run), props.opponent_name
            setting = Setting(
                props.stage,
                sight.run,
                offered,
                self._play,
                self.is_too_soon,
                lambda: props.has_listings,
                name,
                props.look,
                props.opponent_look,
            )
            self._scene = _SCENES[sight.phase](setting)
        else:
            self._scene = None if sight.phase is Phase.FIGHT else ending_scene(props, None)
