"""The Tax Collector, and the arithmetic of gold by the hour."""

from halls_shared.amounts import PERMILLE, saturate
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.town import Knack
from halls_shared.delve.town.estate import HOUR_MS, Estate

COIN = HOUR_MS * PERMILLE
"""A remainder of this much is one coin."""


def per_hour(estate: Estate) -> int:
    return estate.gold(estate.stat(Stat.TAXES), estate.factor(Knack.TAXES))


def settle(estate: Estate, paid_ms: int, income: int) -> None:
    progress = estate.progress
    coins, progress.tax_remainder = divmod(progress.tax_remainder + paid_ms * per_hour(estate) * income, COIN)
    progress.gold = saturate(progress.gold + coins)
    estate.town.taxes_paid = saturate(estate.town.taxes_paid + coins)
