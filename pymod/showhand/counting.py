"""Distributions by counting, by visiting, by simulating and by tallying."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from operator import add
from typing import TYPE_CHECKING, Any

from ._call import call, run_on, seeding
from ._inputs import Cards
from ._items import items_in
from .deals import Deals, as_deals
from .decks import Deck
from .distribution import Distribution, Shard, Shuffling
from .experiment import dealt_experiment
from .questions import Of, cells_in, own_question, question_in
from .rules import RulesLike
from .words import refusal

if TYPE_CHECKING:
    from concurrent.futures import Executor


def distribution_of(
    kind: str, found: dict[str, Any], rules: RulesLike | None, deck: Deck | None = None
) -> Distribution:
    return Distribution(
        kind,
        cells_in(found),
        tuple(map(int, found.get("digits", found["counts"]))),
        cells=found.get("cells", "categories"),
        dealt=found.get("n") if "given" in found else None,
        note=found.get("note", ""),
        _moments_of_rest=(Fraction(found["exact_mean"]), Fraction(found["exact_variance"]))
        if "exact_mean" in found
        else None,
        _flaw=found.get("flaw"),
        _phrases={"note": found.get("note_phrase", "")},
        **vars(question_in(found, rules, deck)),
    )


def exact_distribution(
    cards: int | None = None,
    *,
    rules: RulesLike | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    of: Of | None = None,
    given: str | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Distribution:
    """Counts exactly how many hands fall in each poker category, or give each value of a question.

    All hands are equally likely, so a count divided by the total is a probability. The hands are
    counted in groups, not one by one, so this is quick even for 13 cards. A count is of sets of
    cards. If the question looks at the order, or the deck replaces its cards, it is of sequences.
    With weights, stages or `until`, the counts are only in proportion to the probabilities.

    Args:
        cards: the number of cards in a hand, the known ones included. At a table, the number of
            each player's own cards. The default is 5, but shared cards need the number. From a
            source, it is the number of draws, and 1 by default.
            The poker category needs 5 to 9 cards, or up to 20 from one deck with no wild cards.
        of: what to count; by default, the poker category. It may be a question, such as "aces" or
            "pattern(suit)", in the language that `probability` describes. Or it may be a dict of
            events by name: a hand goes to the first that holds, or else to "other". Or two
            questions in a list, for their joint table.
        given: an event, such as "aces >= 1". Only the hands for which it holds are counted.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard".
        known: cards that every hand holds, such as "As Ah". At a table, the first player's.
        dead: cards that are out of the deck.
        players: how many players are dealt `cards` each from one deck.
        board: the shared cards that are known.
        shared: how many cards all players share. By default, those of `board`.
        game: a poker game such as "holdem", "omaha" or "razz", which sets `cards` and `shared` and
            how hands are ranked. `showdown` lists the games.
        deck: an `urn`, a `die`, a `coin`, `stages` or a `card_deck`, in place of `rules`.
        until: an event, such as "aces == 1". The draws go on until it first holds, in place of a
            fixed number. A rule that may never stop is refused.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `Distribution`. Its `counts`, `probabilities` and `fractions` are dicts by cell, where a
        cell is a category or a value of the question. `total` is the number of hands. If the cells
        are numbers, it has their exact `mean` and `variance`. It prints as a table, and has
        `plot()` and `to_pandas()`.

    Examples:
        >>> import showhand as sh
        >>> sh.exact_distribution().counts["full_house"]
        3744
        >>> sh.exact_distribution(7, known="As Ah").fractions["four_of_a_kind"]
        Fraction(97, 11515)
        >>> sh.exact_distribution(52, of="first(ace)").mean
        Fraction(53, 5)

    See also:
        `probability`, `simulate_hands`, `enumerate_hands`, `explain_count`, `expected_value`

    Lesson:
        "Counting hands" (vignettes/counting.py)
        "Random variables and expectation" (vignettes/expectation.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, section 3.2.
    """
    asked = own_question(locals())
    return distribution_of("exact", call("count", progress, threads=threads, **asked), rules, deck)


def enumerate_hands(
    cards: int | None = None,
    *,
    rules: RulesLike | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    of: Of | None = None,
    given: str | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Distribution:
    """Finds an exact distribution by visiting every possible hand.

    It gives the same answer as `exact_distribution` by a different and slower method, so each
    checks the other. More than 200 billion hands are refused.

    Args:
        cards: the number of cards in a hand, the known ones included. At a table, the number of
            each player's own cards. The default is 5, but shared cards need the number. From a
            source, it is the number of draws, and 1 by default.
        of: what to count; by default, the poker category. It may be a question, such as "aces" or
            "pattern(suit)", in the language that `probability` describes. Or it may be a dict of
            events by name: a hand goes to the first that holds, or else to "other". Or two
            questions in a list, for their joint table.
        given: an event, such as "aces >= 1". Only the hands for which it holds are counted.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard".
        known: cards that every hand holds, such as "As Ah". At a table, the first player's.
        dead: cards that are out of the deck.
        players: how many players are dealt `cards` each from one deck.
        board: the shared cards that are known.
        shared: how many cards all players share. By default, those of `board`.
        game: a poker game such as "holdem", "omaha" or "razz", which sets `cards` and `shared` and
            how hands are ranked. `showdown` lists the games.
        deck: an `urn`, a `die`, a `coin`, `stages` or a `card_deck`, in place of `rules`.
        until: an event, such as "aces == 1". The draws go on until it first holds, in place of a
            fixed number. A rule that may never stop is refused.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `Distribution`. Its `counts`, `probabilities` and `fractions` are dicts by category, or by
        value of the question. `total` is the number of hands. It prints as a table, and has
        `plot()` and `to_pandas()`.

    Examples:
        >>> import showhand as sh
        >>> sh.enumerate_hands().total
        2598960
        >>> sh.enumerate_hands(6) == sh.exact_distribution(6)
        True

    See also:
        `exact_distribution`, `simulate_hands`, `probability`

    Lesson:
        "Counting hands" (vignettes/counting.py)
    """
    asked = own_question(locals())
    found = call("enumerate", progress, threads=threads, **asked)
    return distribution_of("exact", found, rules, deck)


def _simulate_in_shards(
    plan: dict[str, Any],
    empty: Distribution,
    executor: Executor,
    threads: int | None,
    progress: bool | None,
) -> Distribution:
    """`empty` is the run with no hands. Adding to it refuses a shard of another question."""
    seed, rng = empty.shards[0].seed, empty.shards[0].rng
    options = empty._question._options() | vars(empty.shuffling)
    deal = partial(
        simulate_hands, seed=seed, rng=rng, threads=threads or 1, progress=False, **options
    )
    shards = [
        Shard(seed, int(skip), int(size), rng)
        for skip, size in zip(plan["skips"], plan["sizes"], strict=True)
    ]
    runs = run_on(executor, [partial(deal, shard.n, skip=shard.skip) for shard in shards], progress)
    for run, shard in zip(runs, shards, strict=True):
        if getattr(run, "shards", None) != (shard,):
            raise refusal("shard.other_hands", shard=shard)
    return reduce(add, runs, empty)


def simulate_hands(
    n: float,
    cards: int | None = None,
    *,
    rules: RulesLike | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    seed: int | None = None,
    skip: float = 0,
    threads: int | None = None,
    rng: str | None = None,
    shuffle: str = "fisher_yates",
    passes: int = 1,
    carry_over: bool = False,
    executor: Executor | None = None,
    progress: bool | None = None,
    of: Of | None = None,
    given: str | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Distribution:
    """Deals hands at random, and counts them by poker category or by the value of a question.

    Each hand comes from a newly shuffled deck. The hands of a seed are numbered, so a run is the
    beginning of every longer run. Runs that share no hand can be added with `+`.

    Args:
        n: how many hands to deal, such as 1e6.
        cards: the number of cards in a hand, the known ones included. At a table, the number of
            each player's own cards. The default is 5, but shared cards need the number. From a
            source, it is the number of draws, and 1 by default.
        of: what to count; by default, the poker category. It may be a question, such as "aces" or
            "pattern(suit)", in the language that `probability` describes. Or it may be a dict of
            events by name: a hand goes to the first that holds, or else to "other". Or two
            questions in a list, for their joint table.
        given: an event, such as "aces >= 1". Only the hands for which it holds are counted.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard".
        known: cards that every hand holds, such as "As Ah". At a table, the first player's.
        dead: cards that are out of the deck.
        players: how many players are dealt `cards` each from one deck.
        board: the shared cards that are known.
        shared: how many cards all players share. By default, those of `board`.
        game: a poker game such as "holdem", "omaha" or "razz", which sets `cards` and `shared` and
            how hands are ranked. `showdown` lists the games.
        deck: an `urn`, a `die`, a `coin`, `stages` or a `card_deck`, in place of `rules`.
        until: an event, such as "aces == 1". The draws go on until it first holds, in place of a
            fixed number. A rule that may never stop is refused.
        seed: a whole number from 0 to 2**53 - 1. The same seed gives the same deals on any machine,
            and in R. By default one is drawn, and kept in the result.
        skip: how many hands of this seed to pass over first.
        rng: the name of a random number generator of the GNU Scientific Library, such as "mt19937"
            or the flawed "randu", in place of the fast default. It runs on one thread.
        shuffle: "fisher_yates", which is fair, or a flawed method that `shuffle_decks` describes:
            "naive", "sattolo", "riffle" or "overhand".
        passes: how many times the deck is shuffled before each deal.
        carry_over: if true, each shuffle starts from the last order, and not from a sorted deck.
        executor: an executor from `concurrent.futures`, or a Dask client. Its workers each deal a
            part of the hands, by default on one thread. The counts are the same as without it.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        A `Distribution`. Its `counts` and `probabilities` are dicts by category, or by value of the
        question, and `seed` repeats the run. With `given`, `dealt` is `n`, and `total` is the
        number of hands that met the condition. It prints as a table, and has `plot()` and
        `to_pandas()`.

    Examples:
        >>> import showhand as sh
        >>> sh.simulate_hands(1000, seed=1).counts["one_pair"]
        422
        >>> first = sh.simulate_hands(400, seed=1)
        >>> first + sh.simulate_hands(600, seed=1, skip=400) == sh.simulate_hands(1000, seed=1)
        True

    See also:
        `exact_distribution`, `compare_distributions`, `deal_hands`, `shuffle_decks`, `probability`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)

    References:
        Lemire, D. (2018). Fast random integer generation in an interval. arXiv:1805.10941.
    """
    shuffling = Shuffling(shuffle, passes, carry_over)
    asked = own_question(locals())
    asked |= vars(shuffling) | seeding(seed) | {"n": n, "skip": skip, "rng": rng}
    found = call("simulate" if executor is None else "split", progress, threads=threads, **asked)
    if executor is not None:
        found["n"] = 0
    shard = Shard(found["seed"], found["skip"], found["n"], rng)
    run = distribution_of("simulated", found, rules, deck)
    run = replace(run, shards=(shard,), shuffling=shuffling)
    return run if executor is None else _simulate_in_shards(found, run, executor, threads, progress)


def deal_hands(
    n: float,
    cards: int | None = None,
    *,
    rules: RulesLike | None = None,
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
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Deals:
    """Deals hands at random, and returns their cards.

    Each hand comes from a newly shuffled deck. With the same seed, these are the hands that
    `simulate_hands` counts. The known cards come first, and the others are in random order.

    Args:
        n: how many hands to deal; with `players`, how many deals.
        cards: the number of cards in a hand, the known ones included. At a table, the number of
            each player's own cards. The default is 5, but shared cards need the number. From a
            source, it is the number of draws, and 1 by default.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard".
        known: cards that every hand holds, such as "As Ah". At a table, the first player's.
        dead: cards that are out of the deck.
        players: how many players are dealt `cards` each from one deck.
        board: the shared cards that are known.
        shared: how many cards all players share. By default, those of `board`.
        game: a poker game such as "holdem", "omaha" or "razz", which sets `cards` and `shared` and
            how hands are ranked. `showdown` lists the games.
        deck: an `urn`, a `die`, a `coin`, `stages` or a `card_deck`, in place of `rules`.
        until: an event, such as "aces == 1". The draws go on until it first holds, in place of a
            fixed number. A rule that may never stop is refused.
        seed: a whole number from 0 to 2**53 - 1. The same seed gives the same deals on any machine,
            and in R. By default one is drawn, and kept in the result.
        skip: how many hands of this seed to pass over first.
        rng: the name of a random number generator of the GNU Scientific Library, such as "mt19937"
            or the flawed "randu", in place of the fast default. It runs on one thread.
        shuffle: "fisher_yates", which is fair, or a flawed method that `shuffle_decks` describes:
            "naive", "sattolo", "riffle" or "overhand".
        passes: how many times the deck is shuffled before each deal.
        carry_over: if true, each shuffle starts from the last order, and not from a sorted deck.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        `Deals`: a NumPy array of card numbers, with a hand in each row and its `seed` as an
        attribute. `card_names` turns the numbers into text. With `players` or shared cards, the
        array is of deals by players by cards, and each hand ends with the shared cards. From a
        source it has the items as they are, such as 3 or "red". Where the number of draws varies,
        the shorter rows end in None.

    Examples:
        >>> import showhand as sh
        >>> sh.card_names(sh.deal_hands(2, seed=1)).tolist()
        [['3c', '9d', '7c', '5s', '6h'], ['As', 'Qd', '3d', 'Qh', '3c']]
        >>> sh.deal_hands(1000, 2, players=6, shared=5, seed=1).shape
        (1000, 6, 7)

    See also:
        `simulate_hands`, `tally_hands`, `card_names`, `shuffle_decks`, `audit_deals`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)

    References:
        Lemire, D. (2018). Fast random integer generation in an interval. arXiv:1805.10941.
    """
    asked = own_question(locals())
    asked |= vars(Shuffling(shuffle, passes, carry_over)) | seeding(seed)
    found = call("deal", progress, n=n, skip=skip, threads=threads, rng=rng, **asked)
    hands = items_in(found) if "items" in found or until else found["hands"]
    if players is not None or found["shared"]:
        hands = hands.reshape(found["n"], found["players"], hands.shape[1])
    return as_deals(hands, {"seed": found["seed"], "experiment": dealt_experiment(found)})
