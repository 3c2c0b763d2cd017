"""Reading and auditing large files."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import showhand as sh

from .timing import heading, in_fresh_python, milliseconds, row, seconds_in_r


def run() -> None:
    spellings = np.array([f"{name} " for name in sh.card_names(range(52))], dtype="S3")
    heading("five-card hands", "file", "read", "added memory", "read in R", "audit")
    for hands in (10**6, 10**7):
        with TemporaryDirectory() as folder:
            path = Path(folder, "hands.txt")
            text = spellings[sh.deal_hands(hands, seed=1)].view(np.uint8)
            text[:, -1] = ord("\n")
            text.tofile(path)
            read = f"hands = sh.read_hands('{path}')"
            reading, memory = min(in_fresh_python(read) for _ in range(3))
            setup = f"import showhand as sh; {read}"
            auditing = min(in_fresh_python("sh.audit_deals(hands)", setup)[0] for _ in range(3))
            in_r = seconds_in_r(f"read_hands('{path}')", 2)
            row(
                f"{hands:,}",
                f"{text.size / 1e6:.0f} MB",
                milliseconds(reading),
                f"{memory:.0f} MB",
                *map(milliseconds, (in_r, auditing)),
            )

    heading("an audit that fails", "time", "added memory")
    setup = "import showhand as sh; hands = sh.deal_hands(3000, rules='short_deck', seed=1)"
    audit = "sh.audit_deals(hands, rules='standard', threads=1)"
    time, memory = min(in_fresh_python(audit, f"{setup}; sh.audit_deals") for _ in range(3))
    row("3,000 short-deck hands as standard ones", milliseconds(time), f"{memory:.0f} MB")
