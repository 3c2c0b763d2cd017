"""Distributions by counting, by visiting, by simulating and by tallying."""

from dataclasses import replace
from functools import partial, reduce
from operator import add
from typing import TYPE_CHECKING, Any

from ._call import call, run_on, seeding
from ._inputs import Cards, as_cards
from .deals import Deals, as_deals
from .distribution import Distribution, Shard, Shuffling
from .hands import judge
from .rules import RulesLike, as_rules, rule_arguments

if TYPE_CHECKING:
    from concurrent.futures import Executor


def question(cards: int, rules: RulesLike, known: object, dead: object) -> dict[str, Any]:
    return {"cards": cards, "known": as_cards(known), "dead": as_cards(dead)} | rule_arguments(
        rules
    )


def distribution_of(kind: str, found: dict[str, Any], rules: RulesLike) -> Distribution:
    return Distribution(
        kind,
        found["categories"],
        found["counts"],
        found["cards"],
        as_rules(rules),
        found.get("known", ()),
        found.get("dead", ()),
    )


def exact_distribution(
    cards: int = 5,
    *,
    rules: RulesLike = "standard",
    known: Cards | None = None,
    dead: Cards | None = None,
) -> Distribution:
    """The exact distribution of hands, by counting.

    Args:
        cards: the size of a hand, with the known cards: 5 to 9 under any rules, and up to 20 from
            one deck with no wild cards. A hand plays its best five.
        rules: from `poker_rules`, or the name of a preset.
        known: cards that every hand holds.
        dead: cards that are out of the deck.

    >>> exact_distribution().counts["full_house"]
    3744
    >>> exact_distribution(7, known="As Ah").fractions["four_of_a_kind"]
    Fraction(97, 11515)
    """
    return distribution_of("exact", call("count", **question(cards, rules, known, dead)), rules)


def enumerate_hands(
    cards: int = 5,
    *,
    rules: RulesLike = "standard",
    known: Cards | None = None,
    dead: Cards | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> Distribution:
    """The same as `exact_distribution`, by visiting every hand: at most 200 billion of them.

    >>> enumerate_hands(6) == exact_distribution(6)
    True
    """
    found = call("enumerate", progress, threads=threads, **question(cards, rules, known, dead))
    return distribution_of("exact", found, rules)


def simulate_hands(
    n: float,
    cards: int = 5,
    *,
    rules: RulesLike = "standard",
    known: Cards | None = None,
    dead: Cards | None = None,
    seed: int | None = None,
    skip: float = 0,
    threads: int | None = None,
    rng: str | None = None,
    shuffle: str = "fisher_yates",
    passes: int = 1,
    carry_over: bool = False,
    executor: "Executor | None" = None,
    progress: bool | None = None,
) -> Distribution:
    """Deals `n` hands at random and tallies them. The question is as for `exact_distribution`.

    Args:
        seed: 0 to 2**53 - 1. It gives the same hands in R and C, on any machine. By default one is
            drawn from the system, and recorded in the result.
        skip: hands of the seed to pass over, so that shards add up to the single run.
        threads: by default, one for each processor. It never changes the result.
        rng: a GSL generator, such as "mt19937", in place of the fast default.
        shuffle: "fisher_yates", or one to study: "naive", "sattolo", "riffle" or "overhand".
        passes: how often the deck is shuffled for each hand.
        carry_over: start each shuffle from the last order, not from a sorted deck.
        executor: any from `concurrent.futures`, or a Dask client, to deal the hands in shards. Each
            then has one thread by default.
        progress: whether to show a progress bar; by default, in long interactive runs.

    >>> first = simulate_hands(400, seed=1)
    >>> first + simulate_hands(600, seed=1, skip=400) == simulate_hands(1000, seed=1)
    True
    """
    shuffling = Shuffling(shuffle, passes, carry_over)
    asked = question(cards, rules, known, dead) | vars(shuffling) | seeding(seed)
    if executor is not None:
        plan = call("split", n=n, skip=skip, threads=threads, rng=rng, **asked)
        deal = partial(
            simulate_hands,
            cards=cards,
            rules=rules,
            known=asked["known"],
            dead=asked["dead"],
            seed=plan["seed"],
            threads=threads or 1,
            rng=rng,
            progress=False,
            **vars(shuffling),
        )
        jobs = [
            partial(deal, size, skip=first)
            for size, first in zip(plan["sizes"], plan["skips"], strict=True)
        ]
        return reduce(add, run_on(executor, jobs, progress))
    found = call("simulate", progress, n=n, skip=skip, threads=threads, rng=rng, **asked)
    shard = Shard(found["seed"], found["skip"], found["n"], rng)
    return replace(distribution_of("simulated", found, rules), shards=(shard,), shuffling=shuffling)


def deal_hands(
    n: float,
    cards: int = 5,
    *,
    rules: RulesLike = "standard",
    known: Cards | None = None,
    dead: Cards | None = None,
    seed: int | None = None,
    skip: float = 0,
    threads: int | None = None,
    rng: str | None = None,
    shuffle: str = "fisher_yates",
    passes: int = 1,
    carry_over: bool = False,
    progress: bool | None = None,
) -> Deals:
    """The very hands that `simulate_hands` counts, as an `n` by `cards` matrix of card numbers.

    The known cards come first, and the others in random order. A hand may have 1 to 56 cards.

    >>> tally_hands(deal_hands(1000, seed=1)).counts == simulate_hands(1000, seed=1).counts
    True
    """
    shuffling = Shuffling(shuffle, passes, carry_over)
    asked = question(cards, rules, known, dead) | vars(shuffling) | seeding(seed)
    found = call("deal", progress, n=n, skip=skip, threads=threads, rng=rng, **asked)
    return as_deals(found["hands"], {"seed": found["seed"]})


def tally_hands(
    hands: Cards,
    *,
    rules: RulesLike = "standard",
    threads: int | None = None,
    progress: bool | None = None,
) -> Distribution:
    """The distribution of given hands, which are as for `classify_hands`.

    >>> tally_hands(["As Ah Kd Kc 2s", "2s 2h 3d 3c 4s"]).counts["two_pair"]
    2
    """
    return distribution_of("recorded", judge("tally", hands, rules, threads, progress), rules)
