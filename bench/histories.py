"""Reading and auditing hand histories, and all-in luck."""

import re
import warnings
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pokerkit

import showhand as sh

from .timing import heading, in_fresh_python, milliseconds, row, seconds

STARS = """PokerStars Hand #{0}:  Hold'em No Limit ($1/$2 USD) - 2024/03/01 20:10:00 ET
Table 'Vega' 6-max Seat #6 is the button
Seat 1: Alpha ($200 in chips)
Seat 2: Bravo ($200 in chips)
Seat 3: Charlie ($200 in chips)
Seat 4: Delta ($200 in chips)
Seat 5: Echo ($200 in chips)
Seat 6: Hero ($200 in chips)
Alpha: posts small blind $1
Bravo: posts big blind $2
*** HOLE CARDS ***
Dealt to Hero [{1} {2}]
Charlie: folds
Delta: folds
Echo: folds
Hero: raises $4 to $6
Alpha: folds
Bravo: calls $4
*** FLOP *** [{3} {4} {5}]
Bravo: checks
Hero: bets $8
Bravo: folds
Uncalled bet ($8) returned to Hero
Hero collected $13 from pot
*** SUMMARY ***
Total pot $13 | Rake $0
Board [{3} {4} {5}]
Seat 1: Alpha (small blind) folded before Flop
Seat 2: Bravo (big blind) folded on the Flop
Seat 3: Charlie folded before Flop (didn't bet)
Seat 4: Delta folded before Flop (didn't bet)
Seat 5: Echo folded before Flop (didn't bet)
Seat 6: Hero (button) collected ($13)



"""
PHH = """[{0}]
variant = 'NT'
antes = [0, 0, 0, 0, 0, 0]
blinds_or_straddles = [1, 2, 0, 0, 0, 0]
min_bet = 2
starting_stacks = [200, 200, 200, 200, 200, 200]
actions = ['d dh p1 {1}{2}', 'd dh p2 {3}{4}', 'd dh p3 {5}{6}', 'd dh p4 {7}{8}', \
'd dh p5 {9}{10}', 'd dh p6 {11}{12}', 'p3 f', 'p4 f', 'p5 f', 'p6 cbr 6', 'p1 f', 'p2 cc', \
'd db {13}{14}{15}', 'p2 cc', 'p6 cc', 'd db {16}', 'p2 cbr 8', 'p6 f']
hand = {0}
"""
ALL_IN = """[{0}]
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
starting_stacks = [200, 200]
actions = ['d dh p1 {1}{2}', 'd dh p2 {3}{4}', 'p2 cbr 200', 'p1 cc', 'd db {5}{6}{7}', \
'd db {8}', 'd db {9}']
"""
OMAHA_ALL_IN = (
    ALL_IN.replace("NT", "PO")
    .replace("{1}{2}", "{1}{2}{10}{11}")
    .replace("{3}{4}", "{3}{4}{12}{13}")
)
POKERNOW_ENTRIES = """-- starting hand #{0} (id: h{0})  (No Limit Texas Hold'em) (dealer: F) --
Player stacks: #1 A (200) | #2 B (200) | #3 C (200) | #4 D (200) | #5 E (200) | #6 F (200)
Your hand is {1}, {2}
A posts a small blind of 1
B posts a big blind of 2
C folds
D folds
E folds
F raises to 6
A folds
B calls 6
Flop:  [{3}, {4}, {5}]
B checks
F bets 8
B folds
Uncalled bet of 8 returned to F
F collected 13 from pot
-- ending hand #{0} --"""
POKERNOW = "".join(
    '"' + re.sub(r"\b[A-F]\b", r'""Player \g<0> @ device000\g<0>""', entry) + '"'
    f",2024-03-01T20:10:00.000Z,{{0}}{place:02}\n"
    for place, entry in reversed(list(enumerate(POKERNOW_ENTRIES.split("\n"))))
)
HANDS_IN_LOG = 1000
PEER_HANDS = 300


def write(path: Path, template: str, hands: int) -> Path:
    """PokerNow has the newest hand first, and a header over each log."""
    deals = sh.card_names(sh.deal_hands(hands, 16, seed=1))
    with path.open("w") as file:
        for place, deal in enumerate(deals):
            if template is POKERNOW and place % HANDS_IN_LOG == 0:
                file.write("entry,at,order\n")
            number = 2 * 10**9 - place if template is POKERNOW else 10**9 + place
            file.write(template.format(number, *deal.tolist()))
    return path


def peer_seconds_a_hand(path: Path, template: str) -> float:
    text = write(path, template, PEER_HANDS).read_text()
    history = pokerkit.HandHistory
    parse = history.from_pokerstars if template is STARS else history.loads_all
    with warnings.catch_warnings(action="ignore"):
        read = len(list(parse(text)))
        return seconds(lambda: list(parse(text)), 3) / read


def run() -> None:
    heading("histories", "hands", "read", "MB/s", "times pokerkit", "with audit", "added memory")
    with TemporaryDirectory() as folder:
        path = Path(folder, "hands")
        read = f"hands = sh.read_histories('{path}')"
        for name, template in (("PokerStars", STARS), ("PHH", PHH), ("PokerNow", POKERNOW)):
            peer = None if template is POKERNOW else peer_seconds_a_hand(path, template)
            for hands in (10**5, 10**6):
                size = write(path, template, hands).stat().st_size
                reading = min(in_fresh_python(read)[0] for _ in range(2))
                both, memory = in_fresh_python(f"{read}; sh.audit_deals(hands)")
                row(
                    name,
                    f"{hands:,}",
                    milliseconds(reading),
                    f"{size / 1e6 / reading:.0f}",
                    f"{peer * hands / reading:,.0f}" if peer else "-",
                    milliseconds(both),
                    f"{memory:.0f} MB",
                )
        heading("luck of all-ins before the flop", "one thread", "two threads")
        for name, template, hands in (("Hold'em", ALL_IN, 10_000), ("Omaha", OMAHA_ALL_IN, 300)):
            luck = partial(sh.all_in_luck, sh.read_histories(write(path, template, hands)), "p1")
            times = (seconds(partial(luck, threads=threads), 5) for threads in (1, 2))
            row(f"{hands:,} at {name}", *map(milliseconds, times))
