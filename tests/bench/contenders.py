"""The ways to import a packet that the benchmark times. Each ends with its rows and scans durable on disk."""

import os
import shutil
import sqlite3
import subprocess
import time
import tomllib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PROGRAMS = PROJECT / "build" / "release" / "bin"
PROFILE = PROJECT / "resources" / "profile"


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    rows: int | None


def timed(command: list[str], folder: Path) -> tuple[float, float]:
    """The wall time and the peak memory of a whole process, begun with nothing left to write from before."""
    os.sync()
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        raise RuntimeError(f"{command} failed with status {status}")
    return seconds, usage.ru_maxrss / 1024


def row_count(database: Path) -> int:
    with closing(sqlite3.connect(database)) as connection:
        query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'arcferry_ledger'"
        tables = [name for (name,) in connection.execute(query)]
        return sum(int(connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0]) for name in tables)


def new_site(site: Path, mappings: Path | None = None) -> None:
    subprocess.run([PROGRAMS / "arcferry-cli", "init", site], check=True, stdout=subprocess.DEVNULL)
    if mappings:
        shutil.copytree(mappings, site / "mappings", dirs_exist_ok=True)


def import_into(site: Path, packet: Path) -> Timing:
    before = row_count(site / "archive.db")
    os.link(packet, site / "inbox" / packet.name)
    seconds, megabytes = timed([str(PROGRAMS / "arcferry-cli"), "import", "--site", "."], site)
    return Timing(seconds, megabytes, row_count(site / "archive.db") - before)


def arcferry(folder: Path, packet: Path, mappings: Path | None = None) -> Timing:
    new_site(folder, mappings)
    return import_into(folder, packet)


def prepare_peer(folder: Path, packet: Path) -> None:
    """The profile's tables and indexes, with only the packet's own columns: that is what .import fills fastest."""
    folder.mkdir()
    imports = ["PRAGMA synchronous = EXTRA;", ".mode csv", "BEGIN;"]
    with closing(sqlite3.connect(folder / "archive.db")) as connection:
        for file in sorted(PROFILE.glob("*.toml")):
            mapping = tomllib.loads(file.read_text("utf-8"))
            table = mapping["target"]["table"]
            columns = [column for column in mapping["target"]["columns"] if "rule" not in column]
            parts = [f"{column['name']} {'integer' if column['type'] == 'integer' else 'text'}" for column in columns]
            key = ", ".join(column["name"] for column in columns if column.get("key"))
            connection.execute(f"CREATE TABLE {table} ({', '.join(parts)}, UNIQUE ({key}))")
            for name in (column["name"] for column in columns if column.get("index")):
                connection.execute(f"CREATE INDEX {table}_{name} ON {table} ({name})")
            member = mapping["source"]["files"][0].replace("{date}", packet.name[4:12])
            imports.append(f".import unpacked/{member} {table}")
    (folder / "load.sql").write_text("\n".join([*imports, "COMMIT;", ""]))
    (folder / "unpacked").mkdir()


def run_peer(folder: Path, packet: Path, commands: str) -> Timing:
    prepare_peer(folder, packet)
    seconds, megabytes = timed(["bash", "-e", "-c", commands, "peer", str(packet)], folder)
    return Timing(seconds, megabytes, row_count(folder / "archive.db"))


def script(folder: Path, packet: Path) -> Timing:
    return run_peer(folder, packet, """
        bsdtar -xf "$1" -C unpacked
        find unpacked -name '*.jpg' -print0 | xargs -0 -r -P 2 -n 1000 openssl sha256 -r > digests
        sqlite3 -bail archive.db < load.sql
        sync -f .""")


def classic(folder: Path, packet: Path) -> Timing:
    return run_peer(folder, packet, """
        unzip -q "$1" -d unpacked
        sqlite3 -bail archive.db < load.sql
        cp -r unpacked store
        sync -f .""")


def disk(folder: Path, packet: Path) -> Timing:
    """Only writes the packet's bytes, into one file. It stores no rows."""
    folder.mkdir()
    return Timing(*timed(["dd", f"if={packet}", "of=copy", "bs=4M", "oflag=direct", "conv=fsync", "status=none"],
                         folder), None)
