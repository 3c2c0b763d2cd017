"""R against Python."""

import inspect
import json
from pathlib import Path

import jupytext
import pytest
from nbclient import NotebookClient

import showhand as sh

ROOT = Path(__file__).parents[2]


def test_both_have_the_same_functions_and_arguments(in_r):
    in_python = {
        name: [arg.replace("executor", "cluster") for arg in inspect.signature(member).parameters]
        for name, member in vars(sh).items()
        if name in sh.__all__ and inspect.isfunction(member)
    }
    arguments = "function(name) as.list(names(formals(name)))"
    found = in_r(f"sapply(getNamespaceExports('showhand'), {arguments}, simplify = FALSE)")
    assert {name: found.get(name) for name in in_python} == in_python


@pytest.mark.parametrize("simd", ["portable", "avx2", ""])
def test_one_seed_gives_the_same_hands_on_any_path(in_r, monkeypatch, simd):
    wanted = list(sh.simulate_hands(3e6, 7, seed=2**53 - 1, skip=5).values)
    hands = (sh.deal_hands(20, rules="joker", seed=1, rng="mt19937") + 1).tolist()
    monkeypatch.setenv("SHOWHAND_SIMD", simd)
    run = "simulate_hands(3e6, 7, seed = 2^53 - 1, skip = 5, threads = t)$count"
    runs = f"lapply(c(1, 2, 7), function(t) {run})"
    dealt = "deal_hands(20, rules = 'joker', seed = 1, rng = 'mt19937')"
    assert in_r(f"list({runs}, {dealt})") == [[wanted] * 3, hands]


def test_a_comparison_prints_the_same(in_r):
    printed = in_r("capture.output(compare_distributions(simulate_hands(1000, seed = 1)))")
    assert printed == repr(sh.compare_distributions(sh.simulate_hands(1000, seed=1))).splitlines()


@pytest.mark.parametrize(
    "call",
    [
        "equity(c('AsKs', 'QQ+,AK:0.5'), board='Js 7s 2d')",
        "equity(c('AsKs', 'TT+', 'random'), n=5000, seed=1)",
        "hand_range('AKs,QQ:0.5')",
        "describe_holding('Ah Qh', 'Qs 7h 2h')",
        "flop_distribution('Ah Qh')",
        "limit_policy(tightness=0.5)",
        "play_match(c('default', 'random', 'threshold'), 900, seed=1)",
        "tune_policy(hands=400, rounds=1, seed=1)",
    ],
)
def test_holdem_prints_the_same(in_r, call):
    in_python = eval(call, vars(sh) | {"c": lambda *items: items})
    assert in_r(f"capture.output({call})") == repr(in_python).splitlines()


def test_r_passes_the_reference_cases_of_fit(in_r):
    errors = in_r(f"""
        cases <- read.table('{ROOT}/tests/data/tests_of_fit.txt', header = TRUE)
        numbers <- function(text) scan(text = text, sep = ',', quiet = TRUE)
        sapply(split(cases, seq_len(nrow(cases))), function(case) {{
          test <- suppressWarnings(
            gof_test(numbers(case$observed), numbers(case$weights), case$statistic, case$method))
          log10_p <- if (case$pvalue > 0) log10(case$pvalue) else case$log10_pvalue
          max(abs(c(test$statistic / case$value - 1, test$log_pvalue - log10_p * log(10))))
        }})""")
    assert len(errors) == 19
    assert max(errors) < 1e-8


@pytest.mark.parametrize(
    "vignette", sorted((ROOT / "vignettes").glob("*.Rmd")), ids=lambda path: path.stem
)
def test_a_vignette_gives_the_same_figures_in_both(in_r, tmp_path, vignette):
    """Each ends by gathering its main results in `figures`."""
    notebook = jupytext.read(vignette.with_suffix(".py"))
    notebook.cells[-1].source += "\nprint([float(figure) for figure in figures.values()])"
    NotebookClient(
        notebook, kernel_name="python3", resources={"metadata": {"path": tmp_path}}
    ).execute()
    in_python = json.loads(notebook.cells[-1].outputs[-1].text)
    found = in_r(f"source(knitr::purl('{vignette}', quiet = TRUE)); unname(figures)")
    assert found == pytest.approx(in_python, rel=1e-9, abs=0)
