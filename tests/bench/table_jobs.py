"""Loads of spreadsheets and syncs of tables, by Arcferry and by its peers."""

import shutil
import sqlite3
import subprocess
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import registers
from contenders import PROGRAMS, Timing, new_site, timed
from servers import Database, Server

CLI = str(PROGRAMS / "arcferry-cli")
DURABLE = "PRAGMA synchronous = EXTRA;"


def shell(folder: Path, commands: str, *arguments: object) -> tuple[float, float]:
    return timed(["bash", "-e", "-c", commands, "peer", *map(str, arguments)], folder)


def in_sqlite(file: Path, sql: str) -> int:
    with closing(sqlite3.connect(file)) as connection, connection:
        row = connection.execute(sql).fetchone()
        return int(row[0]) if row else 0


def into_register(folder: Path, load: Callable[[], tuple[float, float]]) -> Timing:
    new_site(folder)
    in_sqlite(folder / "target.db", registers.create_table("register"))
    return Timing(*load(), in_sqlite(folder / "target.db", "SELECT count(*) FROM register"))


def load_by_arcferry(file: Path, folder: Path) -> Timing:
    command = [CLI, "load", str(file), "--site", ".", "--to", "sqlite:target.db", "--table", "register"]
    return into_register(folder, lambda: timed(command, folder))


def load_by_sqlite(file: Path, folder: Path) -> Timing:
    convert = 'xlsx2csv "$1" rows.csv; set rows.csv; ' if file.suffix == ".xlsx" else ""
    commands = f'{convert}sqlite3 -bail target.db "{DURABLE}" ".import --csv --skip 1 $1 register"'
    return into_register(folder, lambda: shell(folder, commands, file))


def register_on(server: Server, folder: Path) -> Database:
    new_site(folder)
    database = server.fresh()
    database.run(registers.create_table("register") + ";")
    return database


def load_server_by_arcferry(server: Server, file: Path, folder: Path) -> Timing:
    database = register_on(server, folder)
    command = [CLI, "load", str(file), "--site", ".", "--to", database.url, "--table", "register"]
    return Timing(*timed(command, folder), int(database.run("SELECT count(*) FROM register")))


def load_by_copy(server: Server, file: Path, folder: Path) -> Timing:
    database = register_on(server, folder)
    return Timing(*timed([*database.client, "-c", f"\\copy register FROM '{file}' CSV HEADER"], folder),
                  int(database.run("SELECT count(*) FROM register")))


def load_by_pgloader(server: Server, file: Path, folder: Path) -> Timing:
    database = register_on(server, folder)
    (folder / "job.load").write_text(f"LOAD CSV FROM '{file}' INTO {database.url} TARGET TABLE register "
                                     "WITH skip header = 1, fields escaped by double-quote;")
    return Timing(*timed(["pgloader", "--root-dir", str(folder / "work"), "job.load"], folder),
                  int(database.run("SELECT count(*) FROM register")))


def wide_columns(repeats: int) -> list[tuple[str, str, str]]:
    """Beside the key: name, type, and SQL for a value from the row's number n. Eleven columns each time."""
    usual = [("account", "varchar(12)", "printf('%012d', n * 7)"), ("name", "varchar(20)", "'王' || (n % 977)"),
             ("resident_id", "varchar(18)", "printf('9901%014d', n * 7919)"),
             ("employer", "varchar(60)", "'示例市第' || (n % 311) || '有限公司'"),
             ("address", "varchar(120)", "'示例市中心区' || (n % 89) || '路' || (n % 300) || '号'"),
             ("opened", "date", "date('2000-01-01', (n % 5000) || ' days')"), ("months", "integer", "n % 360"),
             ("payment", "numeric(10,2)", "n % 99991 / 100.0"), ("balance", "numeric(14,2)", "n * 37 / 100.0"),
             ("changed", "datetime", "datetime(1400000000 + n * 13, 'unixepoch')"),
             ("note", "varchar(60)", "iif(n % 3, NULL, '正常缴存')")]
    return [(f"{name}{copy or ''}", kind, value) for copy in range(6) for name, kind, value in usual][:repeats - 1]


def make_source(file: Path, rows: int, width: int) -> None:
    columns = wide_columns(width)
    in_sqlite(file, f"CREATE TABLE t (id integer PRIMARY KEY, {', '.join(f'{n} {kind}' for n, kind, _ in columns)})")
    in_sqlite(file, f"INSERT INTO t WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < {rows}) "
                    f"SELECT n, {', '.join(value for _, _, value in columns)} FROM c")


