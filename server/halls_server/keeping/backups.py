"""A backup: one zip file with a consistent copy of the database, the identity, settings and own content."""

import errno
import os
import re
import shutil
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from halls_server import times
from halls_server.store.database import StoreError
from halls_server.store.sqlite.database import SqliteDatabase
from halls_server.store.sqlite.lock import sole_server
from halls_server.world import World
from halls_shared import __version__
from halls_shared.contract import Refused

FORMAT, VERSION = "halls-of-ruin-backup", 1
MANIFEST, DATABASE, IDENTITY, CONFIG = "manifest.json", "halls.db", "identity.pem", "halls.toml"
DRAFT_PREFIX = ".backup-"
_CONTENT = re.compile(r"content/[a-z]+/[\w-]+\.json")
_MAX_MANIFEST_BYTES = 4096


class Manifest(msgspec.Struct, frozen=True):
    format: str
    version: int
    release: str = ""
    made_ms: int = 0


def write_backup(world: World, target: Path, now_ms: int) -> None:
    """Beside a running server too. The file appears whole or not at all, for its owner alone to read."""
    with world.existing_file() as database:
        _need_room(target.parent, 2 * database.size)
        with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=target.parent) as folder:
            database.copy_to(copy := Path(folder, DATABASE))
            (draft := Path(folder, "draft")).touch(0o600)
            with draft.open("wb") as file:
                with zipfile.ZipFile(
                    file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
                ) as archive:
                    archive.writestr(
                        MANIFEST, msgspec.json.encode(Manifest(FORMAT, VERSION, __version__, now_ms))
                    )
                    for name, path in {DATABASE: copy, **_files_of(world)}.items():
                        archive.write(path, name)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)


def _files_of(world: World) -> dict[str, Path]:
    content = {
        f"content/{path.parent.name}/{path.name}": path for path in world.content_folder.glob("*/*.json")
    }
    named = {IDENTITY: world.identity_file, CONFIG: world.config_file, **content}
    return {name: path for name, path in named.items() if path.is_file()}


def _need_room(folder: Path, size: int) -> None:
    """A backup must not be what fills the disk."""
    if (free := shutil.disk_usage(folder).free) < size:
        raise Refused(
            f"There is no room in {folder}: {size >> 20:,} MiB are needed, and {free >> 20:,} are free."
        )


def restore_backup(world: World, source: Path, now_ms: int, *, replace: bool) -> Path | None:
    """Nothing is touched until the backup has proved sound. Returns where what it replaced was put."""
    root = world.home.root
    world.home.create()
    with (
        sole_server(world.identity_file),
        sole_server(world.database_file),
        TemporaryDirectory(prefix=".restore-", dir=root) as folder,
    ):
        homes = {DATABASE: world.database_file, IDENTITY: world.identity_file, CONFIG: world.config_file}
        homes["content"] = root / "content"
        sidecars = [Path(f"{world.database_file}{suffix}") for suffix in ("-wal", "-shm")]
        standing = [path for path in (*sidecars, *homes.values()) if path.exists()]
        if standing and not replace:
            raise Refused(f"{standing[-1]} is in the way: use another --data, or --replace to move it aside.")
        _unpack(source, Path(folder))
        aside = root / f"replaced-{times.stamp(now_ms)}" if standing else None
        if aside is not None:
            aside.mkdir()
            for path in standing:
                shutil.move(path, aside)
        for name, home in homes.items():
            if Path(folder, name).exists():
                shutil.move(Path(folder, name), home)
    return aside


def _unpack(source: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            with archive.open(MANIFEST) as file:
                manifest = msgspec.json.decode(file.read(_MAX_MANIFEST_BYTES), type=Manifest)
            if manifest.format != FORMAT or manifest.version > VERSION:
                raise Refused(f"{source} is of another kind, or from a later release: update Halls of Ruin.")
            others = [
                name for name in archive.namelist() if name in (IDENTITY, CONFIG) or _CONTENT.fullmatch(name)
            ]
            members = [archive.getinfo(name) for name in (DATABASE, *others)]
            _need_room(folder, sum(member.file_size for member in members))
            for member in members:
                Path(archive.extract(member, folder)).chmod(0o600)
        with (
            closing(SqliteDatabase(folder / DATABASE)) as database,
            database.transaction(read_only=True) as tx,
        ):
            faults = tx.structural_faults()
    except (
        zipfile.BadZipFile,
        zlib.error,
        KeyError,
        EOFError,
        RuntimeError,
        ValueError,
        StoreError,
        OSError,
    ) as error:
        # Only a seek to before its start, or a decompressor's error, is the archive's fault.
        if isinstance(error, OSError) and error.errno not in (errno.EINVAL, None):
            raise
        raise Refused(f"{source} is no backup of Halls of Ruin, or is damaged: {error}") from error
    if faults:
        raise Refused(f"The database in {source} is damaged: {faults[0]}")
