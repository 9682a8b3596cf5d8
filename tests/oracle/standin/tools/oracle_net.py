"""The client's side of the stand-in server's protocol, and how Oracle's tools find a server."""

import os
import re
import socket
import struct
from collections.abc import Sequence
from typing import NamedTuple

Cell = str | None


class OraError(Exception):
    """Its text begins with Oracle's code."""


class Answer(NamedTuple):
    changed: int
    names: list[str]
    kinds: list[str]
    rows: list[list[Cell]]


def client_encoding() -> str:
    """The tools read and write in the character set that NLS_LANG names, and in ASCII without it."""
    return encoding_of(os.environ.get("NLS_LANG", "").partition(".")[2] or "US7ASCII")


def encoding_of(charset: str) -> str:
    return {"AL32UTF8": "utf-8", "UTF8": "utf-8", "ZHS16GBK": "gbk", "ZHS16CGB231280": "gb2312",
            "ZHS32GB18030": "gb18030", "US7ASCII": "ascii"}[charset.upper()]


def split_login(login: str) -> tuple[str, str | None, str]:
    """The user, the password if there is one, and the connect identifier."""
    match = re.fullmatch(r'([\w$#]*)(?:/("[^"]*"|[^@/\s"]*))?(?:@(\S+))?', login)
    if not match:
        raise OraError("ORA-12154: TNS:could not resolve service name")
    return match[1], match[2] and match[2].strip('"'), match[3] or os.environ.get("TWO_TASK", "")


def resolve(identifier: str) -> tuple[int, str]:
    """The port and the service. A 9i client knows aliases and descriptors, but not //host:port/service."""
    if re.fullmatch(r"[\w.]+", identifier) and "TNS_ADMIN" in os.environ:
        with open(os.path.join(os.environ["TNS_ADMIN"], "tnsnames.ora"), encoding="ascii") as names:
            entry = re.search(rf"^{re.escape(identifier)}\s*=\s*(.*)", names.read(), re.I | re.M)
        identifier = entry[1] if entry else ""
    match = re.fullmatch(r"\(DESCRIPTION=(?:\(ENABLE=BROKEN\))?\(ADDRESS=\(PROTOCOL=TCP\)\(HOST=127\.0\.0\.1\)"
                         r"\(PORT=(\d+)\)\)\(CONNECT_DATA=\((?:SERVICE_NAME|SID)=([^()]+)\)\)\)", identifier)
    if not match:
        raise OraError("ORA-12154: TNS:could not resolve service name")
    return int(match[1]), match[2]


class Connection:
    def __init__(self, program: str, user: str, password: str, identifier: str) -> None:
        port, service = resolve(identifier)
        self.socket = socket.socket()
        try:
            self.socket.connect(("127.0.0.1", port))
        except OSError:
            raise OraError("ORA-12541: TNS:no listener") from None
        self.input = self.socket.makefile("rb")
        self.exchange([program, user, password, service])

    def execute(self, sql: str, values: Sequence[Cell] = ()) -> Answer:
        answer = self.exchange([sql, *values])
        count = int(answer[1] or 0)
        if answer[0] == "done":
            return Answer(count, [], [], [])
        head = [text or "" for text in answer[2:2 + 2 * count]]
        return Answer(0, head[::2], head[1::2],
                      [answer[at:at + count] for at in range(2 + 2 * count, len(answer), count)])

    def exchange(self, texts: Sequence[Cell]) -> list[Cell]:
        message = bytearray(struct.pack(">i", len(texts)))
        for text in texts:
            data = (text or "").encode()
            message += struct.pack(">i", -1 if text is None else len(data)) + data
        try:
            self.socket.sendall(message)
            answer = [self.receive_text() for _ in range(self.receive_number())]
        except (OSError, struct.error):
            raise OraError("ORA-03113: end-of-file on communication channel") from None
        if answer[0] == "error":
            raise OraError(answer[1])
        return answer

    def receive_number(self) -> int:
        return int(struct.unpack(">i", self.input.read(4))[0])

    def receive_text(self) -> Cell:
        length = self.receive_number()
        return None if length < 0 else self.input.read(length).decode()
