"""Packing a day's scans and auditing them, by Arcferry and by its peers."""

import subprocess
import tomllib
from pathlib import Path

from contenders import PROFILE, Timing, arcferry, new_site, timed
from table_jobs import CLI, shell

MAPPINGS = {file.stem: tomllib.loads(file.read_text("utf-8")) for file in sorted(PROFILE.glob("*.toml"))}
LIST_SCANS = "find . -name '*.jpg' -print0"
HASH_SCANS = f"{LIST_SCANS} | xargs -0 -P 2 -n 1000 openssl sha256 -r"


def sending_definition(source: str, store: Path) -> str:
    inputs = "".join(f"[input.{name}]\ntable = '{mapping['target']['table']}'\n" for name, mapping in MAPPINGS.items())
    return f"format = 1\nsender = 'SY09'\nsource = '{source}'\nscans = '{store}/{{stored_path}}'\n{inputs}"


class ImportedDay:
    """A site that has imported one packet. Its archive and store also stand in for a business system."""

    def __init__(self, site: Path, packet: Path) -> None:
        self.site, self.store = site, site / "store"
        arcferry(site, packet)

    def pack_by_arcferry(self, folder: Path) -> Timing:
        new_site(folder)
        (folder / "sending.toml").write_text(sending_definition(f"sqlite:{self.site}/archive.db", self.store))
        return packed(timed([CLI, "extract", "--site", "."], folder), next(folder.glob("outbox/*.zip")))

    def pack_by_script(self, folder: Path) -> Timing:
        folder.mkdir()
        exports = (f"'.once {name}.txt' 'SELECT {', '.join(mapping['source']['fields'])} "
                   f"FROM {mapping['target']['table']}'" for name, mapping in MAPPINGS.items())
        return packed(shell(folder, f"""sqlite3 -bail -csv -header "$1/archive.db" {' '.join(exports)}
            (cd "$1/store" && {HASH_SCANS}) > manifest.txt
            zip -q0 packet.zip *.txt
            (cd "$1/store" && zip -q0rg "$2/packet.zip" 2*)
            sync -f .""", self.site, folder), folder / "packet.zip")

    def verify(self, _: Path) -> Timing:
        return Timing(*timed([CLI, "verify", "--site", "."], self.site), 0)

    def verify_by_openssl(self, _: Path) -> Timing:
        return Timing(*shell(self.store, HASH_SCANS), 0)

    def verify_by_sha256sum(self, _: Path) -> Timing:
        return Timing(*shell(self.store, "sha256sum --quiet -c .runs/*/scans.sha256"), 0)


def packed(timing: tuple[float, float], packet: Path) -> Timing:
    return Timing(*timing, subprocess.check_output(["unzip", "-Z1", packet]).count(b".jpg\n"))
