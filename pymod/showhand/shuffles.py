"""Shuffles, good and bad."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._call import call, seeding
from .deals import Deals, as_deals
from .distribution import Shuffling
from .experiment import dealt_experiment
from .rules import RulesLike, rule_arguments


def shuffle_decks(
    n: float,
    shuffle: str = "fisher_yates",
    *,
    passes: int = 1,
    carry_over: bool = False,
    rules: RulesLike = "standard",
    seed: int | None = None,
    skip: float = 0,
    threads: int | None = None,
    rng: str | None = None,
    progress: bool | None = None,
) -> Deals:
    """Shuffles whole decks, by a fair method or by a flawed one.

    Args:
        n: how many decks to make.
        shuffle: the method (see below).
        passes: how many times the deck is shuffled before each deal.
        carry_over: if true, each shuffle starts from the last order, and not from a sorted deck.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard". They
            say which cards are in the deck.
        seed: a whole number from 0 to 2**53 - 1. The same seed gives the same deals on any machine,
            and in R. By default one is drawn, and kept in the result.
        skip: how many decks of this seed to pass over first.
        rng: the name of a random number generator of the GNU Scientific Library, such as "mt19937"
            or the flawed "randu", in place of the fast default. It runs on one thread.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        `Deals`: a NumPy array of card numbers, with a deck in each row and its `seed` as an
        attribute. `card_names` turns the numbers into text.

    Shuffles:
        "fisher_yates": the fair shuffle, in which every order is equally likely.
        "naive": swaps each position with any position of the deck. This common mistake favours some
            orders.
        "sattolo": swaps each position with an earlier one only, so no card stays in its place.
        "riffle": cuts the deck near the middle and lets the two packets fall together, by the model
            of Gilbert, Shannon and Reeds.
        "overhand": cuts between two cards one time in four, and reverses the order of the packets.

    Examples:
        >>> import showhand as sh
        >>> decks = sh.shuffle_decks(3, "riffle", passes=7, seed=1)
        >>> decks.shape, sorted(decks[0]) == list(range(52))
        ((3, 52), True)

    See also:
        `audit_deals`, `position_matrix`, `riffle_distance`, `deal_hands`

    Lesson:
        "Is this deal fair?" (vignettes/fairness.py)

    References:
        Bayer, D. and Diaconis, P. (1992). Trailing the dovetail shuffle to its lair. The Annals of
            Applied Probability, 2, 294-313.
    """
    asked = vars(Shuffling(shuffle, passes, carry_over)) | rule_arguments(rules) | seeding(seed)
    found = call(
        "deal", progress, n=n, whole_deck=True, skip=skip, threads=threads, rng=rng, **asked
    )
    return as_deals(found["hands"], {"seed": found["seed"], "experiment": dealt_experiment(found)})


def position_matrix(shuffle: str, *, passes: int = 1, cards: int = 52) -> NDArray[np.float64]:
    """Gives the exact probability that a shuffle moves each card to each position.

    A fair shuffle has 1 / cards in every entry. That alone does not make a shuffle fair, since the
    cards may still depend on each other.

    Args:
        shuffle: the method (see below).
        passes: how many times the deck is shuffled.
        cards: the number of cards in the deck.

    Returns:
        A square matrix. The entry [i, j] is the probability that the card that starts in position i
        ends in position j, both counted from 0.

    Shuffles:
        "fisher_yates": the fair shuffle, in which every order is equally likely.
        "naive": swaps each position with any position of the deck. This common mistake favours some
            orders.
        "sattolo": swaps each position with an earlier one only, so no card stays in its place.
        "riffle": cuts the deck near the middle and lets the two packets fall together, by the model
            of Gilbert, Shannon and Reeds.
        "overhand": cuts between two cards one time in four, and reverses the order of the packets.

    Examples:
        >>> import showhand as sh
        >>> (27 * sh.position_matrix("naive", cards=3)).round().tolist()
        [[9.0, 9.0, 9.0], [10.0, 8.0, 9.0], [8.0, 10.0, 9.0]]

    See also:
        `shuffle_decks`, `riffle_distance`, `audit_deals`

    Lesson:
        "Is this deal fair?" (vignettes/fairness.py)
    """
    matrix: NDArray[np.float64] = call(
        "position_matrix", shuffle=shuffle, passes=passes, cards=cards
    )["matrix"]
    return matrix


def riffle_distance(riffles: ArrayLike, *, cards: int = 52) -> Any:
    """Measures exactly how far a deck is from random after some riffle shuffles.

    The measure is the total variation distance. It is the largest amount by which the probability
    of any event differs from its probability in a perfectly shuffled deck. So 0 means random, and
    near 1 means far from it.

    The riffle is that of Gilbert, Shannon and Reeds. The deck is cut at a binomial place. Then each
    card drops from one of the two packets, with a probability in proportion to the packet's size.

    Args:
        riffles: a number of riffles, or a list of such numbers.
        cards: the number of cards in the deck.

    Returns:
        The distance, or an array of distances for a list.

    Examples:
        >>> import showhand as sh
        >>> sh.riffle_distance([5, 7, 10]).round(3).tolist()
        [0.924, 0.334, 0.043]

    See also:
        `shuffle_decks`, `position_matrix`, `audit_deals`

    Lesson:
        "Is this deal fair?" (vignettes/fairness.py)

    References:
        Bayer, D. and Diaconis, P. (1992). Trailing the dovetail shuffle to its lair. The Annals of
            Applied Probability, 2, 294-313.
    """
    distances = call("riffle_distance", riffles=np.ravel(riffles), cards=cards)["distances"]
    return distances if np.ndim(riffles) else float(distances[0])
