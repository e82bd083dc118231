"""Errors that cross the wire: a code for programs and a sentence for a person."""

from enum import StrEnum

from halls_shared.contract import Refused


class Code(StrEnum):
    BAD_FRAME = "bad_frame"
    VERSION = "version"
    TOO_FAST = "too_fast"
    TOO_SLOW = "too_slow"
    BAD_NAME = "bad_name"
    BAD_LOGIN = "bad_login"
    BANNED = "banned"
    DISPLACED = "displaced"
    NOT_FOUND = "not_found"
    REFUSED = "refused"
    SERVER_FAULT = "server_fault"
    BUSY = "busy"
    STOPPING = "stopping"
    UNREACHABLE = "unreachable"
    CERTIFICATE = "certificate"


class Failure(Refused):
    """A refusal with its code. The code is a plain string, as a later server may send new ones."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
