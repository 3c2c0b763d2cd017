"""The one way into the C core."""

import os
import sys
import time
from typing import Any

import numpy as np

from . import _core

SECONDS_BEFORE_BAR = 1.0


class _ProgressBar:
    """Shows itself only once a call has run for `delay` seconds."""

    def __init__(self, delay: float) -> None:
        self._due = time.monotonic() + delay
        self._bar: Any = None

    def __call__(self, done: float) -> None:
        if self._bar is None and time.monotonic() >= self._due:
            from tqdm import tqdm

            self._bar = tqdm(
                total=1.0, initial=done, leave=False, bar_format="{l_bar}{bar}| {remaining} left"
            )
        if self._bar is not None:
            self._bar.update(max(0.0, done - self._bar.n))

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def _is_interactive() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def call(routine: str, /, progress: bool | None = None, **arguments: object) -> dict[str, Any]:
    """Runs a routine, with a progress bar where one is wanted."""
    if progress not in (None, True, False):
        raise TypeError(f"progress must be True, False or None, not {progress!r}")
    plain = {
        name: value.item() if isinstance(value, np.generic) else value
        for name, value in arguments.items()
    }
    if not (_is_interactive() if progress is None else progress):
        return _core.call(routine, plain, None)
    bar = _ProgressBar(0 if progress else SECONDS_BEFORE_BAR)
    try:
        return _core.call(routine, plain, bar)
    finally:
        bar.close()


def seeding(seed: int | None) -> dict[str, Any]:
    """The arguments from which the core takes a seed, or makes one."""
    if seed is None:
        return {"entropy": int.from_bytes(os.urandom(8)) >> 11}
    return {"seed": seed}
