"""The reasoning behind an answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ._call import call
from ._inputs import Cards, as_cards
from .decks import Deck
from .questions import own_question
from .rules import RulesLike, rule_arguments


@dataclass(frozen=True, repr=False)
class Formula:
    """The one line of a worked solution, for a slide. It prints as its text.

    Attributes:
        text, latex: the formula with its value. The LaTeX has no $ around it, and needs amsmath.
    """

    text: str
    latex: str

    def __repr__(self) -> str:
        return self.text

    def _repr_latex_(self) -> str:
        return f"$${self.latex}$$"


@dataclass(frozen=True, repr=False)
class Explanation:
    """A step-by-step answer from `explain_probability`, `explain_mean` or their like.

    Attributes:
        text, markdown, latex, html: the steps in four formats. The LaTeX needs amsmath. `translate`
            puts them into Chinese.
        category: the category that was counted or found, or None.
        count: from `explain_count`, the number of hands.
        fraction, value: from `explain_probability` and `explain_mean`, the answer.
        formula: from the same two, a `Formula`; or None if there is no short derivation.
    """

    category: str | None
    text: str
    markdown: str
    latex: str
    count: int | None = None
    fraction: Fraction | None = None
    value: float | None = None
    html: str = field(default="", compare=False)
    _phrases: dict[str, str] | None = field(default=None, compare=False)
    formula: Formula | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return self.markdown


def _explanation_of(found: dict[str, Any]) -> Explanation:
    phrases = {name: found.pop(f"{name}_phrase") for name in ("text", "markdown", "latex", "html")}
    if "fraction" in found:
        found["fraction"] = Fraction(found["fraction"])
    if "formula" in found:
        found["formula"] = Formula(*found["formula"])
    return Explanation(found.pop("category", None), _phrases=phrases, **found)


def explain_count(category: str, *, rules: RulesLike = "standard") -> Explanation:
    """Shows step by step how to count the five-card hands of a poker category.

    In the formula, C(n,k) is the binomial coefficient: the number of ways to choose k things out of
    n. Each factor comes with its reason.

    Args:
        category: such as "two_pair" or "full_house".
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard". They
            must have one deck and no wild cards.

    Returns:
        An `Explanation`, with the `count` of hands. It has the steps as `text`, `markdown`, `latex`
        and `html`, and prints as its text.

    Examples:
        >>> import showhand as sh
        >>> print(sh.explain_count("two_pair").text.splitlines()[2].strip())
        C(13,2) * C(4,2)^2 * C(11,1) * C(4,1) = 123,552

    See also:
        `explain_probability`, `explain_hand`, `exact_distribution`, `translate`

    Lesson:
        "Counting hands" (vignettes/counting.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, section 3.2.
    """
    return _explanation_of(call("explain_count", category=category, **rule_arguments(rules)))


def explain_hand(hand: Cards) -> Explanation:
    """Shows step by step how to find the category of five cards.

    The cards are sorted by rank, and the differences between neighbours are read. A difference of 0
    means two cards of one rank, and four differences of 1 mean a straight.

    Args:
        hand: five cards of the standard deck, such as "Ts Jd Qc Kh As".

    Returns:
        An `Explanation`, with the hand's `category`. It has the steps as `text`, `markdown`,
        `latex` and `html`, and prints as its text.

    Examples:
        >>> import showhand as sh
        >>> sh.explain_hand("Ts Jd Qc Kh As").category
        'straight'

    See also:
        `classify_hands`, `describe_hand`, `explain_count`, `translate`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    return _explanation_of(call("explain_hand", hand=as_cards(hand)))


def explain_probability(
    event: str,
    cards: int | None = None,
    *,
    given: str | None = None,
    rules: RulesLike | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Explanation:
    """Writes the worked solution for the probability of an event, as a textbook would.

    It tries the methods of a first course, and shows the shortest that fits: listing outcomes, the
    multiplication and addition rules, the complement, inclusion and exclusion, the named laws, a
    reduced sample space, total probability, Bayes' rule and first-step equations. C(n,k) is the
    binomial coefficient. The value is computed from the formula that is shown. Where no short
    derivation exists, as for a sum of points, the text says how the answer was counted.

    Args:
        event: a question that is true or false, such as "aces >= 1", in the language that
            `probability` describes.
        cards: the number of cards in a hand, the known ones included. At a table, the number of
            each player's own cards. The default is 5, but shared cards need the number. From a
            source, it is the number of draws, and 1 by default.
        given: an event that is known to hold, for a conditional probability.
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
        An `Explanation`, with the probability as a `fraction` and as a `value`. It has the steps as
        `text`, `markdown`, `latex` and `html`, and prints as its text. Its `formula` is the one
        line for a slide.

    Examples:
        >>> import showhand as sh
        >>> sh.explain_probability("aces >= 1").formula
        P = 1 - C(48,5) / C(52,5) = 18472/54145 = 0.341158

    See also:
        `probability`, `explain_mean`, `explain_count`, `translate`

    Lesson:
        "Conditional probability and Bayes' rule" (vignettes/conditional.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, section 3.2.
    """
    asked = own_question(locals())
    return _explanation_of(call("explain", progress, event=event, threads=threads, **asked))


def explain_mean(
    of: str,
    cards: int | None = None,
    *,
    given: str | None = None,
    rules: RulesLike | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    deck: Deck | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Explanation:
    """Writes the worked solution for the mean of a number, as a textbook would.

    It shows the shortest of these that fits: linearity, with indicators; the table of x P(x), which
    also gives the variance; the mean of a wait; and first-step equations. Where none does, the text
    says how the answer was counted.

    Args:
        of: a question whose answer is a number, such as "aces" or "sum(value)", in the language
            that `probability` describes.
        cards: the number of cards in a hand, the known ones included. At a table, the number of
            each player's own cards. The default is 5, but shared cards need the number. From a
            source, it is the number of draws, and 1 by default.
        given: an event that is known to hold, for a conditional mean.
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
        An `Explanation`, with the mean as a `fraction` and as a `value`. It has the steps as
        `text`, `markdown`, `latex` and `html`, and prints as its text. Its `formula` is the one
        line for a slide.

    Examples:
        >>> import showhand as sh
        >>> sh.explain_mean("aces", 13).formula
        E[X] = 13 * 4/52 = 1

    See also:
        `exact_distribution`, `explain_probability`, `analyze_bet`, `translate`

    Lesson:
        "Random variables and expectation" (vignettes/expectation.py)

    References:
        Grinstead, C. M. and Snell, J. L. (2006). Introduction to Probability, section 6.1.
    """
    asked = own_question(locals())
    return _explanation_of(call("explain", progress, threads=threads, **asked))
