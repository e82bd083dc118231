"""A duel as it is shown. The hand is always the rules' own, while the fighters wait for their cues."""

from copy import deepcopy
from typing import NamedTuple

from halls_client.lexicon.duel.draft import Draft
from halls_client.lexicon.duel.flights import Flights
from halls_client.lexicon.duel.puppet import GHOST_ART, Puppet
from halls_client.lexicon.duel.rack import Rack
from halls_client.lexicon.props import Props
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.state import Entry, Side
from halls_shared.lexicon.views.notes import Threat, threat

SHAKE_SECONDS = 0.3


class Outlook(NamedTuple):
    """What changes from turn to turn."""

    turn: int
    threat: Threat | None
    """None once the duel is decided."""


def outlook_of(run: Run) -> Outlook:
    return Outlook(run.duel.turn, None if run.state.ending else threat(run))


class Bout:
    def __init__(self, props: Props) -> None:
        self.props, run = props, props.run
        duel, self.chapter = run.duel, max(0, len(run.state.trail) - 1)
        self.enemy, self.is_elite, self.phase = run.content.enemy.get(duel.enemy), duel.is_elite, duel.phase
        self.name = self.enemy.name if self.enemy else props.rival_name
        self.fighters = {Side.HERO: deepcopy(run.hero), Side.ENEMY: deepcopy(duel.foe)}
        self.outlook, self.ghost_words = outlook_of(run), tuple(run.state.ghost_words)
        art = self.enemy.phases[duel.phase].art if self.enemy else GHOST_ART
        self.puppet = Puppet(props, art, is_elite=duel.is_elite, has_fallen=duel.foe.health <= 0)
        self.rack, self.flights, self.draft = Rack(props), Flights(props), Draft(run, props.faces)
        self.words: tuple[Entry, ...] = ()
        self.is_open, self.free_redraws = True, 0
        self.complaint, self.shake_seconds = "", 0.0
        """Why the last key or click did nothing."""
        self.follow()

    def follow(self) -> None:
        """Takes up the next hand at once, so that nobody has to wait for the cues."""
        run = self.props.run
        self.words = tuple(entry for entry in run.state.words if entry.chapter == self.chapter)
        self.is_open, self.complaint = run.state.duel is not None and not run.state.ending, ""
        if run.state.duel:
            self.rack.follow()
            self.draft, self.free_redraws = Draft(run, self.props.faces), run.duel.free_redraws

    def complain(self, reason: str) -> None:
        self.complaint, self.shake_seconds = reason, SHAKE_SECONDS
        self.props.sound("not-a-word")

    def update(self, dt: float) -> None:
        self.shake_seconds = max(0, self.shake_seconds - dt)
        self.rack.update(dt)
        self.puppet.update(dt)
        self.flights.update(dt)
