"""Judging given hands. One hand gives one answer, and many hands an array of them."""

from __future__ import annotations

from typing import Any

import numpy as np

from ._call import call
from ._inputs import Cards, as_cards
from .cards import CARD_NAMES, CATEGORY_NAMES
from .experiment import carried_by
from .rules import RulesLike, rule_arguments


def _rules_for(hands: Cards, rules: RulesLike | None) -> dict[str, Any]:
    return carried_by(hands) | ({} if rules is None else rule_arguments(rules))


def judge(
    routine: str, hands: Cards, rules: RulesLike | None, board: Cards | None = None, **options: Any
) -> dict[str, Any]:
    """An array of deals by players by cards gives a result for each hand, deal by deal."""
    rows = hands
    if isinstance(hands, np.ndarray) and hands.ndim == 3:
        rows = np.asarray(hands).reshape(-1, hands.shape[2])
    cards: dict[str, Any] = {"hands": as_cards(rows), "board": as_cards(board)}
    return call(routine, **cards, **options, **_rules_for(hands, rules))


def classify_hands(
    hands: Cards,
    *,
    rules: RulesLike | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    game: str | None = None,
    board: Cards | None = None,
) -> Any:
    """Finds the poker category of each hand.

    A hand of more than five cards has the category of its best five. Under the standard rules these
    are the categories, best first:

        straight_flush    five ranks in a row, all of one suit
        four_of_a_kind    four cards of one rank
        full_house        three cards of one rank, and two of another
        flush             five cards of one suit
        straight          five ranks in a row; the ace may be high or low
        three_of_a_kind   three cards of one rank
        two_pair          two cards of one rank, and two of another
        one_pair          two cards of one rank
        high_card         none of these

    Wild cards or several decks add "five_of_a_kind", and `poker_rules(royal=True)` adds
    "royal_flush".

    Args:
        hands: one hand, as a string such as "As Kd 7h 7c 2s" or a list of cards. Or many, as a list
            of strings, a matrix or a data frame with a hand in each row. All have the same number
            of cards, 5 to 20.
        rules: rules from `poker_rules`, or a preset. By default the hands' own, or "standard".
        game: a poker game such as "omaha" or "razz"; `showdown` lists them. By default the hands'
            own, or else any five cards play.
        board: shared cards, for all hands or a row for each. Without it, a hand ends with them.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        The name of the category for one hand, and an array of names for many.

    Examples:
        >>> import showhand as sh
        >>> sh.classify_hands("Ts Jd Qc Kh As")
        'straight'
        >>> sh.classify_hands(["AsAhAdKsKh", "2c 3c 4c 5c 7c"]).tolist()
        ['full_house', 'flush']

    See also:
        `describe_hand`, `hand_strength`, `best_five`, `tally_hands`, `explain_hand`, `card_numbers`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    found = judge("classify", hands, rules, board, game=game, threads=threads, progress=progress)
    return CATEGORY_NAMES[found["codes"][0] if found["single"] else found["codes"]]


def hand_strength(
    hands: Cards,
    *,
    rules: RulesLike | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    game: str | None = None,
    board: Cards | None = None,
) -> Any:
    """Gives each hand an integer, so that the better hand has the greater one.

    The category is compared first, and then the ranks within it. Hands that tie have equal
    strengths. The numbers are only for comparing hands under the same rules, and may change between
    releases.

    Args:
        hands: one hand, as a string such as "As Kd 7h 7c 2s" or a list of cards. Or many, as a list
            of strings, a matrix or a data frame with a hand in each row. All have the same number
            of cards, 5 to 20, of which the best five count.
        rules: rules from `poker_rules`, or a preset. By default the hands' own, or "standard".
        game: a poker game such as "omaha" or "razz"; `showdown` lists them. By default the hands'
            own, or else any five cards play.
        board: shared cards, for all hands or a row for each. Without it, a hand ends with them.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        An integer for one hand, and an array of integers for many.

    Examples:
        >>> import showhand as sh
        >>> sh.hand_strength("2s 3d 4c 5h 6s") > sh.hand_strength("As 2d 3c 4h 5s")
        True

    See also:
        `showdown`, `classify_hands`, `best_five`, `card_numbers`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    found = judge("strength", hands, rules, board, game=game, threads=threads, progress=progress)
    return int(found["strengths"][0]) if found["single"] else found["strengths"]


