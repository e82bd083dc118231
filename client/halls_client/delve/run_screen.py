"""The screen of a run. It plays each input at once, and hands the events to the director to be shown."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve import actions
from halls_client.delve.autoplay import AutoPlay
from halls_client.delve.binding import bound
from halls_client.delve.bottom_bar import bottom_bar
from halls_client.delve.controls import Situation, controls_strip
from halls_client.delve.director import Director
from halls_client.delve.floor_clock import FloorClock
from halls_client.delve.hero_sheet import HeroSheet
from halls_client.delve.influences import influence_badges
from halls_client.delve.lead import lead
from halls_client.delve.leaving import ask_to_leave
from halls_client.delve.opponent import opponent_name
from halls_client.delve.pacer import Pacer
from halls_client.delve.pack import Pack
from halls_client.delve.scenes.fight import hero_spot
from halls_client.delve.sight import RUN_ART, Sight
from halls_client.delve.theatre.ambience import GLOOM, Ambience
from halls_client.delve.theatre.chronicle import show_log
from halls_client.delve.theatre.props import Props
from halls_client.delve.theatre.rehearsal import Rehearsal
from halls_client.delve.timekeeper import Timekeeper
from halls_client.delve.top_bar import purse, seed_plate, top_bar
from halls_client.net.live_run import LiveRun
from halls_client.screens.races.rivalry import Lead
from halls_client.screens.run import RunScreen
from halls_client.ui import RIGHT, Action, Kept, KeyPress, Painter, Row, Stack, Widget
from halls_protocol.community import ListingStatus
from halls_protocol.messages import GetOwnListings, Listings
from halls_shared.contract import Event, Input, Mark, Skill
from halls_shared.delve.inputs import NEAREST
from halls_shared.delve.state import Stage as Phase
from halls_shared.delve.views.fighters import HeroView
from halls_shared.delve.views.options import Option, flee_option

if TYPE_CHECKING:
    from halls_client.app import App

AUTO_ANIMATION_SHARE = 0.8
"""Of an auto-played turn. In the rest of it, the next decision can be seen."""
CALM_FLOATERS = 3
"""A frame with this many numbers in the air has no time for rehearsing."""
RIVAL_CARD_SPOT = (356, 82)
"""Beside the log, and short of every scene's panel."""
_TARGET_STEPS = {"Left": -1, "Right": 1}


