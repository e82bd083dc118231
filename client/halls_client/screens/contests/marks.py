"""What sets one challenge apart from another: its maker, its seal, its modifiers and the player's streak."""

from collections.abc import Sequence

from halls_client.screens.contests.modifiers import modifier_chips
from halls_client.screens.parts import chip
from halls_client.ui import Label, Picture, Row, Widget, theme
from halls_protocol.records import Challenge, Streak, labelled

SEALED = "Others' replays open only when it closes. Their ghosts can be raced before then."


def streak_in(challenge: Challenge, streaks: Sequence[Streak]) -> Streak | None:
    return next((one for one in streaks if (one.game, one.mode) == (challenge.game, challenge.mode)), None)


def streak_flame(streak: Streak | None, words: str = "") -> Widget | None:
    if streak is None or not streak.current:
        return None
    return Row(
        Picture("icon/streak", 18), Label(f"{streak.current:,}{words}", theme.STRONG, color=theme.GOLD), gap=2
    )


def challenge_chips(challenge: Challenge, streak: Streak | None) -> list[Widget]:
    chips = []
    if streak is not None:
        words = f"Streak {streak.current:,}, best {streak.best:,}"
        chips.append(
            chip("icon/streak", words, theme.GOLD, "How many of these in a row you have a score in.")
        )
    if challenge.guild:
        chips.append(chip("icon/guild", "Guild only", theme.PRESTIGE, f"Only {challenge.guild} can see it."))
    if challenge.creator is not None:
        chips.append(chip("icon/person", f"By {labelled(challenge.creator, challenge.is_creator_bot)}"))
    if challenge.is_seed_chosen:
        maker = "Maker" if challenge.creator else "Host"
        chips.append(chip("icon/seed", f"{maker} knows the seed", theme.WARNING))
    if challenge.sealed:
        chips.append(chip("icon/lock", "Sealed", theme.SKY, SEALED))
    return chips + modifier_chips(challenge.modifiers, most=max(0, 3 - len(chips)))
