"""Every job on each engine, through both programs, on inputs of unusual shapes and on ten times as much."""

import csv
import os
import struct
import subprocess
import time
import zipfile
import zlib
from collections import defaultdict
from contextlib import ExitStack
from datetime import date, timedelta
from pathlib import Path

import servers
from console import drive, make_packet
from scan_jobs import sending_definition
from table_jobs import CLI

SIZES = (1, 10)
Members = dict[str, bytes]


def contributions(count: int, amount: str, prefix: str = "R") -> Members:
    """In no order, unlike the packets of the other cases."""
    lines = (f"{prefix}{n * 7919 % 1_000_003},1,2014-06-09,2001,示例有限公司,{n},张{n % 997},03,E{n},01,,{amount}\n"
             for n in range(count))
    return {"D0220140609.txt": "".join(lines).encode()}


def dossier(name: str, pages: int, picture: bytes) -> Members:
    return contributions(1, "1", name) | {
        "ScanFliesNum.txt": f"{name}0,D02,01,申请表,{pages}\n".encode(),
        "ScanFiles.txt": "".join(f"{name}0,D02,01,{n + 1},{n}.jpg\n" for n in range(pages)).encode(),
    } | {f"{name}0/{n}.jpg": picture + str(n).encode() for n in range(pages)}


def stored_rar(members: Members) -> bytes:
    """Version 4. No free program writes the format."""
    def block(kind: int, flags: int, fields: bytes = b"") -> bytes:
        header = struct.pack("<BHH", kind, flags, 7 + len(fields)) + fields
        return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header

    files = (block(0x74, 0x8000, struct.pack("<IIBIIBBHI", len(data), len(data), 3, zlib.crc32(data), 0, 20, 0x30,
                                             len(name), 0o100644) + name.encode()) + data
             for name, data in members.items())
    return b"".join([b"Rar!\x1a\x07\0", block(0x73, 0, bytes(6)), *files, block(0x7B, 0)])


def write_packet(file: Path, members: Members) -> None:
    if file.suffix == ".rar":
        file.write_bytes(stored_rar(members))
        return
    with zipfile.ZipFile(file.with_suffix(".zip"), "w") as packet:
        for name, data in members.items():
            packet.writestr(name, data)
    if file.suffix == ".7z":
        subprocess.run(["bsdtar", "--format=7zip", "--options=compression-level=1", "-cf", file,
                        f"@{file.with_suffix('.zip')}"], check=True)
        file.with_suffix(".zip").unlink()


