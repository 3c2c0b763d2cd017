"""What a student can reach is worded in Chinese throughout, and in English as it was made."""

import pickle
import random
import re
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import showhand as sh

DICE = sh.card_deck(ranks=range(1, 7), suits=1, replace=True)
QUESTIONS = [
    ("aces >= 1", {}),
    ("aces == 4", {}),
    ("count(red and face) == 2 and has('2c')", {"known": "As", "dead": "Td"}),
    ("count(rank in (2, 5, 9) and not club) == 1", {"given": "hearts == 2"}),
    ("pattern(suit) == '4-3-3-3'", {"cards": 13}),
    ("hearts > spades", {"cards": 13}),
    ("category >= flush", {}),
    ("first(ace) <= 3", {}),
    ("any(aces == 2)", {"cards": 2, "players": 3}),
    ("board(hearts) >= 2 and hole(aces) == 1", {"cards": 2, "shared": 3, "players": 2}),
    ("pattern(rank) == '2-2'", {"cards": 4, "deck": DICE}),
    ("count(rank > 10) == 1 and jokers == 1", {"rules": "joker"}),
    ("points(A=4, K=3, Q=2, J=1) + sum(rank) > 60", {}),
]


def failure_of(work: Callable[[], object]) -> ValueError:
    with pytest.raises(ValueError) as caught:  # noqa: PT011
        work()
    return caught.value


def assert_chinese(text: str, *typed: str) -> None:
    """Outside what the user typed, no two English words stand together."""
    for own in typed:
        text = text.replace(own, "")
    assert re.search("[一-鿿]", text)
    assert not re.search(r"[a-z]{3,} [a-z]{3,}|[\x02\x03\x1f]", re.sub("「.*?」", "", text)), text


def numbers_in(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:[.,]\d+)*", text))


def test_an_error_names_its_line_and_survives_pickling(tmp_path: Path) -> None:
    path = tmp_path / "hands.csv"
    path.write_text("As Kd Qc 2h 3h\n" * 12 + "As Kd Qc 2h\n")
    error = pickle.loads(pickle.dumps(failure_of(lambda: sh.read_hands(path))))
    assert str(error) == "hands.csv, line 13: this row has 4 cards, but the others have 5"
    assert error.code == "file.row_size"
    assert error.values == {"file": "hands.csv", "line": "13", "cards": "4", "usual": "5"}
    assert (
        sh.translate(error, "zh-TW") == "hands.csv，第 13 行：這一行有 4 張牌，但其他各行都是 5 張"
    )


def test_a_slip_in_a_question_names_its_character() -> None:
    error = failure_of(lambda: sh.probability("aces >= 1 and harts > 0"))
    assert (error.code, error.values["character"]) == ("question.misspelt", "15")


def test_advice_about_arguments_can_be_left_out(tmp_path: Path) -> None:
    path = tmp_path / "hands.csv"
    path.write_text("黑桃A 紅心K\n", "big5")
    error = failure_of(lambda: sh.read_hands(path))
    assert error.code == "file.not_utf8"
    for language in ("en", "zh-TW"):
        assert "encoding=" in sh.translate(error, language)
        assert "encoding=" not in sh.translate(error, language, advice=False)


def test_every_slip_in_a_question_has_a_code() -> None:
    chance, errors = random.Random(1), []
    for _ in range(1500):
        question, deal = chance.choice(QUESTIONS)
        at = chance.randrange(len(question))
        slip = chance.choice([*"()',=^~/:黑x ", "", "1.5", "=>", "99", "//0", "rank", "flush"])
        typed = question[:at] + slip + question[at + chance.randrange(6) :]
        try:
            sh.simulate_hands(1, of=typed, seed=1, threads=1, **deal)
        except ValueError as error:
            errors.append(error)
    assert len({error.code for error in errors}) >= 25
    for error in errors:
        assert error.code, error
        assert sh.translate(error, "en") == str(error)


def test_every_slip_in_a_file_has_a_code(tmp_path: Path) -> None:
    chance, errors, path = random.Random(1), [], tmp_path / "hands.csv"
    samples = sorted((Path(__file__).resolve().parents[2] / "tests/fuzz/seeds/files").iterdir())
    for sample in samples * 40:
        data = sample.read_bytes()
        at, slip = chance.randrange(len(data)), chance.choice([b"", b",", b"\n", b"As", b"\xa4"])
        path.write_bytes(data[:at] + slip + data[at + chance.randrange(5) :])
        try:
            sh.read_hands(path)
        except ValueError as error:
            errors.append(error)
    assert len({error.code for error in errors}) >= 10
    for error in errors:
        assert error.code, error
        assert_chinese(sh.translate(error, "zh-TW", advice=False))


