"""Messages as bytes. A frame is a four-byte big-endian length, then the msgpack array `[tag, fields]`.

Fields are decoded straight into the tagged message's schema, which bounds every list, and whatever the
schema does not name is skipped without being built. So a frame costs time in proportion to its size.
"""

import struct
from collections.abc import Mapping
from typing import Generic, TypeVar

import msgspec

from halls_protocol import messages
from halls_protocol.errors import Code, Failure
from halls_protocol.limits import MAX_CLIENT_FRAME_BYTES, MAX_SERVER_FRAME_BYTES
from halls_protocol.messages import ClientMessage, ServerMessage

M = TypeVar("M", ClientMessage, ServerMessage)

_LENGTH = struct.Struct(">I")
_ENVELOPE = msgspec.msgpack.Decoder(tuple[messages.Text, msgspec.Raw])


class Unknown(ClientMessage, ServerMessage, frozen=True):
    """Stands for a well-formed message from a later release."""

    tag: str
    id: int = 0


class _AnyRequest(msgspec.Struct):
    id: messages.Count = 0


def encode_frame(message: ClientMessage | ServerMessage) -> bytes:
    body = msgspec.msgpack.encode((type(message).__name__, message))
    return _LENGTH.pack(len(body)) + body


def _decoders(base: type[M]) -> dict[str, msgspec.msgpack.Decoder[M]]:
    return {
        tag: msgspec.msgpack.Decoder(kind)
        for tag, kind in vars(messages).items()
        if isinstance(kind, type) and issubclass(kind, base)
    }


_FROM_CLIENT = _decoders(ClientMessage)
_FROM_SERVER = _decoders(ServerMessage)


class FrameReader(Generic[M]):
    """Bytes in, validated messages out."""

    def __init__(self, decoders: Mapping[str, msgspec.msgpack.Decoder[M]], max_bytes: int) -> None:
        self._decoders: Mapping[str, msgspec.msgpack.Decoder[M]] = decoders
        self._max_bytes = max_bytes
        self._buffer = bytearray()

    def feed(self, data: bytes) -> None:
        self._buffer += data

    def next_message(self) -> M | None:
        """None until a whole frame is here. Raises `Failure`, after which the stream is of no more use."""
        if len(self._buffer) < _LENGTH.size:
            return None
        (length,) = _LENGTH.unpack_from(self._buffer)
        if length > self._max_bytes:
            raise Failure(
                Code.BAD_FRAME, f"A frame of {length:,} bytes is over the limit of {self._max_bytes:,}."
            )
        end = _LENGTH.size + length
        if len(self._buffer) < end:
            return None
        body = self._buffer[_LENGTH.size : end]
        del self._buffer[:end]
        try:
            return self._decode(body)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise Failure(Code.BAD_FRAME, f"A frame is not a Halls of Ruin message: {error}.") from error

    def _decode(self, body: bytearray) -> M:
        tag, fields = _ENVELOPE.decode(body)
        if tag not in self._decoders:
            return Unknown(tag, msgspec.msgpack.decode(fields, type=_AnyRequest).id)
        return self._decoders[tag].decode(fields)


def client_frames() -> FrameReader[ClientMessage]:
    """Reads what a client sends."""
    return FrameReader(_FROM_CLIENT, MAX_CLIENT_FRAME_BYTES)


def server_frames() -> FrameReader[ServerMessage]:
    """Reads what a server sends."""
    return FrameReader(_FROM_SERVER, MAX_SERVER_FRAME_BYTES)
