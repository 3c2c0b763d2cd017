"""Reading and auditing what a die, a coin or an urn gave."""

import itertools
from io import StringIO

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from showhand.cli import main

import showhand as sh

H, T = "heads", "tails"


def read(text, deck=None, **options):
    return sh.read_hands(StringIO(text), deck=deck or sh.die(), **options)


def by_name(audit):
    return {test.test: test for test in audit.results}


@pytest.mark.parametrize(
    ("text", "deck", "rows"),
    [
        ("3\n5\n1\n", None, [[3], [5], [1]]),
        ("3 5 1\n1 4\n", None, [[3, 5, 1], [1, 4, None]]),
        ("351\n114\n", None, [[3, 5, 1], [1, 1, 4]]),
        ("trial,roll\n1,3\n2,5\n3,1\n", None, [[3], [5], [1]]),
        ("student;d1;d2;sum\nAnn;1;2;3\nBob;2;2;4\n", None, [[1, 2], [2, 2]]),
        ("Ann: 3 4\nBob: 1 1\n", None, [[3, 4], [1, 1]]),
        ("# mine\n\n1.0,2.0\n3.0,4.0\n", None, [[1, 2], [3, 4]]),
        ("HTT\nhht\n", sh.coin(), [[H, T, T], [H, H, T]]),
        ("toss\nHeads\ntail\n", sh.coin(), [[H], [T]]),
        ("1,heads\n2,tails\n3,tails\n", sh.coin(), [[H], [T], [T]]),
        ("trial,a,b\n0,1,2\n1,4,4\n", None, [[1, 2], [4, 4]]),
        ("student,1,2\nAnn,1,2\nBob,4,4\n", None, [[1, 2], [4, 4]]),
        ("a,b\n1,NA\n2,NA\n3,6\n1,NA\n", None, [[1, None], [2, None], [3, 6], [1, None]]),
        ("d1,d2,max\n1,2,2\n4,3,4\n", None, [[1, 2], [4, 3]]),
        ("正反\n", sh.coin(), [[H, T]]),
        ("date,a,b\n2026-01-03,12,7\n2026-01-10,1,22\n", sh.urn(49), [[12, 7], [1, 22]]),
    ],
)
def test_throws_are_read_as_people_write_them(text, deck, rows):
    assert read(text, deck).tolist() == rows


@pytest.mark.parametrize(
    ("text", "deck", "code"),
    [
        ("1,3\n2,5\n3,1\n4,4\n", None, "throws.column_in_doubt"),
        ("face,count\n1,5\n2,3\n", None, "throws.has_counts"),
        ("heads 70\ntails 30\n", sh.coin(), "throws.has_counts"),
        ("side,count\nH,70\nT,30\n", sh.coin(), "throws.has_counts"),
        ("1 3\n2 5\n3 4\n4 2\n5 6\n6 4\n", None, "throws.has_counts"),
        ("1 13 0.2\n2 15 0.3\n6 9 0.1\n", None, "throws.has_counts"),
        ("1 2 3 7 4 5\n", None, "source.no_such_item"),
        ("7 8 11 6 12 5 7\n", None, "source.no_such_item"),
        ("H T T H G H T Y\n", sh.coin(), "source.no_such_item"),
        ("3 8 2 5\n4 9 2 6\n4 7 1 6\n", None, "source.no_such_item"),
        ("a,b\n1,7\n2,3\n", None, "source.no_such_item"),
        ("a,b,c\n1,,2\n2,3,4\n", None, "source.item_missing"),
        ("heds\ntails\nheads\n", sh.coin(), "throws.slip_or_header"),
        ("HTXHT\nHTTHT\n", sh.coin(), "throws.slip_or_header"),
        ("trial,toss\n1,<b>heads</b>\n2,tails\n", sh.coin(), "source.no_such_item"),
        ("0,1\n1,1\n0,0\n", sh.die([0, 1]), "throws.header_in_doubt"),
        ("1,0,0,1\n", sh.coin(), "source.no_such_item"),
        ("", None, "throws.no_items"),
    ],
)
def test_a_file_in_doubt_is_refused(text, deck, code):
    with pytest.raises(ValueError, match="open file") as refusal:
        read(text, deck)
    assert refusal.value.code == code