class ChangedSource:
    """A source of which one row in a hundred has changed since each contender last saw it."""

    def __init__(self, folder: Path, rows: int, width: int) -> None:
        self.before, self.source = folder / "before", folder / "source.db"
        new_site(self.before)
        make_source(self.source, rows, width)
        shutil.copy(self.source, self.before / "plain.db")
        subprocess.run(self.command(), cwd=self.before, check=True, stdout=subprocess.DEVNULL)
        in_sqlite(self.source, "UPDATE t SET months = months + 1000 WHERE id % 125 = 7")
        in_sqlite(self.source, f"UPDATE t SET id = id + {rows} WHERE id % 1000 = 500")

    def command(self) -> list[str]:
        return [CLI, "sync", "--site", ".", "--from", f"sqlite:{self.source}", "--to", "sqlite:target.db"]

    def result(self, timing: tuple[float, float], folder: Path) -> Timing:
        checksum = in_sqlite(folder / "target.db", "SELECT sum(id + months) FROM t")
        for file in folder.glob("*.db"):
            file.unlink()
        return Timing(*timing, checksum)

    def by_arcferry(self, folder: Path) -> Timing:
        shutil.copytree(self.before, folder, ignore=shutil.ignore_patterns("plain.db"))
        return self.result(timed(self.command(), folder), folder)

    def by_peer(self, folder: Path, commands: str, *copies: str) -> Timing:
        folder.mkdir()
        for name in copies:
            shutil.copy(self.before / "plain.db", folder / name)
        return self.result(shell(folder, commands, self.source), folder)

    def by_sqldiff(self, folder: Path) -> Timing:
        return self.by_peer(folder, f"""sqldiff --primarykey --transaction target.db "$1" > changes.sql
            sqlite3 -bail -cmd '{DURABLE}' target.db < changes.sql""", "target.db")

    def by_except(self, folder: Path) -> Timing:
        apply = "DELETE FROM {0}.t WHERE id IN gone; INSERT OR REPLACE INTO {0}.t SELECT * FROM new;"
        return self.by_peer(folder, f"""sqlite3 -bail target.db "{DURABLE} ATTACH '$1' AS source;
            ATTACH 'shadow.db' AS shadow; BEGIN;
            CREATE TEMP TABLE new AS SELECT * FROM source.t EXCEPT SELECT * FROM shadow.t;
            CREATE TEMP TABLE gone AS SELECT id FROM shadow.t EXCEPT SELECT id FROM source.t;
            {apply.format('main')} {apply.format('shadow')} COMMIT;" """, "target.db", "shadow.db")


def fill_mariadb(database: Database, tables: int, rows: int) -> None:
    columns = ", ".join(f"{name} {kind}" for name, kind, _ in wide_columns(12))
    values = ("seq, lpad(seq * 7, 12, 0), concat('王', seq % 977), concat(9901, lpad(seq * 7919, 14, 0)), "
              "concat('示例市第', seq % 311, '有限公司'), concat('示例市中心区', seq % 89, '路', seq % 300, '号'), "
              "'2000-01-01' + INTERVAL seq % 5000 DAY, seq % 360, seq % 99991 / 100, seq * 37 / 100, "
              "'2014-01-01' + INTERVAL seq * 13 SECOND, if(seq % 3, NULL, '正常缴存')")
    database.run("".join(f"CREATE TABLE t{table} (id integer PRIMARY KEY, {columns}); "
                         f"INSERT INTO t{table} SELECT {values} FROM seq_1_to_{rows};" for table in range(tables)))


def first_copy(source: Database, tables: int, server: Server, by_pgloader: bool, folder: Path) -> Timing:
    new_site(folder)
    target = server.fresh()
    timing = timed(["pgloader", "--root-dir", str(folder / "work"), source.url, target.url] if by_pgloader else
                   [CLI, "sync", "--site", ".", "--from", source.url, "--to", target.url], folder)
    schema = source.url.rsplit("/", 1)[1] if by_pgloader else "public"
    counts = " + ".join(f"(SELECT count(*) FROM {schema}.t{table})" for table in range(tables))
    return Timing(*timing, int(target.run(f"SELECT {counts}")))
