"""Refusals of ranges, equities, policies, matches, pay tables and arguments have codes."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import showhand as sh

Values = dict[str, object]
Attempt = Callable[[], object]

LONG = "z" * 500
LONG_QUOTED = "z" * 60 + "..."
RANKS = [
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "sevens",
    "eights",
    "nines",
    "tens",
    "jacks",
    "queens",
    "kings",
    "aces",
]
START = "showhand_policy,3\n"
HEADER = "street,board,hand,situation,raise_to,call_up_to,odds\n"
# What Chinese keeps of English is the user's text and the names in code, and never these.
ENGLISH = re.compile(r"\b(the|must|not|is|has|and|or|player|column|line|Omaha)\b")


def check(attempt: Attempt, code: str, values: Values) -> tuple[str, str]:
    """Returns the message in English and in Chinese."""
    with pytest.raises((ValueError, TypeError)) as caught:
        attempt()
    error = caught.value
    assert vars(error)["code"] == code
    assert vars(error)["values"] == {name: str(value) for name, value in values.items()}
    # The message has a buffer of fixed size, and a translation has none.
    assert sh.translate(error, "en") == str(error)
    chinese = sh.translate(error, "zh-TW")
    assert re.search("[\u4e00-\u9fff]", chinese)
    assert not ENGLISH.search(re.sub(r'「.*?」|".*?"', "", chinese))
    return str(error), chinese


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        ("[0.4]AA[/0.4]", "unclear_weight", {"text": "[0.4]", "small": 0.4, "large": 40}),
        ("[140%]AA[/140%]", "bad_percentage", {"text": "[140%]"}),
        ("[40%]AA[50%]KK", "group_still_open", {"group": "[40%]", "text": "[50%]"}),
        ("AA[/40%]", "group_not_open", {"text": "[/40%]"}),
        ("[40%]AA", "group_never_closed", {"group": "[40%]"}),
        ("AA, 40:", "bare_prefix", {"text": "40:"}),
        ("99:75", "either_weight", {"text": "99:75"}),
        ("AA:2", "bad_weight", {"text": "AA:2", "least": "1e-12"}),
        (LONG, "unknown_term", {"text": LONG_QUOTED}),
        ("!AA:0.5", "weighted_exclusion", {"text": "!AA:0.5"}),
        ("AA; Weights: AA", "needs_weight", {"text": "AA"}),
        ("AA; Weights: KK:0.5", "not_listed", {"text": "KK:0.5"}),
        ("!AA, AA", "all_left_out", {"text": "AA"}),
        ("AA:0", "empty", {"text": "AA:0"}),
        ("AA," * 50_000, "too_long", {"limit": 2**17, "bytes": 150_000}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_ranges(text: str, code: str, values: Values) -> None:
    check(partial(sh.hand_range, text), f"range.{code}", values)


def duel(**options: object) -> Attempt:
    return partial(sh.equity, ["AsKs", "QhQd"], **options)


def turn(history: str, **options: object) -> Attempt:
    return partial(sh.decide, "always_call", "As Ks", history=history, **options)


def out_of_range(option: str, least: int, greatest: int, value: int) -> Values:
    return {"option": option, "least": least, "greatest": greatest, "value": value}


CALLS: list[tuple[Attempt, str, Values]] = [
    (partial(sh.hand_range, "AA", dead="As Ah Ad"), "range.all_blocked", {"text": "AA"}),
    (
        partial(sh.hand_range, "15%", rules="short_deck"),
        "range.percentage_of_stripped_deck",
        {"text": "15%"},
    ),
    (partial(sh.equity, ["AA"]), "holdem.player_count", {"most": 9, "players": 1}),
    (partial(sh.equity, ["AA", "AA", "AA"]), "equity.no_deal", {}),
    (
        partial(sh.equity, ["AsKsQs", "AA"]),
        "deal.wrong_size_for_game",
        {"place": 'player "AsKsQs"', "game": "Hold'em", "needed": 2, "cards": 3},
    ),
    (
        partial(sh.equity, ["AsKs", "AsQs"]),
        "card.twice",
        {"place": 'player "AsQs"', "card": '"As"'},
    ),
    (duel(board="2c 3c"), "equity.board_size", {"cards": 2}),
    (duel(n=10, precision=0.1), "equity.n_and_precision", {}),
    (duel(precision=0), "equity.zero_precision", {}),
    (duel(by="next_card"), "equity.no_next_card", {"cards": 0}),
    (duel(by="hand", categories=True), "equity.by_and_categories", {}),
    (duel(rules=sh.poker_rules(decks=2)), "equity.one_deck", {"game": "Hold'em", "decks": 2}),
    (
        partial(sh.equity, ["random"] * 2, game="omaha", by="hand"),
        "equity.game_by_hand",
        {"game": "Omaha"},
    ),
    (partial(sh.describe_holding, "As", "2c 3c 4c"), "holdem.hole_size", {"cards": 1}),
    (partial(sh.describe_holding, "As Ks", "2c"), "holdem.board_size", {"cards": 1}),
    (turn("", seats=1), "limit.seat_count", {"most": 9, "seats": 1}),
    (turn("check"), "limit.illegal_check", {"to_call": 50}),
    (turn("rrrr"), "limit.illegal_raise", {"bets": 4}),
    (turn("dance"), "limit.unknown_action", {"text": "dance"}),
    (turn("r/"), "limit.round_not_over", {"seats": 2, "street": "preflop", "history": "r"}),
    (turn("f"), "limit.hand_over", {"seats": 2, "history": "f"}),
    (turn("rc/"), "limit.board_size", {"seats": 2, "street": "flop", "size": 3, "cards": 0}),
    (
        partial(sh.play_match, {"Ann": lambda _: "dance", "Bo": "always_call"}, 2),
        "limit.unknown_action",
        {"place": 'player "Ann", in hand 1', "text": "dance"},
    ),
    (
        partial(sh.limit_policy, "blank", tightness=2),
        "common.out_of_range",
        out_of_range("tightness", -1, 1, 2),
    ),
    (partial(sh.limit_policy, "random", tightness=1), "policy.no_table", {"policy": "random"}),
    (partial(sh.tune_policy, seats=[2.5]), "policy.seats_not_whole", {"value": 2.5}),
    (partial(sh.tune_policy, situations="mix_30"), "policy.mix_in_situations", {"text": "mix_30"}),
    (partial(sh.paytable, pays={"flush": -1}), "paytable.bad_pay", {"row": "flush", "pay": -1}),
    (
        partial(sh.paytable, pays={"flush": 1.5}),
        "paytable.pay_not_whole",
        {"row": "flush", "pay": 1.5},
    ),
    (partial(sh.paytable, rows={"a": "nth(1, ace)"}), "paytable.ordered_row", {}),
    (partial(sh.bankroll_odds, goal=10), "game.low_goal", {"bankroll": 20, "goal": 10}),
    (
        duel(n="many"),
        "argument.is_text",
        {"option": "n", "wanted": "a number", "text": "many"},
    ),
    (
        duel(method=3),
        "argument.is_number",
        {"option": "method", "wanted": "one string", "value": 3},
    ),
    (
        duel(precision=np.ones(2)),
        "argument.is_vector",
        {"option": "precision", "wanted": "a number", "count": 2, "type": "ndarray"},
    ),
    (
        duel(categories={}),
        "argument.wrong_type",
        {"option": "categories", "wanted": "true or false", "type": "dict"},
    ),
]


@pytest.mark.parametrize(("attempt", "code", "values"), CALLS, ids=[row[1] for row in CALLS])
def test_calls(attempt: Attempt, code: str, values: Values) -> None:
    check(attempt, code, values)


def in_cell(column: int, name: str, **values: object) -> Values:
    return {"line": 3, "place": f"column {column} ({name})", **values}


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        ("hello\n", "policy.not_a_policy", {"line": 1, "format": 3}),
        ("showhand_policy,x\n", "policy.bad_version", {"line": 1, "place": "column 2 (version)"}),
        (HEADER, "policy.header_too_early", {"line": 1, "format": 3}),
        (START + "luck,1\n", "policy.unknown_setting", {"line": 2, "text": "luck"}),
        (START + "street,board\n", "policy.missing_column", {"line": 2, "name": "hand"}),
        (
            START + "street,street\n",
            "policy.column_twice",
            {"line": 2, "column": 2, "name": "street"},
        ),
        (START + HEADER, "policy.no_rows", {}),
        (
            START + HEADER + "x,*,*,*,0,0,0\n",
            "policy.unknown_street",
            in_cell(1, "street", text="x"),
        ),
        (START + HEADER + "*,x,*,*,0,0,0\n", "policy.unknown_board", in_cell(2, "board", text="x")),
        (START + HEADER + "*,*,x,*,0,0,0\n", "policy.unknown_hand", in_cell(3, "hand", text="x")),
        (
            START + HEADER + f"*,*,*,{LONG},0,0,0\n",
            "policy.unknown_situation",
            in_cell(4, "situation", text=LONG_QUOTED),
        ),
        (
            START + HEADER + f"*,*,AK{LONG},*,0,0,0\n",
            "range.unknown_term",
            in_cell(3, "hand", text="AK" + LONG_QUOTED[2:]),
        ),
        (
            START + HEADER + "*,paired|rainbow,*,*,0,0,0\n",
            "policy.mixed_kinds",
            in_cell(2, "board", first="paired", second="rainbow"),
        ),
        (
            START + HEADER + "*,*,AsKs,*,0,0,0\n",
            "policy.range_too_fine",
            in_cell(3, "hand", text="AsKs"),
        ),
        (
            START + HEADER + "*,*,*,*,x,0,0\n",
            "policy.bad_limit",
            in_cell(5, "raise_to", text="x", greatest=10**6),
        ),
    ],
    ids=lambda value: value if str(value).startswith(("policy.", "range.")) else "",
)
def test_policy_files(
    text: str, code: str, values: Values, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    name = "p" * 100 + ".csv"
    monkeypatch.chdir(tmp_path)
    Path(name).write_text(text)
    check(partial(sh.read_policy, name), code, {"file": name, **values})


def test_a_long_count_gives_its_unit_in_chinese_and_its_advice_apart() -> None:
    with pytest.raises(ValueError, match=r"about \S+ years on one thread: use method") as caught:
        sh.equity(["random"] * 6, method="exact")
    assert vars(caught.value)["code"] == "equity.too_slow"
    assert sh.translate(caught.value, "zh-TW", advice=False).endswith(" 年")


@pytest.mark.parametrize("length", [1, 5, 9, 12, 20, 49])
def test_a_table_with_many_rows_still_names_the_unknown_one(length: int) -> None:
    names = [f"{'r' * length}{i}" for i in range(31)]
    events = [f"{rank} == {count}" for count in (4, 3, 2) for rank in RANKS]
    with pytest.raises(ValueError, match="a row of this table must be") as caught:
        sh.paytable(rows=dict(zip(names, events[:31], strict=True)), pays={LONG: 1})
    message = str(caught.value)
    counted = re.search(rf' or (\d+) others, not "{re.escape(LONG_QUOTED)}"$', message)
    assert counted
    assert sum(f'"{name}"' in message for name in names) + int(counted[1]) == len(names) + 1
    assert sh.translate(caught.value, "zh-TW").endswith(f"不能是「{LONG_QUOTED}」")
