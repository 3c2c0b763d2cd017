"""A table gives the same hands as a file, or as a data frame of pandas, polars or Arrow."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from showhand._inputs import as_column, as_columns

import showhand as sh

NUMBERS = np.asarray(sh.deal_hands(60, 20, seed=1)).reshape(-1, 5)
NAMES = sh.card_names(NUMBERS)
ROWS = list(range(len(NUMBERS)))


def by_card(cards):
    return {f"card{i + 1}": column.tolist() for i, column in enumerate(cards.T)}


@pytest.fixture(params=[pd.DataFrame, pl.DataFrame, pa.table], ids=["pandas", "polars", "arrow"])
def frame(request):
    return request.param


@pytest.mark.parametrize(
    "columns",
    [
        {"seat": [row % 4 for row in ROWS], **by_card(NUMBERS)},
        {"Unnamed: 0": [row % 50 for row in ROWS], **by_card(NUMBERS)},
        {"n": ROWS, **by_card(NUMBERS), "time": [row * 1e9 for row in ROWS]},
        {"id": ROWS, "player": ["JD"] * len(ROWS), **by_card(NAMES), "won": ROWS},
        {"id": ROWS, "hand": NAMES.tolist()},
        {"hole": NUMBERS[:, :2].tolist(), "board": NUMBERS[:, 2:].tolist()},
        {"hand": [f"Shown: [{' '.join(hand)}]" for hand in NAMES]},
        {
            f"{half}{i}": [card[place] for card in column]
            for i, column in enumerate(NAMES.T)
            for place, half in enumerate(["rank", "suit"])
        },
    ],
    ids=["seat", "index", "count", "text", "lists", "lists of numbers", "labels", "halves"],
)
def test_only_the_cards_are_read(frame, columns, tmp_path):
    assert sh.card_numbers(frame(columns)).tolist() == NUMBERS.tolist()
    assert sh.read_hands(frame(columns), first_card=0).tolist() == NUMBERS.tolist()
    pd.DataFrame(columns).to_csv(tmp_path / "hands.csv")
    assert sh.read_hands(tmp_path / "hands.csv", first_card=0).tolist() == NUMBERS.tolist()


def test_columns_that_start_empty_still_hold_cards(frame):
    columns = by_card(sh.card_names(sh.deal_hands(600, 7, seed=1)))
    columns["card6"][:500] = columns["card7"][:500] = [None] * 500
    with pytest.raises(ValueError, match="row 0: a card is missing"):
        sh.tally_hands(frame(columns))


def test_cards_that_happen_to_run_on_are_no_index(frame):
    columns = {"a": [20, 21, 22], "b": [1, 2, 3], "c": [9, 40, 7], "pot": ["1,5", "2,5", "0,5"]}
    assert sh.card_numbers(frame(columns)).tolist() == [[20, 1, 9], [21, 2, 40], [22, 3, 7]]


def test_a_column_of_wrong_cards_is_not_left_out(frame):
    with pytest.raises(ValueError, match="99 is not a card"):
        sh.tally_hands(frame(by_card(NUMBERS) | {"card6": [99] * len(ROWS)}))


def test_numbers_that_could_be_cards_are_not_guessed_at(frame):
    with pytest.raises(ValueError, match='"chips" could hold cards'):
        sh.tally_hands(frame(by_card(NUMBERS) | {"chips": [row % 7 for row in ROWS]}))


@pytest.mark.parametrize("label", [int, str, lambda row: 2**60 + row], ids=["int", "str", "long"])
def test_a_group_may_be_written_in_every_row_or_in_its_first(frame, label):
    full = [label(row - row % 4) for row in ROWS]
    wanted = sh.audit_deals(NUMBERS, group=4).results
    assert sh.audit_deals(frame({"t": full, **by_card(NAMES)}), group="t").results == wanted
    if full[0] != 2**60:
        sparse = [None if row % 4 else full[row] for row in ROWS]
        assert sh.audit_deals(frame({"t": sparse, **by_card(NAMES)}), group="t").results == wanted


def test_pairs_of_suit_and_rank_get_a_hint_that_works(frame):
    row = [1, 2, 4, 7, 2, 10, 3, 13, 1, 1]
    table = frame({f"{'SC'[i % 2]}{i // 2 + 1}": [number] for i, number in enumerate(row)})
    with pytest.raises(ValueError, match='read_hands, with format="uci"'):
        sh.tally_hands(table)
    assert " ".join(sh.card_names(sh.read_hands(table, format="uci"))[0]) == "2h 7c Ts Kd Ah"


def test_an_index_from_zero_names_its_cells_beside_value_counts():
    counts = pd.Series([0] * 10 + [1] * 90).value_counts()
    found = as_columns(counts, pd.Series([0.1, 0.9]), "observed")
    assert (found["names"], found["expected_names"]) == (("1", "0"), ("0", "1"))
    assert as_columns([10, 90], pd.Series([0.1, 0.9]), "observed")["expected_names"] is None


def test_truth_values_are_names():
    assert as_column({True: 1, np.False_: 2}, "observed")[1] == ("true", "false")
    assert as_column(pd.Series([1, 2], [False, True]), "observed")[1] == ("false", "true")


@pytest.mark.parametrize("cards", [["As", None, "Kd"], [0, None, 38]])
def test_a_null_in_an_arrow_dictionary_is_missing(cards):
    column = pa.chunked_array([pa.array(cards).dictionary_encode()])
    others = sh.card_names([1, 2, 3]).tolist() if cards[0] else [1, 2, 3]
    table = pa.table({"card1": others, "card2": column})
    for frame in (table, table.to_pandas(), table.to_pandas(types_mapper=pd.ArrowDtype)):
        with pytest.raises(ValueError, match=r"row 1: .*missing"):
            sh.tally_hands(frame, of="aces")
    with pytest.raises(ValueError, match="missing"):
        sh.card_numbers(column)


def test_a_null_in_an_arrow_dictionary_is_no_label():
    labels = ["a", None, "b", None] * 50
    encoded = pa.chunked_array([pa.array(labels).dictionary_encode()])
    hands = sh.deal_hands(200, seed=1)
    assert sh.audit_deals(hands, by=encoded).parts == sh.audit_deals(hands, by=labels).parts
