"""Files as the core reads them: a plain one by its path, and any other as pieces of UTF-8."""

from __future__ import annotations

import importlib
import io
import os
import sys
from contextlib import ExitStack
from typing import IO, Any, TypeAlias

import numpy as np

from ._call import call
from ._containers import (
    Member,
    files_in_archive,
    only_member,
    pieces_of_parquet,
    pieces_of_workbook,
)
from ._streams import PIECE, Pieces, Rewindable, Streams
from .words import refusal

FilePath: TypeAlias = str | os.PathLike[str]
#: A path, or a file that is open for reading bytes or text.
File: TypeAlias = FilePath | IO[bytes] | IO[str]

BYTES_OF_MARK = 16
#: The modules that unpack a stream.
UNPACKERS = {"gzip": "gzip", "bzip2": "bz2", "xz": "lzma"}


def is_open(file: object) -> bool:
    return hasattr(file, "read")


def name_of(file: Any) -> str:
    """For messages."""
    if not is_open(file) and not isinstance(file, str | os.PathLike):
        raise refusal("file.not_a_file", TypeError, type=type(file).__name__)
    path = getattr(file, "name", None) if is_open(file) else os.fspath(file)
    name = os.path.basename(path) if isinstance(path, str) else ""
    return name.encode(errors="replace").decode() or "the open file"


def _look_into(file: Any) -> tuple[bytes, Rewindable]:
    """The first bytes, and the file with them still unread."""
    whole = Rewindable(file)
    head = whole.read(BYTES_OF_MARK)
    whole.seek(0)
    return head, whole


def packing_of(head: bytes) -> str | None:
    return call("packing", False, text=np.frombuffer(head, np.uint8)).get("packing")


def _encoding_of(name: str, head: bytes, declared: str | None) -> str | None:
    """None for UTF-8."""
    text = np.frombuffer(head, np.uint8)
    return call("encoding", False, name=name, text=text, encoding=declared).get("encoding")


def _pieces_of_text(file: Any) -> Pieces:
    while text := file.read(PIECE):
        yield text.encode(errors="surrogateescape")


def _decoded(head: bytes, file: Any, name: str, declared: str | None) -> Pieces:
    encoding = _encoding_of(name, head, declared)
    if not encoding:
        yield from iter(lambda: file.read(PIECE), b"")
        return
    try:
        text = io.TextIOWrapper(file, encoding, newline="")
    except LookupError:
        raise refusal("file.no_encoding", encoding=encoding) from None
    try:
        yield from _pieces_of_text(text)
    except UnicodeError as error:
        raise refusal("file.wrong_encoding", file=name, encoding=encoding) from error


def _unpacked(source: Any, packing: str, name: str, encoding: str | None) -> Pieces:
    """The source is a stream, or for "zip" a `Member`."""
    import lzma
    import zipfile
    import zlib

    unpack = Member.open if packing == "zip" else importlib.import_module(UNPACKERS[packing]).open
    try:
        with unpack(source) as unpacker:
            yield from _decoded(*_look_into(unpacker), name, encoding)
    except (EOFError, OSError, lzma.LZMAError, zipfile.BadZipFile, zlib.error) as error:
        if getattr(error, "errno", None):  # the fault is the system's, and not the file's
            raise
        yield None


def _contained(file: Any, name: str, encoding: str | None, sheet: str | int | None) -> Pieces:
    """A zip archive, which a workbook is too."""
    import zipfile

    try:
        member = only_member(file, name)
    except zipfile.BadZipFile:
        yield None
        return
    if member is None:
        yield from pieces_of_workbook(file, name, sheet)
        return
    _refuse_sheet(name, sheet)
    yield from _unpacked(member, "zip", name, encoding)


def _refuse_sheet(name: str, sheet: str | int | None) -> None:
    if sheet is not None:
        raise refusal("file.no_workbook", file=name)


def _open_text(file: Any, name: str, encoding: str | None) -> Pieces:
    if encoding:
        raise refusal("file.open_as_text", file=name)
    try:
        yield from _pieces_of_text(file)
    except UnicodeError as error:
        raise refusal("file.not_text", file=name) from error


def pieces_of(file: Any, name: str, encoding: str | None, sheet: str | int | None = None) -> Pieces:
    """A path is opened when its first piece is wanted. An open file is read from where it stands,
    and is left open."""
    if isinstance(file, Member):
        yield from _unpacked(file, "zip", name, encoding)
        return
    with ExitStack() as opened:
        try:
            if not is_open(file):
                file = opened.enter_context(open(os.path.expanduser(file), "rb"))
            is_text = isinstance(file.read(0), str)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise refusal("file.cannot_open", type(error), file=name, reason=reason) from error
        head, stream = (b"", file) if is_text else _look_into(file)
        packing = packing_of(head)
        if packing == "zip":
            yield from _contained(io.BytesIO(stream.read()), name, encoding, sheet)
            return
        if packing != "xls":
            _refuse_sheet(name, sheet)
        if is_text:
            yield from _open_text(file, name, encoding)
        elif packing == "parquet":
            yield from pieces_of_parquet(stream.read())
        elif packing in UNPACKERS:
            yield from _unpacked(stream, packing, name, encoding)
        else:
            yield from _decoded(head, stream, name, encoding)


def plain_path(file: Any, name: str, encoding: str | None) -> str | None:
    """The path of a file in UTF-8 that the core can open itself, and None for any other."""
    if is_open(file) or isinstance(file, Member):
        return None
    path: str = os.path.expanduser(file)  # pathlib would add a sixth to the time of the import
    is_utf8 = sys.getfilesystemencoding() == "utf-8"
    if not os.path.isfile(path) or not (path.isascii() or (is_utf8 and path.isprintable())):
        return None
    with open(path, "rb") as opened:
        head = opened.read(BYTES_OF_MARK)
    return None if packing_of(head) or _encoding_of(name, head, encoding) else path


def members_of(path: Any) -> list[str]:
    """The files in a zip archive. None are given for a workbook, or for any other file."""
    if not os.path.isfile(path):
        return []
    with open(path, "rb") as file:
        return files_in_archive(file) if packing_of(file.read(BYTES_OF_MARK)) == "zip" else []


def file_arguments(
    file: Any, encoding: str | None, sheet: str | int | None = None
) -> dict[str, Any]:
    name = name_of(file)
    if sheet is None and (path := plain_path(file, name, encoding)):
        return {"name": name, "path": path}
    return {"name": name, "read": Streams({0: pieces_of(file, name, encoding, sheet)})}
