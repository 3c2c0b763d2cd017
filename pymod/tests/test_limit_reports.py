"""What the results of limit Hold'em print and plot."""

import pickle
import re
from dataclasses import replace
from io import StringIO
from typing import Any

import pytest
from showhand.plots.chart import layers_of

import showhand as sh

HEADER = "showhand_policy,3\nstreet,board,hand,situation,raise_to,call_up_to,odds\n"


def layers(result: Any, mark: str, **options: Any) -> list[dict[str, Any]]:
    return [layer for layer in layers_of(result._chart(**options)) if layer["kind"] == mark]


def test_a_policy_plots_its_first_action_with_each_starting_hand() -> None:
    rows = "preflop,*,QQ+ AKs,*,400,400,0\npreflop,*,72o,*,0,400,0\n*,*,*,*,0,0,0"
    policy = sh.read_policy(StringIO(HEADER + rows))
    (names,) = layers(policy, "names")
    at = {
        (int(x), int(y)): t for x, y, t in zip(names["x"], names["y"], names["text"], strict=True)
    }
    shown = {
        layer["key"]: {at[int(x), int(y)] for x, y in zip(layer["x"], layer["y"], strict=True)}
        for layer in layers(policy, "bars")
    }
    assert (shown["raise"], shown["call"]) == ({"AA", "KK", "QQ", "AKs"}, {"72o"})
    assert len(shown["fold"]) == 169 - 5


def test_an_edited_policy_prints_its_rows_and_has_no_plot() -> None:
    policy = sh.limit_policy("always_call")
    edited = replace(policy, rows=(policy.rows[0]._replace(odds=77),))
    assert "77" in repr(edited)
    with pytest.raises(ValueError, match="was changed"):
        edited.plot()


def test_a_match_plots_big_blinds_that_end_at_the_chips_won() -> None:
    match = sh.play_match(["default", "random", "always_call"], 300, seed=1)
    lines = layers(match, "line")
    assert [line["key"] for line in lines] == list(match.players)
    assert [(line["x"][0], line["y"][0]) for line in lines] == [(0, 0)] * 3
    assert [(line["x"][-1], line["y"][-1]) for line in lines] == [
        (300, c / 100) for c in match.chips
    ]
    assert match.plot(language="en").get_title() == "A duplicate match of 300 hands, seed 1"


def test_rates_are_plotted_with_their_intervals() -> None:
    match = sh.play_match(["default", "random"], 100, seed=1)
    gain = sh.tune_policy(hands=400, rounds=1, seed=1).gain
    exploited = sh.exploitability("always_call", hands=400, seed=1)
    for result, kind in [(match, "rates"), (gain, "auto"), (exploited, "auto")]:
        *_, means, lower, upper = map(list, result._columns().values())
        intervals = layers(result, "segments", kind=kind)[-1]
        assert list(layers(result, "dots", kind=kind)[0]["x"]) == means
        assert (list(intervals["x"]), list(intervals["x2"])) == (lower, upper)


def test_a_decision_plots_its_price() -> None:
    decision = sh.decide("default", "Ah Kd", "9s 7h 2c", "raise call / bet")
    assert list(layers(decision, "bars")[0]["x2"]) == [500, 100]


@pytest.mark.parametrize("policy", ["default", "random", "threshold"])
def test_the_longest_kind_of_reason_is_translated_whole(policy: str) -> None:
    decision = sh.decide(policy, "Th 9h", "8h 8s 6h Qd", "rc/crrrc/rrr")
    chinese = sh.translate(pickle.loads(pickle.dumps(decision)), "zh-TW")
    assert not re.search("[a-z]", chinese.reason + chinese.rule + repr(chinese).splitlines()[0])
    assert chinese.action == decision.action
    assert sh.translate(chinese, "en") == decision


def test_the_review_of_a_file_is_translated() -> None:
    with pytest.warns(UserWarning, match="never apply, on line 4") as caught:
        policy = sh.read_policy(StringIO(HEADER + "preflop,*,*,*,0,0,0\n" * 2))
    assert "第 4 行" in sh.translate(caught[0].message, "zh-TW")
    gaps = sh.translate(policy, "zh-TW").gaps
    assert len(gaps) == len(policy.gaps)
    assert gaps[0].startswith("翻牌圈")


def test_a_match_whose_columns_differ_in_length_is_refused() -> None:
    match = sh.play_match(["default", "random"], 20, seed=1)
    with pytest.raises(ValueError, match="chips_by"):
        replace(match, chips_by=match.chips_by[:1]).plot()
