"""Questions, simulated and counted, beside `dealer` and icepool."""

import csv
import subprocess
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import icepool

import showhand as sh

from .timing import heading, in_fresh_python, millions, milliseconds, row, seconds

POINTS = "points(A=4, K=3, Q=2, J=1)"
NO_TRUMP = f"15 <= {POINTS} <= 17 and pattern(suit) in ('4-3-3-3', '4-4-3-2', '5-3-3-2')"
VOID = "any(distinct(suit) < 4)"
WEAK = f"all({POINTS} < 12)"
BRIDGE = {"cards": 13, "players": 4}

VOID_SHAPE = "any 0xxx"
DEALER_CONDITIONS = {
    NO_TRUMP: "hcp(north) > 14 && hcp(north) < 18 && shape(north, any 4333 + any 4432 + any 5332)",
    VOID: " || ".join(
        f"shape({seat}, {VOID_SHAPE})" for seat in ("north", "east", "south", "west")
    ),
}


def dealer_rate(condition: str, deals: int = 1_000_000) -> float:
    script = f"generate {deals}\nproduce {deals}\ncondition {condition}\naction average 1\n"
    run = partial(
        subprocess.run,
        ["/usr/games/dealer"],
        input=script,
        text=True,
        capture_output=True,
        check=True,
    )
    return deals / seconds(run, 3)


def rates() -> None:
    works: dict[str, tuple[float, str, dict[str, Any]]] = {
        "`aces >= 1`, 5 cards": (1e8, "aces >= 1", {}),
        "15 to 17 points and balanced, 13 cards": (2e7, NO_TRUMP, {"cards": 13}),
        "`pattern(suit)`, 13 cards": (2e7, "pattern(suit)", {"cards": 13}),
        "some player of four has a void": (4e6, VOID, BRIDGE),
        "`highest(category)`, six at Hold'em": (
            5e6,
            "highest(category)",
            {"cards": 2, "players": 6, "shared": 5},
        ),
    }
    heading("million deals a second, one thread", sh.simd_name(), "portable", "dealer")
    for name, (deals, of, options) in works.items():
        work = partial(sh.simulate_hands, deals, of=of, threads=1, **options)
        ours = [
            deals / seconds(work, repeat, simd) for repeat, simd in ((9, None), (2, "portable"))
        ]
        peer = dealer_rate(DEALER_CONDITIONS[of]) if of in DEALER_CONDITIONS else None
        row(
            name, *map(millions, ours), f"{millions(peer)} (1/{ours[0] / peer:.0f})" if peer else ""
        )


class NoTrump(icepool.MultisetEvaluator):
    """The cards are (suit, points), and come suit by suit."""

    def initial_state(self, order, outcomes, *sizes):
        return 0, (), None, 0

    def next_state(self, state, order, outcome, count):
        points, lengths, suit, length = state
        if outcome[0] != suit and suit is not None:
            lengths, length = tuple(sorted((*lengths, length))), 0
        return points + outcome[1] * count, lengths, outcome[0], length + count

    def final_outcome(self, state, *_):
        shapes = ((3, 3, 3, 4), (2, 3, 4, 4), (2, 3, 3, 5))
        return state and 15 <= state[0] <= 17 and tuple(sorted((*state[1], state[3]))) in shapes


class PrunedNoTrump(NoTrump):
    """Gives a hand up as soon as it cannot qualify."""

    def next_state(self, state, order, outcome, count):
        if state is False:
            return False
        points, lengths, _, length = state = super().next_state(state, order, outcome, count)
        is_out = points > 17 or length > 5 or min(lengths, default=2) < 2
        return False if is_out else state


class Void(icepool.MultisetEvaluator):
    def next_state(self, state, order, outcome, counts):
        return bool(state) or 0 in counts


class Weak(icepool.MultisetEvaluator):
    def initial_state(self, order, outcomes, *sizes):
        return (0,) * 4

    def next_state(self, state, order, outcome, counts):
        if state is False:
            return False
        points = tuple(held + outcome * count for held, count in zip(state, counts, strict=True))
        return max(points) < 12 and points

    def final_outcome(self, state, *_):
        return bool(state)


