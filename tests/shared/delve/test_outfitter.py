from halls_shared.contract import Skill
from tests.support.delve import STURDY, Delve


def test_kits_kept_from_later_steps_do_not_reach_back_into_earlier_ones():
    """A client rolls back on the same rules, whose kits are then of other gear, levels and enemies."""
    delve, steps = Delve("rogue", upgrades=STURDY), []
    before = delve.snapshot()
    for _ in range(150):
        move = delve.rules.bot(delve.state, Skill.EXPERT)
        steps.append((before, move, delve.step(move), delve.digest(), delve.rules.mark(delve.state)))
        before = delve.snapshot()
    assert delve.hero.level > 3 and any(delve.hero.worn)
    for before, move, *after in reversed(steps):
        delve.restore(before, 0)
        assert [delve.step(move), delve.digest(), delve.rules.mark(delve.state)] == after
