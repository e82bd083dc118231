"""No order of commands, departures, homecomings and prestiges makes a balance negative or copies anything."""

import random
from collections import Counter

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from halls_shared.contract import Refused
from halls_shared.delve import progress as delve_progress
from halls_shared.delve.account import arrival, departure, goods, keys, stash, wallet
from halls_shared.delve.homecoming import Spoils
from halls_shared.delve.rules import keepsakes
from halls_shared.delve.schema.town import Kind, Site
from halls_shared.delve.state import SLOTS
from halls_shared.delve.town import market, tavern
from halls_shared.delve.town.state import Stance
from halls_shared.delve.town.verbs import VERBS
from tests.support.delve import CONTENT
from tests.support.delve_accounts import RULES, WEEKLY_BOSSES, late_account, loot, order
from tests.support.delve_home import ACCOUNT, TOWN, Outing, bustling, copy, estate, stay

WALKS, STEPS = 16, 400
EVERY_VERB = [*delve_progress.COMMANDS, *VERBS]
PLACES = [("descent", {})] * 3 + [("abyss", {}), ("weekly-boss", {})]
PLACES += [("descent", {"dungeon": row.id}) for row in departure.variants(CONTENT)]


def arguments(progress, verb, pick):
    """A target and options that stand a fair chance. A verb that is not listed gets none."""
    town, few, switch = progress.town, pick(range(4)), pick((0, 1))
    items = [goods.item_id(item) for item in progress.stash]
    table = {
        "buy": lambda: (pick(CONTENT.upgrade), 1 + few),
        "salvage wear unwear": lambda: (pick(items),),
        "salvage-all": lambda: (CONTENT.rarities[0].id,),
        "salvage-blueprint": lambda: (pick(map(goods.item_id, progress.blueprints)),),
        "pack": lambda: (pick(progress.supplies), few),
        "trial": lambda: (pick(CONTENT.trial), switch),
        "mutator": lambda: (pick(CONTENT.modifier), switch),
        "buy-perk": lambda: (pick(sorted(set(CONTENT.perk) - set(progress.perks))),),
        "enhance": lambda: pick((one.kind, one.floor) for one in progress.legacies),
        "buy-keepsake": lambda: (pick(row.id for row in ACCOUNT.keepsakes),),
        "carve": lambda: (pick(["", *progress.keepsakes]),),
        "mount": lambda: (pick(WEEKLY_BOSSES),),
        "town.extend": lambda: (pick(Site),),
        "tavern.hire": lambda: pick((one.role.id, one.rank) for one in tavern.applicants(estate(progress))),
        "tavern.dismiss": lambda: (pick(town.staff),),
        "tavern.heed": lambda: (pick(town.offers),),
        "barracks.send barracks.recall": lambda: (pick(TOWN.destination),),
        "barracks.take forge.craft forge.burn forge.cancel": lambda: ("", few),
        "yard.spar": lambda: (pick(TOWN.partner),),
        "yard.answer": lambda: (pick(Stance),),
        "market.buy market.haggle": lambda: (pick(TOWN.ploy), few, market.rotation(estate(progress))),
    }
    return next((draw() for verbs, draw in table.items() if verb in verbs.split()), ())


def things_in(lots):
    things = Counter()
    for lot in lots:
        if lot.kind in (Kind.GEAR, Kind.SUPPLY, Kind.KEYS):
            things[lot.item or lot.consumable or wallet.KEYS] += lot.amount
    return things


