#!/usr/bin/python3 -SB
"""Stands in for SQL*Loader 9.2 on its conventional path, which commits after every bind array."""

import os
import re
import sys
from collections import Counter

from control_file import OPTIONS, ControlError, ControlFile, Field, Table
from oracle_net import Cell, Connection, OraError, client_encoding, encoding_of, split_login
from record_scanner import Malformed, RecordScanner

POSITIONAL = ("USERID", "CONTROL", "LOG", "BAD", "DATA", "DISCARD")
OUTCOMES = {"loaded": "successfully loaded", "rejected": "not loaded due to data errors",
            "when": "not loaded because all WHEN clauses were failed",
            "null": "not loaded because all fields were null"}


def read_parameters(arguments: list[str]) -> dict[str, str]:
    parameters: dict[str, str] = {}
    for at, argument in enumerate(arguments):
        name, value = argument.split("=", 1) if "=" in argument else (POSITIONAL[at], argument)
        if name.upper() == "PARFILE":
            with open(value, encoding="utf-8") as file:
                parameters = read_parameters(file.read().split()) | parameters
        elif name.upper() in POSITIONAL + OPTIONS:
            parameters[name.upper()] = value
        else:
            raise ControlError(f"LRM-00101: unknown parameter name '{name}'")
    return parameters


def log_in(login: str) -> Connection:
    user, password, identifier = split_login(login)
    if password is None:
        print("Password:", end="", flush=True)
        password = split_login("x/" + sys.stdin.buffer.readline().decode().rstrip("\n"))[1] or ""
    connection = Connection("sqlldr", user, password, identifier)
    connection.execute("ALTER SESSION SET NLS_NUMERIC_CHARACTERS = '.,'")
    return connection


def expression(item: Field) -> str:
    sql = "SYSDATE" if item.role == "SYSDATE" else item.sql or f':"{item.name}"'
    return f"TO_{item.kind}({sql}, '{item.mask}')" if item.mask else sql