def by_icepool(evaluator: type, cards: dict[Any, int], hands: Any) -> Fraction:
    return evaluator().evaluate(icepool.Deck(cards).deal(hands)).probability(True)


def beside_icepool() -> None:
    honours = {(suit, points): 1 if points else 9 for suit in range(4) for points in range(5)}
    works = {
        "15 to 17 points and balanced": (NO_TRUMP, {"cards": 13}, NoTrump, honours, 13),
        "the same, with pruning": (NO_TRUMP, {"cards": 13}, PrunedNoTrump, honours, 13),
        "some player of four has a void": (
            VOID,
            BRIDGE,
            Void,
            dict.fromkeys(range(4), 13),
            (13,) * 4,
        ),
        "no player of four has 12 points": (
            WEAK,
            BRIDGE,
            Weak,
            {0: 36, 1: 4, 2: 4, 3: 4, 4: 4},
            (13,) * 4,
        ),
    }
    heading("exactly, one thread", "showhand", "icepool", "times")
    for name, (event, options, *peer) in works.items():
        ours = partial(sh.probability, event, method="exact", threads=1, **options)
        answers: list[Fraction] = []
        theirs = seconds(lambda peer=peer, answers=answers: answers.append(by_icepool(*peer)), 2)
        assert answers[0] == ours().fraction
        time = seconds(ours)
        row(name, milliseconds(time), milliseconds(theirs), f"{theirs / time:,.0f}")


def reference_times() -> dict[bool, float]:
    """The slowest of the tests' reference questions, by whether it is about a table."""
    lines = Path("tests/data/questions.tsv").read_text().splitlines()
    slowest = {False: 0.0, True: 0.0}
    for cells in csv.DictReader(lines[1:], delimiter="\t", quoting=csv.QUOTE_NONE):
        case: dict[str, Any] = {
            name: int(text) if text.isdecimal() else text for name, text in cells.items() if text
        }
        asked = {name: case.get(name) for name in ("cards", "given", "players", "known", "board")}
        if "decks" in case:
            asked["rules"] = sh.poker_rules(decks=case["decks"])
        if "ranks" in case:
            asked["deck"] = sh.card_deck(case["ranks"], case["suits"], replace="replace" in case)
        time = seconds(
            partial(sh.exact_distribution, of=case.get("event") or case["of"], threads=1, **asked),
            3,
        )
        slowest["players" in case] = max(slowest["players" in case], time)
    return slowest


def counts() -> None:
    few = "category >= two_pair and aces >= 1 and hearts >= 2"
    many = (
        "flush and "
        + " + ".join(
            f"{i} * {name}"
            for i, name in enumerate(
                [
                    "aces",
                    "kings",
                    "hearts",
                    "spades",
                    "clubs",
                    "count(red and face)",
                    "count(black and rank < 7)",
                ],
                1,
            )
        )
        + " > 30"
    )
    heading("exactly, one thread", "cost")
    for at_table, time in reference_times().items():
        row(
            f"the slowest reference question about {'a table' if at_table else 'one hand'}",
            milliseconds(time),
        )
    for name, (event, rules) in {
        "a category and two counts, 7 cards": (few, "standard"),
        "a category and seven counts": (many, "standard"),
        "a category and two counts, deuces wild": (few, "deuces_wild"),
        "the same with a joker": (few, "joker"),
        "the same from six decks": (few, sh.poker_rules(decks=6)),
    }.items():
        row(
            name,
            milliseconds(
                seconds(
                    partial(sh.probability, event, 7, method="exact", rules=rules, threads=1), 3
                )
            ),
        )
    simulation = f"sh.simulate_hands(1e9, 13, of={NO_TRUMP!r})"
    row("memory that a billion simulated hands add", f"{in_fresh_python(simulation)[1]:.1f} MB")
    hopeless = "all(sum(rank * red) % 7 == distinct(rank) - longest_run)"
    refusal = (
        f"try: sh.probability({hopeless!r}, 13, players=4, method='exact')\n"
        "except ValueError as error: assert error.code == 'count.out_of_reach'"
    )
    time, megabytes = in_fresh_python(refusal)
    row("refusing a count that is out of reach", f"{milliseconds(time)}, {megabytes:.0f} MB")


def run() -> None:
    rates()
    beside_icepool()
    counts()
