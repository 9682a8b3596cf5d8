"""Times Arcferry beside its peers, in turn, as whole processes. docs/performance.md has the method and figures."""

import argparse
import itertools
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import registers
import servers
import table_jobs
from console import time_console
from contenders import PROFILE, PROGRAMS, PROJECT, Timing, arcferry, classic, disk, import_into, new_site, script
from scan_jobs import ImportedDay
from server_imports import by_arcferry, by_server, correction
from shapes import time_shapes

SMALL_PAGE, LARGE_PAGE = 126, 960  # Widths in pixels that give scans of about 8 KB and 300 KB.
FIRST_DAY = date(2014, 6, 9)

# One rule of each kind that works row by row, on the two largest tables; the profile's checks stay on.
RULES = {
    "D02": {
        "fse": "ROUND(fse * 1.005, 2)",
        "zjlx": "SUBSTR(LOOKUP('zjlx', zjlx), 99) || zjlx",
        "dwmc": "UPPER(REPLACE(TRIM(dwmc), '有限', '有限责任'))",
        "ywmxlx": "CASE WHEN fse > 0 THEN NVL(ywmxlx, '99') ELSE '99' END",
        "hbjny": "TO_CHAR(ADD_MONTHS(TO_DATE(ywrq, 'YYYY-MM-DD'), -1), 'YYYYMM')",
        "dwzh": "SENDER || LPAD(dwzh, 14, '0')",
    },
    "L08": {
        "htdkje": "ROUND(htdkje * 1.005, 2)",
        "dkhkfs": "DECODE(LOOKUP('dkhkfs', dkhkfs), NULL, '99', dkhkfs)",
        "fwzl": "NVL(REGEXP_SUBSTR(fwzl, '[^区]+$'), SENDER)",
        "ywrq": "TO_DATE(ywrq, 'YYYY-MM-DD') + 1",
    },
}

Contender = Callable[[Path], Timing]


class Bench:
    def __init__(self, folder: Path, rounds: int, site: Path | None) -> None:
        self.folder, self.rounds, self.site, self.numbers = folder, rounds, site, itertools.count()

    def fresh(self) -> Path:
        return self.folder / str(next(self.numbers))

    def packet(self, rows: int, scans: int = 0, width: int = SMALL_PAGE, day: int = 0) -> Path:
        folder = self.fresh()
        folder.mkdir()
        numbers = [str(FIRST_DAY + timedelta(day)), str(rows), str(scans), str(width)]
        subprocess.run([PROGRAMS / "bench-packet", PROFILE, folder, *numbers], check=True, stdout=subprocess.DEVNULL)
        return next(folder.iterdir())

    def zipped_by_zlib(self, packet: Path) -> Path:
        """zlib stores the blocks that would not shrink, where our own writer codes every byte."""
        copy = self.fresh() / packet.name
        copy.parent.mkdir()
        with zipfile.ZipFile(packet) as source, zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as target:
            for name in source.namelist():
                target.writestr(name, source.read(name))
        return copy

    def race(self, title: str, contenders: dict[str, Contender], rounds: int = 0) -> None:
        """Nothing is deleted between runs: a file system is slow for a while after a large removal."""
        timings: dict[str, list[Timing]] = {name: [] for name in contenders}
        for _ in range(rounds or self.rounds):
            for name, contender in contenders.items():
                timings[name].append(contender(self.fresh()))
        if len({timing.rows for runs in timings.values() for timing in runs} - {None}) != 1:
            raise RuntimeError(f"The contenders stored different numbers of rows: {timings}")
        first = statistics.median(timing.seconds for timing in next(iter(timings.values())))
        print(title)
        for name, runs in timings.items():
            seconds = [timing.seconds for timing in runs]
            middle = statistics.median(seconds)
            print(f"  {name:24}{middle:7.3f} s ({min(seconds):.3f} to {max(seconds):.3f})"
                  f"{middle / first:6.2f}x{max(timing.megabytes for timing in runs):6.0f} MB", flush=True)

    def against(self, title: str, packet: Path, *peers: Callable[[Path, Path], Timing], rounds: int = 0) -> None:
        ways: dict[str, Contender] = {"arcferry": partial(arcferry, packet=packet)}
        for peer in peers:
            ways[peer.__name__] = partial(with_packet, peer, packet)
        self.race(f"{title} ({packet.stat().st_size / 1e6:.0f} MB)", ways, rounds)

    def mappings(self, change: Callable[[str, str], str]) -> Path:
        folder = self.fresh()
        folder.mkdir()
        for file in PROFILE.iterdir():
            (folder / file.name).write_text(change(file.stem, file.read_text("utf-8")), "utf-8")
        return folder


