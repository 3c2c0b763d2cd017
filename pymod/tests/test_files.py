import json
import locale
import shutil
import subprocess

import numpy as np
import pytest
from showhand.cli import main

import showhand as sh

HANDS = [
    ["2h", "7c", "Ts", "Kd", "Ah"],
    ["3c", "3d", "9s", "Jh", "Qc"],
    ["4s", "5s", "6s", "7s", "8s"],
]
CHINESE = (
    "手牌\n紅心2、梅花7、黑桃10、方塊K、紅心A\n"
    "梅花3、方塊3、黑桃9、紅心J、梅花Q\n黑桃4 黑桃5 黑桃6 黑桃7 黑桃8"
)
JAPANESE = (
    CHINESE.replace("紅心", "ハート")
    .replace("梅花", "クラブ")
    .replace("黑桃", "スペード")
    .replace("方塊", "ダイヤ")
)


def rows(template, between, end="\n"):
    return "".join(template.format(i + 1, between.join(hand)) + end for i, hand in enumerate(HANDS))


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "file.csv").write_bytes(text.encode(encoding))
        return tmp_path / "file.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        rows("{1}", " "),
        rows("{1}", "", "\r"),
        rows("  {1}  # dealt", "\t", "\r\n").strip(),
        "\ufeffsep=;\nOur game, as of May\n\nC5;C4;C3;C2;C1;pot\n;;;\n" + rows("{1};{0}", ";"),
        "# As Ks Qs Js Ts\n// so\n#,hand\n" + rows('#{0},"{1}"', ", "),
        rows("#N/A,{1}", ","),
        "player,hand,note\n" + rows('JD,{1},"two\nlines, ""quoted"""', " "),
        '"V1" "V2" "V3" "V4" "V5"\n' + rows('"{0}" "{1}"', '" "'),
        "| deal | hand |\n" + rows("| {0} | {1} |", " "),
        rows("{0} Ann {1}", "  "),
        rows("a,b,c,d,e\n{1}", ","),
        ",0,1,2,3,4\n" + rows("{0},{1}", ","),
        "card1,card2,card3,card4,card5\n" + rows("{1}", ","),
        "| deal | hand |\n| --- | --- |\n" + rows("| {0} | {1} |", " "),
        "stack_size,ts,hand\n" + rows("{0}0,170000{0},{1}", " "),
        "player,hand\n" + rows("fan{0},{1}", " ").replace("fan1", "#fan"),
        "班級,牌1,牌2,牌3,牌4,牌5\n" + rows("3C,{1}", ","),
        "seat,deal\n" + rows("{0},{1}", " "),
        rows("{1} // 2s was burnt", " "),
        rows("Hand #{0}: {1}", " "),
        rows("JD: {1}", ", "),
        rows("hand={1}", " "),
        "```csv\n" + rows("{1}", ",") + "```",
        rows('"Shown: [{1}]",2026-01-0{0}', ", "),
        rows("Dealt to Ann [{1}] and folded", " "),
        rows('{{"id": {0}, "hand": "{1}", "note": null}}', " "),
        "[\n" + rows('{{"hand":["{1}"],"at":{{"a":[1,2]}}}},', '","') + "]",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved, text):
    assert sh.card_names(sh.read_hands(saved(text))).tolist() == HANDS


@pytest.mark.parametrize(
    ("text", "encoding"), [(CHINESE, "big5"), (CHINESE, "gbk"), (JAPANESE, "shift_jis")]
)
def test_an_encoding_is_asked_for_and_then_used(saved, text, encoding):
    with pytest.raises(ValueError, match="encoding="):
        sh.read_hands(saved(text, encoding), skip_bad=True)
    assert sh.card_names(sh.read_hands(saved(text, encoding), encoding=encoding)).tolist() == HANDS
    assert sh.card_names(sh.read_hands(saved(text, "utf-16"))).tolist() == HANDS


