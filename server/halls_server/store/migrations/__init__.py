"""The schema, as numbered scripts. A released one never changes: a new one goes at the end.

`NAME.sql` is for both engines, in SQLite's names for types. `NAME.postgres.sql`, if there is one, follows it
on PostgreSQL alone. A table comes after those that it refers to.
"""

from importlib.resources import files
from typing import NamedTuple


class Migration(NamedTuple):
    name: str
    script: str
    postgres_script: str = ""


def _read(name: str) -> Migration:
    script, extra = (files(__name__) / f"{name}{suffix}" for suffix in (".sql", ".postgres.sql"))
    return Migration(name, script.read_text("utf-8"), extra.read_text("utf-8") if extra.is_file() else "")


MIGRATIONS = (_read("001_first_release"),)
