"""When an effect holds, and what sets a trigger off, in words."""

from halls_shared.amounts import PERMILLE
from halls_shared.delve.schema.effects import Condition, Moment, Test, Trigger
from halls_shared.delve.schema.pack import Content
from halls_shared.wording import percent

_CONDITIONS = {
    Test.HEALTH_BELOW: "below {share} health",
    Test.HEALTH_ABOVE: "at {share} health or more",
    Test.AFFLICTED: "while afflicted",
    Test.HOLDING: "while {status} lasts",
    Test.ALLIED: "while an ally stands",
    Test.FIRST_ROUND: "in the first round",
    Test.ODD_ROUND: "in odd rounds",
    Test.FOE_HEALTH_BELOW: "{toward} foes below {share} health",
    Test.FOE_AFFLICTED: "{toward} afflicted foes",
    Test.FOE_HOLDING: "{toward} foes with {status}",
    Test.FOE_MIGHTY: "{toward} elites and bosses",
    Test.FOE_ALONE: "{toward} a lone foe",
}
_AT_FULL_SHARE = {Test.HEALTH_ABOVE: "at full health", Test.HEALTH_BELOW: "while wounded"}
_MOMENTS = {
    Moment.FIGHT: "As a fight begins",
    Moment.ROUND: "Each round",
    Moment.HIT: "On a hit",
    Moment.CRIT: "On a critical hit",
    Moment.STRUCK: "When struck",
    Moment.AVOID: "On a block or dodge",
    Moment.KILL: "On a kill",
    Moment.FALL: "When about to die",
    Moment.DEATH: "On death",
    Moment.VICTORY: "After a fight",
    Moment.FLOOR: "Each floor",
    Moment.REST: "At a rest site",
    Moment.RIFT: "Through a rift",
    Moment.SKILL: "On using a skill",
    Moment.SKILL_HIT: "When a skill hits",
    Moment.HEALED: "When healed",
    Moment.LEVEL: "On gaining a level",
    Moment.DRINK: "On using a consumable",
}


def condition_text(content: Content, condition: Condition | None, toward: str = "against") -> str:
    """`toward` is the preposition that comes before a foe."""
    if condition is None:
        return ""
    if condition.test in _AT_FULL_SHARE and condition.permille == PERMILLE:
        return _AT_FULL_SHARE[condition.test]
    status = content.status[condition.status].name if condition.status else ""
    return _CONDITIONS[condition.test].format(share=percent(condition.permille), status=status, toward=toward)


def occasion_text(content: Content, trigger: Trigger) -> str:
    """Such as `When struck below 30% health, once a fight`."""
    moment = _MOMENTS[trigger.on]
    if trigger.every > 1:
        rounds = f"very {trigger.every} rounds"
        moment = f"E{rounds}" if trigger.on is Moment.ROUND else f"{moment}, e{rounds}"
    when = condition_text(content, trigger.when, "by" if trigger.on is Moment.STRUCK else "against")
    once = ", once a fight" if trigger.once else ""
    chance = f" ({percent(trigger.chance)} chance)" if trigger.chance < PERMILLE else ""
    return f"{moment} {when}".strip() + once + chance