def with_packet(peer: Callable[[Path, Path], Timing], packet: Path, folder: Path) -> Timing:
    return peer(folder, packet)


def without_checks(_: str, text: str) -> str:
    return text.split("\n[[check]]")[0]


def with_rules(name: str, text: str) -> str:
    for column, rule in RULES.get(name, {}).items():
        text, count = re.subn(f'name = "{column}",', f'name = "{column}", rule = "{rule}",', text)
        if count != 1:
            raise RuntimeError(f"{name} has no column {column}")
    return text.replace("[source]\n", '[source]\nfilter = "ywlsh IS NOT NULL"\n') if name in RULES else text


def large_scans(bench: Bench) -> None:
    packet = bench.packet(2000, 4000, LARGE_PAGE)
    bench.against("4,000 scans of 300 KB, zipped by zlib", bench.zipped_by_zlib(packet), script, classic, disk)
    bench.against("The same, every byte coded", packet, script, classic, disk)


def small_scans(bench: Bench) -> None:
    bench.against("40,000 scans of 8 KB", bench.packet(5000, 40_000), script)


def rows(bench: Bench) -> None:
    bench.against("400,000 rows", bench.packet(400_000), script)


def huge(bench: Bench) -> None:
    bench.against("70,000 scans of 65 KB", bench.packet(9000, 70_000, 450), rounds=1)


def growth(bench: Bench) -> None:
    for factor in (1, 2, 4):
        bench.against(f"{2000 * factor} large scans", bench.packet(1000, 2000 * factor, LARGE_PAGE), rounds=3)
    for factor in (1, 2, 4):
        bench.against(f"{20_000 * factor} small scans", bench.packet(2500 * factor, 20_000 * factor), rounds=3)


def rules(bench: Bench) -> None:
    packet = bench.packet(400_000)
    bench.race("400,000 rows", {
        "direct, no checks": partial(arcferry, packet=packet, mappings=bench.mappings(without_checks)),
        "rules and all checks": partial(arcferry, packet=packet, mappings=bench.mappings(with_rules))})


def history(bench: Bench) -> None:
    full = bench.fresh()
    new_site(full)
    for day in range(10):
        import_into(full, bench.packet(500_000, day=day))
    packets = [bench.packet(2000, day=100 + day) for day in range(bench.rounds)]
    for_empty, for_full = iter(packets), iter(packets)
    bench.race("2,000 rows", {"into an empty archive": lambda folder: arcferry(folder, next(for_empty)),
                              "into 5 million rows": lambda _: import_into(full, next(for_full))})


def postgres(bench: Bench) -> None:
    packet = bench.packet(400_000)
    with servers.postgres() as server:
        bench.race("400,000 rows into PostgreSQL", {"\\copy": partial(by_server, server, packet),
                                                    "arcferry": partial(by_arcferry, server, packet)})


def mariadb(bench: Bench) -> None:
    packet = bench.packet(400_000)
    allow, forbid = "SET GLOBAL local_infile = 1;", "SET GLOBAL local_infile = 0;"
    with servers.mariadb() as server:
        bench.race("400,000 rows into MariaDB", {
            "LOAD DATA": partial(by_server, server, packet, before=allow),
            "arcferry": partial(by_arcferry, server, packet, before=allow),
            "arcferry, LOAD forbidden": partial(by_arcferry, server, packet, before=forbid)})


def server_memory(bench: Bench) -> None:
    packet = bench.packet(4_000_000)
    for start in (servers.postgres, servers.mariadb):
        with start() as server:
            bench.race(f"4 million rows into {server.scheme}", {"bulk load": partial(by_server, server, packet),
                                                                "arcferry": partial(by_arcferry, server, packet)}, 1)


def supersede(bench: Bench) -> None:
    for start in (servers.postgres, servers.mariadb):
        with start() as server:
            bench.race(f"A new amount in 100,000 rows of {server.scheme}",
                       {way: partial(correction, server, way) for way in ("one UPDATE", "supersede", "undo")}, 3)


def register(bench: Bench, count: int, suffix: str) -> Path:
    file = bench.fresh().with_suffix(suffix)
    # In a process of its own, since a contender's peak memory is at least that of the process that starts it.
    subprocess.run([sys.executable, registers.__file__, str(count), file], check=True)
    return file


