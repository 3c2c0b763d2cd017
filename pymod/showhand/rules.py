"""The deck and the house rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from ._call import call
from ._inputs import as_list_text
from .words import labels, refusal


@dataclass(frozen=True, repr=False)
class Rules:
    """The deck and the order of hands, from `poker_rules`. Print them to read them in words.

    Attributes:
        lowest_rank, decks, jokers: the cards in the deck.
        wild, bug: the ranks that are wild, and whether jokers are wild only as aces, or in
            straights and flushes.
        order, royal: the order of the categories, and whether the royal flush is one of them.
        straights: which straights count, and their order.
        tie_break, suit_order: whether suits break a tie, and their order.
    """

    lowest_rank: str
    decks: int
    jokers: int
    wild: str
    bug: bool
    order: str
    straights: str
    tie_break: str
    suit_order: str
    royal: bool

    @property
    def categories(self) -> tuple[str, ...]:
        """The categories under these rules, best first."""
        return tuple(call("describe_rules", **vars(self))["categories"])

    def __repr__(self) -> str:
        return str(call("describe_rules", **vars(self))["words"])


#: Rules, or the name of a preset.
RulesLike: TypeAlias = Rules | str


def rule_arguments(rules: RulesLike) -> dict[str, Any]:
    if isinstance(rules, Rules):
        return vars(rules)
    if isinstance(rules, str):
        return {"preset": rules}
    raise refusal("argument.not_rules", TypeError, value=repr(rules))


def poker_rules(
    preset: RulesLike = "standard",
    *,
    lowest_rank: str | int | None = None,
    decks: int | None = None,
    jokers: int | None = None,
    wild: str | int | Sequence[str | int] | None = None,
    bug: bool | None = None,
    order: str | Sequence[str] | None = None,
    straights: str | None = None,
    tie_break: str | None = None,
    suit_order: str | Sequence[str] | None = None,
    royal: bool | None = None,
) -> Rules:
    """Makes the rules of a poker game: a preset, with any of its options changed.

    The rules say which cards are in the deck, and which hand beats which. Every `rules=` argument
    takes the result, or the name of a preset.

    Args:
        preset: the name of a preset (see below), or other rules to start from. An option that you
            leave out keeps the preset's value.
        lowest_rank: "2" to "9". The deck runs from this rank to the ace.
        decks: how many decks are shuffled together, 1 to 8. With several, five cards of one suit
            are a flush even if they hold a pair.
        jokers: how many jokers there are in all, 0 to 4. A joker is a wild card.
        wild: a rank, or a list of ranks, whose cards are wild. A wild card stands for the card that
            makes the best hand. With one deck, it cannot repeat a card in a flush.
        bug: if true, a joker counts only as an ace, or to complete a straight or a flush.
        order: the names of the categories, best first. If you leave out five of a kind, it comes
            first. If you leave out the royal flush, it comes just above the straight flush.
        straights: which straights count, and their order (see below).
        tie_break: whether suits break a tie (see below).
        suit_order: the suits for `tie_break`, best first. "shcd" is spades, hearts, clubs,
            diamonds.
        royal: if true, T-J-Q-K-A of one suit is a category of its own, the royal flush.

    Returns:
        A `Rules` object. It has each option as an attribute, and its `categories`, best first.
        Print it to read the rules in words.

    Presets:
        "standard": 52 cards, and no wild card. The ace may be low in a straight, and suits break no
            tie.
        "hong_kong": the 28 cards from eight to ace, as in the five-card stud game Show Hand. Suits
            break ties, with "suit_last" and "shcd".
        "short_deck": the 36 cards from six to ace. A flush beats a full house.
        "deuces_wild": 52 cards, in which the four twos are wild.
        "joker": 52 cards and one joker.

    Straights:
        "ace_low": the ace may also stand below the lowest rank. That straight, A-2-3-4-5 in a full
            deck, is called the wheel, and is the worst one.
        "ace_second": the wheel is the second best straight, after T-J-Q-K-A.
        "big_two": the order of the game Big Two. A-2-3-4-5 is the best straight, 2-3-4-5-6 the
            second and T-J-Q-K-A the third. The others follow by their highest card.
        "no_wheel": the ace is only high, so A-2-3-4-5 is no straight.

    Ties:
        The leading rank of a hand is the one that is compared first, such as that of its pair. The
        suit that counts is the best one among the cards of that rank.

        "none": hands with equal ranks tie.
        "suit_last": the suit decides if all the ranks are equal.
        "suit_first": the suit decides as soon as the leading ranks are equal.

    Examples:
        >>> import showhand as sh
        >>> sh.poker_rules("short_deck", jokers=1).categories[:5]
        ('five_of_a_kind', 'straight_flush', 'four_of_a_kind', 'flush', 'full_house')
        >>> straights = ["As 2d 3c 4h 5s", "Td Jc Qh Ks Ad"]
        >>> big_two = sh.poker_rules(straights="big_two")
        >>> sh.showdown(straights), sh.showdown(straights, rules=big_two)
        ([1], [0])

    See also:
        `classify_hands`, `exact_distribution`, `category_labels`, `card_deck`

    Lesson:
        "Counting hands" (vignettes/counting.py)
    """
    changes: dict[str, Any] = {
        "lowest_rank": as_list_text(lowest_rank),
        "decks": decks,
        "jokers": jokers,
        "wild": as_list_text(wild),
        "bug": bug,
        "order": as_list_text(order),
        "straights": straights,
        "tie_break": tie_break,
        "suit_order": as_list_text(suit_order),
        "royal": royal,
    }
    given = {name: value for name, value in changes.items() if value is not None}
    return rules_in(call("rules", **(rule_arguments(preset) | given)))


def rules_in(found: dict[str, Any]) -> Rules:
    options = {name: found[name] for name in Rules.__dataclass_fields__}
    options.update(bug=bool(found["bug"]), royal=bool(found["royal"]))
    return Rules(**options)


def as_rules(rules: RulesLike) -> Rules:
    return rules if isinstance(rules, Rules) else poker_rules(rules)


def category_labels(language: str = "en", *, rules: RulesLike = "standard") -> dict[str, str]:
    """Gives the name of each poker category for people to read, in one of four languages.

    These labels are also understood as input, for example by `read_counts`.

    Args:
        language: "en" (English), "zh-TW" (Traditional Chinese), "zh-CN" (Simplified Chinese) or
            "ja" (Japanese).
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard". They
            decide which categories there are.

    Returns:
        A dict from each category, such as "full_house", to its label. The best category is first.

    Examples:
        >>> import showhand as sh
        >>> sh.category_labels("zh-TW")["straight_flush"]
        '同花順'

    See also:
        `classify_hands`, `describe_hand`, `translate`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    categories = as_rules(rules).categories
    return dict(zip(categories, labels(categories, language), strict=True))