class Walk:
    """Its runs find nothing, so only a crate, a stall, the Forge or the daily key can add to the census."""

    def __init__(self, seed, start):
        self.dice, self.progress = random.Random(seed), copy(start)
        self.progress.perks.remove(self.pick(CONTENT.perk))
        self.progress.town = bustling(seed).town
        self.progress.keepsakes = [row.id for row in ACCOUNT.keepsakes if row.has_steward]
        self.outings, self.sold, self.done, self.last = [], set(), Counter(), ()

    def pick(self, among):
        return self.dice.choice(list(among) or [""])

    def census(self):
        progress = self.progress
        things = Counter(progress.stash) + Counter(progress.supplies) + Counter(keys=progress.keys)
        things += Counter(one.item for one in progress.town.orders) + things_in(progress.town.finds)
        for run in (outing.run for outing in self.outings):
            things[wallet.KEYS] += run.dungeon.keys
            if run.terms.prestige == progress.prestige:
                things.update(dict(run.loadout.supplies))
                things.update(() if run.dungeon.is_abyssal else run.loadout.gear)
        return things

    def step(self):
        moves = (self.command, self.wait, self.depart, self.come_home, self.change_fortunes)
        before = self.census()
        made = self.dice.choices(moves, (80, 6, 5, 5, 4))[0]() or Counter()
        assert not self.census() - before - made, "something was duplicated"
        assert min(RULES.holdings(self.progress).values()) >= 0, "a balance is negative"

    def command(self):
        """Now and then it is the last one again, as from a double click."""
        progress, before = self.progress, copy(self.progress)
        if not self.last or self.dice.random() > 0.25:
            self.last = (verb := self.pick(EVERY_VERB), *arguments(progress, verb, self.pick))
        verb, *given = self.last
        try:
            order(progress, verb, *given, luck=self.dice.getrandbits(32))
        except Refused:
            assert progress == before, "a refused command changed something"
            return None
        self.done[verb] += 1
        return self.made_by(verb, given, before)

    def made_by(self, verb, given, before):
        town = self.progress.town
        if verb == "forge.craft":
            return Counter([before.blueprints[given[1]]])
        if verb == "barracks.unpack":
            opened = sum(before.town.crates.values()) - sum(town.crates.values())
            return things_in(town.finds[len(before.town.finds) :][:opened])
        if verb == "market.buy" and (sale := (before.prestige, *given[1:])) not in self.sold:
            self.sold.add(sale)
            return things_in([market.stall(estate(before), given[1]).goods])
        return Counter(keys=keys.waiting(CONTENT, before)) if verb == "claim-key" else None

    def wait(self):
        stay(self.progress, self.pick((1, 45, 300)))

    def depart(self):
        mode, choices = self.pick(PLACES)
        try:
            self.outings.append(Outing(self.progress, mode, self.pick((0, 1, None)), **choices))
        except Refused:
            return

    def come_home(self):
        if not self.outings:
            return
        outing = self.outings.pop(self.dice.randrange(len(self.outings)))
        if not outing.hero.kind:
            outing.end(None, 0)
            return
        if not outing.run.dungeon.is_abyssal:
            keepsakes.bank(outing.run, self.dice.randrange(len(SLOTS)))
        endings = [
            None,
            "died",
            "fled",
            "extracted",
            "extracted",
            *["ascended"] * (not outing.run.site.dungeon),
        ]
        ending, prestige_before = self.pick(endings), self.progress.prestige
        outing.end(ending, self.pick((0, 12, 60)) if ending in (None, "fled") else 60)
        self.done["prestige"] += self.progress.prestige > prestige_before
        self.done["outlived"] += outing.run.terms.prestige < prestige_before

    def change_fortunes(self):
        """Keeps the account near to its prices, and gives it twins to confuse."""
        self.progress.gold, self.progress.materials = (self.pick((0, 40, 900, 10**5)) for _ in range(2))
        gifts = loot(2, seed=self.pick(range(3)))
        stash.store(CONTENT, self.progress, gifts)
        stash.store_blueprints(CONTENT, self.progress, gifts)
        return Counter(gifts)


def walk_about():
    done, start = Counter(), late_account()
    for seed in range(WALKS):
        walk = Walk(seed, start)
        for _ in range(STEPS):
            walk.step()
        RULES.vet(walk.progress, walk.progress.settled_ms)
        done += walk.done
    return done


def test_no_order_of_commands_makes_a_balance_negative_or_duplicates_anything():
    assert set(walk_about()) == {*EVERY_VERB, "prestige", "outlived"} - {"start-afresh"}


def unchecked(verb):
    """The verb with an open purse."""
    rule = VERBS[verb]
    return rule._replace(why_not=lambda *asked: "" if "You need" in (why := rule.why_not(*asked)) else why)


def ageless(content, progress, outcome, reward=arrival.reward):
    """Pays a run from before a prestige as if it had set out since."""
    spoils = replace(msgpack.decode(outcome.spoils, type=Spoils), prestige=progress.prestige)
    return reward(content, progress, replace(outcome, spoils=msgpack.encode(spoils)))


FAULTS = {
    "a hire on credit": (
        lambda patch: patch.setitem(VERBS, "tavern.hire", unchecked("tavern.hire")),
        "negative",
    ),
    "gear that dodges a prestige": (lambda patch: patch.setattr(arrival, "reward", ageless), "duplicated"),
    "gear that leaves a copy": (lambda patch: patch.setattr(stash, "remove", lambda *_: None), "duplicated"),
    "a stall that never sells out": (
        lambda patch: patch.setattr(market, "_strike", lambda *_: None),
        "duplicated",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_would_be_caught(monkeypatch, fault):
    plant, symptom = FAULTS[fault]
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=symptom):
        walk_about()
