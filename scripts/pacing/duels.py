"""The Delve's duels, between heroes that bots' descents have left."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from statistics import fmean, median
from typing import NamedTuple, TypeAlias

import msgspec

from halls_shared.contract import DUEL_WON, Header, Skill
from halls_shared.delve import inputs
from halls_shared.delve.game import DELVE
from halls_shared.delve.ghosts import read_ghost
from halls_shared.delve.loadout import Loadout, write_loadout
from halls_shared.delve.modes import DUEL
from halls_shared.delve.schema.pack import Content
from halls_shared.simulation import Simulation
from pacing.checks import Check

Ghosts: TypeAlias = Mapping[str, Sequence[bytes]]
"""Records by the name of their class."""
DUELS_A_HERO = 6


class Bout(NamedTuple):
    challenger: str
    defender: str
    is_won: bool
    rounds: int


def ghosts_of(content: Content, loadout: bytes, count: int) -> Ghosts:
    def ghost(hero_class: int, seed: int) -> bytes:
        header = Header(DELVE.name, "descent", DELVE.rules_version, "", seed, loadout)
        run = Simulation(DELVE, header, content)
        run.step(inputs.pick_class(hero_class))
        list(run.play_bot(Skill.CASUAL))
        return run.rules.ghost(run.state)

    rows = enumerate(content.classes)
    return {row.name: [ghost(index, index * count + seed) for seed in range(count)] for index, row in rows}


def bouts(content: Content, challengers: Ghosts, defenders: Ghosts, skill: Skill) -> Iterator[Bout]:
    """Each class against each, with no hero against itself."""
    for (one, ours), (other, theirs) in product(challengers.items(), defenders.items()):
        for seed, (index, shift) in enumerate(product(range(len(ours)), range(1, 1 + DUELS_A_HERO))):
            loadout = msgspec.msgpack.encode(Loadout(hero=read_ghost(ours[index], content)))
            ghost = theirs[(index + shift) % len(theirs)]
            header = Header(DELVE.name, DUEL.name, DELVE.rules_version, "", seed, loadout, ghost=ghost)
            run = Simulation(DELVE, header, content)
            list(run.play_bot(skill))
            yield Bout(one, other, run.outcome.ending == DUEL_WON, run.state.rounds)


def _wins(played: Sequence[Bout], name: str, against: str = "") -> float:
    """Against the other classes or one of them, as challenger and as ghost."""
    sides = [(bout.challenger, bout.defender, bout.is_won) for bout in played]
    sides += [(other, one, not is_won) for one, other, is_won in sides]
    return fmean(won for one, other, won in sides if one == name != other and against in ("", other))


def _even_checks(label: str, played: Sequence[Bout], names: Sequence[str]) -> Iterator[Check]:
    mirror = fmean(bout.is_won for bout in played if bout.challenger == bout.defender)
    yield Check(f"{label}: mirror", "challenger wins 40 to 60%", f"{mirror:.0%}", 0.4 <= mirror <= 0.6)
    wins = {name: _wins(played, name) for name in names}
    measured = ", ".join(f"{name} {share:.0%}" for name, share in wins.items())
    yield Check(f"{label}: class", "wins 40 to 60%", measured, all(0.4 <= n <= 0.6 for n in wins.values()))
    pairs = [(one, other) for one, other in product(names, names) if one != other]
    share, one, other = min((_wins(played, one, other), one, other) for one, other in pairs)
    yield Check(f"{label}: worst pairing", "wins 25% or more", f"{one} v {other} {share:.0%}", share >= 0.25)
    rounds = [bout.rounds for bout in played]
    is_brisk = 8 <= median(rounds) <= 15 and max(rounds) <= 25
    measured = f"{median(rounds):g}, and {max(rounds)} at most"
    yield Check(f"{label}: rounds", "8 to 15, and 25 at most", measured, is_brisk)


def duel_checks(content: Content, count: int) -> Iterator[Check]:
    novices = ghosts_of(content, write_loadout({}, content), count)
    veterans = ghosts_of(content, DELVE.standard_loadout(content), count)
    for label, ghosts in (("Novices' duels", novices), ("Veterans' duels", veterans)):
        yield from _even_checks(label, list(bouts(content, ghosts, ghosts, Skill.EXPERT)), list(ghosts))
    upsets = fmean(bout.is_won for bout in bouts(content, novices, veterans, Skill.EXPERT))
    yield Check("A novice duels a veteran", "wins 20 to 40%", f"{upsets:.0%}", 0.2 <= upsets <= 0.4)
    idle, casual = (
        fmean(bout.is_won for bout in bouts(content, veterans, veterans, skill))
        for skill in (Skill.IDLE, Skill.CASUAL)
    )
    yield Check("Duels by skill", "idle < casual < 50%", f"{idle:.0%}, {casual:.0%}", idle < casual < 0.5)
