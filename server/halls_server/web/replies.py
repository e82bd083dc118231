"""What the web port answers with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus


@dataclass(frozen=True)
class Reply:
    body: bytes
    content_type: str
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = field(default_factory=dict)


class Problem(Exception):
    """Why a request is not met. The message is a sentence for the visitor."""

    def __init__(self, status: HTTPStatus, cause: str) -> None:
        super().__init__(cause)
        self.status = status


def plain(text: str, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(f"{text}\n".encode(), "text/plain; charset=utf-8", status)


def redirect(address: str) -> Reply:
    return Reply(b"", "text/plain", HTTPStatus.SEE_OTHER, {"Location": address})


def attachment(name: str, suffix: str) -> dict[str, str]:
    """The header that names a download. Only ASCII letters and digits of the name reach the file system."""
    stem = "-".join(re.findall("[A-Za-z0-9]+", name))
    return {"Content-Disposition": f'attachment; filename="{stem}.{suffix}"'}
