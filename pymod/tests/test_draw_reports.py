"""How pay tables, holds, analyses, bankroll odds and games print and plot."""

import pickle
import re
from dataclasses import replace
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.text import Text
from showhand.plots.chart import layers_of

import showhand as sh

PRESETS = ["show_hand", "jacks_or_better", "double_double_bonus", "deuces_wild", "joker_poker"]
OWN = sh.paytable(rows={"two_tens": "tens >= 2"}, pays={"two_tens": 1200}, stake=1000)
RESULTS = {
    "paytable": lambda: sh.paytable("bonus_poker"),
    "holds": lambda: sh.best_holds("As Ks Qs Js 2d"),
    "analysis": sh.analyze_paytable,
    "bankroll": lambda: sh.bankroll_odds(goal=50),
}


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def bars_of(result):
    chart = result._chart()
    return dict(zip(chart["y_names"], next(layers_of(chart))["x2"], strict=True))


def english_in(text):
    """Words, apart from names in code and cards."""
    return re.findall(r"\b[a-z]{3,}\b", re.sub(r"（[a-z_0-9]+）", "", text))


def test_a_table_prints_its_rows_by_name_and_then_their_events():
    assert repr(OWN).splitlines() == [
        "The custom pay table, for a stake of 1,000",
        "",
        "row        pays",
        "two_tens  1,200",
        "other         0",
        "",
        "two_tens: tens >= 2",
    ]
    assert bars_of(OWN) == {"two tens": 1200, "other": 0}


@pytest.mark.parametrize("preset", PRESETS)
def test_each_row_of_a_preset_has_a_label_and_keeps_its_name(preset):
    table = sh.paytable(preset)
    assert [label.lower().replace(" ", "_") for label in bars_of(table)] == list(table.rows)
    lines = repr(sh.translate(table, "zh-TW")).splitlines()[3:]
    assert [re.search("（(.*)）", line)[1] for line in lines] == list(table.rows)


def test_the_bars_are_the_returns_and_their_shares():
    holds = sh.best_holds("As Ks Qs Js 2d")
    returns = {" ".join(hold.cards) or "nothing": float(hold.expected_return) for hold in holds}
    assert bars_of(holds) == returns
    analysis = sh.analyze_paytable()
    assert tuple(bars_of(analysis).values()) == analysis.shares


def test_an_analysis_says_which_play_it_is_of():
    best = sh.analyze_paytable("jacks_or_better")
    assert repr(best).splitlines()[0].endswith("stake of 1, played at its best")
    assert repr(best).splitlines()[-2].startswith("Return: 0.99543904, variance 19.51")
    lines = repr(best.no_draw).splitlines()
    assert lines[0].endswith("stake of 1, with no draw")
    assert lines[-1].replace("Return", "With no draw") == repr(best).splitlines()[-1]


@pytest.mark.parametrize("rounds", [0, 3, 10, 15, 1234])
def test_the_odds_print_each_tenth_of_the_rounds(rounds):
    odds = sh.bankroll_odds(goal=30, rounds=rounds)
    assert [line.split() for line in repr(odds).splitlines()[3:-2]] == [
        [f"{i:,}", f"{odds.ruined[i]:.6f}", f"{odds.reached[i]:.6f}", f"{odds.bands[2][i]:.0f}"]
        for i in sorted({rounds * tenth // 10 for tenth in range(11)})
    ]


def test_the_plotted_games_follow_the_chain():
    odds = sh.bankroll_odds(bankroll=6, goal=12, rounds=10)
    outer, inner, *games, median = layers_of(odds._chart({"paths": 1000}))
    edges = (outer["y"], inner["y"], median["y"], inner["y2"], outer["y2"])
    assert tuple(map(tuple, edges)) == odds.bands
    ends = np.array([game["y"][-1] for game in games])
    shares = [np.mean(ends == score) for score in range(16)]
    assert shares == pytest.approx(odds.scores[:16], abs=0.04)
    firsts = [list(odds.plot(paths=1, seed=seed).lines[0].get_ydata()) for seed in (1, 2)]
    assert firsts[0] == list(games[0]["y"]) != firsts[1]


def test_a_long_game_is_drawn_at_some_of_its_rounds():
    odds = sh.bankroll_odds(goal=40, rounds=5001)
    *_, median = layers_of(odds._chart())
    assert (len(median["x"]), median["x"][0], median["x"][-1]) == (2001, 0, 5001)
    assert list(median["y"]) == [odds.bands[2][int(i)] for i in median["x"]]


def test_odds_that_were_changed_are_refused():
    with pytest.raises(ValueError, match="no longer fits"):
        repr(replace(sh.bankroll_odds(rounds=5), rounds=50))


def test_a_game_prints_its_state():
    game = sh.draw_game(seed=1, bankroll=2)
    assert repr(game) == "A game of show_hand, seed 1, score 2: ready to deal"
    game.deal()
    assert repr(game) == "A game of show_hand, seed 1, score 0: Td 2h 6c 7d 5s"
    game.draw(game.hand)
    assert repr(game) == "A game of show_hand, seed 1, score 0: over"


@pytest.mark.parametrize("name", RESULTS)
def test_printouts_and_plots_follow_the_language(name):
    result = sh.translate(RESULTS[name](), "zh-TW")
    heading, _, _, *rest = repr(result).splitlines()
    assert english_in("\n".join([heading, *rest])) == []
    figure = result.plot().figure
    figure.draw_without_rendering()  # which warns of a letter that its font lacks
    assert english_in(" ".join(text.get_text() for text in figure.findobj(Text))) == []


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_stored_results_print_like_new_ones(release):
    path = Path(__file__).parents[2] / "tests/releases" / release / "results.pickle"
    old = pickle.loads(path.read_bytes())
    assert repr(old["analysis"]) == repr(sh.analyze_paytable("jacks_or_better"))
    assert repr(old["bankroll"]) == repr(sh.bankroll_odds(bankroll=6, goal=12, rounds=5))
    assert repr(old["game"]).startswith("A game of jacks_or_better, seed 1")
    assert all(old[name].plot().has_data() for name in RESULTS)
