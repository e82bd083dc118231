"""What each role in a guild may do, and what its treasury buys."""

from enum import Enum, StrEnum

MAX_MEMBERS = 50
MAX_INVITATIONS = 50
"""That one guild has out."""
BONUS_PER_LEVEL = 10
"""Per mille of idle income."""
LEVEL_PRICES = tuple(1000 * 2**level for level in range(10))


class Role(StrEnum):
    LEADER = "leader"
    OFFICER = "officer"
    MEMBER = "member"

    def outranks(self, other: "Role") -> bool:
        return list(Role).index(self) < list(Role).index(other)


class Power(Enum):
    """Each with the lowest role that has it, and the words that complete `Only the leader can`."""

    INVITE = (Role.OFFICER, "invite players")
    REMOVE = (Role.OFFICER, "remove members")
    SPEND = (Role.OFFICER, "spend the treasury")
    CHALLENGE = (Role.OFFICER, "set the guild a challenge")
    APPOINT = (Role.LEADER, "change roles")


def why_not(role: Role, power: Power) -> str:
    least, deed = power.value
    who = "the leader" if least is Role.LEADER else "the leader and officers"
    return f"Only {who} can {deed}." if least.outranks(role) else ""


def why_not_remove(role: Role, other: Role) -> str:
    return why_not(role, Power.REMOVE) or (
        "" if role.outranks(other) else "You can remove only those below you."
    )


def next_price(level: int) -> int | None:
    return LEVEL_PRICES[level] if level < len(LEVEL_PRICES) else None
