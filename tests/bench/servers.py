"""PostgreSQL and MariaDB for the benchmark: Debian's builds with their default settings, on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

NUMBERS = itertools.count()
# Where scripts/install-packages unpacks PostgreSQL, unless it is installed.
POSTGRES = next(folder for root in ("/usr/local/lib/arcferry-tests", "/")
                for folder in Path(root).glob("usr/lib/postgresql/*/bin"))


@dataclass(frozen=True)
class Database:
    url: str
    client: list[str]  # The engine's own, reading SQL from standard input.

    def run(self, sql: str) -> str:
        return subprocess.run(self.client, input=sql, text=True, check=True, stdout=subprocess.PIPE).stdout.strip()


@dataclass(frozen=True)
class Server:
    scheme: str
    port: int

    def database(self, name: str) -> Database:
        port = str(self.port)
        if self.scheme == "postgresql":
            client = [f"{POSTGRES}/psql", "-XqAt", "-vON_ERROR_STOP=1", "-h127.0.0.1", "-p", port, "-Uroot", name]
        else:
            client = ["mariadb", "--no-defaults", "--default-character-set=utf8mb4", "--local-infile", "-N",
                      "-h", "127.0.0.1", "-P", port, "-u", "root", name]
        return Database(f"{self.scheme}://root@127.0.0.1:{port}/{name}", client)

    def own(self) -> Database:
        return self.database("postgres" if self.scheme == "postgresql" else "mysql")

    def fresh(self) -> Database:
        """With nothing left to write from the run before."""
        name = f"bench{next(NUMBERS)}"
        settle = "CHECKPOINT" if self.scheme == "postgresql" else "FLUSH TABLES"
        self.own().run(f"CREATE DATABASE {name}; {settle};")
        return self.database(name)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def serving(server: Server, folder: Path, setup: list[str], command: list[str]) -> Iterator[Server]:
    user = "nobody" if os.geteuid() == 0 else None
    if user:
        shutil.chown(folder, user)
    subprocess.run(setup, check=True, stdout=subprocess.DEVNULL, user=user, cwd=folder)
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, user=user, cwd=folder) as process:
        try:
            while subprocess.run(server.own().client, input=b"", stderr=subprocess.DEVNULL).returncode != 0:
                if process.poll() is not None:
                    raise RuntimeError(f"{command} did not start")
                time.sleep(0.1)
            yield server
        finally:
            process.terminate()


@contextmanager
def postgres() -> Iterator[Server]:
    server = Server("postgresql", free_port())
    with tempfile.TemporaryDirectory() as folder:
        setup = [f"{POSTGRES}/initdb", "-D", "data", "-U", "root", "-A", "trust", "-E", "UTF8", "--locale", "C.UTF-8"]
        command = [f"{POSTGRES}/postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(server.port), "-k", folder]
        with serving(server, Path(folder), setup, command):
            yield server


@contextmanager
def mariadb() -> Iterator[Server]:
    server = Server("mysql", free_port())
    with tempfile.TemporaryDirectory() as folder:
        common = ["--no-defaults", f"--datadir={folder}/data"]
        setup = ["mariadb-install-db", *common, "--auth-root-authentication-method=normal"]
        command = ["/usr/sbin/mariadbd", *common, "--bind-address=127.0.0.1", f"--port={server.port}",
                   f"--socket={folder}/socket", "--character-set-server=utf8mb4"]
        with serving(server, Path(folder), setup, command):
            yield server