def test_a_line_may_be_cut_into_deals_and_a_data_frame_reads_like_a_file():
    assert read("1 2 3\n4\n", cards=2).tolist() == [[1, 2], [3, 4]]
    frame = pd.DataFrame({"student": ["Ann", "Bob"], "d1": [1, 4], "d2": [2, 4]})
    assert sh.tally_hands(frame, of="sum(value)", deck=sh.die()).mean == 5.5


def test_a_table_of_counts_is_tested_against_its_source():
    text = "face,count\n1,15\n2,7\n3,4\n4,6\n5,3\n6,9\n"
    test = sh.gof_test(sh.read_counts(StringIO(text), deck=sh.die()))
    assert test.statistic == pytest.approx(stats.chisquare([15, 7, 4, 6, 3, 9]).statistic)


def test_the_tests_of_throws_are_those_of_scipy():
    throws = np.random.default_rng(1).integers(1, 7, 600)
    tests = by_name(sh.audit_deals(throws, deck=sh.die()))
    assert tests["faces"].statistic == pytest.approx(stats.chisquare(np.bincount(throws)[1:])[0])
    repeats, law = (throws[1:] == throws[:-1]).sum(), stats.binom(599, 1 / 6)
    assert tests["runs"].pvalue == pytest.approx(2 * min(law.cdf(repeats), law.sf(repeats - 1)))
    pairs = stats.chi2_contingency(pd.crosstab(throws[:-1], throws[1:]))
    assert (tests["pairs"].statistic, tests["pairs"].pvalue) == pytest.approx(pairs[:2])


def test_a_short_longest_run_has_its_exact_tail():
    def longest(tosses):
        return max(len(list(run)) for _, run in itertools.groupby(tosses))

    share = np.mean([longest(tosses) <= 2 for tosses in itertools.product("HT", repeat=14)])
    audit = sh.audit_deals("HHTHTTHTHHTHTH", deck=sh.coin())
    assert by_name(audit)["longest_run"].pvalue == pytest.approx(2 * share)


@pytest.mark.parametrize(
    ("deck", "shape"),
    [
        (sh.coin(), (100, 1)),
        (sh.coin(0.2), (30, 5)),
        (sh.die(), (60, 1)),
        (sh.die(), (200, 2)),
        (sh.urn(49), (100, 6)),
    ],
)
def test_true_records_fail_at_most_as_often_as_the_level(deck, shape):
    audits = (sh.audit_deals(sh.deal_hands(*shape, deck=deck, seed=seed)) for seed in range(200))
    assert sum(audit.pvalue <= 0.05 for audit in audits) <= stats.binom.isf(0.001, 200, 0.05)


def made_up(generator, faces, count, repeats):
    """People repeat a face too seldom."""
    steps = np.where(generator.random(count) < repeats, 0, generator.integers(1, faces, count))
    return np.cumsum(steps) % faces + 1


@pytest.mark.parametrize(("faces", "count", "repeats"), [(2, 200, 0.35), (6, 120, 0.04)])
def test_made_up_throws_are_caught(faces, count, repeats):
    generator = np.random.default_rng(2)
    records = [made_up(generator, faces, count, repeats) for _ in range(50)]
    assert sum(sh.audit_deals(one, deck=sh.die(faces)).pvalue < 0.05 for one in records) >= 42


def test_the_student_who_made_them_up_is_named():
    generator = np.random.default_rng(3)
    rows = [*generator.integers(1, 3, (19, 200)), made_up(generator, 2, 200, 0.25)]
    audit = sh.audit_deals(np.array(rows), deck=sh.die(2), by=[*"abcdefghijklmnopqrs", "Zoe"])
    assert "Zoe" in audit.verdict


def test_dice_that_were_written_lower_first_are_not_blamed_for_it():
    throws = np.sort(np.random.default_rng(4).integers(1, 7, (300, 2)))
    audit = sh.audit_deals(throws, deck=sh.die())
    assert (list(by_name(audit)), audit.arranged) == (["faces"], True)


def test_the_command_audits_a_file_of_tosses(tmp_path, capsys):
    (tmp_path / "tosses.txt").write_text("HTHTHHTHTT" * 10)
    assert main(["audit", str(tmp_path / "tosses.txt"), "--deck", "coin()", "--check"]) == 3
    assert "Audit of 100 tosses of a coin" in capsys.readouterr().out
