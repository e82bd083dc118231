"""The figures and tables of `account.json`."""

from halls_shared.schema import Record


class AccountPlan(Record, frozen=True):
    pass
