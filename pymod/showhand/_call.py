"""The one way into the C core."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from . import _core
from .words import refusal

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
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


def _bar_for(progress: bool | None) -> _ProgressBar | None:
    if progress not in (None, True, False):
        raise refusal("argument.progress", TypeError, value=repr(progress))
    interactive = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    if progress is None and interactive:
        return _ProgressBar(SECONDS_BEFORE_BAR)
    return _ProgressBar(0) if progress else None


def call(routine: str, /, progress: bool | None = None, **arguments: object) -> dict[str, Any]:
    """Runs a routine, with a progress bar where one is wanted, and closes the streams in `read`."""
    plain: dict[str, Any] = {
        name: value.item() if isinstance(value, np.generic) else value
        for name, value in arguments.items()
    }
    bar = _bar_for(progress)
    try:
        return _core.call(routine, plain, bar)
    finally:
        if streams := plain.get("read"):
            streams.close()
        if bar:
            bar.close()


def run_on(executor: Executor, jobs: Sequence[Callable[[], T]], progress: bool | None) -> list[T]:
    """The results of all the jobs. If one fails, those that have not started are cancelled."""
    if not hasattr(executor, "submit"):
        raise refusal("shard.not_an_executor", TypeError, type=type(executor).__name__)
    bar = _bar_for(progress)
    futures, results = [executor.submit(job) for job in jobs], []
    try:
        for future in futures:
            results.append(future.result())
            if bar:
                bar(len(results) / len(jobs))
    finally:
        for future in futures[len(results) :]:
            future.cancel()
        if bar:
            bar.close()
    return results


def seeding(seed: int | None) -> dict[str, Any]:
    """The arguments from which the core takes a seed, or makes one."""
    if seed is None:
        return {"entropy": int.from_bytes(os.urandom(8)) >> 11}
    return {"seed": seed}
