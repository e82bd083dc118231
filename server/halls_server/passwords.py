"""Passwords, as argon2id hashes. A server works them out off the reactor, and keeps their queue short."""

import unicodedata
from collections.abc import Callable
from typing import Any

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from halls_protocol.errors import Code, Failure
from halls_server.store.store import Offload

MAX_HASHES_AT_ONCE = 2
"""Each takes 64 MiB."""
MAX_WAITING = 128


def hash_password(password: str, hasher: PasswordHasher | None = None) -> str:
    return (hasher or PasswordHasher()).hash(unicodedata.normalize("NFKC", password))


class Passwords:
    def __init__(self, hasher: PasswordHasher, offload: Offload) -> None:
        self._hasher = hasher
        self._offload = offload
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return str(await self._in_turn(lambda: hash_password(password, self._hasher)))

    async def matches(self, password: str, password_hash: str) -> bool:
        try:
            await self._in_turn(
                lambda: self._hasher.verify(password_hash, unicodedata.normalize("NFKC", password))
            )
        except VerificationError:
            return False
        return True

    async def _in_turn(self, work: Callable[[], Any]) -> Any:
        if self._waiting >= MAX_WAITING:
            raise Failure(Code.BUSY, "Many are logging in just now: try again in a minute.")
        self._waiting += 1
        try:
            return await self._offload(work)
        finally:
            self._waiting -= 1
