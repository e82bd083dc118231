"""One list of rows, written as JSON or as CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

import msgspec

from halls_server.web.replies import Problem, Reply, attachment

T = TypeVar("T")

Value: TypeAlias = "str | int | bool | list[str] | Mapping[str, Value] | None"
Row: TypeAlias = Mapping[str, Value]
Fields: TypeAlias = Mapping[str, Callable[[T], Value]]
"""Each key of a row, and how it is read from a record."""

_NESTED = ("parts", "streaks", "records", "laurels", "champions")
"""Objects whose keys depend on the game. In CSV each key is a column, after those that never change."""
_JSON = "application/json"
# Where lists are written with semicolons, a spreadsheet starts a cell after each, quoted or not.
_BEFORE_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@]|[\t\r])")


@dataclass(frozen=True)
class Sheet:
    key: str
    """Of the rows, in JSON."""
    columns: list[str]
    rows: list[Row]
    subject: str = ""
    """Whose rows they are, for the name of a download."""
    about: Row = field(default_factory=dict)
    """What JSON holds beside the rows."""
    next_address: str | None = None


def row_of(fields: Fields[T], record: T) -> Row:
    return {key: read(record) for key, read in fields.items()}


def sheet_of(key: str, fields: Fields[T], records: Iterable[T]) -> Sheet:
    return Sheet(key, list(fields), [row_of(fields, record) for record in records])


def problem(cause: Problem) -> Reply:
    return Reply(msgspec.json.encode({"error": str(cause)}), _JSON, cause.status)


def _as_json(sheet: Sheet) -> Reply:
    document = {**sheet.about, sheet.key: sheet.rows, "next": sheet.next_address}
    return Reply(msgspec.json.encode(document), _JSON, headers=_link(sheet))


def _as_csv(sheet: Sheet) -> Reply:
    rows = [dict(_cells(row)) for row in sheet.rows]
    nested = dict.fromkeys(key for row in rows for key in row if "." in key)
    columns = [*(column for column in sheet.columns if column not in _NESTED), *nested]
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    writer.writerows(rows)
    headers = attachment(f"{sheet.key} {sheet.subject}", "csv") | _link(sheet)
    return Reply(text.getvalue().encode(), "text/csv; charset=utf-8", headers=headers)


def _cells(row: Row, prefix: str = "") -> Iterator[tuple[str, str | int | None]]:
    for key, value in row.items():
        match value:
            case bool():
                yield prefix + key, "true" if value else "false"
            case int() | None:
                yield prefix + key, value
            case str():
                yield prefix + key, _BEFORE_FORMULA.sub("'", value)
            case list():
                yield from _cells({key: " ".join(value)}, prefix)
            case _:
                yield from _cells(value, f"{prefix}{key}.")


def _link(sheet: Sheet) -> dict[str, str]:
    return {} if sheet.next_address is None else {"Link": f'<{sheet.next_address}>; rel="next"'}


WRITERS = {"json": _as_json, "csv": _as_csv}
