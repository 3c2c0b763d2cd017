"""What Python's users reach for: help(), polars, notebooks and plain counts."""

import inspect
import pydoc
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from showhand._report import Result

import showhand as sh

FUNCTIONS = [name for name in sh.__all__ if inspect.isfunction(getattr(sh, name))]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_help_opens_with_names_and_defaults_and_then_a_sentence(name):
    function = getattr(sh, name)
    shown = pydoc.render_doc(function, renderer=pydoc.plaintext).split("\n", 2)[2]
    summary = inspect.getdoc(function).split("\n\n")[0]
    signature = shown[: shown.index(summary.splitlines()[0])]
    assert re.fullmatch(r"[\w\s(),*='.-]+", signature), signature
    assert summary.endswith(".")
    assert "return" in function.__annotations__


def test_help_on_a_class_names_no_private_type_of_numpy():
    for name in set(sh.__all__) - set(FUNCTIONS) - {"Deals"}:
        assert "numpy._" not in pydoc.render_doc(getattr(sh, name))


def test_the_import_loads_nothing_that_only_some_calls_need():
    code = "import sys, showhand; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "polars", "matplotlib", "tqdm", "gzip", "html"} & set(loaded)


def test_polars_gets_what_pandas_gets():
    run = sh.simulate_hands(100, seed=1)
    histories = sh.read_histories(Path(__file__).parents[2] / "tests/data/histories/stars.txt")
    results = [
        *(run, sh.gof_test(run), sh.compare_distributions(run), sh.probability("aces > 0")),
        *(histories, histories.hands, histories.players, sh.all_in_luck(histories)),
        *(sh.exact_distribution(of="aces > 0"), sh.audit_deals(sh.deal_hands(30, seed=1))),
        *(sh.equity(["AsKs", "QhQd"]), sh.hand_range("AA"), sh.limit_policy(), sh.paytable()),
    ]
    for result in results:
        assert isinstance(result, Result)
        ours, theirs = result.to_polars(), result.to_pandas()
        assert ours.columns == list(theirs.columns)
        for column in ours:
            assert not column.dtype.is_object()
            for mine, other in zip(column, theirs[column.name], strict=True):
                assert mine == other or (pd.isna(mine) and pd.isna(other))
    assert run.to_polars(language="zh-CN")["category"][2] == "葫芦"


def test_polars_keeps_every_digit_of_a_huge_count():
    huge = sh.exact_distribution(13, players=4, of="players(aces == 0)")
    assert list(map(int, huge.to_polars()["count"])) == list(huge.values)
    assert max(huge.values) > 2**64


def faces(deals):
    return re.findall(r'color:(#\w+)">(.*?)</span>', deals._repr_html_())


def test_a_notebook_shows_hands_as_cards():
    hand = sh.deal_hands(1, 3, known="As Th 2d", seed=1)
    assert faces(hand) == [("#000", "A♠"), ("#c00", "10♥"), ("#c00", "2♦")]
    tables = sh.deal_hands(1000, 2, players=3, shared=5, seed=1)
    assert len(faces(tables)) == 10 * 3 * 7
    assert "1,000 deals of 3 hands" in tables._repr_html_()
    dice = sh.deal_hands(2, 3, deck=sh.card_deck(range(1, 7), 1, replace=True), seed=1)
    assert [int(face) for _, face in faces(dice)] == sh.card_ranks(dice).ravel().tolist()


def test_a_notebook_shows_what_may_be_no_cards_as_numbers():
    hands = sh.deal_hands(3, seed=1)
    assert hands.T._repr_html_() is None
    hands[0, 0] = 200
    assert hands._repr_html_() is None


def test_plain_counts_alone_are_tested_against_equal_weights():
    counts = [7, 1, 2, 4, 0, 16]
    test, theirs = sh.gof_test(counts, method="asymptotic"), stats.chisquare(counts)
    assert (test.statistic, test.pvalue) == pytest.approx((theirs.statistic, theirs.pvalue))
    assert test.note == "the 6 cells were taken as equally likely"
    assert sh.compare_distributions(pd.Series(list("aab")).value_counts()).expected == (1.5, 1.5)
    assert sh.gof_test({1: 4, 2: 4, 3: 4}).pvalue == 1
    assert sh.gof_power([0.52, 0.48], n=1000) == sh.gof_power([0.52, 0.48], [1, 1], n=1000)


def test_a_test_has_its_counts_and_residuals_in_the_order_observed():
    test = sh.gof_test({"b": 30, "a": 10}, {"a": 1, "b": 4})
    assert (test.observed.tolist(), test.expected.tolist()) == ([30, 10], [32, 8])
    assert test.residuals == pytest.approx([-2 / np.sqrt(32), 2 / np.sqrt(8)])
