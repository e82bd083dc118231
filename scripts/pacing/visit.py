"""One stay of a bot in town: the commands that it gives, and the time and gold that they take."""

from halls_shared.contract import Command, Refused
from halls_shared.delve.account.document import Progress
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.town.estate import Estate
from halls_shared.rng import stream

PURSE_SHARE = 3
"""The town gets one part in so many of the gold at hand. The rest is for the Guildhall."""
WALK_SECONDS = 3
"""To each building where something is done."""
COMMAND_SECONDS = 3
SECONDS = {"tavern.hire": 8, "tavern.heed": 8, "forge.hammer": 1, "market.buy": 8, "pack": 1, "salvage": 1}
"""For the commands that take a person more or less than the usual."""


class Visit:
    def __init__(self, rules: DelveProgress, progress: Progress, now_ms: int, luck: int) -> None:
        self.content, self.progress, self.town = rules.content, progress, progress.town
        self.estate, self.dice = Estate(rules.content, progress), stream(luck, "visit")
        self.done: list[Command] = []
        self._rules, self._now_ms = rules, now_ms
        self._reserve = progress.gold - progress.gold // PURSE_SHARE

    def can_spare(self, gold: int) -> bool:
        return self.progress.gold - gold >= self._reserve

    def do(self, verb: str, target: str = "", *options: int) -> bool:
        """Whether the rules took the command."""
        command = Command(verb, target, options)
        try:
            self._rules.apply(self.progress, command, self._now_ms, self.dice.below(1 << 30))
        except Refused:
            return False
        self.done.append(command)
        self.estate = Estate(self.content, self.progress)
        return True

    @property
    def seconds(self) -> int:
        """The account's own commands count as given in one place."""
        places = {command.verb.rpartition(".")[0] for command in self.done}
        return WALK_SECONDS * len(places) + sum(SECONDS.get(one.verb, COMMAND_SECONDS) for one in self.done)