@pytest.mark.parametrize("place", [0, 2, 3])
@pytest.mark.parametrize("between", [" ", ",", ""])
@pytest.mark.parametrize(
    "bad",
    ["As Ks Qx Js Ts", "Xs Ks Qs Js Ts", "As As Qs Js Ts", "As Ks Qs Js", "As Ks Qs Js Ts 9s"],
)
def test_a_bad_row_is_never_dropped_silently(saved, place, between, bad):
    lines = rows("{1}", between).splitlines()
    lines.insert(place, bad.replace(" ", between))
    path = saved("\n".join(lines))
    with pytest.raises(ValueError, match=f"file.csv, line {place + 1}: "):
        sh.read_hands(path)
    with pytest.warns(UserWarning, match="skipped"):
        hands = sh.read_hands(path, skip_bad=True)
    assert (sh.card_names(hands).tolist(), len(hands.skipped)) == (HANDS, 1)


def test_a_file_longer_than_the_readers_buffer(saved):
    hands = sh.deal_hands(150_000, seed=1)
    text = "\r\n".join(map(" ".join, sh.card_names(hands)))
    assert (sh.read_hands(saved(text)) == hands).all()
    with pytest.raises(ValueError, match="line 150001"):
        sh.read_hands(saved(text + "\r\nAs"))


def test_bare_numbers_need_a_known_start(saved):
    with pytest.raises(ValueError, match="first_card"):
        sh.read_hands(saved("1,5,9,20,31"))
    assert sh.read_hands(saved("1,5,9,20,31"), first_card=1).tolist() == [[0, 4, 8, 19, 30]]
    assert sh.read_hands(saved("1 5 9 20 52")).tolist() == [[0, 4, 8, 19, 51]]
    assert sh.read_hands(saved("1 5 9 20 0")).tolist() == [[1, 5, 9, 20, 0]]


def test_pairs_of_suit_and_rank(saved):
    with pytest.raises(ValueError, match="uci"):
        sh.read_hands(saved("1,2,4,7,2,10,3,13,1,1,0"))
    path = saved("S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,CLASS\n1,2,4,7,2,10,3,13,1,1,0\n")
    assert sh.card_names(sh.read_hands(path, format="uci")).tolist() == HANDS[:1]


def test_columns_splits_and_groups(saved):
    path = saved("deal,hole,board\n7,As Ks,2c 3c\n7,Ad Kd,2d 3d\n8,As Ks,2c 3c\n")
    assert sh.read_hands(path, cards=2).group.tolist() == [0, 0, 1, 1, 2, 2]
    by_deal = sh.read_hands(path, columns=["hole"], group="deal")
    assert (by_deal.shape, by_deal.group.tolist()) == ((3, 2), [0, 0, 1])
    with pytest.raises(ValueError, match='no column is named "flop"'):
        sh.read_hands(path, columns="flop")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("%PDF-1.7", "PDF"),
        ("ARROW1\0", "Arrow"),
        ("", "no hands"),
        ("As " * 30_000, "at most 65,536 bytes"),
        (
            "Dealt to Ann [As Kd]\nDealt to Bo [2c 2d]\nBo: calls 2\nBoard [3c 4c 5c]",
            "read_histories",
        ),
        ("hand,won\nAKs,1\n99,0\nT8o,0", "name no suits"),
        ('{\n  "hands": [\n    "As Kd"\n  ]\n}', "JSON document"),
        ("hole,board\nAs Kd,\n2c 2d,3c 4c 5c\n9s 8s,", '"board" has cards in only some.*"hole"'),
        ("form,card1,card2\n4D,AS,KD\n4D,2C,2D\n4D,9S,8S", '"form" may be cards'),
        ("chips,c1,c2,c3\n20,0,5,9\n7,1,6,30\n31,2,3,4", '"chips" could hold cards'),
    ],
    ids=range(10),
)
def test_what_is_no_file_of_hands_is_named(saved, text, message):
    with pytest.raises(ValueError, match=message):
        sh.read_hands(saved(text), skip_bad=True)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("who,hand\nAnn,2c 2d\n" + rows("Bo,{1}", " "), 2),
        ("who,hand\nAnn,2c 2x\nBo,As Kd\nCy,9s 8s", 2),
        ("AsKx\nAhKh\n9s8s", 1),
        ("As Ks Qx Js Ts", 1),
        (rows("{1}.", ","), 1),
        (rows("<p>{1}</p>", " "), 1),
        ("who,hand\nAnn,?? ??\nBo,As Kd\nCy,9s 8s", 2),
        ("six of clubs, ten of harts\nace of clubs, two of clubs\nsix of clubs, ten of clubs", 1),
        (CHINESE.replace("梅花7", "梅化7"), 2),
        (rows("{1} // fine", " ") + "As Ks Qs Js Ts 9s // long", 4),
        (rows("{1} won", " ") + "As Ks Qs Js Ts 9s won", 4),
        ("c1,c2,c\n" + "As,Kd,\n" * 500 + "As,Kd,2c", 502),
        (rows("Ann: {1}", " ") + "As Ks: Qs Js Ts 9s 8s", 4),
        (rows('{{"hand": "{1}"}}', " ") + '{"hand": "As Ks Qs Js Ts"', 4),
        ("rank,suit\nnine,clubs\nnein,hearts\ntwo,spades", 3),
        ('[Board "1"]\n[Deal "N:AKQ.JT9.876.5432 - - -"]', 2),
    ],
    ids=range(16),
)
def test_a_card_is_never_lost_or_invented(saved, text, line):
    with pytest.raises(ValueError, match=f"file.csv, line {line}: "):
        sh.read_hands(saved(text))


