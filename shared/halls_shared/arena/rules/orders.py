"""The one order that a tick may carry. Each is refused before it changes anything."""

from collections.abc import Callable

from halls_shared.arena import events
from halls_shared.arena.inputs import Verb, read_runes
from halls_shared.arena.rules import drops, forge, prestige, spells, waves
from halls_shared.arena.rules.run import Run
from halls_shared.arena.state import Ending
from halls_shared.contract import Refused, refuse_for


def obey(run: Run, verb: int, subject: int) -> None:
    if verb in _WITH_SUBJECT:
        _WITH_SUBJECT[verb](run, subject)
    elif verb in _BARE and not subject:
        why_not, act = _BARE[verb]
        refuse_for(why_not(run))
        act(run)
    else:
        raise Refused("The Arena has no such order.")


def _set_runes(run: Run, subject: int) -> None:
    state, runes = run.state, read_runes(subject)
    if len(runes) != len(state.spell.runes):
        raise Refused(f"A spell takes {len(state.spell.runes)} runes.")
    state.spell = spells.forge(run.content, run.terms.loadout, state.levels, runes)
    run.events.append(events.RunesSet(state.spell))


def _lock(run: Run, subject: int) -> None:
    if subject and run.foe(subject) is None:
        raise Refused("That enemy is gone.")
    run.state.lock = subject


def _collect(run: Run, subject: int) -> None:
    drop = next((drop for drop in run.state.drops if drop.id == subject), None)
    if drop is None:
        raise Refused("That is gone.")
    drops.collect(run, drop, by_hand=True)


def _buy(run: Run, subject: int) -> None:
    if not 0 <= subject < len(run.content.upgrades):
        raise Refused("The Arena has no such upgrade.")
    refuse_for(forge.why_not_buy(run, run.content.upgrades[subject]))
    forge.buy(run, run.content.upgrades[subject])


_WITH_SUBJECT: dict[int, Callable[[Run, int], None]] = {
    Verb.RUNES: _set_runes,
    Verb.LOCK: _lock,
    Verb.COLLECT: _collect,
    Verb.BUY: _buy,
}
_BARE: dict[int, tuple[Callable[[Run], str], Callable[[Run], None]]] = {
    Verb.OVERDRIVE: (forge.why_not_overdrive, forge.overdrive),
    Verb.CONVERT: (forge.why_not_convert, forge.convert),
    Verb.CALL_WAVE: (waves.why_not_call, waves.call),
    Verb.PRESTIGE: (prestige.why_not_prestige, lambda run: run.end(Ending.PRESTIGE)),
}
