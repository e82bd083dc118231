"""The figures and tables of `town.json`."""

from halls_shared.schema import Record


class TownPlan(Record, frozen=True):
    pass
