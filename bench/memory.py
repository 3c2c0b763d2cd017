"""Whether memory grows over many calls, failing ones among them."""

import subprocess
import sys

from .timing import heading, row

CALLS = 100_000
JOBS = [
    "exact_distribution(5)",
    "simulate_hands(10, seed=1)",
    "classify_hands('As Ks Qs Js Ts')",
    "classify_hands('As As Qs Js Ts')",
    "simulate_hands(10, 99)",
    "explain_count('flush')",
    "explain_count('flash')",
    "gof_test(c(3, 4, 5), c(1, 1, 1))",
    "gof_test(c(3, 4), c(1, 1, 1))",
    "equity(c('AA', 'KK'), board='2s 3s 4d')",
    "equity(c('AA', 'AKx'))",
    "equity(c('AsKs', 'AsQs'))",
    "hand_range('AA')",
    "describe_holding('As Ks', '2s 3s 4d')",
    "decide('random', 'As Ks')",
    "decide('always_call', 'As Ks', history='rf')",
    "play_match(c('random', 'always_call'), 2, seed=1, histories=TRUE)",
    "play_match(list(nchar, 'random'), 2, seed=1)",
    "paytable('no such table')",
    "riffle_distance(3)",
]

IN_PYTHON = """
import inspect
import showhand as sh
names = dict(inspect.getmembers(sh))
names |= dict(c=lambda *items: items, list=lambda *items: items, nchar=len, TRUE=True)
jobs = [compile(job, "job", "eval") for job in {jobs!r}]
for calls in ({calls}, {calls}):
    for call in range(calls):
        try:
            eval(jobs[call % len(jobs)], names)
        except ValueError:
            pass
    print(open("/proc/self/status").read().split("VmRSS:")[1].split()[0])
"""
IN_R = """
library(showhand)
jobs <- expression({jobs})
for (calls in c({calls}, {calls})) {{
  for (call in 1:calls) tryCatch(eval(jobs[[call %% length(jobs) + 1]]), showhand_error = identity)
  gc()
  cat(gsub("[^0-9]", "", grep("VmRSS", readLines("/proc/self/status"), value = TRUE)), "")
}}
"""


def run() -> None:
    heading("resident memory", f"after {CALLS:,} calls", "after as many more")
    for name, command in {
        "Python": [sys.executable, "-c", IN_PYTHON.format(jobs=JOBS, calls=CALLS)],
        "R": ["Rscript", "-e", IN_R.format(jobs=", ".join(JOBS), calls=CALLS)],
    }.items():
        row(
            name,
            *(f"{int(size) / 1000:.1f} MB" for size in subprocess.check_output(command).split()),
        )
