#!/usr/bin/python3 -SB
"""Stands in for SQL*Plus 9.2, with the habits that trap scripts."""

import re
import sys
from collections.abc import Iterator
from typing import BinaryIO, NoReturn

from oracle_net import Answer, Cell, Connection, OraError, client_encoding, split_login

LONGEST_LINE = 2499
DEFAULTS = {
    "AUTOCOMMIT": "OFF", "DEFINE": "ON", "ECHO": "OFF", "ESCAPE": "OFF", "FEEDBACK": "6", "HEADING": "ON",
    "LINESIZE": "80", "PAGESIZE": "14", "SQLBLANKLINES": "OFF", "TAB": "ON", "TERMOUT": "ON", "TIMING": "OFF",
    "TRIMOUT": "ON", "TRIMSPOOL": "OFF", "VERIFY": "ON", "WRAP": "ON", "ARRAYSIZE": "15", "RECSEP": "WRAPPED",
    "PAUSE": "OFF", "SQLTERMINATOR": "ON", "SQLCASE": "MIXED", "COLSEP": " ", "NUMWIDTH": "10", "LONG": "80",
    "LONGCHUNKSIZE": "80", "SERVEROUTPUT": "OFF", "AUTOTRACE": "OFF",
}
SQL_WORDS = {"ALTER", "BEGIN", "COMMENT", "COMMIT", "CREATE", "DECLARE", "DELETE", "DROP", "GRANT", "INSERT", "LOCK",
             "MERGE", "ROLLBACK", "SAVEPOINT", "SELECT", "TRUNCATE", "UPDATE", "WITH"}
CHANGED = {"INSERT": "created", "UPDATE": "updated", "DELETE": "deleted"}


def say(text: str) -> None:
    sys.stdout.buffer.write((text + "\n").encode(client_encoding(), "replace"))


def number_text(text: str, width: int) -> str:
    text = re.sub(r"^(-?)0\.", r"\1.", text)
    if len(text) > width:
        whole = len(text.partition(".")[0])
        text = f"{float(text):.4E}" if whole > width else f"{float(text):.{max(width - whole - 1, 0)}f}"
    return text.rjust(width)


def date_text(text: str) -> str:
    month = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"[3 * int(text[5:7]) - 3:][:3]
    return f"{text[8:10]}-{month}-{text[2:4]}"


