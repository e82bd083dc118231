"""What a row of runes would cast, what each slot gives it, and the spellbook."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import asdict, replace

from halls_shared.amounts import PERMILLE, scale
from halls_shared.arena.rules.forge import why_locked, why_ruled_out
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.spells import forge, mage_powers
from halls_shared.arena.schema.entries import Combination
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.schema.powers import Powers, total
from halls_shared.arena.units import TICKS_PER_SECOND, Element
from halls_shared.arena.views.figures import points
from halls_shared.arena.views.text import Note, describe, tell
from halls_shared.wording import counted, percent, seconds, sentence

_FINE_PRINT = frozenset({"share", "speed", "shots", "blast_radius", "might"})
"""What the preview leaves to its figures, or to the eye."""
UNKNOWN = "Something stirs. Cast it to learn what."


class Preview(NamedTuple):
    name: str
    form: str
    traits: str
    """Of the form and the riders."""
    effect: str
    """Of the combination."""
    art: str | None
    """Set for a combination that has been found."""
    damage: str
    cost: str
    cooldown: str


def preview(run: Run, runes: Sequence[Element], known: Collection[str]) -> Preview:
    """A combination that is not `known` keeps its name, its effect and its damage to itself."""
    content, lead = run.content, run.content.rune[runes[0]]
    spell = forge(content, run.terms.loadout, run.state.levels, runes)
    shots, damage = spell.powers.shots, points(sum(spell.damage))
    plain = Preview(
        f"{lead.name} {lead.form_name}",
        lead.form_name,
        _traits(run, spell.runes),
        "",
        None,
        f"{shots} x {damage}" if shots > 1 else damage,
        points(spell.cost),
        seconds(spell.cooldown_ticks * 1000 // TICKS_PER_SECOND),
    )
    if not spell.combination:
        return plain
    if spell.combination not in known:
        return plain._replace(effect=UNKNOWN, damage="?")
    named = content.combination[spell.combination]
    return plain._replace(name=named.name, effect=tell(content, named.powers), art=named.art)


def _traits(run: Run, runes: Sequence[Element]) -> str:
    content = run.content
    parts = [content.rune[runes[0]].form, *(content.rune[rune].rider for rune in runes[1:])]
    mage = mage_powers(content, run.terms.loadout, run.state.levels)
    powers = total((part, 1) for part in (mage, *parts))
    powers = replace(powers, pierce=scale(powers.pierce, PERMILLE + powers.pierce_bonus))
    of_runes = asdict(total((part, 1) for rune in content.runes for part in (rune.form, rune.rider)))
    told = {name: getattr(powers, name) for name in of_runes if of_runes[name] and name not in _FINE_PRINT}
    fan = [f"fans out {powers.shots} shots"] if powers.shots > 1 else []
    return sentence(", ".join([*fan, *describe(content, Powers(**told))]))


def rune_note(content: Content, element: Element, place: int) -> Note:
    rune, damage = content.rune[element], content.balance.spells.rune_damage
    terms = f"{damage} {rune.name} damage for {points(rune.cost)} mana."
    if place:
        return (f"{rune.name} rider", f"{terms} {tell(content, rune.rider)}")
    form = tell(content, replace(rune.form, share=0, speed=0))
    share = f"A shot carries {percent(rune.form.share)} of the spell's damage."
    return (f"{rune.name} form: {rune.form_name}", f"{terms} {form} {share}")


def why_sealed(run: Run, place: int) -> str:
    """What opens the slot at this place, which is beyond those that the spell has."""
    if run.state.spell.powers.focus > 0:
        return "Focus has sealed this slot for the run."
    wanted = place - len(run.state.spell.runes)
    openers = [row for row in run.content.upgrades if row.powers.slots > 0 and not why_ruled_out(run, row)]
    if wanted >= len(openers):
        return "Nothing in this run opens this slot."
    return f"{openers[wanted].name}, in the Forge, opens it. {why_locked(run, openers[wanted])}".strip()


def why_not_load(run: Run, named: Combination, known: Collection[str]) -> str:
    if named.id not in known:
        return "Cast it once, and the spellbook keeps it."
    if len(named.runes) > len(run.state.spell.runes):
        return f"{named.name} takes {counted(len(named.runes), 'slot')}."
    if named.upgrade is not None and named.upgrade not in run.state.levels:
        return f"Buy {run.content.upgrade[named.upgrade].name} first."
    return ""


def page_note(content: Content, named: Combination, known: Collection[str]) -> Note:
    if named.id not in known:
        return ("Not yet found", named.hint, f"It takes {counted(len(named.runes), 'rune')}.")
    recipe = ", ".join(content.rune[rune].name for rune in named.runes)
    return (named.name, f"Begin a spell with {recipe}.", tell(content, named.powers))
