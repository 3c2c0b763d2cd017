import json

import matplotlib.pyplot as plt
import numpy as np
import pytest
from charts import layer_keyed, layers
from matplotlib.font_manager import FontEntry, fontManager
from scipy import stats
from showhand.cli import main
from showhand.plots import fonts

import showhand as sh


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def test_bars_show_observed_beside_expected_on_a_log_scale():
    table = sh.compare_distributions(sh.simulate_hands(1000, seed=1))
    ax = table.plot("bars")
    assert [tuple(bars["x2"]) for bars in layers(table, "bars", log=False)] == [
        table.proportion,
        table.probability,
    ]
    assert (ax.get_xscale(), table.plot(log=False).get_xscale()) == ("log", "linear")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "kind", ["intervals", "residuals", "rootogram", "null", "survival", "convergence"]
)
@pytest.mark.parametrize("hands", [1, 500])
def test_every_kind_of_plot_draws(kind, hands):
    run = sh.simulate_hands(hands, 7, known="As Ah", seed=1)
    ax = sh.compare_distributions(run).plot(kind, language="zh-TW")
    ax.figure.canvas.draw()
    assert ax.has_data()


def test_convergence_ends_at_the_runs_own_proportions():
    run = sh.simulate_hands(10**6, seed=1)
    assert layer_keyed(run, "convergence", "flush")["y"][-1] == run.probabilities["flush"]


def test_the_bands_of_convergence_are_binomial_quantiles():
    bands = layers(sh.simulate_hands(1000, seed=1), "convergence", only="band")
    band = max((band for band in bands if len(band["y"])), key=lambda band: band["y"][-1])
    chance = sh.exact_distribution().probabilities["high_card"]
    ends = np.round([1000 * band["y"][-1], 1000 * band["y2"][-1]])
    assert tuple(ends) == stats.binom.interval(0.95, 1000, chance)


def test_a_missing_font_gets_a_hint(monkeypatch):
    monkeypatch.setattr(fonts, "CJK_FONTS", {"any": ()})
    with pytest.warns(UserWarning, match="fonts-noto-cjk"):
        sh.exact_distribution().plot(language="ja")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("stale", [[], [FontEntry("/removed.otf", "Noto Sans CJK JP")]])
def test_fonts_are_found_whatever_matplotlib_has_cached(monkeypatch, stale):
    cached = [font for font in fontManager.ttflist if font.name.startswith("DejaVu")]
    monkeypatch.setattr(fontManager, "ttflist", stale + cached)
    monkeypatch.setattr(fonts, "_tried", set())
    fontManager._findfont_cached.cache_clear()
    sh.exact_distribution().plot(language="ja").figure.canvas.draw()
    sh.equity({"小明": "AsKs", "b": "QhQd"}, categories=True).plot().figure.canvas.draw()


def test_users_names_stay_text():
    table = sh.compare_distributions({"<b>": 30, r"$\oops$": 10}, [1, 1])
    table.plot().figure.canvas.draw()
    assert "><b></td>" not in table._repr_html_()
    assert "&lt;b&gt;" in table._repr_html_()


def test_tables_come_in_four_languages():
    exact = sh.exact_distribution()
    assert "high card        1,302,540   0.50117739" in repr(exact)
    assert "フルハウス" in exact.to_text(language="ja")
    assert exact.to_pandas(language="zh-CN").category[2] == "葫芦"


def test_the_command_prints_json_and_saves_a_plot(capsys, tmp_path):
    plot = tmp_path / "plot.png"
    assert main(["compare", "1e4", "--seed", "1", "--json", "--plot", str(plot)]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["source"]["counts"] == sh.simulate_hands(1e4, seed=1).counts
    assert plot.read_bytes().startswith(b"\x89PNG")


def test_the_command_reports_bad_input_in_a_line(capsys):
    assert main(["exact", "--known", "As As"]) == 1
    assert capsys.readouterr().err == 'showhand: known: "As" appears twice\n'
