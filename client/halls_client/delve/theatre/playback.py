"""Plays a step's events one after another. The rules are always ahead, and never wait for it."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from halls_client.delve.theatre import fight_cues as fight
from halls_client.delve.theatre import journey_cues as journey
from halls_client.delve.theatre import loot_cues as loot
from halls_client.delve.theatre.props import Props
from halls_shared.contract import Event
from halls_shared.delve import events


class Cue(NamedTuple):
    play: Callable[[Props, Any], None]
    seconds: float
    """Until the next event."""


CUES: Mapping[type, Cue] = {
    events.Appeared: Cue(fight.appeared, 0.06),
    events.Acted: Cue(fight.acted, 0.17),
    events.Triggered: Cue(fight.triggered, 0.06),
    events.Struck: Cue(fight.struck, 0.24),
    events.Blocked: Cue(fight.blocked, 0.24),
    events.Dodged: Cue(fight.dodged, 0.24),
    events.Suffered: Cue(fight.suffered, 0.18),
    events.Warded: Cue(fight.warded, 0.18),
    events.Refreshed: Cue(fight.refreshed, 0.08),
    events.Healed: Cue(fight.healed, 0.14),
    events.StatusGained: Cue(fight.status_gained, 0.06),
    events.StatusLost: Cue(fight.status_lost, 0),
    events.StunResisted: Cue(fight.stun_resisted, 0.1),
    events.TurnLost: Cue(fight.turn_lost, 0.3),
    events.PhaseChanged: Cue(fight.phase_changed, 0.9),
    events.Died: Cue(fight.died, 0.3),
    events.FightWon: Cue(fight.fight_won, 0.4),
    events.ClassChosen: Cue(journey.class_chosen, 0.1),
    events.Picked: Cue(journey.picked, 0.3),
    events.FloorEntered: Cue(journey.floor_entered, 0),
    events.FloorsSkipped: Cue(journey.floors_skipped, 0.3),
    events.GoldChanged: Cue(journey.gold_changed, 0.06),
    events.ManaChanged: Cue(journey.mana_changed, 0),
    events.XpGained: Cue(journey.xp_gained, 0.06),
    events.LevelGained: Cue(journey.level_gained, 0.25),
    events.ItemFound: Cue(loot.item_found, 0),
    events.ItemWorn: Cue(loot.item_worn, 0.1),
    events.ItemStowed: Cue(loot.item_stowed, 0.1),
    events.ItemSalvaged: Cue(loot.item_salvaged, 0),
    events.ItemTraded: Cue(loot.item_traded, 0.1),
    events.ItemBanked: Cue(loot.item_banked, 0.15),
    events.ItemTempered: Cue(loot.item_tempered, 0.3),
    events.Unearthed: Cue(loot.unearthed, 0.2),
    events.Remembered: Cue(journey.remembered, 0.4),
    events.SupplyGained: Cue(loot.supply_gained, 0.1),
    events.BoonGained: Cue(journey.boon_gained, 0.25),
    events.BoonLost: Cue(journey.boon_lost, 0.2),
    events.Narrated: Cue(journey.narrated, 0.1),
    events.RunEnded: Cue(journey.run_ended, journey.ENDING_SECONDS),
}
_BLOWS = (events.Struck, events.Blocked, events.Dodged)


class Playback:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._queue: deque[Event] = deque()
        self._wait_seconds = 0.0
        self._pace = 1.0

    @property
    def is_busy(self) -> bool:
        return bool(self._queue) or self._wait_seconds > 0

    def start(self, happenings: Iterable[Event], within_seconds: float | None = None) -> None:
        """Plays the first event at once. With `within_seconds` it hurries as much as that takes."""
        self._queue.extend(happenings)
        seconds = sum(CUES[type(event)].seconds for event in self._queue)
        self._pace = max(1, seconds / within_seconds) if within_seconds else 1
        self.update(0)

    def update(self, dt: float) -> None:
        self._wait_seconds -= dt * self._pace
        while self._queue and self._wait_seconds <= 0:
            self._wait_seconds += self._play_next()
        self._wait_seconds = max(0, self._wait_seconds)

    def finish(self) -> None:
        """Plays all that is left at once, so that a quick player still sees every number."""
        self._props.effects.is_hurried = True
        while self._queue:
            self._play_next()
        self._props.effects.is_hurried = False
        self._wait_seconds = 0

    def cancel(self) -> None:
        self._queue.clear()
        self._wait_seconds = 0

    def _play_next(self) -> float:
        event, props = self._queue.popleft(), self._props
        props.aim = next((later.target.id for later in self._queue if isinstance(later, _BLOWS)), None)
        cue = CUES[type(event)]
        props.stage.spare.spend()
        cue.play(props, event)
        props.chronicle.add(props.line(event))
        return cue.seconds