class Load:
    def __init__(self, control: ControlFile, parameters: dict[str, str], log: list[str]) -> None:
        self.control = control
        stem = os.path.splitext(parameters["CONTROL"])[0]
        self.settings = {"SKIP": "0", "ERRORS": "50", "ROWS": "64", "BINDSIZE": "256000", "DATA": stem + ".dat",
                         "BAD": stem + ".bad"} | control.files | control.options | parameters
        self.log = log
        self.counts = {table.name: Counter[str]() for table in control.tables}
        self.totals = Counter[str]()
        self.encoding = encoding_of(control.charset) if control.charset else client_encoding()

    def array_rows(self) -> int:
        row = sum((item.length or 255) + 2 for table in self.control.tables for item in table.fields)
        if row > int(self.settings["BINDSIZE"]):
            raise ControlError(f"SQL*Loader-600: Bind size of {self.settings['BINDSIZE']} bytes increased to {row}")
        return min(int(self.settings["ROWS"]), int(self.settings["BINDSIZE"]) // row)

    def prepare(self, connection: Connection, table: Table) -> None:
        self.log += ["", f"Table {table.name}, loaded from every logical record.",
                     f"Insert option in effect for this table: {table.method}"]
        try:
            stored = connection.execute(f"SELECT * FROM {table.name} WHERE ROWNUM = 1")
        except OraError as error:
            raise ControlError(f"SQL*Loader-941:  Error during describe of table {table.name}\n{error}") from None
        for item in table.fields:
            if "FILLER" not in item.role and item.name not in stored.names:
                raise ControlError(f"SQL*Loader-466: Column {item.name} does not exist in table {table.name}.")
            if item.role == "FILLER" and any(re.search(f":{item.name}\\b", each.sql, re.I) for each in table.fields):
                raise ControlError(f"SQL*Loader-291: Invalid bind variable {item.name} in SQL string.")
        if table.method == "INSERT" and stored.rows:
            raise ControlError(f"SQL*Loader-601: For INSERT option, table must be empty.  Error on table {table.name}")
        if table.method in ("REPLACE", "TRUNCATE"):
            connection.execute(("DELETE FROM " if table.method == "REPLACE" else "TRUNCATE TABLE ") + table.name)

    def records(self) -> list[bytes]:
        if self.settings["DATA"] == "*":
            data = self.control.inline.encode(self.encoding)
        else:
            with open(self.settings["DATA"], "rb") as file:
                data = file.read()
        records = data.removeprefix(b"\xef\xbb\xbf").split(self.control.record_end.encode("latin-1"))
        return records if records[-1] else records[:-1]

    def run(self, connection: Connection) -> int:
        self.log += [f"Control File:   {self.settings['CONTROL']}", f"Data File:      {self.settings['DATA']}",
                     f"  Bad File:     {self.settings['BAD']}", "", f"Errors allowed: {self.settings['ERRORS']}",
                     "Path used:      Conventional"]
        if self.settings.get("DIRECT", "FALSE").upper() != "FALSE":
            raise ControlError("SQL*Loader-951: The direct path is not stood in for")
        for table in self.control.tables:
            self.prepare(connection, table)
        self.log.append("")
        rows = self.array_rows()
        for number, record in enumerate(self.records(), 1):
            if number <= int(self.settings["SKIP"]):
                self.totals["skipped"] += 1
                continue
            self.totals["read"] += 1
            self.load(connection, number, record)
            if self.totals["rejected"] > int(self.settings["ERRORS"]):
                self.log += ["", "MAXIMUM ERROR COUNT EXCEEDED - Above statistics reflect partial run."]
                break
            if self.totals["read"] % rows == 0:
                connection.execute("COMMIT")
        connection.execute("COMMIT")
        self.summarise()
        return 2 if self.totals["rejected"] or self.totals["discarded"] else 0

    def load(self, connection: Connection, number: int, record: bytes) -> None:
        """A record that one table rejects goes into none."""
        scanner = RecordScanner(self.control, record, self.encoding)
        outcomes = {}
        if len(self.control.tables) > 1:
            connection.execute("SAVEPOINT loaded")
        for table in self.control.tables:
            try:
                values = scanner.scan(table)
                outcomes[table.name] = "when" if values is None else "loaded" if any(values.values()) else "null"
                if values and outcomes[table.name] == "loaded":
                    self.insert(connection, table, values, number)
            except (Malformed, OraError) as error:
                if len(self.control.tables) > 1 or "ORA-03113" in str(error):
                    connection.execute("ROLLBACK TO loaded")
                column = f", column {error.args[0]}" if isinstance(error, Malformed) else ""
                self.log += [f"Record {number}: Rejected - Error on table {table.name}{column}.", error.args[-1], ""]
                self.counts[table.name]["rejected"] += 1
                self.put_aside("rejected", "BAD", record)
                return
        for name, outcome in outcomes.items():
            self.counts[name][outcome] += 1
        if "loaded" not in outcomes.values():
            reason = "all columns null" if "null" in outcomes.values() else "failed all WHEN clauses"
            self.log.append(f"Record {number}: Discarded - {reason}.")
            self.put_aside("discarded", "DISCARD", record)

    def put_aside(self, total: str, file: str, record: bytes) -> None:
        self.totals[total] += 1
        if file in self.settings:
            with open(self.settings[file], "wb" if self.totals[total] == 1 else "ab") as output:
                output.write(record + self.control.record_end.encode("latin-1"))

    def insert(self, connection: Connection, table: Table, values: dict[str, Cell], number: int) -> None:
        stored = [item for item in table.fields if "FILLER" not in item.role]
        for item in stored:
            if item.role in ("CONSTANT", "RECNUM"):
                values[item.name] = item.constant if item.role == "CONSTANT" else str(number)
            elif item.role == "SEQUENCE":
                values[item.name] = str((item.start or 0) + (self.totals["read"] - 1) * (item.length or 1))
        bound: list[Cell] = []

        def bind(match: re.Match[str]) -> str:
            if match[0].startswith("'"):
                return match[0]
            bound.append(values[match[1] or match[2].upper()])
            return f":{len(bound)}"
        sql = re.sub(r"""'[^']*'|:"([^"]+)"|:(\w+)""", bind, ", ".join(map(expression, stored)))
        names = ", ".join(f'"{item.name}"' for item in stored)
        connection.execute(f"INSERT INTO {table.name} ({names}) VALUES ({sql})", bound)

    def summarise(self) -> None:
        for name, counts in self.counts.items():
            self.log += ["", f"Table {name}:"]
            self.log += [f"  {counts[key]} Row{'' if counts[key] == 1 else 's'} {words}."
                         for key, words in OUTCOMES.items()]
        self.log.append("")
        self.log += [f"Total logical records {key + ':':<10} {self.totals[key]:>8}"
                     for key in ("skipped", "read", "rejected", "discarded")]


def main(arguments: list[str]) -> int:
    log = ["", "SQL*Loader: Release 9.2.0.8.0 - Production", ""]
    log_file = None
    try:
        parameters = read_parameters(arguments)
        log_file = open(parameters.get("LOG", os.path.splitext(parameters["CONTROL"])[0] + ".log"), "wb")
        with open(parameters["CONTROL"], encoding=client_encoding(), errors="replace") as file:
            control = ControlFile(file.read())
        try:
            connection = log_in(parameters.get("USERID", ""))
        except OraError as error:
            raise ControlError(f"SQL*Loader-128: unable to begin a session\n{error}") from None
        return Load(control, parameters, log).run(connection)
    except (ControlError, OraError, OSError) as error:
        log.append(f"SQL*Loader-500: Unable to open file ({error.filename})" if isinstance(error, OSError)
                   else str(error))
        print(log[-1], file=sys.stderr)
        return 3 if isinstance(error, OSError) else 1
    finally:
        if log_file:
            log_file.write(("\n".join(log) + "\n").encode(client_encoding(), "replace"))
            log_file.close()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
