"""Files that hold other files or tables: zip archives, Excel workbooks and Parquet."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO, Any, NamedTuple

from ._frames import columns_of, pieces_of_frame, pieces_of_rows, text_of
from ._optional import optional_module
from ._streams import Pieces
from .words import refusal

PART_OF_WORKBOOK = "xl/workbook.xml"
#: Spreadsheets that are not read have these: OpenDocument's, and Excel's binary ones.
PARTS_OF_OTHER_SHEETS = {"content.xml", "xl/workbook.bin"}
MOST_NAMES_SHOWN = 5


class Member(NamedTuple):
    """A file in a zip archive, which is a path or an open file."""

    archive: Any
    name: str

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        import zipfile

        with zipfile.ZipFile(self.archive) as archive:
            try:
                file = archive.open(self.name)
            except RuntimeError as error:  # a password, or a method that Python lacks
                raise refusal("file.cannot_read", file=self.name, reason=error) from error
            with file:
                yield file


def _names_in(archive: Any) -> list[str]:
    """Without folders and hidden files, such as those that macOS adds."""
    import zipfile

    with zipfile.ZipFile(archive) as opened:
        names = opened.namelist()
    return [name for name in names if name[-1:] != "/" and "/." not in f"/{name}"]


def files_in_archive(archive: Any) -> list[str]:
    """None are given for a spreadsheet, or for an archive that is damaged."""
    import zipfile

    try:
        names = _names_in(archive)
    except zipfile.BadZipFile:
        return []
    return [] if {PART_OF_WORKBOOK, *PARTS_OF_OTHER_SHEETS}.intersection(names) else names


def _listed(names: list[str]) -> str:
    return ", ".join(names[:MOST_NAMES_SHOWN] + ["..."] * (len(names) > MOST_NAMES_SHOWN))


def only_member(archive: Any, name: str) -> Member | None:
    """None if the archive is a workbook."""
    names = _names_in(archive)
    if PART_OF_WORKBOOK in names:
        return None
    if PARTS_OF_OTHER_SHEETS.intersection(names):
        raise refusal("file.spreadsheet", file=name)
    if len(names) != 1:
        raise refusal("file.several_files", file=name, count=len(names), names=_listed(names))
    return Member(archive, names[0])


def _rows_of(sheet: Any) -> list[list[str]]:
    """All as wide as the widest, as in a CSV file that Excel saves."""
    sheet.reset_dimensions()  # some programs state a wrong size
    rows = [list(map(text_of, row)) for row in sheet.iter_rows(values_only=True)]
    filled = [place for place, row in enumerate(rows) if any(row)]
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows[: filled[-1] + 1]] if filled else []


def _choose_sheet(sheets: dict[str, Any], name: str, sheet: str | int | None) -> list[list[str]]:
    if sheet is not None:
        by_name_or_place = sheets | dict(enumerate(sheets.values()))
        if sheet not in by_name_or_place:
            raise refusal("file.no_sheet", file=name, sheet=sheet, names=_listed(list(sheets)))
        return _rows_of(by_name_or_place[sheet])
    filled = {title: rows for title, own in sheets.items() if (rows := _rows_of(own))}
    if len(filled) > 1:
        raise refusal("file.several_sheets", file=name, names=_listed(list(filled)))
    return next(iter(filled.values()), [])


def pieces_of_workbook(file: Any, name: str, sheet: str | int | None) -> Pieces:
    """A line is a row of the sheet, so that messages have the sheet's own numbers."""
    import zipfile
    import zlib

    load_workbook = optional_module("openpyxl").load_workbook
    try:
        with (
            warnings.catch_warnings(action="ignore"),  # of styles and the like, which it drops
            closing(load_workbook(file, read_only=True, data_only=True)) as book,
        ):
            rows = _choose_sheet({own.title: own for own in book.worksheets}, name, sheet)
    except (EOFError, KeyError, SyntaxError, zipfile.BadZipFile, zlib.error):
        yield None
    else:
        yield from pieces_of_rows(iter(rows))


def pieces_of_parquet(data: bytes) -> Pieces:
    arrow, parquet = optional_module("pyarrow"), optional_module("pyarrow.parquet")
    try:
        table = parquet.ParquetFile(arrow.BufferReader(data)).read()
    except (arrow.ArrowInvalid, OSError):
        yield None
    else:
        yield from pieces_of_frame(columns_of(table) or [])