class DelveScreen(RunScreen):
    actions = (
        *actions.CHOICES,
        actions.TARGET,
        actions.AUTO,
        actions.SPEED,
        actions.PACK,
        actions.CALLING,
        actions.LOG,
        actions.FLEE,
    )

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app, run)
        self.stage.atlas.read_ahead(*RUN_ART)
        self.auto, self.kept = AutoPlay(), Kept(self.stage)
        self.props = Props(
            self.stage,
            self.effects,
            self._look(NEAREST),
            opponent_name(run.simulation.header, run.rival),
            look=self.look,
            opponent_look=self.opponent_look,
        )
        self.director = Director(self.props, self.act, self._pick)
        self._ambience = Ambience(self.stage, self.sight.route.backdrop)
        self._timekeeper = Timekeeper(self)
        self._pacer = Pacer(self.props)
        self._rehearsal = Rehearsal(self.stage.painter, self.props.content)
        # Once is enough, as nothing can be listed without leaving this screen.
        listings = self.session.ask(GetOwnListings(run.simulation.header.game))
        app.errands.run(listings, self._note_listings, lambda refusal: None)

    @property
    def sight(self) -> Sight:
        return self.props.sight

    @property
    def is_animating(self) -> bool:
        return self.director.playback.is_busy

    def build(self) -> Widget:
        director, hero, keep = self.director, self.sight.hero, self.kept.part
        self.backdrop = self._ambience.backdrop = director.route.backdrop
        portrait = self.props.portrait(hero) if hero else None
        self.music = director.music
        choices = sum(widget.hotkey in actions.CHOICES for widget in director.scene.walk())
        is_duel, skills = self.sight.run.is_duel, len(self.sight.actives) - 1
        situation = Situation(hero is not None, is_duel, director.awaits_reader, choices, skills)
        card = self.rival_card(is_cramped=hero is None)
        return Stack(
            director.scene,
            card.at(*RIVAL_CARD_SPOT) if card else None,
            *(self._hero_parts(hero) if hero else ()),
            keep("top", (director.route, portrait), partial(top_bar, self.stage, director.route, portrait)),
            keep("corner", (hero is None, self._shows_deadline), self._corner),
            keep("strip", situation, partial(controls_strip, situation)),
        )

    def lead(self, own: Mark, other: Mark) -> Lead:
        return lead(own, other, self.props.content)

    def _hero_parts(self, hero: HeroView) -> list[Widget]:
        return [
            hero_spot(self.props, self.kept),
            influence_badges(self.props, self.kept),
            bottom_bar(self, hero),
        ]

    def _corner(self) -> Widget:
        has_purse = self.sight.hero and not self.sight.run.is_duel
        gold = self.kept.part("gold", None, partial(purse, self.props)) if has_purse else None
        seed = self.kept.part("seed", None, partial(seed_plate, self.stage, self.run.simulation.header.seed))
        clock = (
            self.kept.part("clock", None, partial(FloorClock, self.props)) if self.sight.time_limit else None
        )
        return Row(gold, clock or seed, self.status_corner(), gap=14).at(1266, 36, RIGHT)

    def update(self, dt: float) -> None:
        if self.director.update(dt * self.stage.settings.animation_speed):
            self.refresh()
            if self.director.phase is Phase.FIGHT:
                self.postpone_rebuild()
        self._ambience.update(dt, GLOOM.get(self.director.phase, 0))
        if self.can_play and self.sight.has_hero and self.auto.is_due(dt):
            simulation = self.run.simulation
            self._step(simulation.rules.bot(simulation.state, Skill.IDLE))
        if self.sight.time_limit:
            self._timekeeper.update(dt)
        self._use_spare_time(dt)

    def _use_spare_time(self, dt: float) -> None:
        """After a move come the views, then the log, then the widgets, each in a frame of its own."""
        spare = self.stage.spare
        if not self.sight.is_filled and spare.claim():
            self.sight.fill()
        self.props.chronicle.keep_up(spare, dt)
        if not self.is_stale and len(self.effects.floaters) < CALM_FLOATERS and spare.claim():
            is_between_rooms = self.director.phase is Phase.PATHS and not self.is_animating
            next_depth = self.sight.run.site.depth(self.sight.route.floor + 1)
            self._rehearsal.step(next_depth, is_between_rooms=is_between_rooms)

    def draw_behind(self, painter: Painter) -> None:
        self._ambience.draw(painter)
        if self.sight.has_hero and self.rivalry.sighting:
            self._pacer.draw_hero(painter, self.rivalry.sighting)
        self.props.draw_behind(painter)

    def draw_over(self, painter: Painter) -> None:
        if self.sight.has_hero and self.rivalry.sighting:
            self._pacer.draw_marker(painter, self.director.route, self.rivalry.sighting)
        self.props.banner.draw(painter)

    def on_show(self) -> None:
        self.auto.restart()

    def on_rollback(self) -> None:
        self.kept.clear()
        self.director.restart(self._look(self.sight.target))
        self.stage.refresh()

    # Input

    def act(self, move: Input) -> None:
        """A move of the player's own, after which auto-play waits a whole turn."""
        self.auto.restart()
        self._step(move)

    def is_stray(self, option: Option) -> bool:
        """Whether a press on the action bar was meant for a scene that has ended."""
        if self.director.is_holding and (option.reason or self.sight.phase is Phase.FIGHT):
            self.director.hurry()
            return True
        return self.sight.phase is Phase.OVER or (bool(option.reason) and self.director.is_too_soon())

    def open_pack(self) -> None:
        self.stage.push(Pack(self))

    def open_sheet(self) -> None:
        self.stage.push(HeroSheet(self.stage, self.sight.run))

    def open_log(self) -> None:
        show_log(self.stage, self.props.chronicle)

    def _note_listings(self, own: Listings) -> None:
        in_escrow = (ListingStatus.OPEN, ListingStatus.UNCLAIMED)
        self.props.has_listings = any(listing.status in in_escrow for listing in own.listings)

    def ask_to_flee(self) -> None:
        option = flee_option(self.sight.run)
        if option.reason:
            self.stage.refuse(option.reason)
        else:
            ask_to_leave(self.stage, self.sight.run, option, partial(self.act, option.move))

    def on_action(self, action: Action) -> None:
        handlers: Mapping[Action, Callable[[], None]] = {
            actions.TARGET: partial(self._shift_target, 1),
            actions.AUTO: self.auto.toggle,
            actions.SPEED: self.auto.next_speed,
            actions.PACK: self.open_pack,
            actions.CALLING: self.open_sheet,
            actions.LOG: self.open_log,
            actions.FLEE: self.ask_to_flee,
        }
        if action not in handlers:
            self.director.hurry()
        elif self.sight.hero:
            self.stage.audio.play("click")
            handlers[action]()

    def on_key(self, key: KeyPress) -> bool:
        if any(self.stage.keys.matches(action, key.name) for action in actions.ACTIONS):
            self.stage.keyboard_in_use = False  # Or the focused tile's tooltip would hide the hero's plate.
        aims = key.name in _TARGET_STEPS and len(self.sight.enemies) > 1
        if aims:
            self.stage.audio.play("hover")
            self._shift_target(_TARGET_STEPS[key.name])
        return aims

    def on_pointer(self, x: float, y: float, *, secondary: bool) -> None:
        self.director.hurry()
        self.refresh()

    def _pick(self, enemy_id: int) -> None:
        """A click on an enemy aims at it, and a click on the one aimed at attacks."""
        if enemy_id == self.sight.target:
            self.act(self.sight.skills[0].move)
        else:
            self.stage.audio.play("click")
            self.props.sight = self._look(enemy_id)

    def _shift_target(self, step: int) -> None:
        if ids := [enemy.id for enemy in self.sight.enemies]:
            self.props.sight = self._look(ids[(ids.index(self.sight.target) + step) % len(ids)])

    def _step(self, move: Input) -> None:
        self.effects.floaters.clear()  # At speed, the numbers of past rounds would bury this one's.
        self.stage.spare.spend()
        self.director.catch_up()
        was_fighting = self.sight.phase is Phase.FIGHT
        if (happenings := self.play(move)) is not None:
            seconds = self.auto.turn_seconds * AUTO_ANIMATION_SHARE * self.stage.settings.animation_speed
            sight = self._look(self.sight.target)
            is_hurried = self.auto.is_on and sight.phase is not Phase.OVER
            self.director.show_step(sight, happenings, seconds if is_hurried else None)
            if was_fighting and sight.phase is not Phase.OVER:
                self.postpone_rebuild()  # The figures answer in this frame, and the bars soon after.

    def interject(self, happenings: Sequence[Event]) -> None:
        """Shows what has happened with no move of the player's. If it ends the run, dialogs close."""
        self.director.interject(self._look(self.sight.target), happenings)
        while self.run.simulation.is_over and not self.is_top:
            self.stage.top.close()
        self.stage.refresh()

    def _look(self, target: int) -> Sight:
        return Sight(bound(self.run.simulation), target)
