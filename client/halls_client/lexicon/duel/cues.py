"""Turns a step's events into what is seen and heard, one after another."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from halls_client.audio.names import Sound
from halls_client.cosmetics.effects import play_death, play_loot
from halls_client.lexicon.duel.bout import Bout
from halls_client.lexicon.duel.flights import FLIGHT_SECONDS, FLOURISH_SPOT
from halls_client.lexicon.duel.puppet import DESK_Y, FACE, HEIGHT, X
from halls_client.lexicon.duel.rack import BAG, TILE_Y
from halls_client.lexicon.duel.tray import TILE_Y as TRAY_Y
from halls_client.lexicon.duel.tray import tray_spots
from halls_client.ui import SMOKE, SPARKS, STARS, Spray, theme
from halls_client.ui.theme import Color
from halls_shared.contract import Event
from halls_shared.lexicon import events
from halls_shared.lexicon.rules.damage import role_of
from halls_shared.lexicon.schema import Role
from halls_shared.lexicon.state import Ending, Side, Status
from halls_shared.wording import counted

SPOTS = {Side.ENEMY: FACE, Side.HERO: (150, 362)}
HERO_FEET = (150, 480)
GHOST_WORD_Y, READING_SECONDS = 322, 0.9
APART_SECONDS = 0.03
SMASH = 80
"""The damage from which a word shakes the room."""
BLOW_SIZE, SMASH_SIZE, NOTE_SIZE = 44, 60, 22
_STATUSES: Mapping[Status, tuple[Sound, Color]] = {
    Status.STRENGTH: ("buff", theme.WARNING),
    Status.WEAKNESS: ("weaken", theme.PRESTIGE),
    Status.BLOCK: ("block", theme.SKY),
    Status.BLEED: ("bleed", theme.DANGER),
    Status.SILENCE: ("silence", theme.IRON),
}


class Cues:
    """Each handler is called at the step. It puts off what it shows, and moves `seconds` on."""

    def __init__(self, bout: Bout, happenings: Sequence[Event]) -> None:
        self._bout, self._props, self.seconds = bout, bout.props, 0.0
        handlers: Mapping[type[Event], Callable[[Any], None]] = {
            events.Spelled: self._spelled,
            events.Acted: self._acted,
            events.Struck: partial(self._cue, self._struck, 0.2),
            events.Bled: partial(self._cue, self._bled, 0.25),
            events.Healed: partial(self._cue, self._healed, 0.25),
            events.StatusChanged: lambda event: self._cue(self._changed, 0.12 * (event.change > 0), event),
            events.Discarded: self._discarded,
            events.Drew: lambda event: self._props.sound("draw"),
            events.PhaseChanged: partial(self._cue, self._transformed, 0.9),
            events.DuelWon: partial(self._cue, self._won, 1.3),
            events.RunEnded: self._ended,
        }
        for event in happenings:
            if handler := handlers.get(type(event)):
                handler(event)

    def _cue(self, show: Callable[[Any], object], seconds: float, event: Event) -> None:
        self._props.tweens.after(self.seconds, partial(show, event))
        self.seconds += seconds

    def _spelled(self, event: events.Spelled) -> None:
        if event.side is Side.HERO:
            self._bout.rack.remove(event.play.tiles)
            self._throw(event, TRAY_Y, FACE, 0)
        else:
            self.seconds += 0.3
            self._cue(self._reveal, READING_SECONDS, event)
        self._cue(
            lambda _: self._props.sound("tiles-fly"),
            FLIGHT_SECONDS + APART_SECONDS * len(event.play.tiles) / 2,
            event,
        )
        celebrated = set(self._props.content.deck.celebrated)
        rare = [tile.letter for tile in event.play.tiles if tile.letter in celebrated]
        if rare and event.side is Side.HERO:
            self._cue(lambda _: self._celebrate(rare[0]), 0, event)

    def _throw(self, event: events.Spelled, y: float, target: tuple[float, float], wait: float) -> None:
        props, letters = self._props, iter(event.play.word)
        scale, xs = tray_spots(len(event.play.tiles))
        for at, (tile, x) in enumerate(zip(event.play.tiles, xs, strict=True)):
            face = props.faces.of(tile, "" if role_of(props.content, tile) is Role.DOUBLE else next(letters))
            self._bout.flights.throw(face, scale, (x, y), target, wait + APART_SECONDS * at)

    def _reveal(self, event: events.Spelled) -> None:
        self._bout.puppet.lunge()
        self._throw(event, GHOST_WORD_Y, SPOTS[Side.HERO], READING_SECONDS)

    def _celebrate(self, letter: str) -> None:
        self._bout.flights.flourish(letter)
        self._props.sound("rare-letter")
        self._burst(STARS._replace(speed=420), FLOURISH_SPOT, 26)

    def _acted(self, event: events.Acted) -> None:
        self.seconds += 0.25
        self._cue(self._act, 0.2, event)

    def _act(self, event: events.Acted) -> None:
        self._bout.puppet.lunge()
        self._say(event.name, (X, 340), theme.PARCHMENT)

    def _struck(self, event: events.Struck) -> None:
        props, spot, is_smash = self._props, SPOTS[event.target], event.amount >= SMASH
        self._bout.fighters[event.target].health = event.health
        if event.target is Side.ENEMY:
            self._bout.puppet.wince()
            props.sound("word-smash" if is_smash else "word-hit")
            self._say(f"{event.amount:,}", spot, theme.GOLD, SMASH_SIZE if is_smash else BLOW_SIZE)
        else:
            props.sound("hurt")
            self._say(f"−{event.amount:,}", spot, theme.DANGER, BLOW_SIZE)
        self._burst(SPARKS, spot, 22 if is_smash else 12)
        if event.blocked:
            props.sound("word-block")
            self._say(f"{event.blocked:,} blocked", spot, theme.SKY)
        if (is_smash or event.target is Side.HERO) and not props.is_hurried:
            props.stage.shake(7 if is_smash else 4)

    def _bled(self, event: events.Bled) -> None:
        self._bout.fighters[event.target].health = event.health
        self._props.sound("bleed")
        self._say(f"−{event.amount:,} Bleed", SPOTS[event.target], theme.DANGER)

    def _healed(self, event: events.Healed) -> None:
        self._bout.fighters[event.target].health = event.health
        self._props.sound("heal")
        self._say(f"+{event.amount:,}", SPOTS[event.target], theme.SUCCESS)

    def _changed(self, event: events.StatusChanged) -> None:
        statuses, (sound, color) = self._bout.fighters[event.target].statuses, _STATUSES[event.status]
        statuses[event.status] = event.amount
        if not event.amount:
            del statuses[event.status]
        if event.change > 0:
            self._props.sound(sound)
            self._say(f"+{event.change:,} {event.status.title()}", SPOTS[event.target], color)
        self._props.refresh()

    def _discarded(self, event: events.Discarded) -> None:
        """Their places on the rack are needed at once, so stolen tiles wait on the desk for their cue."""
        rack, flights, faces = self._bout.rack, self._bout.flights, self._props.faces
        for at, tile in enumerate(event.tiles):
            if event.is_stolen:
                flights.throw(faces.of(tile), 0.67, (X - 220 + 58 * at, 304), FACE, self.seconds)
            else:
                flights.throw(faces.of(tile), 1, (rack.x_of(rack.slots.index(tile)), TILE_Y), (BAG[0], 760))
        rack.remove(event.tiles)
        self._cue(lambda _: self._props.sound("tiles-stolen" if event.is_stolen else "shuffle"), 0.1, event)

    def _transformed(self, event: events.PhaseChanged) -> None:
        bout = self._bout
        assert bout.enemy is not None
        bout.phase, phase = event.phase, bout.enemy.phases[event.phase]
        bout.puppet.art = phase.art
        self._props.sound("lich-phase")
        self._burst(SMOKE._replace(color=theme.ARCANE, speed=260), FACE, 14)
        self._props.banner.show(phase.name, f"{bout.name} has new moves", theme.PRESTIGE)
        self._props.refresh()

    def _won(self, event: events.DuelWon) -> None:
        bout = self._bout
        bout.puppet.has_fallen, bout.outlook = True, bout.outlook._replace(threat=None)
        self._props.sound("duel-won")
        self._burst(STARS._replace(speed=340), FACE, 24)
        if not self._props.is_hurried:
            play_death(self._props.effects, bout.puppet.look.death, X, DESK_Y, HEIGHT)
            for x in (X - 190, X + 190):
                play_loot(self._props.effects, self._props.look.loot, x, FACE[1])
        self._props.banner.show("Victory", f"Won in {counted(event.words, 'word')}", theme.GOLD, 1.3)
        self._props.refresh()

    def _ended(self, event: events.RunEnded) -> None:
        def show(_: Event) -> None:
            self._props.sound("death")
            if not self._props.is_hurried:
                play_death(self._props.effects, self._props.look.death, *HERO_FEET, HEIGHT)
            self._props.banner.show("Defeat", f"{self._bout.name} has the last word", theme.DANGER)

        if event.ending is Ending.DIED:
            self._cue(show, 1.4, event)

    def _say(self, text: str, spot: tuple[float, float], color: Color, size: float = NOTE_SIZE) -> None:
        if not self._props.is_hurried:
            self._props.effects.float_text(text, *spot, color, size=size)

    def _burst(self, spray: Spray, spot: tuple[float, float], count: int) -> None:
        if not self._props.is_hurried:
            self._props.effects.burst(spray, *spot, count)
