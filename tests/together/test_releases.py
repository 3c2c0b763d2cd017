"""What was written against a release, or stored with it, keeps working."""

import json
import os
import pickle
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import showhand as sh

ROOT = Path(__file__).parents[2]
RELEASES = sorted(path for path in (ROOT / "tests/releases").iterdir() if path.is_dir())
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def output_of(*command, cwd, **variables):
    return subprocess.check_output(command, cwd=cwd, env=os.environ | variables, text=True)


def test_the_python_program(release):
    printed = output_of(sys.executable, "program.py", cwd=release)
    assert printed == (release / "program.py.txt").read_text()


def test_the_r_program(release):
    assert output_of("Rscript", "program.R", cwd=release) == (release / "program.R.txt").read_text()


def test_the_c_program_after_its_upgrade(release, tmp_path):
    library = str(ROOT / "build/c/.libs")
    flags = ["-Werror", "-I", ROOT / "src", "-L", library, "-lshowhand"]
    shutil.copy(release / "program.c", tmp_path)
    output_of("git", "apply", release / "upgrade.patch", cwd=tmp_path)
    output_of("cc", "program.c", *flags, cwd=tmp_path)
    printed = output_of("./a.out", cwd=tmp_path, LD_LIBRARY_PATH=library)
    assert printed == (release / "program.c.txt").read_text()


def assert_holds(now, then, path):
    """Later releases may add fields."""
    if isinstance(then, dict):
        for name, field in then.items():
            assert_holds(now[name], field, f"{path}.{name}")
    elif isinstance(then, list):
        for place, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{path}[{place}]")
    else:
        assert now == then, path


def migrate_places(waits):
    """The fourth place of three throws was "none", which has no mean."""
    waits |= {"cells": "places", "categories": [1, 2, 3, "none"]}
    for name in ("counts", "probabilities", "fractions"):
        waits[name]["none"] = waits[name].pop("4")
    del waits["mean"], waits["variance"]


def test_pickles_open_whole(release):
    results = pickle.loads((release / "results.pickle").read_bytes())
    plain = runpy.run_path(release / "record.py")["plain"]
    fields = json.loads((release / "fields.json").read_text())
    if "waits" in fields:
        migrate_places(fields["waits"])
    now = plain(results)
    for name, hands in results.items():
        if isinstance(hands, sh.Deals):  # these two are part of its experiment
            now[name] |= {"shared": hands.shared, "deck": plain(hands.experiment.deck)}
    assert_holds(now, fields, "results")
    for result in results.values():
        assert repr(result)
        if hasattr(result, "to_pandas"):
            assert len(result.to_pandas())
        if hasattr(result, "plot"):
            assert result.plot().has_data()
            plt.close("all")


def test_pickles_work_with_new_results(release):
    old = pickle.loads((release / "results.pickle").read_bytes())
    asked = {"cards": 7, "known": "As Ah", "dead": "2c", "seed": 1}
    whole = sh.simulate_hands(1500, **asked)
    assert old["simulated"] + sh.simulate_hands(500, skip=1000, **asked) == whole
    assert sh.gof_test(old["simulated"]).statistic == old["comparison"].test.statistic
    assert old["exact"] == sh.exact_distribution(20)
    assert sh.analyze_paytable(old["analysis"].distribution.table) == old["analysis"]
    assert sh.gof_test(old["plays"]).df == 8
    assert old["game"].draw(old["game"].hand).hand == old["game"].hand
    assert sh.read_policy(release / "policy.csv").rows == old["policy"].rows


def test_rds_files_open_whole_and_work_with_new_results(release, in_r):
    found = in_r(f"""
        old <- readRDS('{release}/results.rds')
        frames <- readRDS('{release}/frames.rds')
        printed <- lapply(old, function(result) capture.output(print(result)))
        for (name in c('simulated', 'comparison', 'test', 'audit', 'equity')) plot(old[[name]])
        kept <- function(name) as.data.frame(old[[name]])[names(frames[[name]])]
        run <- function(n, skip) simulate_hands(n, 7, 'standard', 'As Ah', '2c', 1, skip)
        list(
          heading = printed$simulated[1], silent = names(printed)[lengths(printed) == 0],
          changed = Filter(function(name) !identical(kept(name), frames[[name]]), names(frames)),
          merged = (old$simulated + run(500, 1000))$count - run(1500, 0)$count,
          statistics = c(gof_test(old$simulated)$statistic, old$comparison$test$statistic),
          df = gof_test(old$plays)$parameter, dealt = length(old$game$deal()),
          held = old$game$replace(old$game$hand)$held, rounds = old$game$summary()[['rounds']],
          hold = best_holds('As Ks Qs Js 2d', old$paytable)$cards[1],
          action = decide(old$policy, 'Ah Qh', 'Qs 7h 2h', 'rc/r')$action
        )""")
    assert found["heading"] == "Simulated: 1,000 hands of 7 cards, known As Ah, dead 2c, seed 1"
    assert (found["silent"], found["changed"], found["merged"]) == ([], [], [0] * 9)
    assert found["statistics"][0] == found["statistics"][1]
    assert (found["df"], found["dealt"], found["hold"]) == (8, 5, "As Ks Qs Js")
    rounds, action = {"0.1.0": (1, "call"), "0.2.0": (2, "fold")}[release.name]
    assert (found["held"], found["rounds"], found["action"]) == ("", rounds, action)


def test_stored_places_and_games_are_taken_as_they_are_meant_now(release, in_r):
    old = pickle.loads((release / "results.pickle").read_bytes())
    if "waits" not in old:
        pytest.skip("this release had no questions")
    die = sh.card_deck(range(1, 7), suits=1, replace=True)
    runs = [
        sh.simulate_hands(n, 3, of="first(six)", deck=die, seed=4, skip=skip)
        for n, skip in [(500, 0), (100, 500), (600, 0)]
    ]
    assert old["waits"] + runs[1] == runs[2]
    assert sh.gof_test(old["waits"]).pvalue == sh.gof_test(runs[0]).pvalue
    assert 1 - old["probability"] == 1 - sh.probability("aces >= 2", 13, given="aces >= 1")
    found = in_r(f"""
        old <- readRDS('{release}/results.rds')
        run <- simulate_hands(100, 3, of = ~ first(six), deck = old$deck, seed = 4, skip = 500)
        old$game$deal()
        list(
          merged = (old$waits + run)$count, pvalue = gof_test(old$waits)$p.value,
          rest = (1 - old$probability)$fraction, hint = old$game$hint()$expected_return,
          note = translate(old$estimate, 'zh-TW')$note
        )""")
    assert found["merged"] == list(runs[2].values)
    assert found["pvalue"] == pytest.approx(sh.gof_test(runs[0]).pvalue)
    assert found["hint"] == pytest.approx(float(old["game"].hint().expected_return))
    assert found["rest"] == "9139/14498"
    assert found["note"] == sh.translate(old["estimate"], "zh-TW").note != old["estimate"].note
