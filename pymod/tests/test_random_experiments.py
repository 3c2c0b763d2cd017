"""Random experiments, against an enumerator that lists every sequence of draws.

A question is a pair: its text, and a Python function of the items drawn that gives its value.
"""

import itertools
import math
import operator
import os
import random
from collections import Counter, namedtuple
from fractions import Fraction

import pandas as pd
import pytest

import showhand as sh

Item = namedtuple("Item", "value cost stage", defaults=(0,))
#: `change` is what a draw adds to the weight of its kind.
Pool = namedtuple("Pool", "source weights change")

SEEDS = range(int(os.environ.get("SHOWHAND_RANDOM_EXPERIMENTS", "90")))
COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le}
COMPARISONS |= {">": operator.gt, ">=": operator.ge}
#: Questions that are refused as likely slips, though they have a value.
SLIPS = {"item.no_card_fits", "question.never_equal", "question.nothing_before"}


def random_pool(chance, least_items):
    """Every kind has a number as its value, and a name as its `cost` or none."""
    values = chance.sample([-2, -1, 0, 1, 2, 3, 4, 6, Fraction(5, 2)], chance.randint(2, 4))
    is_even = chance.random() < 0.4
    counts = [2 if is_even else chance.randint(1, 4) for _ in values]
    counts[0] += max(0, least_items - sum(counts))
    costs = ["low", "high", *chance.choices(["low", "high", "free"], k=len(values) - 2)]
    table = pd.DataFrame({"value": list(map(float, values)), "cost": costs, "count": counts})
    weights = dict(zip(map(Item, values, costs), counts, strict=True))
    change = chance.choice([-1, -1, 0, 0, 2])
    return Pool(sh.urn(table, add=max(0, change)) if change else sh.die(table), weights, change)


def next_draws(pool, drawn):
    weights = {item: n + pool.change * drawn.count(item) for item, n in pool.weights.items()}
    return [(item, Fraction(n, sum(weights.values()))) for item, n in weights.items() if n]


def sequences(pool, stops, drawn=(), chance=Fraction(1)):
    if stops(drawn):
        yield drawn, chance
        return
    for item, share in next_draws(pool, drawn):
        yield from sequences(pool, stops, (*drawn, item), chance * share)


def longest_streak(truths):
    return max((len(list(run)) for holds, run in itertools.groupby(truths) if holds), default=0)