def race_load(bench: Bench, count: int, suffix: str) -> None:
    file = register(bench, count, suffix)
    bench.race(f"{count:,} rows of {suffix}", {"arcferry": partial(table_jobs.load_by_arcferry, file),
                                               "sqlite3": partial(table_jobs.load_by_sqlite, file)})


def load_csv(bench: Bench) -> None:
    race_load(bench, 400_000, ".csv")
    race_load(bench, 10, ".csv")


def load_xlsx(bench: Bench) -> None:
    race_load(bench, 400_000, ".xlsx")
    race_load(bench, 10, ".xlsx")


def load_growth(bench: Bench) -> None:
    race_load(bench, 4_000_000, ".csv")


def load_postgres(bench: Bench) -> None:
    file = register(bench, 400_000, ".csv")
    with servers.postgres() as server:
        bench.race("400,000 rows of .csv into PostgreSQL", {
            "arcferry": partial(table_jobs.load_server_by_arcferry, server, file),
            "\\copy": partial(table_jobs.load_by_copy, server, file),
            "pgloader": partial(table_jobs.load_by_pgloader, server, file)})


def sync_changes(bench: Bench) -> None:
    source = table_jobs.ChangedSource(bench.fresh(), 1_000_000, 12)
    bench.race("1 million rows, 1% changed",
               {"arcferry": source.by_arcferry, "sqldiff": source.by_sqldiff, "EXCEPT": source.by_except})


def sync_growth(bench: Bench) -> None:
    for count, width in ((1_000_000, 12), (1_000_000, 60), (10_000_000, 12)):
        source = table_jobs.ChangedSource(bench.fresh(), count, width)
        bench.race(f"{count:,} rows of {width} columns, {source.source.stat().st_size / 1e6:.0f} MB",
                   {"arcferry": source.by_arcferry}, rounds=3)


def sync_first(bench: Bench) -> None:
    with servers.mariadb() as mysql, servers.postgres() as server:
        for tables, count in ((1, 1_000_000), (200, 100)):
            source = mysql.fresh()
            table_jobs.fill_mariadb(source, tables, count)
            copy = partial(table_jobs.first_copy, source, tables, server)
            bench.race(f"First copy of {tables} x {count:,} rows",
                       {"arcferry": partial(copy, False), "pgloader": partial(copy, True)})


def pack(bench: Bench) -> None:
    day = ImportedDay(bench.fresh(), bench.packet(2000, 4000, LARGE_PAGE))
    bench.race("Packing 4,000 scans of 300 KB", {"arcferry": day.pack_by_arcferry, "script": day.pack_by_script})


def verify(bench: Bench) -> None:
    day = ImportedDay(bench.fresh(), bench.packet(2000, 4000, LARGE_PAGE))
    bench.race("Auditing 4,000 scans of 300 KB",
               {"arcferry": day.verify, "openssl": day.verify_by_openssl, "sha256sum": day.verify_by_sha256sum})


def shapes(bench: Bench) -> None:
    time_shapes(bench.folder, os.environ.get("ENGINES", "sqlite postgres mariadb").split())


def console(bench: Bench) -> None:
    time_console(bench.site.resolve() if bench.site else bench.fresh(), bench.folder, bench.rounds)


def main() -> None:
    cases = {case.__name__: case for case in (large_scans, small_scans, rows, huge, growth, rules, history,
                                              postgres, mariadb, server_memory, supersede, load_csv, load_xlsx,
                                              load_growth, load_postgres, sync_changes, sync_growth, sync_first, pack,
                                              verify, shapes, console)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"any of {', '.join(cases)}; default: all")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--folder", type=Path, default=PROJECT / "build", help="on the disk to measure; needs 30 GB")
    parser.add_argument("--packet", type=Path, help="time this packet instead, beside both peers")
    parser.add_argument("--site", type=Path,
                        help="keep the console's history here to use it again; on the same disk as --folder")
    options = parser.parse_args()
    if unknown := set(options.cases) - set(cases):
        parser.error(f"no such case: {', '.join(unknown)}")
    for name in ["packet"] if options.packet else options.cases or cases:
        with tempfile.TemporaryDirectory(prefix="bench-", dir=options.folder.resolve()) as folder:
            bench = Bench(Path(folder), options.rounds, options.site)
            if options.packet:
                bench.against(options.packet.name, Path(shutil.copy(options.packet, folder)), script, classic)
            else:
                cases[name](bench)


if __name__ == "__main__":
    main()
