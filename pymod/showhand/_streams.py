"""Bytes on their way to the core, a piece at a time."""

from __future__ import annotations

import io
from collections.abc import Generator, Mapping
from typing import Any, TypeAlias

#: None stands for a packed file that is damaged, which the core may be told to skip.
Pieces: TypeAlias = Generator[bytes | None, None, None]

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
