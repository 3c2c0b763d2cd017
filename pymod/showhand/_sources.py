"""Files as the core reads them: a plain one by its path, and any other as pieces of UTF-8."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Generator, Mapping
from contextlib import ExitStack
from typing import IO, Any, TypeAlias

import numpy as np

from ._call import call
from .words import refusal

FilePath: TypeAlias = str | os.PathLike[str]
#: A path, or a file that is open for reading bytes or text.
File: TypeAlias = FilePath | IO[bytes] | IO[str]
#: None stands for gzip that is damaged, which the core may be told to skip.
Pieces: TypeAlias = Generator[bytes | None, None, None]

GZIP_MARK = b"\x1f\x8b"
BYTES_OF_MARK = 16
PIECE = 1 << 18
#: More than the core reads to tell what kind of file it has, in any encoding.
MOST_REWOUND = 1 << 24


class Streams:
    """The argument `read`: the next piece of the file at a place. The call closes it."""

    def __init__(self, files: Mapping[int, Pieces]) -> None:
        self._files = files

    def __call__(self, place: int) -> bytes | None:
        return next(self._files[place], b"")

    def close(self) -> None:
        for pieces in self._files.values():
            pieces.close()


class Rewindable(io.BufferedIOBase):
    """Bytes that can be looked into and then rewound once, even if they come from a pipe."""

    def __init__(self, file: Any, name: str = "") -> None:
        self.name = name
        self._file = file
        self._seen: bytearray | None = bytearray()
        self._again = io.BytesIO()
        self._has_ended = False

    def readable(self) -> bool:
        return True

    def read(self, size: int | None = -1, /) -> bytes:
        if size is None or size < 0:
            return b"".join(iter(lambda: self.read(PIECE), b""))
        data = bytearray(self._again.read(size))
        while len(data) < size and not self._has_ended:
            piece = self._file.read(size - len(data))
            self._has_ended = not piece
            data += piece
        if self._seen is not None:
            self._seen += data
            if len(self._seen) > MOST_REWOUND:
                self._seen = None
        return bytes(data)

    read1 = read

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if offset or whence or self._seen is None:
            raise io.UnsupportedOperation("seek")
        self._again, self._seen = io.BytesIO(self._seen), None
        return 0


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


def _unpacked(file: Any, name: str, encoding: str | None) -> Pieces:
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as unpacker:
            yield from _decoded(*_look_into(unpacker), name, encoding)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        yield None


def _open_text(file: Any, name: str, encoding: str | None) -> Pieces:
    if encoding:
        raise refusal("file.open_as_text", file=name)
    try:
        yield from _pieces_of_text(file)
    except UnicodeError as error:
        raise refusal("file.not_text", file=name) from error


def pieces_of(file: Any, name: str, encoding: str | None) -> Pieces:
    """A path is opened when its first piece is wanted. An open file is read from where it stands,
    and is left open."""
    with ExitStack() as opened:
        try:
            if not is_open(file):
                file = opened.enter_context(open(os.path.expanduser(file), "rb"))
            is_text = isinstance(file.read(0), str)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise refusal("file.cannot_open", type(error), file=name, reason=reason) from error
        if is_text:
            yield from _open_text(file, name, encoding)
            return
        head, file = _look_into(file)
        if head.startswith(GZIP_MARK):
            yield from _unpacked(file, name, encoding)
        else:
            yield from _decoded(head, file, name, encoding)


def plain_path(file: Any, name: str, encoding: str | None) -> str | None:
    """The path of a file in UTF-8 that the core can open itself, and None for any other."""
    if is_open(file):
        return None
    path: str = os.path.expanduser(file)  # pathlib would add a sixth to the time of the import
    is_utf8 = sys.getfilesystemencoding() == "utf-8"
    if not os.path.isfile(path) or not (path.isascii() or (is_utf8 and path.isprintable())):
        return None
    with open(path, "rb") as opened:
        head = opened.read(BYTES_OF_MARK)
    return None if head.startswith(GZIP_MARK) or _encoding_of(name, head, encoding) else path


def file_arguments(file: Any, encoding: str | None) -> dict[str, Any]:
    name = name_of(file)
    if path := plain_path(file, name, encoding):
        return {"name": name, "path": path}
    return {"name": name, "read": Streams({0: pieces_of(file, name, encoding)})}
