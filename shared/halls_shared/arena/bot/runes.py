"""Which runes a bot wants against an enemy."""

from halls_shared.arena.bot.style import Style
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.spells import fitted
from halls_shared.arena.schema.entries import Rank
from halls_shared.arena.state import Foe
from halls_shared.arena.units import Element


def wanted_runes(run: Run, style: Style, target: Foe) -> tuple[Element, ...]:
    book, enemy = style.book, run.content.enemy[target.kind]
    if enemy.rank is Rank.SPELL:
        return run.state.spell.runes
    wanted = book.golem if enemy.rank is Rank.GOLEM else book.light if enemy.scatters else book.heavy
    return fitted(wanted, len(run.state.spell.runes))