class SqlPlus:
    def __init__(self, silent: bool) -> None:
        self.silent = silent
        self.settings = dict(DEFAULTS)
        self.whenever = {"SQLERROR": "CONTINUE", "OSERROR": "CONTINUE"}
        self.connection: Connection | None = None
        self.buffer = ""

    def lines(self, source: BinaryIO) -> Iterator[str]:
        held = ""
        while True:
            if source is sys.stdin.buffer and not self.silent:
                sys.stdout.buffer.write(b"SQL> ")
            sys.stdout.buffer.flush()
            data = source.readline()
            if not data:
                return
            line = held + data.decode(client_encoding(), "replace").rstrip("\r\n")
            held = ""
            if len(data) - 1 > LONGEST_LINE:
                say(f"SP2-0027: Input is too long (> {LONGEST_LINE} characters) - line ignored")
            elif re.search(r"(?<!-)-\s*$", line):
                held = line.rstrip()[:-1] + " "
            else:
                yield line.rstrip()

    def run(self, source: BinaryIO) -> None:
        lines = self.lines(source)
        for line in lines:
            words = line.upper().replace(";", " ").split()
            if words and (words[0] in SQL_WORDS or words[:2] in (["SET", "TRANSACTION"], ["SET", "CONSTRAINTS"])):
                self.gather(line, lines)
            elif words:
                self.command(line.strip())

    def gather(self, line: str, lines: Iterator[str]) -> None:
        """Quotes count for nothing here: a lone "/", "." or empty line ends the statement even inside a literal."""
        is_block = re.match(r"\s*(BEGIN|DECLARE|CREATE\s+(OR\s+REPLACE\s+)?TRIGGER)\b", line, re.I)
        self.buffer = line
        while is_block or not self.buffer.endswith(";"):
            line = next(lines, ".")
            if line.strip() == "." or not line and not is_block and self.settings["SQLBLANKLINES"] == "OFF":
                return
            if line.strip() == "/":
                break
            if line.startswith("#"):
                self.command(line[1:])
            else:
                self.buffer += "\n" + line
        else:
            self.buffer = self.buffer[:-1]
        self.execute()

    def substituted(self, text: str) -> str:
        def ask(match: re.Match[str]) -> str:
            say(f"Enter value for {match[1].lower()}: ")
            return sys.stdin.buffer.readline().decode(client_encoding(), "replace").rstrip("\n")
        return text if self.settings["DEFINE"] == "OFF" else re.sub(r"&&?\s*(\w+)\.?", ask, text)

    def command(self, line: str) -> None:
        word, _, rest = self.substituted(line).partition(" ")
        word = word.upper().rstrip(";")
        arguments = rest.upper().rstrip(";").split()
        if word == "/":
            self.execute()
        elif word.startswith("@"):
            self.start(line[1:].strip('"'))
        elif word == "PROMPT":
            say(rest)
        elif word == "SET":
            self.set(arguments)
        elif word == "WHENEVER" and arguments[0] in self.whenever and arguments[1] in ("EXIT", "CONTINUE"):
            self.whenever[arguments[0]] = " ".join(arguments[1:])
        elif word == "CONNECT":
            self.connect(rest)
        elif word in ("EXIT", "QUIT"):
            self.exit(arguments)
        elif not word.startswith("--") and word not in ("REM", "REMARK"):
            say(f'SP2-0734: unknown command beginning "{line[:10]}..." - rest of line ignored.')

    def set(self, arguments: list[str]) -> None:
        for name, value in zip(arguments[::2], arguments[1::2]):
            if name not in DEFAULTS:
                say(f'SP2-0158: unknown SET option "{name}"')
                return
            if name == "LINESIZE" and not 1 <= int(value) <= 32767:
                say(f"SP2-0267: linesize option {value} out of range (1 through 32767)")
                return
            self.settings[name] = {"ON": "1", "OFF": "0"}.get(value, value) if name == "FEEDBACK" else value

    def start(self, name: str) -> None:
        try:
            script = open(name, "rb")
        except OSError:
            say(f'SP2-0310: unable to open file "{name}"')
            return
        with script:
            self.run(script)

    def connect(self, login: str) -> None:
        try:
            if self.connection:
                self.connection.execute("COMMIT")
            self.connection = None
            user, password, identifier = split_login(login)
            if password is None:
                say("Enter password: ")
                password = sys.stdin.buffer.readline().decode().rstrip("\n")
            self.connection = Connection("sqlplus", user, password, identifier)
            if not self.silent:
                say("Connected.")
        except OraError as error:
            self.fail(f"ERROR:\n{error}\n\n")

    def fail(self, text: str) -> None:
        say(text)
        action = self.whenever["SQLERROR"].split()
        if action[0] == "EXIT":
            self.exit(action[1:])

    def exit(self, arguments: list[str]) -> NoReturn:
        try:
            if self.connection:
                self.connection.execute("ROLLBACK" if "ROLLBACK" in arguments else "COMMIT")
        except OraError as error:
            say(f"ERROR:\n{error}")
        status = arguments[0] if arguments else ""
        sys.exit(int(status) % 256 if status.isdigit() else {"FAILURE": 1, "WARNING": 2}.get(status, 0))

    def execute(self) -> None:
        sql = self.substituted(self.buffer)
        if not self.connection:
            say("SP2-0640: Not connected")
            return
        try:
            answer = self.connection.execute(sql)
            if self.settings["AUTOCOMMIT"] == "ON":
                self.connection.execute("COMMIT")
        except OraError as error:
            self.fail(f"{sql.splitlines()[0]}\n*\nERROR at line 1:\n{error}\n\n")
            return
        verb = sql.split()[0].upper()
        feedback = int(self.settings["FEEDBACK"])
        count = len(answer.rows) if answer.names else answer.changed
        rows = f"{count} row{'' if count == 1 else 's'}"
        if answer.names:
            self.show(answer)
            if feedback and (count == 0 or count >= feedback):
                say(f"\n{rows} selected.\n" if count else "\nno rows selected\n")
        elif feedback:
            say(f"\n{rows} {CHANGED[verb]}.\n" if verb in CHANGED else f"\n{verb.capitalize()} complete.\n")

    def show(self, answer: Answer) -> None:
        """Every text column is taken to be as wide as an expression can be."""
        digits = int(self.settings["NUMWIDTH"])
        widths = [min({"number": digits, "date": 9}.get(kind, 4000), int(self.settings["LINESIZE"]))
                  for kind in answer.kinds]
        page = int(self.settings["PAGESIZE"])
        for at, row in enumerate(answer.rows):
            if page and at % max(page - 3, 1) == 0:
                say("")
                if self.settings["HEADING"] == "ON":
                    self.show_row([name[:width] for name, width in zip(answer.names, widths)], widths)
                    self.show_row(["-" * width for width in widths], widths)
            self.show_row([cell and (number_text(cell, digits) if kind == "number" else
                                     date_text(cell) if kind == "date" else cell.replace("\0", " "))
                           for cell, kind in zip(row, answer.kinds)], widths)

    def show_row(self, cells: list[Cell], widths: list[int]) -> None:
        """Columns that do not fit go on further lines, and values that do not fit wrap inside their column."""
        bands: list[list[tuple[list[str], int]]] = [[]]
        for cell, width in zip(cells, widths):
            if sum(taken + 1 for _, taken in bands[-1]) + width > int(self.settings["LINESIZE"]):
                bands.append([])
            parts = [line[at:at + width] for line in (cell or "").split("\n") for at in range(0, len(line) or 1, width)]
            bands[-1].append((parts if self.settings["WRAP"] == "ON" else parts[:1], width))
        lines = [" ".join("".join(parts[depth:depth + 1]).ljust(width) for parts, width in band)
                 for band in bands for depth in range(max(len(parts) for parts, _ in band))]
        for line in lines:
            line = line.rstrip(" ") if self.settings["TRIMOUT"] == "ON" else line
            say(line.replace(" " * 8, "\t") if self.settings["TAB"] == "ON" else line)
        if len(lines) > 1 and self.settings["RECSEP"] != "OFF":
            say("")


def main(arguments: list[str]) -> None:
    options = [argument.upper() for argument in arguments if argument.startswith("-")]
    rest = [argument for argument in arguments if not argument.startswith("-")]
    if not rest or not set(options) <= {"-S", "-SILENT", "-L"}:
        say("Usage: SQLPLUS [ [<option>] [<logon>] [<start>] ]")
        sys.exit(1)
    program = SqlPlus(silent="-S" in options or "-SILENT" in options)
    if not program.silent:
        say("\nSQL*Plus: Release 9.2.0.8.0 - Production\n")
    if rest[0].upper() != "/NOLOG":
        program.connect(rest[0])
    for script in rest[1:2]:
        program.command(script)
    program.run(sys.stdin.buffer)
    # The end of the input is an EXIT, and so commits.
    program.exit([])


if __name__ == "__main__":
    main(sys.argv[1:])
