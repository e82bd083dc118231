"""The part of the progress rules that is the same in every game with one currency and no idle income."""

from collections.abc import Mapping
from typing import ClassVar, Generic

from halls_shared.amounts import saturate
from halls_shared.contract import Content, Progress, refuse_for
from halls_shared.documents import check_holding


class PurseRules(Generic[Content, Progress]):
    currency: ClassVar[str]
    """The only holding, which is also the name of its field in the progress."""

    def __init__(self, content: Content) -> None:
        self.content = content

    def settle(self, progress: Progress, now_ms: int, bonus_permille: int) -> None:
        """Time away pays nothing."""

    def attend(self, progress: Progress, now_ms: int) -> None:
        """With no idle income, there is no cap to count from."""

    def holdings(self, progress: Progress) -> Mapping[str, int]:
        return {self.currency: self._balance(progress)}

    def give(self, progress: Progress, holding: str, amount: int) -> None:
        check_holding((self.currency,), holding, amount)
        setattr(progress, holding, saturate(self._balance(progress) + amount))

    def take(self, progress: Progress, holding: str, amount: int) -> None:
        check_holding((self.currency,), holding, amount)
        refuse_for(self.why_not_pay(progress, amount))
        setattr(progress, holding, self._balance(progress) - amount)

    def why_not_pay(self, progress: Progress, price: int) -> str:
        shortfall = price - self._balance(progress)
        return f"You need {shortfall:,} more {self.currency}." if shortfall > 0 else ""

    def _balance(self, progress: Progress) -> int:
        balance: int = getattr(progress, self.currency)
        return balance
