"""What a bot sees of Spellforge Arena, in pixels and whole points, and how it casts."""

from collections.abc import Iterator
from dataclasses import dataclass

from halls_client.api.records import Body, Move, Option
from halls_shared.arena import inputs
from halls_shared.arena.inputs import Order, Verb
from halls_shared.arena.rules import forge, prestige, waves
from halls_shared.arena.rules.run import Run
from halls_shared.arena.units import ELEMENTS, FINE, SUBPIXELS, Element
from halls_shared.contract import Refused

_BARE_ORDERS = (
    ("overdrive", "Overdrive", Verb.OVERDRIVE, forge.why_not_overdrive),
    ("call", "Call the next enemies", Verb.CALL_WAVE, waves.why_not_call),
    ("convert", "Distil Essence", Verb.CONVERT, forge.why_not_convert),
    ("prestige", "Prestige", Verb.PRESTIGE, prestige.why_not_prestige),
)


@dataclass(frozen=True)
class ArenaView:
    wave: int
    mana: int
    iron: int
    runes: tuple[str, ...]
    hero: Body
    enemies: tuple[Body, ...]
    options: tuple[Option, ...]

    def cast(self, x: float, y: float) -> Move:
        """A tick with the button held. Nothing is cast until the spell is ready and there is mana for it."""
        return inputs.tick(aim=(round(x), round(y)))

    def set_runes(self, *runes: str) -> Move:
        names = [rune.strip().lower() for rune in runes]
        if len(names) != len(self.runes) or not set(names) <= set(ELEMENTS):
            raise Refused(f"The spell takes {len(self.runes)} of these runes: {', '.join(ELEMENTS)}.")
        return inputs.tick(inputs.set_runes([Element(name) for name in names]))


def view_of(run: Run) -> ArenaView:
    state, mage, kinds = run.state, run.balance.mage, run.content.enemy
    enemies = (
        Body(
            foe.id,
            kinds[foe.kind].name,
            foe.x / SUBPIXELS,
            foe.y / SUBPIXELS,
            kinds[foe.kind].radius,
            foe.health / FINE,
        )
        for foe in state.foes
    )
    return ArenaView(
        state.wave,
        state.mana // FINE,
        state.iron,
        tuple(rune.value for rune in state.spell.runes),
        Body(0, "Hero", mage.x, mage.y, mage.circle_radius, state.health),
        tuple(enemies),
        tuple(_options(run)),
    )


def _options(run: Run) -> Iterator[Option]:
    state, content = run.state, run.content
    yield Option("wait", "Wait", inputs.WAIT)
    for foe in state.foes:
        if foe.id != state.lock:
            yield Option("lock", content.enemy[foe.kind].name, _order(Verb.LOCK, foe.id), foe.id)
    if state.lock:
        yield Option("unlock", "Let go", _order(Verb.LOCK))
    for drop in state.drops:
        yield Option("collect", drop.kind.capitalize(), _order(Verb.COLLECT, drop.id))
    for place, upgrade in enumerate(content.upgrades):
        if not forge.why_not_buy(run, upgrade):
            yield Option(
                "buy", upgrade.name, _order(Verb.BUY, place), price=forge.next_price(run, upgrade).iron
            )
    for kind, name, verb, why_not in _BARE_ORDERS:
        if not why_not(run):
            yield Option(kind, name, _order(verb))


def _order(verb: Verb, subject: int = 0) -> Move:
    return inputs.tick(Order(verb, subject))
