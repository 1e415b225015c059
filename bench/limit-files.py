"""Writes one of the zips or workbooks that bench/limits tries: limit-files.py KIND NUMBER FILE."""

import io
import json
import sys
import zipfile
from collections.abc import Callable, Iterable

MIB = 1 << 20
PROGRAM = b"print('Nim')\n"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

Files = Iterable[tuple[str, bytes]]


def pack(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return packed.getvalue()


def filler(size: int, name: str, piece: int = 16 * MIB, text: bytes = b"\0") -> Files:
    """Files of `size` bytes in all, whose names are `name` with a number in its braces."""
    whole = text * (piece // len(text))
    return ((name.format(at), whole[: size - at]) for at in range(0, size, piece))


def student(files: Files) -> bytes:
    """A class of one student, who hands in a zip of a program and these files."""
    return pack([("2023001.zip", pack([("nim.py", PROGRAM), *files]))])


def students(count: int, files: Files) -> bytes:
    work = pack(files)
    return pack((f"{2023001 + number}.zip", work) for number in range(count))


def nested(depth: int, copies: int = 1, innermost: bytes = PROGRAM) -> bytes:
    packed = pack([("nim.py", innermost)])
    for _ in range(depth - 1):
        packed = pack((f"{number}.zip", packed) for number in range(copies))
    return packed


def notebook(cell: object, **more: object) -> bytes:
    book = {"cells": [{"cell_type": "code", "source": cell, **more}]}
    return pack([("2023001.ipynb", json.dumps(book, separators=(",", ":")).encode())])


def xlsx(rows: str, shared: str = "") -> bytes:
    def link(kind: str, target: str) -> str:
        one = f'<Relationship Id="r1" Type="{RELATIONS}/{kind}" Target="{target}"/>'
        return f"<Relationships>{one}</Relationships>"

    sheets = '<sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets>'
    parts = {
        "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/1.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}">{sheets}</workbook>',
        "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
        "xl/worksheets/1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    return pack((name, text.encode()) for name, text in parts.items())


def padded_xlsx(size: int) -> bytes:
    """A workbook of one student that unpacks to `size` bytes."""
    row = "<row><c><v>2023001</v></c></row>"
    used = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(xlsx(row))).infolist())
    return xlsx(" " * (size - used) + row)


def understated(packed: bytes) -> bytes:
    """The zip, with its last file claiming to unpack to 100 bytes."""
    last = zipfile.ZipFile(io.BytesIO(packed)).infolist()[-1]
    changed = bytearray(packed)
    for at in (last.header_offset + 22, packed.rindex(b"PK\x01\x02") + 24):
        changed[at : at + 4] = (100).to_bytes(4, "little")
    return bytes(changed)


def ods(rows: int) -> bytes:
    """One cell, which is said to fill so many rows of 1,000 columns."""
    cell = 'office:value-type="float" office:value="1" table:number-columns-repeated="1000"'
    row = f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell {cell}/>'
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<table:table table:name="A">{row}</table:table-row></table:table>',
    }
    return pack((name, text.encode()) for name, text in parts.items())


CODE = b"a=b+c;d=e-f;g=h\n"
KINDS: dict[str, Callable[[int], bytes]] = {
    "class-bytes": lambda n: pack(filler(n, "2023001/{}.mp4")),
    "class-files": lambda n: pack(
        (f"{2023001 + at % 50}/{at // 50}.png", b"") for at in range(n - 50)
    ),
    "student-bytes": lambda n: student(filler(n - len(PROGRAM), "{}.mp4")),
    "student-files": lambda n: student((f"{at}.png", b"") for at in range(n - 1)),
    "student-code": lambda n: student(filler(n - len(PROGRAM), "part{}.h", MIB, CODE)),
    "one-file": lambda n: pack([("2023001.py", PROGRAM.ljust(n, b"#"))]),
    "nested": nested,
    "versions": lambda n: student((f"nim{at}.py", PROGRAM) for at in range(n - 1)),
    "all-bytes": lambda n: students(n, filler(250 * MIB, "{}.mp4")),
    "all-code": lambda n: students(n, [("nim.py", PROGRAM), *filler(15 * MIB, "{}.h", MIB, CODE)]),
    "students": lambda n: pack((f"{2023001 + at}.docx", b"") for at in range(n)),
    "bomb-nested": lambda n: nested(4, n, bytes(16 * MIB)),
    "bomb-understated": lambda n: understated(pack([("2023001.py", bytes(n))])),
    "bomb-folders": lambda n: student((f"{at}/{'a/' * 1000}b", b"") for at in range(n)),
    "bomb-names": lambda n: pack((f"2023001/{'a' * 200}{at}{'a' * 20}", b"") for at in range(n)),
    "bomb-comments": lambda n: pack([("2023001.c", b"int main() {}" + b"/* " * n)]),
    "bomb-magics": lambda n: notebook("!\n" * n),
    "bomb-outputs": lambda n: notebook(PROGRAM.decode(), outputs=[0] * n),
    "xlsx-bytes": padded_xlsx,
    "xlsx-understated": lambda n: understated(padded_xlsx(n)),
    "xlsx-shared": lambda n: xlsx('<row><c t="s"><v>0</v></c></row>' * n, "x" * MIB),
    "xlsx-wide": lambda n: xlsx("".join(f'<c r="IV{at + 1}"><v>1</v></c>' for at in range(n))),
    "ods-repeated": ods,
}

if __name__ == "__main__":
    _, kind, number, path = sys.argv
    with open(path, "wb") as file:
        file.write(KINDS[kind](int(number)))