def test_a_card_that_is_always_on_top_is_no_label(saved):
    text = "card1,card2\n" + "".join(f"As,{rank}h\n" for rank in "23456789")
    assert sh.read_hands(saved(text)).shape == (8, 2)


def test_the_result_says_how_it_was_read(saved):
    text = "Friday\n# by Ann\nseat,hole,board\n1,As Kd,2c 3c 4c\n# late\n2,9s,2c 3c 4c\n"
    with pytest.warns(UserWarning, match="skipped"):
        hands = sh.read_hands(saved(text), skip_bad=True)
    assert hands.reading == (
        'Read file.csv: 1 hand of 5 cards, from the columns "hole" and "board", '
        'and not from "seat".',
        "Passed over: line 1 (title); line 3 (header); lines 2, 5 (comment); line 6 (bad row).",
    )
    assert "line 1 (title)" in repr(sh.audit_deals(hands))


def test_json_is_read_by_its_keys(saved):
    deals = [{"hole": "A♠ K♦", "flop": ["2c", "🃓", "4c"]}, {"flop": "5d 6d 7d", "hole": "9s 8s"}]
    hands = sh.read_hands(saved("\n".join(map(json.dumps, deals))))
    assert list(map(" ".join, sh.card_names(hands))) == ["As Kd 2c 3c 4c", "9s 8s 5d 6d 7d"]


@pytest.mark.parametrize(
    "text",
    [
        "rank,suit\nace,spades\nten,hearts\n",
        "suit;rank\n♠;1\n♥;10\n",
        "n,suit,value\n1,S,14\n2,H,T\n",
        "rank1,suit1,rank2,suit2\nA,s,10,h\n",
    ],
)
def test_ranks_and_suits_in_columns_of_their_own(saved, text):
    assert sh.card_names(sh.read_hands(saved(text))).ravel().tolist() == ["As", "Th"]


def test_ranks_may_be_numbers_from_1_to_14(saved):
    text = "rank,suit\n" + "".join(f"{rank},spades\n" for rank in range(1, 15))
    assert "".join(sh.card_names(sh.read_hands(saved(text))).ravel())[::2] == "A23456789TJQKA"


def test_pandas_numbered_header_is_no_hand_of_numbers(saved):
    assert sh.read_hands(saved("0,1,2\n7,0,11\n5,6,20")).tolist() == [[7, 0, 11], [5, 6, 20]]
    assert sh.read_hands(saved("0,1,2\n0,1,3")).tolist() == [[0, 1, 2], [0, 1, 3]]


def test_bridge_deals_start_with_north_and_count_once(saved):
    suits = ["AKQJT98765432...", ".AKQJT98765432..", "..AKQJT98765432.", "...AKQJT98765432"]
    deal = f'[Deal "W:{" ".join(suits)}"]\n'
    hands = sh.read_hands(saved(f'% PBN 2.1\n[Board "1"]\n{deal}\n{deal}{deal.replace("W", "N")}'))
    assert " ".join(sh.card_names(hands[:, 0])) == "Ah Ad Ac As As Ah Ad Ac"
    assert hands.group.tolist() == [0, 0, 0, 0, 1, 1, 1, 1]
    assert "line 5 (a board that was read before)" in hands.reading[1]