@pytest.mark.parametrize(
    ("work", "chinese"),
    [
        (
            lambda: sh.draw_game(seed=-1),
            "亂數種子必須是 0 到 9,007,199,254,740,991 的整數，不能是 -1",
        ),
        (
            lambda: sh.probability("aces > 0", 13, players=5),
            "全桌還需要 65 張牌，但整副牌只剩 52 張",
        ),
        (lambda: sh.probability("aces > 0", players=0), "玩家人數必須是 1 到"),
        (lambda: sh.classify_hands("As Kd Qc 2h 1x"), "「黑桃A」"),
        (lambda: sh.draw_game(seed=1, bankroll=1), "本金 1 分不夠付"),
    ],
)
def test_errors_of_seeds_tables_cards_and_the_game(
    work: Callable[[], object], chinese: str
) -> None:
    assert chinese in sh.translate(failure_of(work), "zh-TW")


def test_another_packages_error_stays_as_it_is() -> None:
    assert sh.translate(KeyError(3), "zh-TW") == "3"
    with pytest.raises(TypeError, match="x must be a result"):
        sh.translate("text", "zh-TW")
    with pytest.raises(ValueError, match="language must be"):
        sh.translate(KeyError(3), "fr")


def explanations() -> list[tuple[sh.Explanation, list[str]]]:
    """Each with what was typed."""
    rules = sh.poker_rules(royal=True)
    found = [(sh.explain_count(name, rules=rules), []) for name in list(sh.category_labels())[-9:]]
    found += [(sh.explain_hand(hand), []) for hand in sh.deal_hands(30, seed=1)]
    for question, deal in QUESTIONS:
        found.append((sh.explain_probability(question, **deal), [question, deal.get("given", "")]))
    return found


def test_reasoning_is_chinese_throughout_with_the_same_figures() -> None:
    for english, typed in explanations():
        chinese = sh.translate(english, "zh-TW")
        assert_chinese(chinese.text, *typed)
        assert numbers_in(english.text) <= numbers_in(chinese.text)
        assert sh.translate(chinese, "en") == english


def test_html_is_well_formed_and_typeset() -> None:
    for english, _ in explanations():
        for explanation in (english, sh.translate(english, "zh-TW")):
            page = ElementTree.fromstring(f"<body>{explanation.html}</body>")
            assert {block.tag for block in page} <= {"p", "div", "ul", "table"}
            assert not re.search(r"[*^_\\]|C\(|\de-", "".join(page.itertext()).split("\n", 2)[2])
    assert "10♦ J♠" in sh.explain_hand("Td Js 2c 3c 4c").html
    assert "<code>aces &#60; 1</code>" in sh.explain_probability("aces < 1").html


def test_high_cards_are_not_counted_as_a_remainder() -> None:
    text = sh.explain_count("high_card").text
    assert "inclusion and exclusion" in text
    assert "remainder" not in text


def test_a_description_and_a_note() -> None:
    assert sh.describe_hand("9s 9h 9d 4c 4h", language="zh-TW") == "福祿，三張 9 配兩張 4"
    assert_chinese(sh.translate(sh.probability("nth(1, ace)"), "zh-TW").note)


@pytest.mark.parametrize(
    "deals",
    [
        lambda: sh.deal_hands(300, seed=1),
        lambda: np.sort(sh.deal_hands(300, 20, seed=1)).reshape(-1, 5),
        lambda: np.tile(np.arange(5), (50_000, 1)),
        lambda: np.tile(np.arange(52), (2000, 1)),
        lambda: sh.shuffle_decks(300, "riffle", seed=1),
    ],
)
def test_an_audit_is_chinese_throughout(deals: Callable[[], object]) -> None:
    english = sh.audit_deals(deals(), threads=1)
    chinese = sh.translate(english, "zh-TW", advice=False)
    findings = [test.finding for test in chinese.results if test.finding]
    for text in [chinese.verdict, *chinese.notes, *findings, *(t.label for t in chinese.results)]:
        assert_chinese(text)
        assert not re.search("[a-z]=", text)
    assert numbers_in(english.verdict) <= numbers_in(chinese.verdict)
    assert not any(re.search("[a-z]{3}", cell.label) for cell in chinese.cells)
    back = sh.translate(pickle.loads(pickle.dumps(chinese)), "en")
    assert (back.verdict, back.notes, back.cells) == (english.verdict, english.notes, english.cells)


def test_an_audit_says_in_chinese_how_its_file_was_read(tmp_path: Path) -> None:
    path = tmp_path / "game.csv"
    path.write_text("player,hand\nAnn,As Kd Qc 2h 3h\nBo,2s 3s 4s 9d Td\n")
    assert sh.translate(sh.audit_deals(sh.read_hands(path)), "zh-TW").reading == (
        "已讀取 game.csv：共 2 手，每手 5 張，取自欄位「hand」，沒有採用「player」。",
        "略過：第 1 行（欄位名稱）。",
    )
