"""Times the console on a site with ten years of history."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path

from contenders import PROFILE, PROGRAMS, new_site, timed

# Packets and their rows, oldest first. Most rows come in bulk: an even spread takes an hour to import.
HISTORY = ((3960, 50), (20, 239_000), (20, 1250))
LOG_LINES = 1_000_000
GOALS = {"window usable": 500, "longest stall during the import": 50}
GOAL_OF_AN_ANSWER = 200


def make_packet(folder: Path, day: date, rows: int, scans: int, width: int) -> Path:
    command = [PROGRAMS / "bench-packet", PROFILE, folder, str(day), str(rows), str(scans), str(width)]
    return Path(subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout[:-1])


def make_history(site: Path) -> None:
    new_site(site)
    sizes = [rows for count, rows in HISTORY for _ in range(count)]
    for number, rows in enumerate(sizes):
        scans, width = (8, 64) if rows < 1000 else (16, 960)
        make_packet(site / "inbox", date.today() - timedelta(len(sizes) - number), rows, scans, width)
    # A clock that is a day behind keeps these runs from counting as today's.
    subprocess.run([PROGRAMS / "arcferry-cli", "import", "--site", site], check=True, stdout=subprocess.DEVNULL,
                   env={**os.environ, "TZ": "AGO24"})
    subprocess.run([PROGRAMS / "bench-console", "log", site, str(LOG_LINES)], check=True)


def drive(job: str, site: Path) -> dict[str, float]:
    """Milliseconds by their titles. The shell reads the clock, so that the X server's start does not count."""
    os.sync()
    with tempfile.TemporaryDirectory() as preferences:
        command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x768x24", "bash", "-c",
                   'exec "$@" "$(date +%s%3N)"', "drive", str(PROGRAMS / "bench-console"), job, str(site)]
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env={
            **os.environ, "QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": preferences, "XDG_RUNTIME_DIR": preferences})
    return {title: float(figure) for title, figure in (line.split("\t") for line in output.stdout.splitlines())}


def take_back(site: Path, packet: Path) -> None:
    for kept in site.glob(f"done/*/{packet.name}"):
        undo = [str(PROGRAMS / "arcferry-cli"), "undo", kept.parent.name, "--site", str(site)]
        subprocess.run(undo, check=True, stdout=subprocess.DEVNULL)
        kept.unlink()


def time_imports(site: Path, packet: Path) -> dict[str, float]:
    """Each import is undone, so that the packet and the site can serve again."""
    os.link(packet, site / "inbox" / packet.name)
    figures = drive("import", site)
    take_back(site, packet)
    os.link(packet, site / "inbox" / packet.name)
    seconds, _ = timed([str(PROGRAMS / "arcferry-cli"), "import", "--site", "."], site)
    take_back(site, packet)
    return figures | {"1 GB import from the command line": seconds * 1000}


def time_console(site: Path, scratch: Path, rounds: int) -> None:
    if not site.exists():
        start = time.perf_counter()
        make_history(site)
        print(f"Made the history in {time.perf_counter() - start:.0f} s", flush=True)
    figures: dict[str, list[float]] = defaultdict(list)
    browsings = [drive("browse", site) for _ in range(rounds)]
    packet = make_packet(scratch, date(2000, 1, 3), 2000, 3500, 960)
    imports = [time_imports(site, packet) for _ in range(rounds)]
    shutil.rmtree(site / "undone")
    for found in browsings + imports:
        for title, figure in found.items():
            figures[title].append(figure)
    print("The console under Xvfb, with 4,000 packets, a million log lines and 5 million rows")
    for title, times in figures.items():
        middle = statistics.median(times)
        goal = None if title.startswith("1 GB") else GOALS.get(title, GOAL_OF_AN_ANSWER)
        judged = max(times) if title.startswith("longest") else middle
        verdict = "" if goal is None else f"  goal {goal} ms{'' if judged <= goal else ', MISSED'}"
        print(f"  {title:40}{middle:7.0f} ms ({min(times):.0f} to {max(times):.0f}){verdict}", flush=True)
