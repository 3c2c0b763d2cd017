"""The probability of an event, and the expected value of a bet."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar

from ._call import call, seeding
from ._inputs import Cards
from ._number import NumberLike, number_in
from ._report import Result, describe
from .decks import Deck
from .distribution import Distribution
from .questions import Question, own_question, question_arguments, question_in
from .rules import RulesLike
from .words import cell_name, refusal


@dataclass(frozen=True, repr=False, eq=False)
class Probability(NumberLike, Result):
    """The result of `probability`. It is also a number, as in `1 - p`, `p > 0.5` or `f"{p:.1%}"`.

    Arithmetic with whole numbers, fractions and other exact probabilities gives a float that keeps
    its exact `fraction`, and goes on computing with it.

    `plot("tree")` draws the probability tree of a few draws or stages. `plot("venn")` draws a Venn
    diagram, if the event and its condition are made of two or three events.

    Attributes:
        count, total: the deals in which the event holds, of all those that meet the condition.
        value, fraction: count / total as a float, and in lowest terms if it is exact.
        exact: true if the deals were counted, and false if they were simulated.
        interval: for a simulation, the 95% Clopper-Pearson confidence interval; otherwise None.
        dealt, seed: for a simulation, the number of deals and their seed; otherwise None.
        question: what was asked.
        note: what was assumed, if anything.
    """

    value: float
    fraction: Fraction | None
    count: int
    total: int
    exact: bool
    interval: tuple[float, float] | None
    dealt: int | None
    seed: int | None
    question: Question
    note: str
    _phrases: dict[str, str] | None = None

    _name: ClassVar = "probability"

    def _number(self) -> Fraction | float:
        return self.value if self.fraction is None else self.fraction

    def _columns(self) -> dict[str, Sequence[Any]]:
        lower, upper = self.interval or (self.value, self.value)
        asked = {"event": self.question.of, "given": self.question.given}
        found = {"probability": self.value, "lower": lower, "upper": upper, "exact": self.exact}
        return {name: [value] for name, value in (asked | found).items()}

    def _facts(self) -> dict[str, Any]:
        digits = {"count": str(self.count), "total": str(self.total)}
        return vars(self) | digits | question_arguments(**self.question._options())


def probability(
    event: str,
    cards: int | None = None,
    *,
    given: str | None = None,
    method: str = "auto",
    n: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    rules: RulesLike | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    progress: bool | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Probability:
    """Finds the probability of an event in a random deal.

    Args:
        event: a question that is true or false, such as "aces >= 1", in the language below.
        cards: the number of cards in a hand, the known ones included. At a table, the number of
            each player's own cards. The default is 5, but shared cards need the number. From a
            source, it is the number of draws, and 1 by default.
        given: an event that is known to hold. The result is then a conditional probability: the
            share of the deals that meet `given` in which `event` holds too.
        method: "exact" counts the deals, and refuses if that is too much work. "monte_carlo" deals
            at random. "auto" is exact if that should take a few seconds at most, and otherwise
            deals at random and says so. Its choice is the same on every machine.
        n: how many deals Monte Carlo makes; by default a million.
        seed: a whole number from 0 to 2**53 - 1. The same seed gives the same deals on any machine,
            and in R. By default one is drawn, and kept in the result.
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
        A `Probability`, which is also a number. Its `value` is `count` divided by `total`. If
        `exact` is true, `fraction` is the exact answer. Otherwise there is a 95% confidence
        `interval`, and the `seed`.

    The language of questions:
        A question is a short expression about a deal. Places and players count from 1, and all
        arithmetic is exact. These words are about one card:

            rank                     2 to 14. Beside a rank, J, Q, K and A are 11 to 14.
            suit                     for distinct, pattern, and comparing two cards
            two, ..., ten, jack, queen, king, ace
                                     the card has that rank
            spade, heart, diamond, club, red, black, joker
                                     the card is of that kind
            face                     the card is a jack, queen or king

        These are about a hand, where x is a question about one card:

            count(red and face)      the number of such cards
            aces, hearts, faces      short for count(ace), and so on
            has('As Kd')             the hand holds all of these cards
            sum(x), min(x), max(x)   over the cards, as in sum(rank)
            distinct(x)              the number of different values, as in distinct(suit)
            points(A=4, K=3)         the sum of the points that you give to the ranks
            pattern(suit)            the sizes of the groups, largest first: '4-3-3-3'
            pattern(rank)            the same by rank: a full house is '3-2'
            max(pattern(suit))       the size of the largest group
            min(pattern(suit))       the length of the shortest suit, which is 0 for a void
            longest_run              the most ranks in a row, with the ace high
            longest_straight         the same, with the ace high or low
            category                 the poker category, as in category >= flush
            flush, full_house        short for category == flush, and so on
            leading_rank             the rank that is compared first, such as that of a pair
            nth(2, x)                x of the second card that was dealt
            first(ace)               the place of the first such card, or "none" after all places
            first(ace, 2)            the place of the second such card
            last(x)                  x of the last card
            streak(red)              the most such cards in a row
            place, previous(x)       inside count and its like: a card's place, and x of the card
                                     before. A count or sum with previous begins at the second.

        These serve for the items of an `urn`, a `die` or a `coin`, and for cards too:

            value                    one item: its number, or its name, as in value == 'red'
            even, odd                the item is such a number
            red, heads, 'Big Bear'   a name of the source: how many such items there are. Inside
                                     count and its like, whether the item is one.
            cost                     a column of the source's data frame, used as value is
            product(x), mean(x)      over the items, as sum(x)
            draws                    how many were drawn
            any(x), all(x)           without `players`: over a source's items
            ball(h)                  h of the stage that is called ball

        Where just one item is drawn, a word about one item may stand alone: "heart or king". In
        `until` it is about the latest item.

        These are about a table of `players`, where h is a question about a hand. A hand is a
        player's own cards and the shared ones. Outside these words, it is the first player's.

            any(h), all(h)           h holds for some player, or for every player
            players(h)               the number of players for whom h holds
            player(2, h)             h of the second player
            highest(h), lowest(h)    over the players
            hole(h), board(h)        h of a player's own cards alone, or of the shared cards alone
            wins, ties               the player takes the whole pot alone, or a part of it
            strength                 the worth of a hand, to compare with another player's
            low                      in a game with a low hand, its top rank; 0 if there is none

        The operators are + - * / // % **, the comparisons == != < <= > >=, and and, or, not.
        Comparisons may be chained, as in "1 <= aces <= 2". There are also "aces in (1, 3)", "aces
        in 1:3", ifelse(event, a, b), abs(a), min(a, b) and max(a, b). In arithmetic an event is 0
        or 1.

        Counts, ranks, suits, categories and events do not mix. "K >= 1" is refused for "kings
        >= 1", and "flush >= straight" for "category >= straight".

        A wild card is wild only in category and leading_rank. Elsewhere a wild two is a two. A
        joker has no rank and no suit: to give it one, write as in min(ifelse(joker, 0, rank)).

    Examples:
        >>> import showhand as sh
        >>> sh.probability("full_house")
        P(full_house) = 6/4165 = 0.00144058 (1 in 694)
        Exact: 3,744 of 2,598,960 hands of 5 cards
        >>> sh.probability("aces >= 2", 13, given="aces >= 1").fraction
        Fraction(5359, 14498)
        >>> sh.probability("any(aces == 4)", 13, players=4).fraction
        Fraction(44, 4165)

    See also:
        `explain_probability`, `exact_distribution`, `expected_value`, `evaluate_hands`, `card_deck`

    Lesson:
        "Conditional probability and Bayes' rule" (vignettes/conditional.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, section 4.1.
    """
    asked = own_question(locals())
    asked |= seeding(seed) | {"event": event, "method": method, "n": n, "threads": threads}
    found = call("probability", progress, **asked)
    exact = "fraction" in found
    return Probability(
        value=float(found["probabilities"][1]),
        fraction=Fraction(found["fraction"]) if exact else None,
        count=int(found["digits"][1]),
        total=int(found["total"]),
        exact=exact,
        interval=None if exact else tuple(found["interval"].tolist()),
        dealt=found.get("n"),
        seed=None if exact else found["seed"],
        question=question_in(found, rules, deck),
        note=found["note"],
        _phrases={"note": found["note_phrase"]},
    )


@dataclass(frozen=True, repr=False)
class ExpectedValue(Result):
    """The result of `expected_value`. `float()` gives the mean.

    Attributes:
        mean, variance: as exact fractions. A variance of over 3,800 digits is a float.
        source: the heading of the distribution that they come from.
    """

    mean: Fraction
    variance: Fraction | float
    source: str
    _phrases: dict[str, str] | None = field(default=None, compare=False)

    _name: ClassVar = "expectation"

    def __float__(self) -> float:
        return float(self.mean)

    def _columns(self) -> dict[str, Sequence[Any]]:
        moments = (self.mean, self.variance)
        return {
            "moment": ("mean", "variance"),
            "value": [float(moment) for moment in moments],
            "fraction": [str(moment) if isinstance(moment, Fraction) else "" for moment in moments],
        }

    def _facts(self) -> dict[str, Any]:
        return vars(self) | self._columns()


def expected_value(
    distribution: Distribution, values: Mapping[Any, Any] | None = None
) -> ExpectedValue:
    """Finds the exact mean and variance of a value, such as what a bet pays.

    The mean, or expected value, is the sum of each value times its probability. The variance is the
    mean of the squared distance from that mean.

    Args:
        distribution: from `exact_distribution`, `simulate_hands` or `tally_hands`. For a sample
            too, the variance divides by the total, and not by one less.
        values: a dict with the value of each cell (each category, or each value of the question). A
            value is a whole number, a decimal, a fraction, or text such as "3/2". Every cell that
            occurs needs one. If the cells are numbers, leave it out to use them as the values.

    Returns:
        An `ExpectedValue`, whose `mean` and `variance` are fractions. `float()` gives the mean.

    Examples:
        >>> import showhand as sh
        >>> hands = sh.exact_distribution(2, of={"pair": "distinct(rank) == 1"})
        >>> sh.expected_value(hands, {"pair": 11, "other": -1}).mean
        Fraction(-5, 17)

    See also:
        `exact_distribution`, `probability`, `analyze_paytable`

    Lesson:
        "Random variables and expectation" (vignettes/expectation.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, sections 6.1 and 6.2.
    """
    if not isinstance(distribution, Distribution):
        raise refusal("argument.not_a_distribution", TypeError, type=type(distribution).__name__)
    if values is not None and not hasattr(values, "items"):
        raise refusal("argument.unnamed_values", TypeError)
    named = {}
    if values is not None:
        named["names"] = tuple(cell_name(cell) for cell, _ in values.items())
        named["values"] = tuple(str(number_in(value)) for _, value in values.items())
    source = describe(distribution._name, distribution._facts())
    phrases = {"source": source["heading_phrase"]}
    return ExpectedValue(*distribution._moments(**named), source["heading"], phrases)
