"""The host's settings, from `halls.toml`. The file that a new server is given explains each."""

import re
import tomllib
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, get_origin

import msgspec
from msgspec import Meta, Struct

from halls_protocol.address import DEFAULT_PORT, Address
from halls_protocol.names import DEFAULT_SERVER_NAME, MAX_TITLE_LENGTH, tidy_name
from halls_shared.contract import Refused

VERSION = 1
MAX_BYTES = 64 * 1024

_Port: TypeAlias = Annotated[int, Meta(ge=0, le=65535)]
_Many: TypeAlias = Annotated[int, Meta(ge=1, le=1_000_000)]
_Line: TypeAlias = Annotated[str, Meta(max_length=1000, pattern=r"\A[^\x00-\x1f]*\Z")]


class Network(Struct, frozen=True):
    listen: _Line = "127.0.0.1"
    port: _Port = DEFAULT_PORT
    web_port: _Port | None = None
    advertise: _Line = ""
    tls: bool = False
    certificate: _Line = ""
    key: _Line = ""
    metrics: Literal["local", "everyone"] = "local"


class Limits(Struct, frozen=True):
    connections: _Many = 4000
    connections_per_address: _Many = 256
    messages_per_second: Annotated[int, Meta(ge=20, le=10_000)] = 50
    """A client in honest play needs up to about 15."""
    logins_per_second: Annotated[float, Meta(ge=0.01, le=1000)] = 2


class Backups(Struct, frozen=True):
    every_hours: Annotated[float, Meta(ge=0, le=100_000)] = 24
    keep: _Many = 7
    folder: _Line = "backups"


class Retention(Struct, frozen=True):
    unranked_replay_days: Annotated[int, Meta(ge=0, le=100_000)] = 0


class Log(Struct, frozen=True):
    level: Literal["debug", "info", "warning", "error"] = "info"
    format: Literal["auto", "text", "json"] = "auto"


class Config(Struct, frozen=True):
    version: int = VERSION
    name: str = DEFAULT_SERVER_NAME
    message_of_the_day: Annotated[str, Meta(max_length=500)] = ""
    sign_up: Literal["open", "invite-only"] = "open"
    content: _Line = "content"
    network: Network = Network()
    limits: Limits = Limits()
    backups: Backups = Backups()
    retention: Retention = Retention()
    log: Log = Log()


def template() -> bytes:
    return files("halls_server").joinpath("config.toml").read_bytes()


def read_config(path: Path) -> Config:
    """The defaults, if there is no such file."""
    if not path.exists():
        return Config()
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Refused(f"it is over the limit of {MAX_BYTES:,} bytes.")
        return _checked(tomllib.loads(path.read_text("utf-8-sig")))
    except UnicodeDecodeError as error:
        raise Refused(f"In {path}: it is not UTF-8. Save it again as that.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refused(f"In {path}: {error}.{_quoted_line(path, str(error))}") from error
    except Refused as error:
        raise Refused(f"In {path}: {error}") from error


def _quoted_line(path: Path, cause: str) -> str:
    place = re.search(r"at line (\d+)", cause)
    lines = path.read_text("utf-8-sig").rstrip().split("\n")
    return f" The line is: {lines[min(int(place[1]), len(lines)) - 1 if place else -1].strip()[:80]}"


def _checked(document: dict[str, Any]) -> Config:
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise Refused("`version` is of a later release: update Halls of Ruin.")
    config: Config = _table(document, Config, "")
    network = config.network
    if bool(network.certificate) != bool(network.key):
        raise Refused("`network.certificate` and `network.key` are given together.")
    try:
        if network.advertise:
            Address.parse(network.advertise)
    except Refused as error:
        raise Refused(f"`network.advertise`: {error}") from error
    try:
        name = tidy_name(config.name, MAX_TITLE_LENGTH)
    except Refused as error:
        raise Refused(f"`name`: {error}") from error
    return msgspec.structs.replace(
        config, name=name, message_of_the_day=" ".join(config.message_of_the_day.split())
    )


def _table(table: dict[str, Any], schema: type[Struct], prefix: str) -> Any:
    kinds = {field.name: field.type for field in msgspec.structs.fields(schema)}
    values = {}
    for typed, value in table.items():
        key = re.sub(r"[-\s]+", "_", typed.strip().lower())
        if key not in kinds:
            raise Refused(f"there is no setting `{prefix}{typed[:40]}`.{_suggestion(key)}")
        if key in values:
            raise Refused(f"`{prefix}{key}` is set twice.")
        values[key] = _value(value, kinds[key], f"{prefix}{key}")
    return schema(**values)


def _value(value: Any, kind: Any, name: str) -> Any:
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        return _table(value, kind, f"{name}.")
    if isinstance(value, str):
        value = value.strip(" ")
    if get_origin(kind) is Literal:
        choice = re.sub(r"[_\s]+", "-", str(value).lower())
        if choice not in kind.__args__:
            raise Refused(f"`{name}` is one of {', '.join(kind.__args__)}, and not {str(value)[:40]!r}.")
        return choice
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        has_escape = "regex" in str(error)
        cause = "it holds a control character. Put a Windows path in single quotes" if has_escape else error
        raise Refused(f"`{name}` is wrong: {cause}.") from error


def _suggestion(key: str) -> str:
    """A key that is mistyped, or under the wrong heading."""
    homes = {
        field.name: f"`{field.name}`, above the first heading" for field in msgspec.structs.fields(Config)
    }
    for table in msgspec.structs.fields(Config):
        if isinstance(table.default, Struct):
            homes[table.name] = f"[{table.name}]"
            homes |= {name: f"`{name}`, under [{table.name}]" for name in table.default.__struct_fields__}
    return "".join(f" Did you mean {homes[near]}?" for near in get_close_matches(key, homes, 1))
