"""What each event of a tick sets off on the floor."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from halls_client.arena.field import blows
from halls_client.arena.field.drops import DROP_LOOKS, DropLook, Drops
from halls_client.arena.field.figures import build_of
from halls_client.arena.field.foes import Foes
from halls_client.arena.field.ground import GATE_DROP, Ground
from halls_client.arena.field.herald import Herald
from halls_client.arena.field.mage import Mage
from halls_client.arena.field.palette import ALARM, ELEMENT_COLORS, FROST
from halls_client.arena.field.props import LARGE_SIZE, PLAIN_SIZE, SMALL_SIZE, Props, place_of
from halls_client.arena.field.signatures import BURST, GLINT, RAYS, RIPPLE, WAVE, signature_of
from halls_client.arena.field.veil import Flash, Veil
from halls_client.audio.names import Sound
from halls_client.cosmetics.effects import play_loot
from halls_client.ui import SMOKE, SPARKS, STARS, theme
from halls_client.ui.marks import Mark, Point
from halls_client.ui.showtime import LONG_AGO
from halls_shared.arena import events
from halls_shared.arena.schema.entries import Rank
from halls_shared.arena.state import DropKind, Ending
from halls_shared.arena.units import FINE, Element
from halls_shared.contract import Event

PORTAL = Mark("arena/fx/gate", 0.5, 0.9, 1.2, light=80, pallor=0.2)
BEAM = Mark("fx/glow", 0.6, 2.6, 2, stretch=4, light=150)
PICKUPS = {kind: Mark(look.drawing, 0.3, look.scale, 1, pallor=1) for kind, look in DROP_LOOKS.items()}
CAST_SOUNDS: dict[Element, Sound] = {
    Element.FIRE: "cast-fire",
    Element.ICE: "cast-ice",
    Element.ARCANE: "cast-arcane",
    Element.VOID: "cast-void",
}
ENDING_SOUNDS: dict[Ending, Sound] = {
    Ending.DIED: "death",
    Ending.PRESTIGE: "prestige",
    Ending.TIME: "victory",
}
BOSS_FLASHES = {Rank.GOLEM: Flash(ALARM, 0.2, 0.3), Rank.CHAMPION: Flash(theme.PURPLE, 0.22, 0.3)}
MANA_ICON, CHARGE_ICON, HEALTH_ICON = "arena/drop/mana", "arena/drop/charge", "icon/heart"


class Cues:
    def __init__(
        self, props: Props, ground: Ground, mage: Mage, foes: Foes, drops: Drops, herald: Herald, veil: Veil
    ) -> None:
        self._props, self._ground, self._mage, self._foes = props, ground, mage, foes
        self._drops, self._herald, self._veil = drops, herald, veil
        self._play = props.stage.audio.play
        self._hurts: dict[int, list[events.Hurt]] = {}
        self._gathered: Counter[DropKind] = Counter()
        """What has flown in during this tick. A wave's end brings many drops at once, told as one sum."""
        self._celebrated_at = LONG_AGO
        x, y = props.mage
        self._left: Point = (x - 78, y - 30)
        self._right: Point = (x + 84, y - 30)
        self._above: Point = (x, y - 95)
        self.table: dict[type[Event], Callable[[Any], None]] = {
            events.RunesSet: self._runes_set,
            events.Cast: self._cast,
            events.Fizzled: self._fizzled,
            events.Discovered: self._celebrate,
            events.Impact: lambda event: blows.show_impact(props, event),
            events.Arced: lambda event: blows.show_arc(props, event),
            events.Hurt: self._hurt,
            events.Slain: self._slain,
            events.Arrived: self._arrived,
            events.Foretold: self._foretold,
            events.Acted: self._acted,
            events.Leaked: self._leaked,
            events.Healed: self._healed,
            events.Siphoned: self._siphoned,
            events.Dropped: self._dropped,
            events.Collected: self._collected,
            events.Faded: self._faded,
            events.Overdriven: self._overdriven,
            events.Bought: self._bought,
            events.Converted: self._converted,
            events.Reached: self._celebrate,
            events.WaveAnnounced: self._wave_announced,
            events.WaveBegan: self._wave_began,
            events.WaveCleared: self._wave_cleared,
            events.WaveTimedOut: self._wave_timed_out,
            events.RunEnded: self._run_ended,
        }

    def show(self, happenings: Sequence[Event]) -> None:
        for event in happenings:
            self.table[type(event)](event)
        while self._hurts:
            blows.show_hurts(self._props, self._hurts.popitem()[1])
        while self._gathered:
            kind, amount = self._gathered.popitem()
            self._say_gain(amount, DROP_LOOKS[kind], self._right, SMALL_SIZE)

    # The mage

    def _runes_set(self, event: events.RunesSet) -> None:
        self._props.marks.add(WAVE, self._mage.feet, ELEMENT_COLORS[event.spell.runes[0]], size=0.7)

    def _cast(self, event: events.Cast) -> None:
        props, spell = self._props, event.spell
        casts = props.state.tally.casts
        self._mage.cast(sum(shot.dx for shot in props.state.shots if shot.cast == casts))
        self._ground.pulse()
        color, gem = signature_of(spell).color, self._mage.gem
        props.marks.add(GLINT, gem, color, size=1.5 if event.is_overdriven else 0.6)
        if spell.powers.haste > 0:
            props.marks.add(RIPPLE, gem, color, size=0.6)
        props.sparks.burst(SPARKS, *gem, 3, color)
        props.say(f"-{spell.cost / FINE:.3g}", self._left, theme.MANA, SMALL_SIZE, MANA_ICON)
        self._play(CAST_SOUNDS[spell.runes[0]])

    def _fizzled(self, event: events.Fizzled) -> None:
        self._mage.fizzle()
        self._props.sparks.burst(SMOKE._replace(size=34), *self._mage.gem, 3)
        self._props.say("No mana", self._above, theme.DANGER, SMALL_SIZE, MANA_ICON)
        self._play("fizzle")

    def _healed(self, event: events.Healed) -> None:
        self._props.say(f"+{event.health}", self._right, theme.SUCCESS, icon=HEALTH_ICON)

    def _siphoned(self, event: events.Siphoned) -> None:
        self._props.say(f"+{event.mana}", self._right, theme.MANA, SMALL_SIZE, MANA_ICON)

    def _overdriven(self, event: events.Overdriven) -> None:
        self._mage.light_up(theme.GOLD)
        self._props.marks.add(WAVE, self._mage.feet, theme.GOLD, size=1.6)
        self._props.sparks.burst(SPARKS, *self._props.mage, 18, theme.GOLD)
        self._veil.flash(Flash(theme.GOLD, 0.5, 0.5, is_rim=True))
        self._play("overdrive")

    def _bought(self, event: events.Bought) -> None:
        props, element = self._props, self._props.content.upgrade[event.upgrade].element
        color = ELEMENT_COLORS[element] if element else theme.SUCCESS
        self._mage.light_up(color)
        props.marks.add(BEAM, props.mage, color)
        props.marks.add(WAVE, self._mage.feet, color)
        props.sparks.burst(STARS, *props.mage, 10, color)

    def _converted(self, event: events.Converted) -> None:
        self._mage.light_up(theme.PRESTIGE)
        self._props.sparks.burst(STARS, *self._props.mage, 8, theme.PRESTIGE)

    def _celebrate(self, event: events.Discovered | events.Reached) -> None:
        """One cast may bring several, whose light together would hide the mage."""
        props = self._props
        if not props.fading(self._celebrated_at, RAYS.seconds):
            self._celebrated_at = props.seconds
            props.marks.add(RAYS, props.mage, theme.GOLD, size=1.3)
            props.sparks.burst(STARS, *self._above, 10)

    # Enemies

    def _hurt(self, event: events.Hurt) -> None:
        self._hurts.setdefault(event.foe.id, []).append(event)
        if event.cause is not events.Cause.BURN:
            self._foes.flinch(event.foe)

    def _slain(self, event: events.Slain) -> None:
        props, at = self._props, place_of(event.foe)
        enemy = props.content.enemy[event.foe.kind]
        build = build_of(enemy)
        props.sparks.burst(SPARKS, *at, build.death_sparks, build.color)
        if enemy.rank in BOSS_FLASHES:
            props.marks.add(RAYS, at, build.color, size=1.8)
            props.marks.add(WAVE, at, build.color, size=1.4)
            props.sparks.burst(SMOKE, *at, 6)
            props.stage.shake(5)
        self._play(build.death_sound)

    def _arrived(self, event: events.Arrived) -> None:
        props, (x, y) = self._props, place_of(event.foe)
        enemy = props.content.enemy[event.foe.kind]
        if flash := BOSS_FLASHES.get(enemy.rank):
            props.marks.add(PORTAL, (x, y + GATE_DROP), ALARM, size=1.4)
            props.marks.add(BEAM, (x, y), flash.color)
            props.stage.shake(6 if enemy.rank is Rank.GOLEM else 3)
            self._veil.flash(flash)
            self._play("boss")
        elif enemy.rank is not Rank.SPELL:
            props.marks.add(PORTAL, (x, y + GATE_DROP), theme.PRESTIGE, size=0.8)

    def _foretold(self, event: events.Foretold) -> None:
        self._herald.warn(f"{self._props.content.enemy[event.kind].name} approaching")
        self._play("warning")

    def _acted(self, event: events.Acted) -> None:
        self._props.marks.add(WAVE, place_of(event.foe), ALARM)
        self._play("summon")

    def _leaked(self, event: events.Leaked) -> None:
        props = self._props
        props.marks.add(BURST, place_of(event.foe), ALARM if event.damage else FROST, size=1.2)
        if event.warded:
            props.say(f"Ward -{event.warded}", self._right, FROST, icon=blows.RESISTED_ICON)
        if event.damage:
            self._mage.flinch()
            props.say(f"-{event.damage}", self._above, theme.DANGER, LARGE_SIZE, HEALTH_ICON)
            props.stage.shake(7)
            self._veil.flash(Flash(ALARM, 0.9, 0.45, is_rim=True))
        self._play("hurt" if event.damage else "block")

    # Drops

    def _dropped(self, event: events.Dropped) -> None:
        if event.drop.kind in (DropKind.ESSENCE, DropKind.SPRITE):
            look = DROP_LOOKS[event.drop.kind]
            self._props.sparks.burst(STARS, *self._drops.place(event.drop), look.sparks, look.color)

    def _collected(self, event: events.Collected) -> None:
        props, drop, look = self._props, event.drop, DROP_LOOKS[event.drop.kind]
        x, y = at = self._drops.place(drop)
        above = (x, y - 18) if event.by_hand else self._right
        if event.by_hand:
            props.marks.add(PICKUPS[drop.kind], at, look.color)
        props.sparks.burst(SPARKS, *at, look.sparks if event.by_hand else 2, look.color)
        play_loot(props.sparks, props.look.loot, x, y, 12 if event.by_hand else 4, 0.6)
        if drop.kind is DropKind.SPRITE:
            props.say(f"+{props.balance.sprites.charge}", above, theme.GOLD, icon=CHARGE_ICON)
            props.say(f"+{props.balance.sprites.mana}", above, theme.MANA, SMALL_SIZE, MANA_ICON)
            look = DROP_LOOKS[DropKind.IRON]
        if drop.kind is DropKind.ESSENCE:
            self._say_gain(drop.amount, look, above, LARGE_SIZE)
            props.marks.add(RAYS, at, look.color)
            self._veil.flash(Flash(theme.PURPLE, 0.2, 0.4))
        elif event.by_hand:
            self._say_gain(drop.amount, look, above, PLAIN_SIZE)
        else:
            self._gathered[drop.kind] += drop.amount
        self._play(DROP_LOOKS[drop.kind].sound)

    def _say_gain(self, amount: int, look: DropLook, at: Point, size: int) -> None:
        if amount:
            self._props.say(f"+{self._props.stage.number(amount)}", at, look.color, size, look.drawing)

    def _faded(self, event: events.Faded) -> None:
        self._props.sparks.burst(SMOKE._replace(size=34), *self._drops.place(event.drop), 2)

    # Waves

    def _wave_announced(self, event: events.WaveAnnounced) -> None:
        self._ground.pulse()

    def _wave_began(self, event: events.WaveBegan) -> None:
        self._ground.pulse()
        self._play("wave")

    def _wave_cleared(self, event: events.WaveCleared) -> None:
        bonus = f"+{self._props.stage.number(event.mana)} mana"
        self._herald.proclaim(f"Wave {event.wave} cleared", bonus, theme.SUCCESS)
        self._veil.flash(Flash(theme.WHITE, 0.3, 0.25))
        self._play("wave-clear")

    def _wave_timed_out(self, event: events.WaveTimedOut) -> None:
        detail = "No bonus, but a second wind strengthens your spells." if event.is_boosted else "No bonus."
        self._herald.proclaim("Out of time", detail, theme.WARNING)
        self._play("buff" if event.is_boosted else "warning")

    def _run_ended(self, event: events.RunEnded) -> None:
        props = self._props
        if event.ending is Ending.DIED:
            self._mage.fall()
            props.stage.shake(12)
        elif event.ending is Ending.PRESTIGE:
            self._mage.light_up(theme.PRESTIGE)
            props.marks.add(RAYS._replace(seconds=2), props.mage, theme.PRESTIGE, size=5)
            props.sparks.burst(STARS._replace(speed=520, seconds=1.6), *props.mage, 60)
        self._play(ENDING_SOUNDS[event.ending])
