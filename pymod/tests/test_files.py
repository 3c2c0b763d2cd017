import pandas as pd
import pytest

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
    [("PK\3\4", "workbook"), ("", "no hands"), ("As " * 30_000, "at most 65,536 bytes")],
    ids=range(3),
)
def test_what_is_no_file_of_hands_is_named(saved, text, message):
    with pytest.raises(ValueError, match=message):
        sh.read_hands(saved(text))


def test_a_data_frame_goes_straight_in():
    frame = pd.DataFrame(HANDS).assign(player="JD", won=[1, 2, 3], day=pd.Timestamp(2026, 1, 1))
    assert sh.tally_hands(frame) == sh.tally_hands(HANDS)


@pytest.mark.parametrize(
    "text",
    [
        "Pair,1234\nTrips,56\nhigh_card,1500",
        'Results\nhand,expected,count\nhigh card,1400,"1,500"\n一對,1200,"1,234"\n'
        '3 of a kind,60,56\nTotal,,"2,790"',
        "ワンペア;1.234;44,2 %\nスリーカード;56;2,0 %\nハイカード;1.500;53,8 %",
        "one pair 1 234\nthree of a kind 56\nhigh card 1\u202f500",
        "Pair,1,234\nTrips,56.0\nNothing,1.5e+03",
        "pair,trips,high card\n1234,56,1500",
    ],
)
def test_a_table_of_counts(saved, text):
    assert sh.read_counts(saved(text)).values == (0, 0, 0, 0, 0, 56, 0, 1234, 1500)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Flsuh,3\nPair,5", 'line 1: "Flsuh" is not a category'),
        ("Pair,5\nFlush,-3", "line 2: the count"),
        ("Pair,5\none pair,3", "has a count already"),
        ("Pair,5\nTotal,6", "total of 6"),
        ("Pair;5;6", "column="),
        ("Royal,1", "option royal"),
    ],
)
def test_a_bad_table_of_counts_is_named(saved, text, message):
    with pytest.raises(ValueError, match=message):
        sh.read_counts(saved(text))
