"""What equities, ranges, holdings and flops print and plot."""

import pickle
import re
from dataclasses import replace
from math import comb
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from charts import layers

import showhand as sh

RELEASES = Path(__file__).resolve().parents[2] / "tests" / "releases"
RESULTS = {
    "stud": lambda: sh.equity(["As", "Kd"], game="stud", rules="joker", dead="9c", n=99, seed=1),
    "categories": lambda: sh.equity(["AsKs", "QQ"], board="2s 3s 4d", categories=True),
    "by hand": lambda: sh.equity(["AK", "QQ", "JJ"], board="2s 3s 4d", by="hand"),
    "by card": lambda: sh.equity(["AK", "QQ"], board="2s 3s 4d", by="next_card", n=99, seed=1),
    "range": lambda: sh.hand_range("AK"),
    "holding": lambda: sh.describe_holding("Ah Qh", "Qs 7h 2h"),
    "river": lambda: sh.describe_holding("Ah 3c", "Qh Qs 7h 7d 2h"),
    "flops": sh.flop_distribution,
    "flops of a range": lambda: sh.flop_distribution(sh.hand_range("88, T9s, A2s")),
}


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def test_an_equity_is_drawn_as_pots_won_and_then_shares_of_ties():
    found = sh.equity(["AsKs", "AhKd"])
    won, tied, labels = layers(found)
    assert won["x2"] == pytest.approx(np.array(found.wins) / comb(48, 5))
    assert tied["x2"] - tied["x"] == pytest.approx(np.array(found.ties) / 2 / comb(48, 5))
    assert list(labels["text"]) == [f"{share:.1%}" for share in found.equity]


def test_final_categories_have_a_column_and_a_layer_for_each_player():
    found = sh.equity({"小明": "AsKs", "b": "QhQd"}, categories=True)
    drawn = {layer["key"]: tuple(layer["x2"]) for layer in layers(found)}
    assert drawn == dict(zip(found.players, found.category_shares, strict=True))
    first, second = (shares["flush"] for shares in found.categories)
    assert re.search(rf"\nflush +{first:.6f} +{second:.6f}\n", repr(found))


def test_the_grid_of_hands_has_suited_ones_above_the_diagonal():
    tiles, names = layers(sh.equity(["QQ+, AKs", "JJ+"], by="hand"))
    suited = sh.equity(["AKs", "JJ+"]).equity[0]
    at = {(x, y): text for x, y, text in zip(names["x"], names["y"], names["text"], strict=True)}
    assert (len(at), at[1.5, 12.5], at[0.5, 11.5]) == (169, f"AKs\n{100 * suited:.1f}", "AKo")
    red, blue = ([int(ink[i : i + 2], 16) for ink in tiles["inks"][:2]] for i in (1, 5))
    assert blue[0] > red[0]  # AA is above the overall equity
    assert blue[1] < red[1]  # and AKs below it


def test_the_grid_of_next_cards_has_only_a_name_for_one_that_is_out():
    rivers = sh.equity(["AhKh", "QsQd"], board="Qh 7h 2c 3d", by="next_card")
    assert {"4h\n100.0", "2h\n0.0", "Qh"} <= set(layers(rivers)[1]["text"])


def test_a_range_is_shaded_by_weight():
    tiles, names = layers(sh.hand_range("AKs, QQ:0.5"))
    red = {name: int(ink[1:3], 16) for name, ink in zip(names["text"], tiles["inks"], strict=True)}
    assert red["AKs"] < red["QQ"] < red["AKo"] == red["22"]


def test_a_holding_draws_its_chances_and_has_the_table_that_it_prints():
    holding = sh.describe_holding("7s 7d", "Qs 7h 2c")
    assert layers(holding)[0]["x2"] == pytest.approx([7 / 47, 1 - 40 / 47 * 36 / 46])
    assert list(holding.to_pandas().value[:3]) == ["unpaired, rainbow, dry, Q high", "set", "none"]
    assert sh.translate(holding, "zh-TW").description.startswith("三條")


def test_flops_draw_the_board_or_else_the_hand():
    drawn = {layer["key"]: layer["x2"] for layer in layers(sh.flop_distribution())[:-1]}
    assert list(drawn) == ["pairing", "suits", "connectedness"]
    assert drawn["suits"] * comb(52, 3) == pytest.approx([4 * 13**3, 12 * 78 * 13, 4 * 286])
    assert [layer["key"] for layer in layers(sh.flop_distribution("AA"))[:-1]] == [
        "made hand",
        "draw",
    ]


@pytest.mark.parametrize("name", RESULTS)
def test_no_english_is_left_in_a_translation_but_the_names_of_columns(name):
    result = RESULTS[name]()
    columns = {*result.to_pandas().columns, "category"}
    assert set(re.findall("[a-z]{4,}", repr(sh.translate(result, "zh-TW")))) <= columns


@pytest.mark.parametrize("language", ["zh-TW", "zh-CN", "ja"])
@pytest.mark.parametrize("name", RESULTS)
def test_plots_follow_the_language(name, language):
    chart = RESULTS[name]()._chart(language=language)
    title = chart["title"]
    if name in ("holding", "river") and language != "zh-TW":
        title = title.partition("：")[0]  # a hand is described in two languages only
    texts = [title, chart["x_label"], *chart["y_names"], *chart["layer_key"]]
    assert re.findall("[a-z]{4,}", " ".join(texts)) == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", RESULTS)
def test_each_is_drawn_with_no_letter_missing(name):
    RESULTS[name]().plot(language="zh-TW").figure.draw_without_rendering()


def test_changed_fields_are_refused():
    with pytest.raises(ValueError, match='"wins" no longer fits'):
        repr(replace(RESULTS["stud"](), wins=(1,)))
    with pytest.raises(ValueError, match='"grid" no longer fits'):
        replace(RESULTS["by hand"](), grid=()).plot()


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_stored_results_print_and_plot(release):
    stored = pickle.loads((RELEASES / release / "results.pickle").read_bytes())
    assert repr(stored["holding"]) == repr(RESULTS["holding"]())
    for name in {"equity", "stud", "by_hand", "by_card", "range", "flops"} & set(stored):
        title = stored[name].plot().get_title()
        assert repr(stored[name]).startswith(title.splitlines()[0])
