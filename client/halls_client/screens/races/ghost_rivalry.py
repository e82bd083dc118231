"""A run against a finished one: a ghost race or a ranked match. A gauntlet is a match's first half."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.net.ghost import ghost_for
from halls_client.screens.races.cards import GHOST_CARD_HEIGHT, GhostCard, paint_ghost_card
from halls_client.screens.races.rivalry import Lead, Rivalry, Sighting
from halls_client.ui import Painter, Recording, Rect, Tone, theme
from halls_client.ui.theme import Color
from halls_protocol.messages import GetTrack, Track
from halls_protocol.records import Rival, labelled
from halls_shared.contract import Refused
from halls_shared.modes import SeedSource

if TYPE_CHECKING:
    from halls_client.screens.run import RunScreen

WALKING_AWAY = "Walking away loses, and so does running out of time, whatever the score."
PACED_BY_TICKS = "The ghost is where it was at this moment of its own run."
PACED_BY_PROGRESS = (
    "Speed does not count, so the ghost keeps abreast of you until you get further than it did."
)
GAUNTLET = GhostCard(
    "icon/swords", "", False, "GAUNTLET", "Set the score to beat", theme.GOLD, "Play it out to throw it"
)


class GhostRivalry(Rivalry):
    card_height = GHOST_CARD_HEIGHT

    def __init__(self, screen: RunScreen, rival: Rival) -> None:
        super().__init__(screen)
        self._rival, self._run = rival, screen.run
        self._is_match = screen.mode.seed is SeedSource.GHOST
        self._is_own = rival.name == screen.session.welcome.name
        name = "Your ghost" if self._is_own else rival.name
        tag = ("RATED" if self._run.is_rated else "UNRATED") if self._is_match else ""
        self._card = GhostCard("icon/ghost", name, rival.is_bot, tag, "Summoning…", theme.SECONDARY, "")
        self._card = self._card._replace(title=rival.look.title)
        self._followed: object = None
        self._recording = Recording()
        screen.app.errands.run(screen.session.ask(GetTrack(self._run.run_id)), self._summon, self._miss)

    @property
    def stakes(self) -> list[str]:
        rival = self._rival
        who = self._card.name.lower() if self._is_own else labelled(rival.name, rival.is_bot)
        rating = f", whose rating is {rival.rating:,}" if self._is_match and rival.rating is not None else ""
        kind = "A rated match" if self._run.is_rated else "An unrated match"
        return [
            f"{kind if self._is_match else 'A ghost race'} against {who}{rating}.",
            f"The score to beat: {rival.headline}.",
            PACED_BY_TICKS if self._run.simulation.game.ticks_per_second else PACED_BY_PROGRESS,
        ]

    @property
    def warning(self) -> str:
        return WALKING_AWAY if self._is_match else ""

    @property
    def forfeit(self) -> str:
        if not self._is_match:
            return super().forfeit
        return f"You lose the match{', and rating with it' * self._run.is_rated}, whatever the score."

    def keep_up(self) -> None:
        simulation, ghost = self._run.simulation, self.ghost
        if self._followed == (moment := (simulation.steps, self._run.rollbacks, ghost)):
            return
        self._followed = moment
        is_beaten = simulation.outcome.score > self._rival.score
        goal = f"To beat: {self._rival.headline}"
        if is_beaten:
            must_go_on = self._is_match and not simulation.is_over
            goal = "Score beaten: now play it out" if must_go_on else f"Beaten: {self._rival.headline}"
        self._card = self._card._replace(goal=goal, goal_color=theme.GOLD if is_beaten else theme.IRON)
        if ghost is not None:
            own = simulation.rules.mark(simulation.state)
            ghost.follow(simulation.steps, own)
            self.sighting = Sighting(
                self._card.name,
                self._card.is_bot,
                ghost.mark,
                ghost.last_mark,
                ghost.has_ended,
                self._rival.look,
            )
            other = ghost.last_mark if simulation.is_over else ghost.mark
            words, color = _lead_words(self._screen.lead(own, other))
            self._card = self._card._replace(lead=words, lead_color=color)

    def draw_card(self, painter: Painter, rect: Rect) -> None:
        painter.recall(self._recording, paint_ghost_card, rect, self._card)

    def _summon(self, track: Track) -> None:
        self.ghost = ghost_for(self._run.simulation, track.points)

    def _miss(self, refusal: Refused) -> None:
        self._card = self._card._replace(lead="No ghost to show")
        if self._screen in self._screen.stage.screens:
            self._screen.stage.toast("The ghost did not come", str(refusal), tone=Tone.WARNING)


class Gauntlet(Rivalry):
    card_height = GHOST_CARD_HEIGHT

    @property
    def stakes(self) -> list[str]:
        name = self._screen.run.addressee
        return [f"A gauntlet: {name} has no ghost that is new to you, so you set a score for them to beat."]

    @property
    def warning(self) -> str:
        return "Only a run that is played out is sent to them."

    @property
    def forfeit(self) -> str:
        return "The gauntlet is then not thrown."

    def draw_card(self, painter: Painter, rect: Rect) -> None:
        paint_ghost_card(painter, rect, GAUNTLET._replace(name=self._screen.run.addressee))


def _lead_words(lead: Lead) -> tuple[str, Color]:
    if lead.amount > 0:
        return f"{lead.words} ahead", theme.SUCCESS
    return (f"{lead.words} behind", theme.DANGER) if lead.amount else ("Neck and neck", theme.PARCHMENT)
