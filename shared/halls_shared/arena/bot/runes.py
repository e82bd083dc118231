"""Which runes a bot wants against an enemy, and the next click toward them."""

from halls_shared.arena.bot.style import Style
from halls_shared.arena.inputs import Order, set_runes
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.spells import fitted
from halls_shared.arena.schema.entries import Rank
from halls_shared.arena.state import Foe
from halls_shared.arena.units import ELEMENTS, Element


def wanted_runes(run: Run, style: Style, target: Foe) -> tuple[Element, ...]:
    book, enemy, slots = style.book, run.content.enemy[target.kind], len(run.state.spell.runes)
    if enemy.rank is Rank.GOLEM:
        return fitted(book.golem, slots)
    if enemy.rank is Rank.CHAMPION:
        return fitted(book.champion, slots)
    return fitted(book.light if enemy.sway or enemy.rank is Rank.SPELL else book.heavy, slots)


def next_click(runes: tuple[Element, ...], wanted: tuple[Element, ...]) -> Order | None:
    """One slot moves one step, forward or back."""
    for slot, (rune, goal) in enumerate(zip(runes, wanted, strict=True)):
        if rune is not goal:
            place = ELEMENTS.index(rune)
            step = -1 if ELEMENTS[place - 1] is goal else 1
            return set_runes((*runes[:slot], ELEMENTS[(place + step) % len(ELEMENTS)], *runes[slot + 1 :]))
    return None
