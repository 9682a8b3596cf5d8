"""A packet into a database server: by Arcferry, and by the server's own bulk load of the unpacked files."""

import os
import subprocess
import tomllib
import zipfile
from pathlib import Path

from contenders import PROFILE, PROGRAMS, Timing, timed
from servers import Database, Server
from shapes import contributions, write_packet

MAPPINGS = [tomllib.loads(file.read_text("utf-8")) for file in sorted(PROFILE.glob("[DL]*.toml"))]


def site_on(server: Server, folder: Path) -> Database:
    database = server.fresh()
    subprocess.run([PROGRAMS / "arcferry-cli", "init", folder, "--target", database.url], check=True,
                   stdout=subprocess.DEVNULL)
    return database


def stored_rows(database: Database) -> int:
    counts = (f"(SELECT count(*) FROM {mapping['target']['table']})" for mapping in MAPPINGS)
    return int(database.run(f"SELECT {' + '.join(counts)};"))


def by_arcferry(server: Server, packet: Path, folder: Path, before: str = "") -> Timing:
    database = site_on(server, folder)
    database.run(before)
    os.link(packet, folder / "inbox" / packet.name)
    return Timing(*timed([str(PROGRAMS / "arcferry-cli"), "import", "--site", "."], folder), stored_rows(database))


def bulk_statement(server: Server, file: Path, table: str, fields: list[str], optional: list[str]) -> str:
    if server.scheme == "postgresql":
        return f"\\copy {table} ({', '.join(fields)}) FROM '{file}' CSV"
    columns = ", ".join(f"@{field}" if field in optional else field for field in fields)
    nulls = ", ".join(f"{field} = NULLIF(@{field}, '')" for field in optional)
    return (f"LOAD DATA LOCAL INFILE '{file}' INTO TABLE {table} CHARACTER SET utf8mb4 FIELDS TERMINATED BY ',' "
            f"LINES TERMINATED BY '\\r\\n' ({columns}){' SET ' if nulls else ''}{nulls};")


def by_server(server: Server, packet: Path, folder: Path, before: str = "") -> Timing:
    """Into the very tables that Arcferry makes, in one transaction. Unpacking is not timed."""
    database = site_on(server, folder)
    database.run(before)
    with zipfile.ZipFile(packet) as archive:
        archive.extractall(folder / "unpacked")
    lines = ["BEGIN;"]
    for mapping in MAPPINGS:
        file = folder / "unpacked" / mapping["source"]["files"][0].replace("{date}", packet.name[4:12])
        optional = [column["name"] for column in mapping["target"]["columns"]
                    if not column.get("required") and not column.get("key")]
        lines.append(bulk_statement(server, file, mapping["target"]["table"], mapping["source"]["fields"], optional))
    (folder / "load.sql").write_text("\n".join([*lines, "COMMIT;", ""]))
    return Timing(*timed(["sh", "-c", 'exec "$@" < load.sql', "peer", *database.client], folder), stored_rows(database))


def correction(server: Server, way: str, folder: Path) -> Timing:
    """The UPDATE reads no packet, compares nothing and keeps no old values: it is the server's own part of the work."""
    database = site_on(server, folder)

    def job(*arguments: str) -> tuple[float, float]:
        return timed([str(PROGRAMS / "arcferry-cli"), *arguments, "--site", "."], folder)

    write_packet(folder / "inbox" / "SY0120140601.zip", contributions(100_000, "1.50"))
    job("import")
    if way == "one UPDATE":
        taken = timed(["sh", "-c", 'echo "UPDATE contribution SET fse = 2.5" | "$@"', "peer", *database.client], folder)
    else:
        write_packet(folder / "inbox" / "SY0120140602.zip", contributions(100_000, "2.50"))
        taken = job("import", "--supersede")
    if way == "undo":
        taken = job("undo", next(folder.glob("done/*/SY0120140602.zip")).parent.name)
    return Timing(*taken, stored_rows(database))