def test_rows_are_joined_by_a_group_or_by_their_number(saved):
    decks = sh.shuffle_decks(3, seed=1)
    lines = [f"{row},{card}\n" for row, deck in enumerate(sh.card_names(decks)) for card in deck]
    path = saved("deck,card\n" + "".join(lines))
    assert sh.read_hands(path, group="deck").tolist() == decks.tolist()
    assert sh.read_hands(path, cards=52).tolist() == decks.tolist()
    assert sh.read_hands(path, cards=13, group="deck").group.tolist() == sorted([0, 1, 2] * 4)
    with pytest.raises(ValueError, match="only 51 of its 52"):
        sh.read_hands(saved("deck,card\n" + "".join(lines[:-1])), cards=52)
    with pytest.raises(ValueError, match="cannot be skipped"):
        sh.read_hands(saved("".join(lines).replace("As", "Ax")), cards=52, skip_bad=True)


def test_a_bad_row_still_opens_its_group(saved):
    text = "deal,hand\n1,As Ks\n,2c 3c\n2,9s 9x\n,4d 5d\n"
    with pytest.warns(UserWarning, match="line 4"):
        assert sh.read_hands(saved(text), group="deal", skip_bad=True).group.tolist() == [0, 0, 1]


def test_a_group_may_share_a_board_and_nothing_else(saved):
    text = "deal,hole,board\n1,As Ks,2c 3c 4c\n1,Ad Kd,2c 3c 4c\n"
    assert sh.audit_deals(sh.read_hands(saved(text), group="deal")).shared == 3
    with pytest.raises(ValueError, match=r"line 4: .* appears twice"):
        sh.read_hands(saved(text + "1,As Qd,2c 3c 4c"), group="deal")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_overrides_the_encoding(saved, encoding):
    assert sh.card_names(sh.read_hands(saved(CHINESE, encoding), encoding="big5")).tolist() == HANDS


def test_an_encoding_is_read_as_windows_writes_it(saved):
    path = saved("名前,手\n①髙,As Kd\n", "cp932")
    assert sh.read_hands(path, encoding="Shift_JIS", by=0).by == ("①髙",)


