"""Reads SQL*Loader's control files, as far as release 9.2 knows them."""

import re
from dataclasses import dataclass, field

TOKEN = re.compile(r"""\s+|--[^\n]*|([xX]'[0-9a-fA-F]*'|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|!=|<>|[(),=:*+]"""
                   r"""|(?:[^\s(),=:*+'"!<-]|-(?!-))+)""", re.S)
METHODS = ("INSERT", "APPEND", "REPLACE", "TRUNCATE")
OPTIONS = ("SKIP", "LOAD", "ERRORS", "ROWS", "BINDSIZE", "READSIZE", "DIRECT", "PARALLEL", "SILENT", "DISCARDMAX")
NUMBERS = ("INTEGER", "DECIMAL", "FLOAT", "ZONED")


class ControlError(Exception):
    """Its text begins with the loader's code."""


@dataclass
class Condition:
    subject: str | tuple[int, int]
    equal: bool
    value: str


@dataclass
class Delimiters:
    terminator: str = ""
    opening: str = ""
    closing: str = ""
    optional: bool = False


@dataclass
class Field:
    name: str
    role: str = ""  # FILLER, BOUNDFILLER, CONSTANT, SYSDATE, RECNUM, SEQUENCE or EXPRESSION
    kind: str = "CHAR"
    constant: str = ""
    start: int | None = None
    length: int | None = None
    mask: str = ""
    delimiters: Delimiters | None = None
    null_if: list[Condition] = field(default_factory=list)
    default_if: list[Condition] = field(default_factory=list)
    sql: str = ""


@dataclass
class Table:
    name: str
    method: str
    when: list[Condition] = field(default_factory=list)
    delimiters: Delimiters = field(default_factory=Delimiters)
    trailing_nulls: bool = False
    fields: list[Field] = field(default_factory=list)


def unquoted(token: str) -> str:
    if token[:2].upper() == "X'":
        return bytes.fromhex(token[2:-1]).decode("latin-1")
    if token[0] not in "'\"":
        return token
    return re.sub(r"\\(.)", lambda match: {"n": "\n", "r": "\r", "t": "\t"}.get(match[1], match[1]), token[1:-1])


