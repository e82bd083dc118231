"""The kinds of message, and the bounded types of their fields."""

from typing import Annotated, Generic, TypeAlias, TypeVar

from msgspec import Meta, Struct

PROTOCOL_VERSION = 1

Text: TypeAlias = Annotated[str, Meta(max_length=256)]
Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
Ids: TypeAlias = Annotated[tuple[Text, ...], Meta(max_length=32)]


class ClientMessage(Struct, frozen=True):
    pass


class ServerMessage(Struct, frozen=True):
    pass


class Reply(ServerMessage, frozen=True, kw_only=True):
    id: int = 0


R = TypeVar("R", bound=Reply)


class Request(ClientMessage, Generic[R], frozen=True, kw_only=True):
    """A question whose answer is an `R`. A client has one under way at a time, and its ids rise."""

    id: Count = 0


class Done(Reply, frozen=True):
    pass


class Error(Reply, frozen=True):
    code: str
    message: str
