"""Writes one invented register of 12 mixed columns as CSV, and as a workbook such as Excel saves.

Usage: registers.py ROWS FILE.csv|FILE.xlsx
"""

import csv
import io
import random
import sys
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from xml.sax.saxutils import escape

Value = str | int | Decimal | date | None

COLUMNS = {
    "id": "bigint PRIMARY KEY",
    "account": "varchar(12)",
    "name": "varchar(20)",
    "resident_id": "varchar(18)",
    "employer": "varchar(60)",
    "address": "varchar(120)",
    "opened": "date",
    "months": "integer",
    "payment": "numeric(10,2)",
    "balance": "numeric(14,2)",
    "changed": "timestamp",
    "note": "varchar(60)",
}
NOTES = [None, None, "正常缴存", "封存", "异地转入,待核", '补缴"差额"']
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n'
PARTS = {"worksheet": "worksheets/sheet1.xml", "styles": "styles.xml", "sharedStrings": "sharedStrings.xml"}
STYLES = (
    f'<styleSheet xmlns="{MAIN}"><numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/>'
    '<numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts><fonts count="1"><font/></fonts>'
    '<fills count="1"><fill/></fills><borders count="1"><border/></borders><cellXfs count="4"><xf numFmtId="0"/>'
    '<xf numFmtId="2"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>'
)


def create_table(name: str) -> str:
    return f"CREATE TABLE {name} ({', '.join(f'{column} {kind}' for column, kind in COLUMNS.items())})"


def rows(count: int) -> Iterator[list[Value]]:
    """The header, and the same rows on every call."""
    chance = random.Random(20140609)
    yield list(COLUMNS)
    for number in range(1, count + 1):
        yield [
            number,
            f"{number * 7:012}",
            chance.choice("王李张刘陈杨黄赵吴周") + "".join(chance.choices("伟芳娜敏静丽强磊军洋勇艳杰娟涛明", k=2)),
            f"990101{chance.randrange(1950, 2000)}{number:08}",
            f"示例市第{chance.randrange(2000)}建筑工程有限公司",
            f"{chance.choice(['和平', '建设', '滨河', '文化'])}路{chance.randrange(1, 900)}号{chance.randrange(101, 2400)}室",
            date(1995, 1, 1) + timedelta(days=chance.randrange(7000)),
            chance.randrange(1, 360),
            Decimal(chance.randrange(10_000, 900_000)).scaleb(-2),
            Decimal(chance.randrange(90_000_000)).scaleb(-2),
            datetime(2014, 1, 1) + timedelta(seconds=chance.randrange(30_000_000)),
            chance.choice(NOTES),
        ]


def write_csv(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows(count))


def cell(reference: str, value: Value, strings: dict[str, int]) -> str:
    """Numbers get 17 digits, as from Excel."""
    if value is None:
        return ""
    if isinstance(value, str):
        return f'<c r="{reference}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'
    if isinstance(value, datetime):
        return f'<c r="{reference}" s="3"><v>{(value - datetime(1899, 12, 30)) / timedelta(days=1):.17G}</v></c>'
    if isinstance(value, date):
        return f'<c r="{reference}" s="2"><v>{(value - date(1899, 12, 30)).days}</v></c>'
    if isinstance(value, Decimal):
        return f'<c r="{reference}" s="1"><v>{float(value):.17G}</v></c>'
    return f'<c r="{reference}"><v>{value}</v></c>'


def relationships(targets: dict[str, str]) -> str:
    entries = "".join(
        f'<Relationship Id="rId{number}" Type="{OFFICE}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{PACKAGE}/relationships">{entries}</Relationships>'


def small_parts() -> dict[str, str]:
    kinds = "".join(
        f'<Override PartName="/xl/{part}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml"/>'
        for kind, part in {"sheet.main": "workbook.xml", **PARTS}.items()
    )
    return {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" '
        f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{kinds}</Types>',
        "_rels/.rels": relationships({"officeDocument": "xl/workbook.xml"}),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{OFFICE}"><fileVersion appName="xl"/><workbookPr/>'
        '<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relationships(PARTS),
        "xl/styles.xml": STYLES,
    }


def write_xlsx(path: Path, count: int) -> None:
    strings: dict[str, int] = {}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as book:
        for name, text in small_parts().items():
            book.writestr(name, DECLARATION + text)
        with io.TextIOWrapper(book.open("xl/worksheets/sheet1.xml", "w", force_zip64=True), "utf-8") as sheet:
            sheet.write(f'{DECLARATION}<worksheet xmlns="{MAIN}"><dimension ref="A1:L{count + 1}"/><sheetData>')
            for number, values in enumerate(rows(count), 1):
                cells = (cell(f"{letter}{number}", value, strings) for letter, value in zip("ABCDEFGHIJKL", values))
                sheet.write(f'<row r="{number}" spans="1:12">{"".join(cells)}</row>')
            sheet.write("</sheetData></worksheet>")
        items = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
        book.writestr("xl/sharedStrings.xml", f'{DECLARATION}<sst xmlns="{MAIN}">{items}</sst>')


if __name__ == "__main__":
    target = Path(sys.argv[2])
    (write_xlsx if target.suffix == ".xlsx" else write_csv)(target, int(sys.argv[1]))
