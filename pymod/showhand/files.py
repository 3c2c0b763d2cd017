"""Reading people's own records."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from typing import Any, cast

import numpy as np

from ._call import call
from ._file_input import File
from ._file_input import FilePath as FilePath
from ._file_input import file_arguments as file_arguments
from ._frames import Columns, Frame, as_file, choose_card_columns, columns_of
from ._inputs import Cards
from ._items import items_in
from .counting import distribution_of
from .deals import Deals, as_deals
from .decks import Deck, Source, deck_arguments
from .distribution import Distribution
from .experiment import Experiment
from .questions import Of, own_question
from .rules import RulesLike, as_rules, rule_arguments


def _columns(columns: str | int | Sequence[str] | Sequence[int] | None) -> object:
    if columns is None or isinstance(columns, str | int):
        return columns
    return tuple(columns) if any(isinstance(item, str) for item in columns) else np.array(columns)


def _source(path: Any, encoding: str | None, sheet: str | int | None) -> dict[str, Any]:
    frame = columns_of(path)
    return file_arguments(path, encoding, sheet) if frame is None else as_file(frame)


def read_hands(
    path: File | Any,
    *,
    columns: str | int | Sequence[str] | Sequence[int] | None = None,
    cards: int | None = None,
    group: str | int | None = None,
    format: str = "auto",
    first_card: int | None = None,
    encoding: str | None = None,
    skip_bad: bool = False,
    rules: RulesLike | None = None,
    by: str | int | None = None,
    sheet: str | int | None = None,
    deck: Source | None = None,
) -> Deals:
    r"""Reads hands, or whole decks, from a file or a data frame.

    The separator, the header and the columns with cards are found from the first 400 lines. If the
    cards are in doubt, the file is refused until `columns` names them. Empty lines and comments (#
    or //) are passed over. Any other line that is not a hand is an error that names the line.

    Args:
        path: a path or an open file: text, CSV, JSON lines, bridge deals in PBN or LIN, an Excel
            workbook (which needs openpyxl) or Parquet (pyarrow). Text may be packed by gzip, zip,
            bzip2 or xz. Or a data frame.
        columns: the columns that hold cards, by name or by place from 0.
        cards: the size of a hand. Longer rows are split into hands that came from one shuffle, and
            shorter rows are joined.
        group: a column that is equal, or empty, in the neighbouring rows of one shuffle.
        format: "text" for names of cards, "numbers" for card numbers, or "auto". "uci" is for pairs
            of numbers: a suit (1 to 4 for hearts, spades, diamonds, clubs) and a rank (the ace is
            1).
        first_card: for card numbers, that of the ace of spades: 0 or 1. It is needed unless a 0 or
            a 52 in the file settles it.
        encoding: such as "big5", "gbk" or "shift_jis". UTF-8 needs none, and a byte-order mark in
            the file overrides it.
        skip_bad: if true, bad rows are left out with a warning, and listed in `skipped`. If more
            than a fifth of the rows are bad, and more than three, the file is refused.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard". They
            say which cards are in the deck.
        by: a column, such as the player, whose labels `audit_deals` then tests one by one.
        sheet: the sheet of a workbook, by name or by place from 0, if several have cells.
        deck: an `urn`, a `die`, a `coin` or `stages`, to read its items and not cards. A deal is
            a line, such as "Ann,3,5" or "HTTH". Deals may differ in length.

    Returns:
        `Deals`: a NumPy array of card numbers, with a hand in each row. Its `reading` says which
        columns were read and which lines were passed over. It also keeps `group`, `by` and
        `skipped`.

    Layouts:
        Cards may be written in any form that `card_numbers` reads, and laid out in these ways:

            Ann,As,Kd,7h                      a card in each column, or a hand in one
            Dealt to Ann [As Kd]              in brackets, or after a label and a colon
            {"id": 7, "hand": ["As", "Kd"]}   JSON lines
            nine,clubs                        rank and suit in neighbouring columns
            1,As                              a card in each row, joined by `group` or `cards`
            As Kd,Qh Qc,2c 7d 9s Th 3d        a deal in each row: seats, and perhaps a board
            AKQ.JT9.876.5432                  a bridge hand, suit by suit

        A deal in each row gives a row for each seat, which ends with the board. Its `group` is the
        deal, and its `by` the name of its column.

    Examples:
        >>> import showhand as sh
        >>> from io import StringIO
        >>> hands = sh.read_hands(StringIO("player;hand\nAnn;As Ks Qs Js 10s"))
        >>> sh.card_names(hands).tolist()
        [['As', 'Ks', 'Qs', 'Js', 'Ts']]

    See also:
        `tally_hands`, `audit_deals`, `read_counts`, `read_histories`, `card_numbers`

    Lesson:
        "Is this deal fair?" (vignettes/fairness.py)
        "The classroom experiment" (vignettes/classroom.py)
    """
    found = call(
        "read_hands",
        columns=_columns(columns),
        cards=cards,
        group=group,
        format=format,
        first_card=first_card,
        skip_bad=skip_bad,
        by=by,
        **_source(path, encoding, sheet),
        **({} if deck and rules is None else rule_arguments(rules or "standard")),
        **deck_arguments(deck),
    )
    skipped = tuple(found["skipped"].split("\n")[:-1])
    if skipped:
        warnings.warn(f"bad rows were skipped ({len(skipped):,}), first {skipped[0]}", stacklevel=2)
    notes: dict[str, Any] = {
        "skipped": skipped,
        "reading": tuple(found["reading"].split("\n")[:-1]),
    }
    notes |= {name: found.get(name) for name in ("group", "by", "reading_phrase")}
    experiment = Experiment(as_rules(rules) if rules else None, deck, found.get("shared") or None)
    return as_deals(items_in(found) if deck else found["hands"], notes | {"experiment": experiment})


def read_seats(columns: Columns, rules: RulesLike | None) -> Deals | None:
    """The hands of a data frame that has a whole deal in each row, and None for any other."""
    has_rows = columns and len(columns[0][1])
    if not has_rows or not choose_card_columns(columns)[1]["has_seats"]:
        return None
    return read_hands(Frame(columns), rules=rules)


def read_counts(
    path: File | Any,
    cards: int | None = None,
    *,
    rules: RulesLike | None = None,
    column: str | int | None = None,
    encoding: str | None = None,
    of: Of | None = None,
    deck: Deck | None = None,
    given: str | None = None,
    known: Cards | None = None,
    dead: Cards | None = None,
    players: int | None = None,
    board: Cards | None = None,
    shared: int | None = None,
    sheet: str | int | None = None,
    until: str | None = None,
    game: str | None = None,
) -> Distribution:
    r"""Reads a table of how many hands fell in each poker category, or gave each answer.

    The rows may come in any order, and categories may be in English, Chinese or Japanese. `1,302`,
    `1.302` and `1 302` all mean 1302. A royal flush counts as a straight flush, unless the rules
    separate them. If the file states a total, it is checked.

    A row that is left out counts 0 if the total confirms that, or if a fair deal would lack it at
    least once in 10,000 times. Otherwise one missing row gets the rest of the total, and with no
    total the table is refused.

    Args:
        path: a file of any kind that `read_hands` takes, or a data frame.
        cards: the number of cards in each hand that was counted. The default is 5, but shared
            cards need the number. From a source, it is the number of draws, and 1 by default.
        of: what was counted; by default, the poker category. It may be a question, such as "aces"
            or "pattern(suit)", or a dict of events by name. Its answers label the rows.
        rules: rules from `poker_rules`, or the name of a preset. The default is "standard".
        deck: an `urn`, a `die`, a `coin`, `stages` or a `card_deck`, in place of `rules`.
        until: an event, such as "aces == 1". The draws go on until it first holds, in place of a
            fixed number. A rule that may never stop is refused.
        given, known, dead, players, board, shared, game: as in `exact_distribution`.
        sheet: the sheet of a workbook, by name or by place from 0, if several have cells.
        column: which column to read, by name or by place from 0, if several hold counts.
        encoding: such as "big5", "gbk" or "shift_jis". UTF-8 needs none, and a byte-order mark in
            the file overrides it.

    Returns:
        A `Distribution`, with `counts` by row and their `total`. `compare_distributions` tests it
        with no other argument.

    Examples:
        >>> import showhand as sh
        >>> from io import StringIO
        >>> counts = sh.read_counts(StringIO("high card,11\none pair,8\ntwo pair,1\ntotal,20"))
        >>> counts.counts["one_pair"], counts.total
        (8, 20)
        >>> sh.read_counts(StringIO("aces,hands\n0,13\n1,6\n2,1"), of="aces").counts
        {0: 13, 1: 6, 2: 1, 3: 0, 4: 0}

    See also:
        `compare_distributions`, `gof_test`, `read_hands`, `category_labels`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    asked = own_question(locals())
    if getattr(getattr(path, "index", None), "name", None):  # as value_counts() labels its rows
        path = cast(Any, path).reset_index()
    found = call("read_counts", column=column, **asked, **_source(path, encoding, sheet))
    return distribution_of("recorded", found, rules, deck)
