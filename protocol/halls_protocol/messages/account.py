"""A player's say over their own account."""

from halls_protocol.messages.base import Done, Reply, Request, Text


class ChangePassword(Request[Done], frozen=True):
    """Every other saved login of the account stops working. An account with no password needs no old one."""

    old: Text
    new: Text


class ClaimAccount(Request[Done], frozen=True):
    """Names the solo player's account. No other account can change its name."""

    name: Text
    password: Text
    """The account's own. If it has none yet, this becomes it."""


class AccountFile(Reply, frozen=True):
    data: bytes
    """JSON, in gzip."""


class ExportAccount(Request[AccountFile], frozen=True):
    pass


class DeleteAccount(Request[Done], frozen=True):
    """For good. The server hangs up after its answer."""

    name: Text
    """The account's own, as a confirmation."""
    password: Text
