"""Ways to measure. A time is the best of several runs, since noise only ever adds to it."""

import os
import subprocess
import sys
import timeit
from collections.abc import Callable
from unittest import mock

import showhand as sh

IMPORT_ALL = "import showhand as sh; from showhand import *"


def kernels() -> list[str]:
    """Those that this processor has, the widest first."""
    names = []
    for cap in ("avx512", "avx2", "neon", "portable"):
        with mock.patch.dict(os.environ, SHOWHAND_SIMD=cap):
            names.append(sh.simd_name())
    return list(dict.fromkeys(names))


def seconds(work: Callable[[], object], repeat: int = 7, simd: str | None = None) -> float:
    with mock.patch.dict(os.environ, {"SHOWHAND_SIMD": simd} if simd else {}):
        return min(timeit.repeat(work, number=1, repeat=repeat))


def seconds_in_turn(works: list[Callable[[], object]], repeat: int) -> list[float]:
    """For a ratio: the works take turns, so that a slow spell of the machine slows them all."""
    rounds = [[seconds(work, 1) for work in works] for _ in range(repeat)]
    return [min(times) for times in zip(*rounds, strict=True)]


def seconds_in_r(code: str, repeat: int = 7, setup: str = "library(showhand)") -> float:
    once = f"{{start <- Sys.time(); {code}; as.numeric(Sys.time() - start, 'secs')}}"
    script = f"{setup}; cat(min(replicate({repeat}, {once})))"
    return float(subprocess.check_output(["Rscript", "-e", script]))


def in_fresh_python(code: str, setup: str = IMPORT_ALL) -> tuple[float, float]:
    """The seconds that `code` takes, and the megabytes by which it raises the peak memory."""
    script = f"""
import time
{setup}
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1000
before, start = peak(), time.perf_counter()
{code}
print(time.perf_counter() - start, peak() - before)
"""
    elapsed, megabytes = subprocess.check_output([sys.executable, "-c", script]).split()
    return float(elapsed), float(megabytes)


def scalar_rate() -> float:
    runs = (subprocess.check_output([os.environ["SCALAR_LOOP"]]) for _ in range(5))
    return max(float(output.split()[0]) for output in runs)


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def millions(rate: float) -> str:
    return f"{rate / 1e6:,.0f}" if rate >= 1e8 else f"{rate / 1e6:.3g}"


def milliseconds(time: float) -> str:
    return f"{time * 1e3:,.0f} ms" if time >= 0.1 else f"{time * 1e3:.2g} ms"
