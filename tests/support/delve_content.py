"""Shows that an entry of the Delve's content does something, by editing it out."""

from functools import cache

import pytest

from halls_shared.contract import Skill
from halls_shared.delve import inputs
from halls_shared.delve.rules import shops, spoils
from halls_shared.delve.rules.deeds import odds
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import Ending, HeldStatus, Ware
from halls_shared.delve.views.route import preview
from halls_shared.rng import stream
from halls_shared.schema import walk
from tests.support.delve import CONTENT, Delve, edited

SEEDS = range(25)
RECORDS = [record for _, record in walk(CONTENT, "")]
NO_EFFECT = {"name": "Nothing"}


def each(rows):
    return pytest.mark.parametrize("row", rows, ids=lambda row: row.id)


def matters(changes, story):
    """Whether a story goes otherwise, on some seed, once an effect is edited out of the content."""
    without = edited(changes)
    return any(story(CONTENT, seed) != story(without, seed) for seed in SEEDS)


def brawl(*enemies, hero="rogue", elite="", floor=8, upgrades=None, prepare=lambda delve: None):
    def story(content, seed):
        delve = Delve(hero, seed, floor, upgrades, content)
        prepare(delve)
        delve.run.refit()
        delve.step(inputs.take_path(0))
        delve.state.enemies, delve.state.event, delve.state.wares = [], "", []
        return delve.fight(*enemies, elite=elite).fight_on(), delve.state.gold

    return story


def ordeal(content, seed, prepare=lambda delve: None, hero=None, **brought):
    """All that can be seen of a hero's next floor, who meets a crowd, an elite and a boss on it."""
    hero = hero or content.classes[seed % len(content.classes)].id
    levels = dict.fromkeys(("might", "armor", "vitality"), 12 + 6 * (seed % 5))
    delve = Delve(hero, seed, 20, levels | {"scout": 1}, content, **brought)
    prepare(delve)
    delve.run.refit()
    delve.hero.health = delve.run.max_health(delve.hero) * (3 + seed // 4 % 2) // 4
    delve.hero.mana, delve.state.gold = delve.run.stat(delve.hero, Stat.MANA), 100
    seen = [_prospects(delve.run), delve.step(inputs.take_path(0))]
    for enemies, elite in ((("cultist", "cave-spider"), ""), (("troll",), "thorns"), (("bone-king",), "")):
        state = delve.state
        state.enemies, state.event, state.wares, state.drops, state.picks = [], "", [], [], []
        if not state.ending:
            seen += delve.fight(*enemies, elite=elite).fight_on(Skill.EXPERT)
    return seen


def _prospects(run):
    """What stats do outside a fight."""
    riddle = run.content.event["treasure-vault"].choices[1].deeds[0]
    return (
        odds(run, riddle),
        shops.price_of(run, Ware(spoils.draw_here(run, stream(1, "ware"), 0))),
        spoils.gold_kept(run, Ending.DIED),
        [preview(run, room) for room in run.paths],
    )


@cache
def _without_part(places, part):
    """The content with the same part cut from each of these effects. Rows that lack it stay whole."""
    changes = {}
    for place, effect in places:
        kind, index = part
        rest = [one for at, one in enumerate(getattr(effect, kind)) if at != index]
        changes[f"{place}.{kind}"] = rest
    return edited(changes)


def assert_every_part_counts(effects, place, story):
    """Each boost and trigger of `effects[place]` changes a story in which no other of them has a part."""
    for kind in ("boosts", "triggers"):
        for index, part in enumerate(getattr(effects[place], kind)):
            without = _without_part(tuple(effects.items()), (kind, index))
            assert any(story(CONTENT, seed) != story(without, seed) for seed in SEEDS), part


def are_distinct(values):
    values = list(values)
    return len(set(values)) == len(values)


def ailing(delve):
    delve.hero.health //= 2
    delve.hero.statuses.append(HeldStatus("weak", turns=3, stacks=1))
    return delve


def assert_every_action_shows(table, row, story):
    idle = {"do": "mana", "amount": 0}
    for index in range(len(row.actions)):
        actions = [idle if place == index else action for place, action in enumerate(row.actions)]
        assert matters({f"{table}.{row.id}.actions": actions}, story), row.actions[index]
