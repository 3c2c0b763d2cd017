"""Was a deal fair?"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._frames import Columns, as_numpy, columns_of, is_row, text_of
from ._inputs import Cards, as_cards, read_frame
from ._items import as_items
from .audit import Audit, HistoryAudit, audit_of
from .deals import Deals
from .decks import Source, deck_arguments
from .experiment import carried_by, source_for
from .files import read_hands, read_seats
from .histories import Histories, record_of
from .rules import RulesLike, rule_arguments
from .words import refusal


def _labels(labels: Any) -> NDArray[Any]:
    return as_numpy(labels) if hasattr(labels, "__array__") else np.fromiter(labels, object)


def _numbered(labels: NDArray[Any]) -> tuple[NDArray[np.float64], tuple[str, ...]]:
    """The place of each label among the different ones, and those. A missing one is ""."""
    places: dict[str, int] = {}
    numbers = [places.setdefault(text_of(label), len(places)) for label in labels.ravel()]
    return np.array(numbers, np.float64), tuple(places)


def _group_numbers(group: Any) -> Any:
    """A number for each row, which is NaN where its label is missing."""
    if not is_row(group):
        return group
    labels = _labels(group)
    if labels.dtype.kind in "iu" and labels.itemsize <= 4:
        return labels
    if labels.dtype.kind in "iu":
        return np.cumsum(np.r_[False, labels[1:] != labels[:-1]])
    numbers, names = _numbered(labels)
    return np.where(numbers == names.index(""), np.nan, numbers) if "" in names else numbers


def _part_numbers(by: Any) -> dict[str, Any]:
    if by is None:
        return {}
    if not is_row(by):
        raise refusal("argument.not_labels", TypeError, value=repr(by))
    return dict(zip(("by", "parts"), _numbered(_labels(by)), strict=True))


def _take_column(columns: Columns, name: object, argument: str) -> Any:
    """The column that an argument names, or else the argument."""
    if not isinstance(name, str):
        return name
    found = [column for own_name, column in columns if own_name == name]
    if len(found) != 1:
        raise refusal("argument.not_a_column", option=argument, value=repr(name))
    return found[0]


def _for_each_seat(labels: Any, hands: Deals) -> Any:
    """From a label for each deal."""
    if not is_row(labels):
        return labels
    labels, deals = _labels(labels), np.asarray(hands.group)
    return labels[deals] if len(labels) == deals[-1] + 1 else labels


def _from_frame(columns: Columns, group: Any, by: Any, rules: RulesLike | None) -> dict[str, Any]:
    taken = [name for name in (group, by) if isinstance(name, str)]
    group, by = _take_column(columns, group, "group"), _take_column(columns, by, "by")
    columns = [column for column in columns if column[0] not in taken]
    if (hands := read_seats(columns, rules)) is not None:
        return _record(hands, _for_each_seat(group, hands), _for_each_seat(by, hands), rules)
    cards, reading = read_frame(columns)
    return {"deals": cards, "group": group, "by": by, "reading": reading}


def _from_tables(deals: NDArray[Any], group: Any, by: Any) -> dict[str, Any]:
    """Deals by players by cards, as a row for each seat."""
    if group is not None:
        raise refusal("argument.grouped_already")
    count, players, cards = deals.shape
    if is_row(by):
        by = _labels(by)
        by = by.repeat(players) if by.shape == (count,) else by
    rows = as_cards(np.asarray(deals).reshape(count * players, cards))
    return {"deals": rows, "group": players, "by": by}


def _record(deals: Any, group: Any, by: Any, rules: RulesLike | None) -> dict[str, Any]:
    if (columns := columns_of(deals)) is not None:
        return _from_frame(columns, group, by, rules)
    if isinstance(deals, list | tuple) and np.array(deals[:1], object).ndim == 3:
        deals = np.array(deals, object)
    if isinstance(deals, np.ndarray) and deals.ndim == 3:
        return _from_tables(deals, group, by)
    known = vars(deals) if isinstance(deals, Deals) else {}
    return {
        "deals": as_cards(deals),
        "source": deals,
        "group": known.get("group") if group is None else group,
        "by": known.get("by") if by is None else by,
        **{name: known.get(name, ()) for name in ("reading", "skipped")},
        "reading_phrase": known.get("reading_phrase"),
    }


def _record_of_items(deals: Any, group: Any, by: Any, source: Source) -> dict[str, Any]:
    if columns_of(deals) is not None:
        deals = read_hands(deals, deck=source, by=by if isinstance(by, str) else None)
        by = None if isinstance(by, str) else by
    notes = vars(deals) if isinstance(deals, Deals) else {}
    has_seats = isinstance(deals, np.ndarray) and deals.ndim == 3
    items = as_items(np.asarray(deals).reshape(len(deals), -1) if has_seats else deals)
    return notes | {"deals": items, "group": group, "by": notes.get("by") if by is None else by}


def audit_deals(
    deals: Cards | Histories,
    *,
    group: int | str | Iterable[Any] | None = None,
    rules: RulesLike | None = None,
    alpha: float = 0.05,
    seed: int = 0,
    threads: int | None = None,
    progress: bool | None = None,
    by: str | Iterable[Any] | None = None,
    ordered: bool | None = None,
    of: str | None = None,
    deck: Source | None = None,
    game: str | None = None,
) -> Audit:
    """Tests whether a record of hands, or of whole decks, is consistent with a fair deal.

    It runs each test below that fits the record. Among many tests, one may fail by chance, so each
    p-value is multiplied by the number of tests (Bonferroni's correction). The least of these
    adjusted p-values gives the verdict. An audit that passes does not prove that the deal is fair.

    The record must not be selected by its cards. For example, the hands that were shown at a
    showdown are better than average, even if the deal is fair.

    Args:
        deals: hands or whole decks, in the order dealt: a result of `read_hands`, a list of strings
            such as "As Kd 7h", a matrix or a data frame. Or an array of deals by players by cards.
            Or hand histories from `read_histories`.
        group: which neighbouring hands came from one shuffle. Give a label for each hand, the
            number of seats, or the name of a column of the data frame. A missing label goes with
            the one above. The default is what `read_hands` found.
        rules: rules from `poker_rules`, or a preset. By default the hands' own, or "standard". They
            say which deck was used.
        game: the poker game, such as "omaha"; by default the hands' own. Hands that do not fit it
            are refused. It decides who leads at a table, and what a category means in `of`.
        alpha: the significance level of the verdict.
        seed: for the fair records that this one is compared with.
        by: a label for each hand, such as its player, or the name of a column. Each part is then
            also tested by itself. The default is what `read_hands` kept. For histories, give
            "player", "position", "table", "day", "week", "month" or "year".
        ordered: true if the cards of each hand stand in the order dealt, as those of `deal_hands`
            do. Otherwise, if the hands follow a rule of sorting, a failure of "positions" or
            "colour_runs" only marks them as `arranged`.
        of: your own suspicion, as a question about each hand or table, in the language that
            `probability` describes. It becomes the test "question".
        deck: a `die`, a `coin` or an `urn`, to audit what it gave. By default the deals' own.
        threads: how many threads to use. By default, one for each processor.
        progress: whether to show a progress bar. By default, only in long interactive runs.

    Returns:
        An `Audit`, with the overall `pvalue`, a `verdict` in words, and `notes` on what was assumed
        or not tested. `tests` is a dict by name, and each test has its `pvalue`, its `adjusted`
        one, and a `finding` if it failed. `detectable` is the smallest bias that this sample would
        catch 80% of the time: 0.9 means a card that comes 90% too often. With `by`, `parts` has a
        result for each label. `plot()` shows the test that failed.

    Tests of hands and decks:
        categories: does each poker category come as often as it should?
        rare_categories: the same for each rare one, such as the straight flush, by itself.
        cards, ranks, suits: does each card, rank and suit come as often as it should?
        positions: is each card equally likely in each position?
        starting_hands: for two cards a player, the frequencies of the 169 kinds, such as AKs.
        overlap: does a deal have too many cards in common with the one before?
        runs: do good and poor hands come in streaks? This is the Wald-Wolfowitz runs test.
        colour_runs: do red and black cards alternate too often, or too seldom?
        relative_positions: for whole decks, does a card's position depend on its position in the
            deck before?
        rising_sequences: for whole decks, the number of passes from top to bottom that it takes to
            pick up the cards in their sorted order. Too few riffles leave too few.
        relative_rising_sequences: the same, for the order of the deck before.
        seats, seat_ranks: does one seat get better hands, or higher cards? These are Friedman's
            tests.
        stretches: does a card, category or starting hand come too often in some stretch of 32, 64,
            128, ... shuffles?
        repeats: do whole deals come again, as from a generator with few seeds?
        carry_over: does a deal of ten or more cards keep traces of the one before?
        coolers: do two strong hands meet at one table too often?
        leader_changes: does the turn or the river change the leader too often, or too seldom?
        suit_patterns, points: are bridge hands too flat or too wild, in suits or high-card points?
        question: with `of`, does any answer come too often or too seldom?
        parts: with `by`, does any one part fail a test?

        Where counts are too small for a formula, the record is compared with simulated fair ones. A
        test's `method` says so. The method "bound" means that the true p-value is smaller.

    Tests of throws:
        The throws of a die or a coin are taken in order, row after row. An urn has only the first.

        faces: does each item come as often as it should?
        runs: does a throw repeat the one before too often, or too seldom, as in made-up records?
        longest_run: is the longest run of one face too short, or too long?
        pairs: does a throw depend on the one before?
        column_runs: as "runs", down the columns of a table of 20 rows or more.

    Tests of hand histories:
        Betting selects which cards are seen, so only tests that are valid for what was recorded are
        run.

        hole cards: the frequency of each card and rank among the players' own cards.
        starting hands: pairs, suited hands, aces, JJ+ or AK, and two cards of ten or more.
        hero's hands: the same, for the player whose record it is.
        board suits: the frequency of each suit on the board.
        board ranks: that of each rank, given all the cards that were dealt before.
        selected board ranks: the same where hole cards are unknown. It is no part of the verdict.
        leader changes: how often the turn or river puts another player ahead.
        all-in luck: the pots that the hero won all in, against their equity.
        all-in favourites: the pots that the player with the most equity won.
        payouts: the hands whose pots did not go to those whom the cards name. One fails the audit.

    Examples:
        >>> import showhand as sh
        >>> sh.audit_deals(sh.deal_hands(10_000, seed=1)).pvalue > 0.05
        True
        >>> audit = sh.audit_deals(sh.shuffle_decks(1000, "naive", seed=1))
        >>> audit.pvalue < 0.001, audit.worst
        (True, 'positions')

    See also:
        `read_hands`, `read_histories`, `gof_test`, `shuffle_decks`, `all_in_luck`

    Lesson:
        "Is this deal fair?" (vignettes/fairness.py)
        "Selection bias: why fair flops look rigged" (vignettes/selection.py)

    References:
        Bayer, D. and Diaconis, P. (1992). Trailing the dovetail shuffle to its lair. The Annals of
            Applied Probability, 2, 294-313.
    """
    if isinstance(deals, Histories):
        if (
            group is not None
            or of is not None
            or ordered
            or deck
            or game
            or rules not in (None, "standard")
        ):
            raise refusal("argument.not_for_histories")
        found = call(
            "audit_histories", progress, alpha=alpha, by=by, threads=threads, **record_of(deals)
        )
        phrases = deals._worded("notes")
        found |= {"seed": seed, "reading_phrase": "".join(f"{note}\n" for note in phrases)}
        return audit_of(HistoryAudit, found, alpha, deals.notes, deals.skipped)
    source = source_for(deals, deck)
    record = (
        _record_of_items(deals, group, by, source) if source else _record(deals, group, by, rules)
    )
    parts = _part_numbers(record["by"])
    found = call(
        "audit",
        progress,
        deals=record["deals"],
        group=_group_numbers(record["group"]),
        ordered=ordered,
        of=of,
        game=game,
        alpha=alpha,
        seed=seed,
        threads=threads,
        **parts,
        **carried_by(record.get("source", deals)),
        **({} if rules is None else rule_arguments(rules)),
        **deck_arguments(deck),
    )
    found |= {"parts": parts.get("parts", ()), "reading_phrase": record.get("reading_phrase")}
    return audit_of(Audit, found, alpha, record.get("reading", ()), record.get("skipped", ()))
