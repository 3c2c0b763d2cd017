import csv
import pickle
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data"
HEAD = "showhand_policy,1\nstreet,board,hand,situation,raise_to,call_up_to,odds,note\n"
with (DATA / "situations.csv").open(encoding="utf-8") as file:
    SITUATIONS = list(csv.DictReader(file))


@pytest.fixture
def policy(tmp_path):
    def read(rows, head=HEAD, saved_in="utf-8", **options):
        (tmp_path / "policy.csv").write_text(head + rows, encoding=saved_in)
        return sh.read_policy(tmp_path / "policy.csv", **options)

    return read


def test_the_flop_has_exactly_the_listed_situations():
    keys = [situation.key for situation in sh.limit_situations() if situation.street == "flop"]
    assert sorted(keys) == sorted(case["key"] for case in SITUATIONS)
    assert (
        len({situation.name for situation in sh.limit_situations() if situation.street == "flop"})
        == 55
    )


@pytest.mark.parametrize("case", SITUATIONS, ids=lambda case: case["history"])
def test_each_situation_comes_from_real_betting(policy, case):
    table = policy(f"flop,*,*,{case['key']},0,0,0\n*,*,*,*,0,0,0")
    decision = sh.decide(table, "As Kd", "9h 7c 2d", case["history"], seats=int(case["seats"]))
    assert (decision.situation_key, decision.row) == (case["key"], 0)


@pytest.mark.parametrize(
    ("seats", "history", "cards", "situation"),
    [
        (2, "", 0, "two_players small_blind unopened"),
        (2, "c", 0, "two_players big_blind limped"),
        (9, "", 0, "four_plus_players early unopened"),
        (6, "frr", 0, "four_plus_players button three_bets"),
        (2, "rc/cc/", 4, "two_players no_raise unmarked"),
        (2, "rc/rc/", 4, "two_players we_led unmarked"),
        (2, "rc/rc/c", 4, "two_players they_led one_check"),
        (2, "rc/rrc/c", 4, "two_players we_2bet one_check"),
        (2, "rc/cc/crc/cr", 5, "two_players they_led continuation_bet"),
        (3, "rcc/crcc/c", 4, "three_players we_led one_check"),
        (3, "rcc/c", 3, "three_players they_2bet unmarked"),  # the raiser has not checked
        (3, "rcc/ccrr", 3, "three_players they_2bet unmarked"),  # the bet has been raised
    ],
)
def test_other_situations(seats, history, cards, situation):
    board = ["9h", "7c", "2d", "3s", "4s"][:cards]
    assert sh.decide("default", "As Kd", board, history, seats=seats).situation == situation


@pytest.mark.parametrize(
    ("numbers", "history", "action"),
    [
        ("100,0,0", "", "bet"),
        ("99,0,0", "", "check"),
        ("200,0,0", "r", "raise"),
        ("199,100,0", "r", "call"),
        ("900,400,0", "rrrr", "call"),
        ("0,99,0", "r", "fold"),
        ("0,0,7", "r", "call"),  # 700 to 100
        ("0,0,8", "r", "fold"),
        ("0,100,4", "rr", "call"),  # 900 to 200
        ("0,100,5", "rr", "fold"),
        ("0,0,1", "rr", "fold"),  # two bets beyond
        ("0,0,200", "rr", "call"),
        ("0,0,200", "rrr", "fold"),
    ],
)
def test_each_branch_of_the_three_numbers(policy, numbers, history, action):
    table = policy(f"*,*,*,*,{numbers}")
    assert sh.decide(table, "As Kd", "9h 7c 2d", "rcc/" + history, seats=3).action == action


