"""Where a run stands, and who is in it."""

from halls_shared.lexicon.game import LexiconRules
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Chapter
from halls_shared.simulation import AnySimulation

HERO, FALLEN, PORTRAIT = "lexicon/hero", "lexicon/hero-fallen", "lexicon/portrait/hero"
UNNAMED = "A rival's ghost"


def bound(simulation: AnySimulation) -> Run:
    assert isinstance(simulation.rules, LexiconRules)
    return simulation.rules.bind(simulation.state)


def chapter_of(run: Run) -> Chapter:
    """That of the duel under way, or else of the last one."""
    return run.content.chapters[max(0, len(run.state.trail) - 1)]
