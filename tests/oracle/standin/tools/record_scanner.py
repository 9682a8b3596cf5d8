"""Cuts a record into fields by SQL*Loader's rules for delimiters, lengths and trimming."""

from control_file import NUMBERS, Condition, ControlFile, Delimiters, Field, Table
from oracle_net import Cell

BLANKS = b" \t"


class Malformed(Exception):
    """Takes the column and the reason."""


class RecordScanner:
    """A second table goes on where the first one stopped, unless it gives a position."""

    def __init__(self, control: ControlFile, record: bytes, encoding: str) -> None:
        self.control = control
        self.record = record
        self.encoding = encoding
        self.at = 0

    def scan(self, table: Table) -> dict[str, Cell] | None:
        """Nothing if the record fails the table's WHEN clause."""
        read = [item for item in table.fields if item.role in ("", "FILLER", "BOUNDFILLER")]
        texts = {item.name: self.field(table, item) for item in read}
        if not self.holds(table.when, texts):
            return None
        values: dict[str, Cell] = {}
        for item in read:
            if item.null_if and self.holds(item.null_if, texts):
                values[item.name] = None
            elif item.default_if and self.holds(item.default_if, texts):
                values[item.name] = "0" if item.kind in NUMBERS else None
            else:
                values[item.name] = texts[item.name] or None
        return values

    def holds(self, conditions: list[Condition], texts: dict[str, str]) -> bool:
        def text(subject: str | tuple[int, int]) -> str:
            if isinstance(subject, str):
                return texts[subject]
            return self.record[subject[0] - 1:subject[1]].decode(self.encoding, "replace")
        return all((text(each.subject).rstrip(" ") == each.value.rstrip(" ")) == each.equal for each in conditions)

    def field(self, table: Table, item: Field) -> str:
        self.at = item.start - 1 if item.start else self.at
        if self.at >= len(self.record):
            if not table.trailing_nulls and self.record:
                raise Malformed(item.name, "Column not found before end of logical record (use TRAILING NULLCOLS)")
            return ""
        delimiters = item.delimiters or table.delimiters
        if not delimiters.terminator and not delimiters.opening:
            start, self.at = self.at, self.at + (item.length or len(item.mask) or 1)
            data = self.record[start:self.at]
            return (data if self.control.preserve_blanks else data.rstrip(BLANKS)).decode(self.encoding, "replace")
        data = self.delimited(item, delimiters)
        text = data.decode(self.encoding, "replace")
        if (len(text) if self.control.in_characters else len(data)) > (item.length or 255):
            raise Malformed(item.name, "Field in data file exceeds maximum length")
        return text

    def skip_blanks(self) -> None:
        while self.at < len(self.record) and self.record[self.at] in BLANKS:
            self.at += 1

    def delimited(self, item: Field, delimiters: Delimiters) -> bytes:
        terminator = delimiters.terminator.encode(self.encoding)
        if delimiters.opening:
            start = self.at
            self.skip_blanks()
            if self.record.startswith(delimiters.opening.encode(), self.at):
                return self.enclosed(item, delimiters, terminator)
            if not delimiters.optional:
                raise Malformed(item.name, "Initial enclosure character not found")
            self.at = start if self.control.preserve_blanks else self.at
        end = self.record.find(terminator, self.at)
        end = len(self.record) if end < 0 else end
        start, self.at = self.at, end + len(terminator)
        return self.record[start:end]

    def enclosed(self, item: Field, delimiters: Delimiters, terminator: bytes) -> bytes:
        closing = delimiters.closing.encode()
        self.at += len(delimiters.opening)
        data = b""
        while True:
            end = self.record.find(closing, self.at)
            if end < 0:
                raise Malformed(item.name, "second enclosure string not present")
            data += self.record[self.at:end]
            self.at = end + len(closing)
            if not self.record.startswith(closing, self.at):
                break
            data += closing
            self.at += len(closing)
        if not self.record.startswith(terminator, self.at):
            self.skip_blanks()
        if self.at < len(self.record) and not self.record.startswith(terminator, self.at):
            raise Malformed(item.name, "no terminator found after TERMINATED and ENCLOSED field")
        self.at += len(terminator)
        return data
