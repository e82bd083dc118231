"""The Delve's keys. Fighting and choosing share none, so a key mashed in a fight picks nothing after it."""

from collections.abc import Sequence

from halls_client.ui import Action

ATTACK = Action("delve.attack", "Attack", "Space")
SKILLS = tuple(Action(f"delve.skill-{n}", f"Skill {n}", key) for n, key in enumerate("QWERYUIOPDM0", start=1))
SUPPLIES = tuple(Action(f"delve.supply-{n}", f"Supply {n}", key) for n, key in enumerate("ZXCVGHJK", start=1))
CHOICES = tuple(Action(f"delve.choice-{n}", f"Choice {n}", str(n)) for n in range(1, 8))
TARGET = Action("delve.target", "Next target", "T")
AUTO = Action("delve.auto", "Auto-play", "A")
SPEED = Action("delve.speed", "Auto-play speed", "S")
PACK = Action("delve.pack", "Pack", "B")
CALLING = Action("delve.calling", "Talents", "N")
LOG = Action("delve.log", "Log", "L")
FLEE = Action("delve.flee", "Flee", "F")

ACTIONS = (ATTACK, *SKILLS, *SUPPLIES, TARGET, *CHOICES, AUTO, SPEED, PACK, CALLING, LOG, FLEE)


def nth(actions: Sequence[Action], index: int) -> Action | None:
    """A host's content may offer more than there are keys for. The focus still reaches the rest."""
    return actions[index] if index < len(actions) else None