def test_the_command_names_its_own_flags_and_lists_skipped_rows(saved, capsys):
    assert main(["audit", str(saved("1,5,9,20,31"))]) == 1
    assert "--first-card 0 or --first-card 1" in capsys.readouterr().err
    path = saved("who,hand\n" + rows("p{0},{1}", " ") + "p1,As Kx")
    assert main(["audit", str(path), "--skip-bad", "--json", "--by", "who"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [part["part"] for part in found["parts"]] == ["p1", "p2", "p3"]
    assert found["skipped"][0].startswith('file.csv, line 5: "Kx" is not a card')
    assert main(["audit", str(path), "--columns", "by="]) == 1
    assert 'no column is named "by="' in capsys.readouterr().err


@pytest.mark.parametrize(
    "line", ["simulate 1,5", "simulate 1.000", "equity AA KK --precision 0,01"]
)
def test_the_command_takes_no_number_for_another(line, capsys):
    with pytest.raises(SystemExit):
        main(line.split())
    assert repr(line.split()[-1]) in capsys.readouterr().err


def test_commas_may_part_thousands(capsys):
    assert main(["simulate", "1,500", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["total"] == 1500


@pytest.mark.parametrize(
    "text",
    [
        "Pair,1234\nTrips,56\nhigh_card,1500\nAll,2790",
        'Results\nhand,expected,count\nhigh card,1400,"1,500"\n一對,1200,"1,234"\n'
        '3 of a kind,60,56\nTotal,,"2,790"',
        "ワンペア;1.234;44,2 %\nスリーカード;56;2,0 %\nハイカード;1.500;53,8 %\n合計;2.790;100 %",
        "one pair 1 234\nthree of a kind 56\nhigh card 1\u202f500\ntotal 2 790",
        "Pair,1,234\nTrips,56.0\nNothing,1.5e+03\nSum,2,790",
        "pair,trips,high card,total\n1234,56,1500,2790",
        "Pairs: 1,234 (44.23%)\nTrips: 56 (2.01%)\nBust: 1,500 (53.76%)\nTotal: 2,790 (100%)",
        "Pair = 44.2 % (1234)\nTrips = 2.0 % (56)\nNo pair = 53.8 % (1500)\nn = 2790",
        "Pair 1234 / 2790\nTrips 56 / 2790\nHigh card (no pair) 1500 / 2790",
        "Flush 0 0.0\nPair 1234 0.442\nTrips 56 0.020\nHigh card 1500 0.538\n---\nTotal 2790 1.000",
        "Pair,1234,2790\nTrips,56,2790\nHigh card,1500,2790",
        "Dealt 2,790 hands of 5 cards\nPair: 1234\nTrips: 56\nHigh card: 1500",
        "Total hands: 2790\nPair: 1234 hands\nTrips: 56 hands\nHigh card: 1500 hands",
    ],
)
def test_a_table_of_counts(saved, text):
    assert sh.read_counts(saved(text)).values == (0, 0, 0, 0, 0, 56, 0, 1234, 1500)


def test_a_missing_row_is_zero_only_where_that_is_believable(saved):
    text = "Pair,42\nTwo pair,5\n"
    assert sh.read_counts(saved(text + "High card,53")).values == (0, 0, 0, 0, 0, 0, 5, 42, 53)
    assert sh.read_counts(saved(text + "100 hands")).values == (0, 0, 0, 0, 0, 0, 5, 42, 53)
    with pytest.raises(ValueError, match='no row for "high card"'):
        sh.read_counts(saved(text))
    # Pairs and high cards are 92.4% of hands: 0.924^n passes 1 in 10,000 near n = 116.
    assert sh.read_counts(saved("Pair,50\nHigh card,65")).total == 115
    with pytest.raises(ValueError, match='no row for "two pair"'):
        sh.read_counts(saved("Pair,50\nHigh card,67"))
    large_hands = "Flush,10\nFull house,32\nStraight,6\nQuads,2"
    assert sh.read_counts(saved(large_hands), 15).total == 50


def test_a_royal_flush_is_a_straight_flush_unless_the_rules_part_them(saved):
    path = saved("Royal flush,1\nStraight flush,2\nTotal,3")
    assert sh.read_counts(path).values[0] == 3
    assert sh.read_counts(path, rules=sh.poker_rules(royal=True)).values[:2] == (1, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Flsuh,3\nPair,5", 'line 1: "Flsuh" is not a category'),
        ("Pair,5\nFlush,-3", "line 2: the count"),
        ("Pair,5\none pair,3", "has a count already"),
        ("Pair,5\nTotal,6", "total of 6"),
        ("Two pair,50\nTotal,1000", "total of 1,000"),
        ("Pair,5 of 9\nHigh card,4 of 10", "total is 10 here"),
        ("Pair;5;6", "column="),
        ("1,Pair,5\n2,High card,5\n3,Two pair,5", "column="),
        ("Flush 4 4\nPair 851 845\nHigh card 998 1002", "column="),
        ("Flush,4,0.2%\nTrips,56,2%\nPair,1,234,42%", "more fields"),
        ("Five of a kind,1", "cannot occur"),
    ],
)
def test_a_bad_table_of_counts_is_named(saved, text, message):
    with pytest.raises(ValueError, match=message):
        sh.read_counts(saved(text))


@pytest.mark.skipif(not shutil.which("localedef"), reason="needs glibc's localedef")
def test_numbers_are_read_alike_under_a_decimal_comma(saved, tmp_path, monkeypatch):
    source = tmp_path / "comma.txt"
    source.write_text(
        'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n'
    )
    subprocess.run(["localedef", "-c", "-i", source, tmp_path / "comma"], capture_output=True)
    if not (tmp_path / "comma/LC_NUMERIC").exists():
        pytest.skip("needs the character maps of the package locales")
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        locale.setlocale(locale.LC_NUMERIC, "comma")
        assert locale.localeconv()["decimal_point"] == ","
        counts = sh.read_counts(saved("Pair;1.23E+06\nHigh card;1,5e6\nTotal;2730000"))
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)
    assert counts.values[-2:] == (1_230_000, 1_500_000)


def test_a_numpy_integer_names_a_rank():
    assert sh.poker_rules(wild=np.int64(2)) == sh.poker_rules(wild="2")


def test_a_column_of_many_different_cards_is_read_whatever_its_name(saved):
    deck = sh.card_names(sh.shuffle_decks(1, seed=1))[0].tolist()
    text = "time,deck\n" + "".join(f"12:00,{card}\n" for card in deck)
    assert sh.card_names(sh.read_hands(saved(text), cards=52)).tolist() == [deck]