class Tour:
    """One site that goes through all the jobs. Each has its command, and the clicks that do the same."""

    def __init__(self, site: Path, server: servers.Server | None, size: int, by_console: bool) -> None:
        self.site, self.size, self.by_console = site, size, by_console
        self.target, self.copy = (server.fresh().url if server else f"sqlite:{name}.db" for name in ("archive", "copy"))
        self.seconds: dict[str, float] = {}
        subprocess.run([CLI, "init", site, "--target", self.target], check=True, stdout=subprocess.DEVNULL)
        with zipfile.ZipFile(make_packet(site, date(2000, 1, 3), 1, 1, 200)) as sample:
            self.picture = sample.read(next(name for name in sample.namelist() if name.endswith(".jpg")))

    def job(self, title: str, command: str, clicks: str, exit_code: int = 0) -> None:
        os.sync()
        if self.by_console:
            figures = drive(clicks, self.site)
            self.seconds[title], ended = figures["job"] / 1000, figures["exit code"]
        else:
            start = time.perf_counter()
            ended = subprocess.run([CLI, *command.split(), "--site", "."], cwd=self.site,
                                   stdout=subprocess.DEVNULL).returncode
            self.seconds[title] = time.perf_counter() - start
        if ended != exit_code:
            raise RuntimeError(f"{title} ended with {ended}")

    def import_packet(self, title: str, name: str, members: Members, exit_code: int = 0) -> None:
        write_packet(self.site / "inbox" / name, members)
        self.job(title, "import", "importToday", exit_code)

    def rows(self) -> None:
        count = 10_000 * self.size
        self.import_packet("import 10,000 rows", "SY0120140601.zip", contributions(count, "1.50"))
        self.import_packet("all unchanged", "SY0120140602.zip", contributions(count, "1.50"))
        self.import_packet("all faulty", "SY0120140603.zip", contributions(count, "x"), 1)
        write_packet(self.site / "inbox" / "SY0120140603.zip", contributions(count, "2.50"))
        self.job("supersede all", "import --supersede", "@Packets supersede agree")
        run = next(self.site.glob("done/*/SY0120140603.zip")).parent.name
        self.job("undo that", f"undo {run}", "@Packets undo agree")

    def packets(self) -> None:
        for kind in ("zip", "7z", "rar"):
            self.import_packet(f"dossier of 500 pages, {kind}", f"{kind:X<4}20140604.{kind}",
                               dossier(kind, 500 * self.size, self.picture))
        for day in range(200 * self.size):
            write_packet(self.site / "inbox" / f"SY02{date(2015, 1, 1) + timedelta(day):%Y%m%d}.zip",
                         dossier(f"T{day}-", 1, self.picture))
        self.job("200 tiny packets", "import", "importToday")

    def load(self, title: str, table: str, count: int, values: list[str]) -> None:
        file = self.site / "uploads" / f"{table}.csv"
        file.parent.mkdir(exist_ok=True)
        with file.open("w", encoding="utf-8", newline="") as text:
            csv.writer(text).writerow(f"c{n}" for n in range(len(values) + 1))
            csv.writer(text).writerows([n, *values] for n in range(count * self.size))
        self.job(title, f"load {file} --table {table} --create", "loadAction #uploads load agree")

    def tables(self) -> None:
        self.load("load 1,000 rows of 300 columns", "wide", 1000, ["12.50", "2014-06-09", "000417"] * 100)
        self.load("load 100 texts of 50 KB", "long_text", 100, ['备注, "引文"\n' * 3000])
        (self.site / "syncs").mkdir(exist_ok=True)
        (self.site / "syncs" / "all.toml").write_text(f"format = 1\nfrom = '{self.target}'\nto = '{self.copy}'\n")
        self.job("sync all that, first", "sync all", "@Syncs runSync")
        self.job("sync, nothing changed", "sync all", "@Syncs runSync")
        self.job("profile 10,000 rows", "profile --table contribution",
                 "@Profiles profileTable=contribution startProfile")
        self.job("export them", "export --table contribution --to t.xlsx",
                 f"@Reports exportTable fileNameEdit={self.site}/t.xlsx")

    def keeping(self) -> None:
        self.job("export 500 pages", "export zip0 --to bag",
                 f"@Reports exportNumbers=zip0 exportBag fileNameEdit={self.site}")
        self.job("verify everything", "verify", "@Audits startAudit")
        (self.site / "sending.toml").write_text(sending_definition(self.target, self.site / "store"))
        self.job("extract everything", "extract", "sendToday")
        self.job("extract, nothing changed", "extract", "sendToday")
        self.job("backup", "backup b.zip", f"@Storage backUp fileNameEdit={self.site}/b.zip")
        settings = self.site / "arcferry.toml"
        settings.write_text(settings.read_text().replace('cold_store = ""', 'cold_store = "cold"')
                            .replace("after_days = 365", "after_days = 1"))
        os.environ["TZ"] = "AHEAD-24"
        self.job("tier everything", "tier", "@Storage moveDays")
        del os.environ["TZ"]


def time_shapes(folder: Path, engines: list[str]) -> None:
    for engine in engines:
        columns: dict[str, list[float]] = defaultdict(list)
        with ExitStack() as stack:
            server = None if engine == "sqlite" else stack.enter_context(getattr(servers, engine)())
            for by_console, size in ((by_console, size) for by_console in (False, True) for size in SIZES):
                tour = Tour(folder / f"{engine}-{by_console}-{size}", server, size, by_console)
                for part in (tour.rows, tour.packets, tour.tables, tour.keeping):
                    part()
                for title, seconds in tour.seconds.items():
                    columns[title].append(seconds)
        print(f"{engine:34}command line       console\n{'':34}1x      10x      1x     10x")
        for title, figures in columns.items():
            print(f"  {title:30}" + "".join(f"{seconds:8.2f}" for seconds in figures), flush=True)
