"""What the bars count, and their tooltips."""

from collections import Counter

from halls_shared.arena.rules.forge import overdrive_cost
from halls_shared.arena.rules.harm import wave_element
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.tick import mana_per_second
from halls_shared.arena.schema.entries import Rank
from halls_shared.arena.units import Element
from halls_shared.arena.views.figures import points
from halls_shared.arena.views.text import Note
from halls_shared.wording import counted, factor, percent, seconds


def foes_left(run: Run) -> list[str]:
    """The kind of each enemy that is here or yet to come. Missiles are not counted."""
    state, enemy = run.state, run.content.enemy
    kinds = [foe.kind for foe in state.foes] + [arrival.kind for arrival in state.arrivals]
    return [kind for kind in kinds if enemy[kind].rank is not Rank.SPELL]


def champion_weakness(run: Run) -> Element | None:
    """Of the Champion on the floor, or else of the one that is due."""
    state, champion = run.state, run.balance.waves.champion
    waves = [foe.wave for foe in state.foes if foe.kind == champion]
    waves += [state.wave for arrival in state.arrivals if arrival.kind == champion]
    return wave_element(waves[0]) if waves else None


def mana(run: Run) -> Note:
    spell = run.state.spell
    return (
        "Mana",
        f"You hold up to {spell.powers.mana_cap:,}, and gain {points(mana_per_second(run))} a second.",
        f"Your spell costs {points(spell.cost)}.",
        f"A foe that reaches your circle drains {run.balance.mage.leak_drain}.",
    )


def iron(run: Run) -> Note:
    growth = percent(run.balance.drops.iron_per_wave)
    return (
        "Iron",
        "Buys upgrades and masteries for this run.",
        f"Armoured foes drop it, and each wave adds {growth} of their first worth.",
        f"You have collected {run.state.tally.iron:,}.",
    )


def essence(run: Run) -> Note:
    return (
        "Essence",
        f"You have {run.state.essence:,} from this run, and keep it however the run ends.",
        "It buys permanent upgrades between runs.",
    )


def charge(run: Run) -> Note:
    rules = run.balance.charge
    return (
        "Charge and Overdrive",
        f"Spend {overdrive_cost(run)} charge, and your next spell within {seconds(rules.overdrive_ms)} "
        f"deals {factor(rules.overdrive)} damage.",
        f"Hits in a row with one main element give {rules.per_hit} each, and {percent(rules.chain_bonus)} "
        f"more for each link of the chain (now {run.state.chain} of {rules.longest_chain}).",
        f"A kill by a foe's weakness gives {rules.weakness_kill}. One fades every {seconds(rules.decay_ms)}.",
    )


def wave(run: Run) -> Note:
    rules = run.balance.waves
    return (
        f"Wave {run.state.wave:,}",
        f"Clear it within {seconds(rules.timeout_ms)} for mana and {run.balance.mage.wave_heal} health. "
        "After that, its survivors join the next.",
        f"A Golem comes every {rules.golem_every} waves, and a Champion from wave {rules.champion_from}.",
    )


def foes(run: Run) -> Note:
    kinds = Counter(foes_left(run))
    lines = [counted(kinds[row.id], row.name) for row in run.content.enemies if kinds[row.id]]
    return ("Foes here and to come", *(lines or ["None. The floor is yours."]))


def weakness(run: Run) -> Note:
    champion, element = run.content.enemy[run.balance.waves.champion], champion_weakness(run)
    if element is None or champion.wave_weakness is None:
        return ()
    name = run.content.rune[element].name
    return (f"Weak to {name}", f"This {champion.name} takes {factor(champion.wave_weakness)} from {name}.")


def health(run: Run) -> Note:
    mage = run.balance.mage
    return (
        "Health",
        f"Foes that reach your circle take it, and at 0 the run ends. A cleared wave heals {mage.wave_heal}.",
        f"Ward takes the blows first: you have {run.state.ward} of at most {mage.ward_cap}.",
    )


def clock(run: Run) -> Note:
    minutes = counted(run.balance.timed_run_ms // 60_000, "minute")
    return ("Time left", f"This run ends after {minutes} of play. Time spent shopping counts.")


def call(run: Run) -> Note:
    return (
        "Call the next foes",
        f"It saves the wait, but you forgo the {points(mana_per_second(run))} mana a second that it gives.",
        "The next wave waits while any tab but Runes is open. The extra time brings no mana.",
    )