class Writer:
    """Writes random questions about `size` draws, or any number if that is None."""

    def __init__(self, chance, size, is_ever_empty=False):
        self.chance, self.size, self.is_ever_empty = chance, size, is_ever_empty

    def pick(self, *makers):
        return self.chance.choice(makers)()

    def item_number(self):
        k = self.chance.choice([2, 3, -2])
        return self.pick(
            lambda: ("value", lambda item: item.value),
            lambda: ("value", lambda item: item.value),
            lambda: ("abs(value - 1)", lambda item: abs(item.value - 1)),
            lambda: (f"(value * {k} + low)", lambda item: item.value * k + (item.cost == "low")),
            lambda: ("(value // 2)", lambda item: item.value // 2),
        )

    def item_truth(self):
        k = self.chance.randint(-1, 3)
        return self.pick(
            lambda: ("low", lambda item: item.cost == "low"),
            lambda: ("(cost != 'high')", lambda item: item.cost != "high"),
            lambda: ("even", lambda item: item.value % 2 == 0),
            lambda: (f"(value > {k})", lambda item: item.value > k),
            lambda: ("(odd or high)", lambda item: item.value % 2 == 1 or item.cost == "high"),
        )

    def truths(self):
        """Of each item; one that looks back has no value for the first."""
        text, holds = self.item_truth()
        plain = text, lambda items: [holds(item) for item in items]
        if self.size == 1 or self.is_ever_empty or self.chance.random() < 0.6:
            return plain
        return self.chance.choice(
            [
                (
                    "(value == previous(value))",
                    lambda items: [a.value == b.value for a, b in itertools.pairwise(items)],
                ),
                (
                    "(value > previous(value) or cost == previous(cost))",
                    lambda items: [
                        b.value > a.value or a.cost == b.cost for a, b in itertools.pairwise(items)
                    ],
                ),
                (
                    "(value == place)",
                    lambda items: [item.value == i for i, item in enumerate(items, 1)],
                ),
                (
                    f"({text} and place <= 2)",
                    lambda items: [holds(item) and i < 2 for i, item in enumerate(items)],
                ),
            ]
        )

    def of_truths(self):
        name, fold = self.chance.choice([("count", sum), ("streak", longest_streak)])
        text, truths = self.truths()
        return f"{name}({text})", lambda items: fold(truths(items))

    def summary(self):
        folds = {"sum": sum, "distinct": lambda values: len(set(values))}
        if not self.is_ever_empty:
            folds |= {"min": min, "max": max, "last": lambda values: values[-1]}
            folds |= {"mean": lambda values: Fraction(sum(values), len(values))}
        name = self.chance.choice(list(folds))
        if name == "mean" and self.size is None:
            name = "sum"
        text, value = self.item_number()
        return f"{name}({text})", lambda items: folds[name]([value(item) for item in items])

    def product(self):
        return "product(value // 1)", lambda items: math.prod(item.value // 1 for item in items)

    def nth(self):
        if self.is_ever_empty:
            return self.summary()
        place, (text, value) = self.chance.randint(1, self.size or 1), self.item_number()
        return f"nth({place}, {text})", lambda items: value(items[place - 1])

    def first(self):
        if self.size is None:
            return "draws", len
        k, (text, holds) = self.chance.randint(1, 2), self.item_truth()

        def value(items):
            places = [i for i, item in enumerate(items, 1) if holds(item)]
            return places[k - 1] if len(places) >= k else len(items) + 1

        return f"min(first({text}, {k}), {self.size + 1})", value

    def longest_part(self):
        return "max(pattern(cost))", lambda items: max(
            Counter(item.cost for item in items).values(), default=0
        )

    def arithmetic(self):
        (a, first), (b, second), k = self.term(), self.term(), self.chance.randint(2, 3)
        return self.chance.choice(
            [
                (f"({a} - {b})", lambda items: first(items) - second(items)),
                (f"({k} * {a} + {b})", lambda items: k * first(items) + second(items)),
                (f"({a} % {k})", lambda items: first(items) % k),
                (f"({a} / {k})", lambda items: Fraction(first(items)) / k),
                (f"max({a}, {b})", lambda items: max(first(items), second(items))),
            ]
        )

    def term(self):
        return self.pick(
            *[self.of_truths, self.summary] * 3,
            *[self.product, self.nth, self.first, self.longest_part],
            lambda: ("highs", lambda items: sum(item.cost == "high" for item in items)),
        )

    def number(self):
        return self.pick(self.term, self.term, self.arithmetic)

    def comparison(self):
        (text, value), k = self.number(), self.chance.randint(0, 4)
        sign = self.chance.choice(list(COMPARISONS))
        return f"{text} {sign} {k}", lambda items: COMPARISONS[sign](value(items), k)

    def event(self):
        (a, first), (b, second) = self.comparison(), self.comparison()
        return self.chance.choice(
            [
                (a, first),
                (f"({a} and {b})", lambda items: first(items) and second(items)),
                (f"({a} or not {b})", lambda items: first(items) or not second(items)),
            ]
        )


class StageWriter(Writer):
    """Asks about all draws, or about those of one stage."""

    def __init__(self, chance, stages):
        sizes = [stage.size for stage in stages]
        super().__init__(chance, None if None in sizes else sum(sizes))
        self.stages = stages

    def term(self):
        if self.chance.random() < 0.4:
            return super().term()
        number = self.chance.randrange(len(self.stages))
        text, value = self.stages[number].term()
        return f"s{number}({text})", lambda items: value([i for i in items if i.stage == number])


def plain_setup(chance):
    size = chance.randint(1, 6)
    pool = random_pool(chance, size)
    outcomes = list(sequences(pool, lambda drawn: len(drawn) == size))
    return {"cards": size, "deck": pool.source}, outcomes, Writer(chance, size)


def waiting_setup(chance):
    most = chance.randint(2, 6)
    pool = random_pool(chance, most)
    writer = Writer(chance, None)
    text, holds = writer.event()
    outcomes = list(sequences(pool, lambda drawn: drawn and (len(drawn) == most or holds(drawn))))
    return {"until": f"{text} or draws == {most}", "deck": pool.source}, outcomes, writer


def random_branch(chance, number):
    """Gives the stage, the most that it draws, and the sequences that follow earlier draws."""
    pool, size = random_pool(chance, 2), chance.randint(1, 2)
    is_asked = number > 0 and chance.random() < 0.3

    def following(items):
        wanted = min(2, sum(item.cost == "low" for item in items)) if is_asked else size
        for drawn, share in sequences(pool, lambda drawn: len(drawn) == wanted):
            yield tuple(item._replace(stage=number) for item in drawn), share

    stage = sh.draws(pool.source, "min(2, count(low))" if is_asked else size)
    return stage, None if is_asked else size, following


def staged_setup(chance):
    stages, writers, outcomes = {}, [], [((), Fraction(1))]
    for number in range(chance.randint(2, 3)):
        stage, size, following = random_branch(chance, number)
        events = [lambda items: True], [following]
        if number and chance.random() < 0.5:
            (a, first), (b, second) = writers[-1].comparison(), writers[-1].comparison()
            other, _, other_following = random_branch(chance, number)
            stage, size = {a: stage, f"({b})": other}, None
            events = [first, second], [following, other_following]

        def goes_on(items, events=events, number=number):
            before = [item for item in items if item.stage == number - 1]
            for holds, following in zip(*events, strict=True):
                if holds(before):
                    return following(items)
            return [((), 1)]

        outcomes = [(a + b, p * q) for a, p in outcomes for b, q in goes_on(a)]
        stages[f"s{number}"] = stage
        writers.append(Writer(chance, size, is_ever_empty=size is None))
    return {"deck": sh.stages(**stages)}, outcomes, StageWriter(chance, writers)


def naive_fractions(outcomes, value, given):
    shares = Counter()
    for items, share in outcomes:
        if given(items):
            shares[value(items)] += share
    return {cell: share / sum(shares.values()) for cell, share in shares.items()}


def random_question(chance, writer):
    (a, first), (b, second) = writer.number(), writer.event()
    return chance.choice(
        [(a, first), (a, first), (b, second), ([a, b], lambda items: (first(items), second(items)))]
    )


def occurring(shares):
    return {cell: share for cell, share in shares.items() if share}


def unless_a_slip(function, *arguments, **options):
    try:
        return function(*arguments, **options)
    except ValueError as error:
        if error.code not in SLIPS:
            raise
    pytest.skip("the question is refused as a slip")


SETUPS = [plain_setup, waiting_setup, staged_setup]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("make_setup", SETUPS)
def test_an_exact_distribution_is_that_of_all_sequences(make_setup, seed):
    chance = random.Random(seed)
    options, outcomes, writer = make_setup(chance)
    of, value = random_question(chance, writer)
    given, holds = writer.event() if chance.random() < 0.3 else (None, lambda items: True)
    if not (expected := naive_fractions(outcomes, value, holds)):
        given, expected = None, naive_fractions(outcomes, value, lambda items: True)
    found = unless_a_slip(sh.exact_distribution, of=of, given=given, **options)
    assert occurring(found.fractions) == expected, (of, given, options)


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 3])
@pytest.mark.parametrize("make_setup", SETUPS)
def test_a_simulation_counts_the_deals_that_are_dealt_and_they_are_fair(make_setup, seed):
    chance = random.Random(seed)
    options, outcomes, writer = make_setup(chance)
    of, value = random_question(chance, writer)
    whole = unless_a_slip(sh.simulate_hands, 3000, of=of, seed=seed, **options)
    parts = [
        sh.simulate_hands(n, of=of, seed=seed, skip=skip, **options)
        for n, skip in [(1237, 0), (1763, 1237)]
    ]
    assert sum(parts).counts == whole.counts
    dealt = sh.deal_hands(3000, seed=seed, **options)
    assert occurring(sh.tally_hands(dealt, of=of).counts) == occurring(whole.counts)
    expected = naive_fractions(outcomes, value, lambda items: True)
    assert set(occurring(whole.counts)) <= set(expected)
    for cell, share in expected.items():
        spread = math.sqrt(3000 * share * (1 - share))
        assert abs(whole.counts.get(cell, 0) - 3000 * share) <= 5 * spread + 3


def shares_after(pool, holds, value, steps):
    """The shares of the answers that come within so many draws, and the share that is left."""
    ended = Counter()
    for items, share in sequences(pool, lambda d: d and (len(d) == steps or holds(d))):
        ended[value(items) if holds(items) else None] += share
    return ended, ended.pop(None, 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wait_with_no_bound_lies_between_what_its_first_draws_allow(seed):
    chance = random.Random(seed)
    while (pool := random_pool(chance, 0)).change:
        pass
    writer = Writer(chance, None)
    (until, holds), (of, value) = writer.comparison(), writer.comparison()
    try:
        found = sh.exact_distribution(of=of, until=f"{until} or streak(low) == 2", deck=pool.source)
    except ValueError as error:
        if error.code not in {*SLIPS, "source.wait_out_of_reach", "question.overflow"}:
            raise
        pytest.skip("the question has too many states, or is refused as a slip")

    def stops(items):
        return holds(items) or longest_streak(item.cost == "low" for item in items) == 2

    ended, left = shares_after(pool, stops, value, 11 - len(pool.weights))
    for cell, share in found.fractions.items():
        assert ended[cell] <= share <= ended[cell] + left