class ControlFile:
    def __init__(self, text: str) -> None:
        text, *inline = re.split(r"(?im)^\s*BEGINDATA[^\n]*\n", text, maxsplit=1)
        self.inline = "".join(inline)
        self.tokens: list[str] = []
        at = 0
        while at < len(text):
            match = TOKEN.match(text, at)
            if not match:
                raise ControlError("SQL*Loader-350: Syntax error.\nIllegal combination of non-alphanumeric characters")
            self.tokens += [match[1]] if match[1] else []
            at = match.end()
        self.tokens.reverse()
        self.options: dict[str, str] = {}
        self.charset = ""
        self.in_characters = False
        self.files: dict[str, str] = {}
        self.record_end = "\n"
        self.tables: list[Table] = []
        self.read_head()
        method = self.accept(*METHODS) or "INSERT"
        self.preserve_blanks = bool(self.accept("PRESERVE") and self.expect("BLANKS"))
        while self.tokens or not self.tables:
            self.read_table(method)

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.tokens else self.expect("more")

    def accept(self, *words: str) -> str:
        return self.tokens.pop().upper() if self.peek().upper() in words else ""

    def expect(self, *words: str) -> str:
        word = self.accept(*words)
        if not word:
            raise ControlError(f'SQL*Loader-350: Syntax error.\nExpecting {" or ".join(words)}, found "{self.peek()}".')
        return word

    def number(self) -> int:
        return int(self.take() if self.peek().isdigit() else self.expect("a number"))

    def read_head(self) -> None:
        if self.accept("OPTIONS"):
            self.expect("(")
            while not self.accept(")"):
                name = self.expect(*OPTIONS)
                self.expect("=")
                self.options[name] = self.take()
                if self.options[name] == "(":
                    while self.take() != ")":
                        pass
                self.accept(",")
        self.accept("UNRECOVERABLE")
        self.expect("LOAD")
        self.accept("DATA")
        if self.accept("CHARACTERSET"):
            self.charset = unquoted(self.take())
        if self.accept("LENGTH"):
            self.accept("SEMANTICS")
            self.in_characters = self.expect("CHAR", "CHARACTER", "BYTE") != "BYTE"
        if self.accept("BYTEORDERMARK"):
            self.expect("CHECK", "NOCHECK")
        if self.accept("INFILE"):
            self.files["DATA"] = unquoted(self.take())
            if self.peek().lower().startswith('"str '):
                self.record_end = unquoted(self.take()[5:-1].strip())
        for word, name in (("BADFILE", "BAD"), ("DISCARDFILE", "DISCARD")):
            if self.accept(word):
                self.files[name] = unquoted(self.take())

    def read_table(self, method: str) -> None:
        self.expect("INTO")
        self.expect("TABLE")
        name = self.take()
        while self.peek().startswith(".") or name.endswith("."):
            name += self.take()
        table = Table(name if '"' in name else name.upper(), self.accept(*METHODS) or method)
        if self.accept("WHEN"):
            table.when = self.read_conditions()
        if self.accept("FIELDS"):
            table.delimiters = self.read_delimiters() or Delimiters(self.expect("TERMINATED", "ENCLOSED"))
        table.trailing_nulls = bool(self.accept("TRAILING") and self.expect("NULLCOLS"))
        self.expect("(")
        table.fields.append(self.read_field())
        while self.expect(",", ")") == ",":
            table.fields.append(self.read_field())
        self.tables.append(table)

    def read_delimiters(self) -> Delimiters | None:
        found = Delimiters()
        if self.accept("TERMINATED"):
            self.accept("BY")
            found.terminator = unquoted(self.take())
        found.optional = bool(self.accept("OPTIONALLY"))
        if self.accept("ENCLOSED"):
            self.accept("BY")
            found.opening = unquoted(self.take())
            found.closing = unquoted(self.take()) if self.accept("AND") else found.opening
        return found if found.terminator or found.opening else None

    def read_conditions(self) -> list[Condition]:
        subject: str | tuple[int, int]
        if self.accept("("):
            start = self.number()
            subject = (start, self.number() if self.accept(":") else start)
            self.expect(")")
        else:
            subject = self.read_name()
        equal = self.expect("=", "!=", "<>") == "="
        condition = Condition(subject, equal, "" if self.accept("BLANKS") else unquoted(self.take()))
        return [condition, *(self.read_conditions() if self.accept("AND") else [])]

    def read_name(self) -> str:
        if not re.fullmatch(r'"[^"]+"|[A-Za-z][\w$#]*', self.peek()) or self.peek().upper() in ("CONSTANT", "ZONE"):
            self.expect("a column's name")
        token = self.take()
        return token[1:-1] if token.startswith('"') else token.upper()

    def read_field(self) -> Field:
        item = Field(self.read_name())
        item.role = self.accept("FILLER", "BOUNDFILLER", "CONSTANT", "SYSDATE", "RECNUM", "SEQUENCE", "EXPRESSION")
        if item.role == "CONSTANT":
            item.constant = unquoted(self.take())
        elif item.role == "EXPRESSION":
            item.sql = unquoted(self.take())
        elif item.role == "SEQUENCE":
            self.expect("(")
            item.start = self.number()
            item.length = self.number() if self.accept(",") else 1
            self.expect(")")
        elif item.role not in ("SYSDATE", "RECNUM"):
            self.read_layout(item)
        return item

    def read_layout(self, item: Field) -> None:
        if self.accept("POSITION"):
            self.expect("(")
            if not self.accept("*"):
                item.start = self.number()
                item.length = self.number() - item.start + 1 if self.accept(":") else None
            self.expect(")")
        item.kind = self.accept("CHAR", "DATE", "TIMESTAMP", *NUMBERS) or "CHAR"
        if item.kind in NUMBERS:
            # Without the word, the field would be binary.
            self.expect("EXTERNAL")
        if self.accept("("):
            item.length = self.number()
            self.expect(")")
        if item.kind in ("DATE", "TIMESTAMP") and self.peek()[:1] in "'\"":
            item.mask = unquoted(self.take())
        item.delimiters = self.read_delimiters()
        if self.accept("NULLIF"):
            item.null_if = self.read_conditions()
        if self.accept("DEFAULTIF"):
            item.default_if = self.read_conditions()
        if self.peek().startswith('"'):
            item.sql = unquoted(self.take())
