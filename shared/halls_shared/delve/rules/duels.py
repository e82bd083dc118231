"""A direct duel: two stored heroes, one fight, and the handicap that makes it worth playing.

Health, Attack and Defense are compared as multiples of each class's starting figure, and the lower side is
raised most of the way to the higher. Affixes and blessings work in full, and the hero who has fewer
is given some Health and Attack for each.
"""

from halls_shared.amounts import PERMILLE, clamp, saturate, scale
from halls_shared.delve.rules import rivals, sparring
from halls_shared.delve.rules.builds import set_bonuses
from halls_shared.delve.rules.combat import open_fight
from halls_shared.delve.rules.kits import champion_kit
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import defense_pivot
from halls_shared.delve.rules.sums import FIGURES
from halls_shared.delve.schema.effects import BoonKind, Stat
from halls_shared.delve.state import Champion, Figures, HeldBoon


def start_duel(run: Run, own: Champion) -> None:
    """It is fought on the deeper hero's floor. With no ghost in the header, a wanderer answers."""
    state, hero, duel = run.state, run.hero, run.balance.duel
    other = run.ghost or rivals.wanderer(run, own.floor)
    state.floor = max(own.floor, other.floor, 1)
    mine, theirs = _matched(run, own, other)
    hero.kind, hero.level, hero.worn, hero.figures = own.kind, own.level, list(own.worn), mine
    hero.subclass, hero.talents = own.subclass, list(own.talents)
    hero.boons = [HeldBoon(name) for name in own.boons]
    hero.supplies = {run.balance.heroes.potion: duel.potions}
    run.refit()
    hero.health, hero.mana = run.max_health(hero), run.stat(hero, Stat.MANA) // 2
    sparring.take_the_field(run, other, theirs, duel.potions)
    open_fight(run)


def _matched(run: Run, one: Champion, other: Champion) -> list[Figures]:
    """Both healths are multiplied alike, if need be, so that no duel is over at a stroke or drags on."""
    duel = run.balance.duel
    first, second = _lightened(run, _raised(run, one, other), _raised(run, other, one))
    blows = (_blows_permille(run, one, first, second) + _blows_permille(run, other, second, first)) // 2
    wanted = clamp(blows, duel.fewest_blows * PERMILLE, duel.most_blows * PERMILLE)

    def paced(hero: Champion, foe: Champion, figures: Figures) -> Figures:
        row = run.content.hero_class[hero.kind]
        amends = PERMILLE + duel.per_edge * max(0, _edges(run, foe) - _edges(run, hero))
        health = scale(figures.health * wanted // max(1, blows), row.duel_health, amends)
        attack = scale(figures.attack, row.duel_attack, amends)
        return Figures(max(1, health), max(1, attack), figures.defense)

    return [paced(one, other, first), paced(other, one, second)]


def _edges(run: Run, hero: Champion) -> int:
    blessings = sum(run.content.boon[name].kind is BoonKind.BLESSING for name in hero.boons)
    worn = [item for item in hero.worn if item]
    uniques = sum(item.base in run.content.unique for item in worn)
    traits = bool(hero.subclass) + len(hero.talents) + uniques + len(set_bonuses(run.content, worn))
    return blessings + sum(len(item.affixes) for item in worn) + traits * run.balance.duel.edges_per_trait


def _raised(run: Run, hero: Champion, other: Champion) -> Figures:
    content = run.content
    own, theirs = (champion_kit(content, who).steady for who in (hero, other))

    def figure(stat: Stat) -> int:
        start, their_start = (max(1, content.class_stat(who.kind, stat)) for who in (hero, other))
        match = saturate(theirs[stat] * start // their_start)
        return max(own[stat], match - scale(match - own[stat], run.balance.duel.lead_kept))

    return Figures(*map(figure, FIGURES))


def _lightened(run: Run, *sides: Figures) -> list[Figures]:
    """Lowers both Defenses alike if they are so high that only piercing would count."""
    most = scale(defense_pivot(run.balance, run.state.floor), run.balance.duel.defense_limit)
    highest = max(1, most, *(side.defense for side in sides))
    return [Figures(side.health, side.attack, side.defense * most // highest) for side in sides]


def _blows_permille(run: Run, hero: Champion, striker: Figures, struck: Figures) -> int:
    """How many of the hero's plain attacks it takes to fell the other, crits counted in."""
    stats, pivot = champion_kit(run.content, hero).steady, defense_pivot(run.balance, run.state.floor)
    crits = PERMILLE + scale(max(0, stats[Stat.CRIT_DAMAGE] - PERMILLE), stats[Stat.CRIT])
    return struck.health * (struck.defense + pivot) * PERMILLE**2 // (striker.attack * pivot * crits)