def test_the_first_row_that_applies_decides(policy):
    table = policy(
        'preflop,,"TT+, AK",,400,0,0\n'
        "flop|turn,paired | trips A_high,top_pair|trips weak_kicker,2主,0,0,0\n"
        "postflop,two_tone,flush_draw,*,0,0,0\n"
        "*,*,*,*,0,0,0"
    )
    cases = [
        ("Ts Td", "", ""),
        ("Ah 2h", "As 7h 7c", "rc/c"),
        ("Ah 2h", "As 7h 8h", "rc/c"),
        ("9s 9d", "", ""),
    ]
    assert [sh.decide(table, *case).row for case in cases] == [0, 1, 2, 3]


def test_idle_rows_and_gaps_are_reported(policy):
    rows = (
        "preflop,*,*,*,0,0,0\npreflop,*,AA,*,0,0,0\nriver,*,flush_draw,*,0,0,0\n"
        "*,dry,straight,*,0,0,0\nflop|river,*,*,*,0,0,0\nturn,*,*,two_players|three_players,0,0,0"
    )
    with pytest.warns(UserWarning, match="never apply, on line 4, 5, 6. .* does not cover"):
        table = policy(rows)
    assert table.idle_lines == (4, 5, 6)
    assert all(gap.startswith("turn, four_plus_players") for gap in table.gaps)
    assert sh.decide(table, "As Ad", "Ah Ac 2d 3d", "cccc/cccc/r", seats=4).action == "fold"


def test_no_class_that_cards_make_is_called_idle(policy):
    rows = set()
    for count, history in [(3, "cc/"), (4, "cc/cc/"), (5, "cc/cc/cc/")]:
        for cards in sh.deal_hands(400, 2 + count, rules=sh.poker_rules(lowest_rank="7"), seed=1):
            seen = sh.decide("always_call", cards[:2], cards[2:], history)
            rows.add(f"{seen.street},{seen.board_class},{seen.hand_class},*,0,0,0\n")
    assert policy("".join(rows) + "*,*,*,*,0,0,0").idle_lines == ()


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("flip,*,*,*,0,0,0", r'line 3: column 1 \(street\): "flip"'),
        ("*,*,*,*,0,0,0\nflop,*,top_pear,*,0,0,0", r'line 4: column 3 \(hand\): "top_pear"'),
        ("flop,paired|dry,*,*,0,0,0", "column 2 .* different kinds"),
        ("preflop,*,AsKs,*,0,0,0", "no single suits"),
        ("flop,*,*,２主チ,0,0,0", r"column 4 \(situation\)"),
        ("flop,*,*,*,0,-100,0", r'column 6 \(call_up_to\): "-100"'),
        ("flop,*,*,*,0,0", r"column 7 \(odds\)"),
        ("", "no rows"),
    ],
)
def test_a_malformed_file_gives_its_line_and_column(policy, rows, words):
    with pytest.raises(ValueError, match=words):
        policy(rows)


def test_the_lines_before_the_header(policy):
    assert policy("*,*,*,*,0,0,0", HEAD.replace("street", "My table, at last\nstreet")).rows
    with pytest.raises(ValueError, match=r'line 2: column 1: .* not "tihgtness"'):
        policy("*,*,*,*,0,0,0", HEAD.replace("street", "tihgtness,0.5\nstreet"))
    with pytest.raises(ValueError, match="format 4 needs a later showhand"):
        policy("*,*,*,*,0,0,0", HEAD.replace("1", "4"))


def test_a_file_as_a_spreadsheet_saves_it(policy, tmp_path):
    head = "showhand_policy;1;;\r\nTightness;0,5;;\r\n"
    head += ";Note;Street;Board;Hand;Situation;Raise to;Call up to;Odds\r\n"
    rows = '1;"=1+1; ""主""";flop;;;４主チ;100,0;0;0\r\n2;;*;*;*;*;0;1.000;0\r\n;;;;\r\n'
    table = policy(rows, head, "cp932", encoding="shift_jis")
    assert (table.tightness, table.rows[0].note, table.rows[1].call_up_to) == (
        0.5,
        '=1+1; "主"',
        1000,
    )
    sh.write_policy(table, tmp_path / "again.csv")
    assert "\"'=1+1" in (tmp_path / "again.csv").read_text(encoding="utf-8-sig")
    assert sh.read_policy(tmp_path / "again.csv") == table == pickle.loads(pickle.dumps(table))