def describe_hand(
    hand: Cards,
    *,
    rules: RulesLike | None = None,
    language: str = "en",
    game: str | None = None,
    board: Cards | None = None,
) -> Any:
    """Describes the best five cards of a hand in plain words.

    Args:
        hand: one hand, as a string such as "As Kd 7h 7c 2s" or a list of cards. Or many, as a list
            of strings, a matrix or a data frame with a hand in each row. A hand has 5 to 20 cards.
        rules: rules from `poker_rules`, or a preset. By default the hands' own, or "standard".
        game: a poker game such as "omaha" or "razz"; `showdown` lists them. By default the hands'
            own, or else any five cards play.
        board: shared cards, for all hands or a row for each. Without it, a hand ends with them.
        language: "en" (English) or "zh-TW" (Traditional Chinese).

    Returns:
        A string for one hand, and an array of strings for many.

    Examples:
        >>> import showhand as sh
        >>> sh.describe_hand("9s 9h 9d 4c 4h 4s Kd")
        'full house, nines over fours'
        >>> sh.describe_hand("8s 6d 4h 2c As Kd Kh", game="razz")
        '8-6-4-2-A'

    See also:
        `classify_hands`, `best_five`, `explain_hand`, `describe_holding`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    found = judge("describe", hand, rules, board, game=game, language=language)
    words = found["words"]
    return words[0] if found["single"] else np.array(words, dtype=object)[found["places"]]


def best_five(
    hand: Cards,
    *,
    rules: RulesLike | None = None,
    game: str | None = None,
    board: Cards | None = None,
) -> Any:
    """Picks the five cards that make the best poker hand.

    Args:
        hand: one hand, as a string such as "As Kd 7h 7c 2s" or a list of cards. Or many, as a list
            of strings, a matrix or a data frame with a hand in each row. A hand has 5 to 20 cards.
        rules: rules from `poker_rules`, or a preset. By default the hands' own, or "standard".
        game: a poker game such as "omaha" or "razz"; `showdown` lists them. By default the hands'
            own, or else any five cards play.
        board: shared cards, for all hands or a row for each. Without it, a hand ends with them.

    Returns:
        For one hand, a list of five card names. The cards that are compared first come first: in a
        full house, the three of a kind. For many hands, a matrix with such a row for each.

    Examples:
        >>> import showhand as sh
        >>> sh.best_five("4c 9s 4h 9h Kd 9d 2s")
        ['9s', '9h', '9d', '4h', '4c']

    See also:
        `describe_hand`, `classify_hands`, `showdown`, `card_numbers`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    found = judge("best_five", hand, rules, board, game=game)
    names = CARD_NAMES[found["cards"]]
    return names.tolist() if found["single"] else names.reshape(-1, found["size"])


def showdown(
    hands: Cards,
    *,
    board: Cards | None = None,
    rules: RulesLike | None = None,
    threads: int | None = None,
    progress: bool | None = None,
    game: str | None = None,
    shares: bool = False,
) -> Any:
    """Finds who wins when the players show their cards.

    These are the games. In the two hi-lo games, half of the pot goes to the best low of five
    different ranks from the ace to the eight, if anybody has one.

        holdem            2 own cards and a board; any five play
        omaha             4 to 6 own cards and a board; exactly two own cards play
        omaha_hi_lo       the same, and any two own cards may make the low
        stud              5 own cards
        seven_card_stud   7 own cards; any five play
        stud_hi_lo        the same, and any five may make the low
        razz              7 own cards; the lowest five win, the ace is low, and straights and
                          flushes do not count
        deuce_to_seven    5 own cards; the worst poker hand wins, and the ace is high
        three_card        3 own cards; three of a kind beats a straight, and that a flush
        best_five         any cards; any five play

    Args:
        hands: each player's own cards, as a list of strings such as "As Kd", or as a matrix with a
            player in each row. For many deals, an array of deals by players by cards.
        board: the cards that all players share. For many deals, a board for each deal.
        game: by default the hands' own. With none, any five cards play, and four to six own cards
            beside a board are refused.
        shares: if true, the result is each player's share of the pot, in place of the winners.
        rules: rules from `poker_rules`, or a preset. By default the hands' own, or "standard". Stud
            has none: give "standard", or "hong_kong" for the 28 cards from eight to ace.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        For one deal, a list with the index of each winner, from 0. It has several if they tie. For
        many deals, a matrix of deals by players, which is true where a player wins or ties.
        In hi-lo, the winners are all who get a part of the pot.

    Examples:
        >>> import showhand as sh
        >>> sh.showdown(["Td Js", "3s 3d", "2h 4h"], board="6c Qc Ad 6s Ac")
        [0, 1, 2]
        >>> sh.showdown(["As Kd Qd Jc", "7h 7d 8c 9c"], board="2s 5s 7s Ts 3d", game="omaha")
        [1]

    See also:
        `equity`, `hand_strength`, `best_five`, `card_numbers`

    Lesson:
        "Hold'em: equity and strategy" (vignettes/holdem.py)
    """
    shape = hands.shape if isinstance(hands, np.ndarray) and hands.ndim == 3 else None
    found = call(
        "showdown",
        progress,
        hands=as_cards(np.asarray(hands).reshape(-1, shape[2]) if shape else hands),
        players=shape[1] if shape else None,
        board=as_cards(board),
        game=game,
        shares=shares,
        threads=threads,
        **_rules_for(hands, rules),
    )
    if shares:
        return found["shares"].reshape(shape[:2]) if shape else found["shares"].tolist()
    won = found["won"]
    return won.view(bool).reshape(shape[:2]) if shape else np.flatnonzero(won).tolist()
