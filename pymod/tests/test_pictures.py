"""The pictures of a first course: what they show, against naive counts and SciPy."""

import itertools
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np
import pytest
from charts import layer_keyed, layers
from scipy import stats

import showhand as sh

URNS = {"heads": sh.urn({"white": 13, "red": 16}), "tails": sh.urn({"white": 8, "red": 2})}
TWO_STAGES = sh.stages(toss=sh.coin(), ball=URNS)


def texts(result, kind, only):
    return [list(layer["text"]) for layer in layers(result, kind, only)]


def test_a_tree_has_each_branch_and_the_product_along_it():
    which = sh.probability("toss(heads)", given="ball(white)", deck=TWO_STAGES)
    chances, nodes, levels = texts(which, "tree", "names")
    assert chances == ["1/2", "13/29", "16/29", "1/2", "8/10", "2/10"]
    assert nodes == ["heads", "white", "red", "tails", "white", "red"]
    assert levels == ["toss", "ball"]
    (ends,) = texts(which, "tree", "labels")
    assert ends == ["13/58 = 0.224", "8/29 = 0.276", "2/5 = 0.4", "1/10 = 0.1"]
    joint = sh.exact_distribution(of=["toss(value)", "ball(value)"], deck=TWO_STAGES)
    assert texts(joint, "tree", "labels") == [ends]


@pytest.mark.parametrize(
    ("event", "options"),
    [
        ("nth(1, ace) and nth(3, heart)", {"cards": 3}),
        ("heads >= 3", {"cards": 4, "deck": sh.coin(0.6)}),
        ("sixes >= 1", {"cards": 7, "deck": sh.die()}),
        ("heads == 2", {"until": "heads == 2 or tails == 2", "deck": sh.coin(0.3)}),
    ],
)
def test_the_marked_ends_of_a_tree_add_up_to_the_probability(event, options):
    found = sh.probability(event, **options)
    (ends,) = layers(found, "tree", "labels")
    shares = [Fraction(text.split(" = ")[0]) for text in ends["text"]]
    holds = layer_keyed(found, "tree", "the event holds")["ink"]
    assert sum(shares) == 1
    assert sum(itertools.compress(shares, [ink == holds for ink in ends["inks"]])) == found.fraction


def test_a_venn_diagram_has_each_region_inside_its_circles():
    found = sh.probability("even or value > 4", given="value != 3", deck=sh.die(12))
    (names,), (lines,) = layers(found, "venn", "names"), layers(found, "venn", "line")
    assert list(names["text"][8:]) == ["even", "value > 4", "value != 3"]
    circles = np.c_[lines["x"], lines["y"]][: 3 * 122].reshape(3, 122, 2)[:, :120]
    centres = circles.mean(axis=1)
    radius = np.linalg.norm(circles[0, 0] - centres[0])
    (shading, *_) = layers(found, "venn", "bars")
    both = layer_keyed(found, "venn", "the event and")["ink"]
    for text, x, y in zip(names["text"][:8], names["x"], names["y"], strict=False):
        inside = tuple(np.linalg.norm(centres - [x, y], axis=1) < radius)
        faces = sum((v % 2 == 0, v > 4, v != 3) == inside for v in range(1, 13))
        assert Fraction(text.split()[0]) == Fraction(faces, 12)
        under = (shading["x"] < x) & (x < shading["x2"]) & (shading["y"] < y) & (y < shading["y2"])
        is_shaded = both in set(itertools.compress(shading["inks"], under))
        assert is_shaded == (any(inside[:2]) and inside[2])


@pytest.mark.parametrize("of", [{"a": "heart", "b": "king"}, ["heart", "king"]])
def test_a_distribution_of_events_has_a_venn_diagram(of):
    (found,) = texts(sh.exact_distribution(1, of=of), "venn", "names")
    assert [text.split()[0] for text in found[:4]] == ["36/52", "12/52", "3/52", "1/52"]


def test_a_heat_map_has_each_cell_at_its_row_and_column():
    table = sh.exact_distribution(3, of=["aces", "hearts"])
    (names,) = layers(table, only="names")
    shown = {
        (y, x): float(text)
        for x, y, text in zip(names["x"], names["y"], names["text"], strict=True)
    }
    shares = {cell: share for cell, share in table.probabilities.items() if share}
    assert shown == pytest.approx(shares, abs=0.0005)


@pytest.mark.parametrize(
    ("of", "step"), [("heads", 1), ("heads - tails", 2), ("heads / 40", 1 / 40)]
)
def test_the_normal_curve_is_scaled_to_the_bars(of, step):
    table = sh.exact_distribution(40, of=of, deck=sh.coin(0.4))
    curve, (bars,) = layer_keyed(table, "normal", "normal"), layers(table, "normal", "bars")
    law = stats.norm(float(table.mean), step * (40 * 0.4 * 0.6) ** 0.5)
    assert curve["y"] == pytest.approx(step * law.pdf(curve["x"]))
    assert bars["y2"].max() == pytest.approx(stats.binom.pmf(16, 40, 0.4))


def test_the_running_mean_is_that_of_the_first_throws():
    run = sh.simulate_hands(5000, of="value", deck=sh.die(), seed=3)
    throws = np.ravel(sh.deal_hands(5000, deck=sh.die(), seed=3)).astype(float)
    line, band = layer_keyed(run, "mean", "mean so far"), layer_keyed(run, "mean", "two standard")
    assert line["y"] == pytest.approx([throws[: int(n)].mean() for n in line["x"]])
    assert band["y2"] == pytest.approx(3.5 + 2 * np.sqrt(35 / 12 / line["x"]))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["tree", "venn", "heatmap"])
def test_users_names_are_drawn_as_text(kind):
    urn = sh.urn({r"$\oops$": 2, "<b>": 3})
    table = sh.exact_distribution(2, of=["nth(1, '<b>')", "nth(2, '<b>')"], deck=urn)
    table.plot(kind, language="zh-TW").figure.canvas.draw()
    plt.close("all")


@pytest.mark.parametrize(
    ("result", "kind", "message"),
    [
        (lambda: sh.probability("flush"), "tree", "no tree"),
        (lambda: sh.probability("sum(value) == 9", 4, deck=sh.die()), "tree", "no tree"),
        (lambda: sh.exact_distribution(2, of="aces", given="kings > 0"), "tree", "condition"),
        (lambda: sh.probability("flush"), "venn", "two or three events"),
        (lambda: sh.exact_distribution(of=["aces", "kings"]), "venn", "two or three events"),
        (lambda: sh.simulate_hands(9, 2, of="aces"), "tree", "exact"),
        (lambda: sh.exact_distribution(), "normal", "a number"),
        (lambda: sh.exact_distribution(), "heatmap", "joint table"),
        (lambda: sh.simulate_hands(100), "mean", "a number"),
        (lambda: sh.exact_distribution(of="aces"), "mean", "simulate_hands"),
    ],
)
def test_a_picture_that_does_not_fit_is_refused(result, kind, message):
    with pytest.raises(ValueError, match=message):
        layers(result(), kind)