@pytest.mark.parametrize("field", ["rows", "tightness", "aggression", "source"])
def test_an_edit_that_would_be_ignored_is_refused(field, tmp_path):
    other = sh.limit_policy("always_call", tightness=0.5, aggression=1 / 3)
    edited = replace(sh.limit_policy(), **{field: getattr(other, field)})
    for use in (
        lambda: sh.decide(edited, "As Ad"),
        lambda: sh.play_match([edited, "default"], 10),
        lambda: sh.tune_policy(edited),
        lambda: sh.write_policy(edited, tmp_path / "policy.csv"),
    ):
        with pytest.raises(ValueError, match="was edited"):
            use()
    assert sh.decide(replace(other, name="mine"), "As Ad") == sh.decide(other, "As Ad")


def test_a_decision_reports_the_pot_and_the_rows_numbers(policy):
    found = sh.decide(policy("*,*,*,*,100,200,3"), "As Kd", "9h 7c 2d", "rcc/rr", seats=3)
    assert (found.seat, found.pot, found.to_call, found.pot_odds) == (2, 900, 200, 4.5)
    assert found.numbers == (100, 200, 3)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    sh.write_policy("default", tmp_path / "policy.csv")
    with (
        mock.patch("os.fsync", side_effect=OSError("disk full")),
        pytest.raises(OSError, match="disk full"),
    ):
        sh.write_policy("blank", tmp_path / "policy.csv")
    assert [sh.read_policy(path) for path in tmp_path.iterdir()] == [sh.limit_policy()]


def test_a_character_shifts_its_share_of_hands_by_a_bet(policy):
    table = policy("*,*,*,*,100,100,0")
    hands = sh.hand_range("random").hands[::3]
    for trait, action in [("tightness", "fold"), ("aggression", "raise")]:
        character = sh.limit_policy(table, **{trait: 0.3})
        actions = [sh.decide(character, hand).action for hand in hands]
        assert actions.count(action) / len(hands) == pytest.approx(0.3, abs=0.05)
    loose = sh.limit_policy(policy("*,*,*,*,0,0,0"), tightness=-0.3)
    calls = [sh.decide(loose, hand).action == "call" for hand in hands]
    assert sum(calls) / len(hands) == pytest.approx(0.3, abs=0.05)
    with pytest.raises(ValueError, match="from -1 to 1"):
        sh.limit_policy(tightness=2)


@pytest.mark.parametrize(
    ("history", "words"),
    [
        ("rf", "hand is over"),
        ("rrrr", "raise is illegal"),
        ("check", "check is illegal"),
        ("r/c", "not over"),
        ("limp", "no action"),
        ("rc", "must have 3 cards"),
    ],
)
def test_an_impossible_history(history, words):
    with pytest.raises(ValueError, match=words):
        sh.decide("default", "As Ad", history=history)


def test_a_range_with_two_meanings_keeps_that_of_the_format_that_took_it(policy, tmp_path):
    rows = "preflop,*,76s+,*,400,400,0\n*,*,*,*,0,0,0"
    with pytest.raises(ValueError, match=r"line 3: column 3 .* 76s-AKs"):
        policy(rows, HEAD.replace("1", "3"))
    stored = policy(rows, HEAD.replace("1", "2"))
    assert [sh.decide(stored, hole).action for hole in ("7s 6s", "8s 7s")] == ["raise", "fold"]
    sh.write_policy(sh.balance_policy(stored, hands=200, seed=1), tmp_path / "balanced.csv")
    assert sh.read_policy(tmp_path / "balanced.csv").rows[0].hand == "76s+"
