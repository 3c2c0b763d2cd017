"""Records as people keep them. Each file is written from cards that are known."""

import io

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import stats

import showhand as sh

NORTH_FIRST = "J843.A85.AQJ84.2 KQ9.T963.97.T965 752.KJ72.K5.AQJ4 AT6.Q4.T632.K873"
OTHER_DEAL = "732.A54.AJ.KJ974 KJ84.QJT8.643.T5 QT965.7.QT987.82 A.K9632.K52.AQ63"


def read(text, **options):
    return sh.read_hands(io.StringIO(text), **options)


def names(hands):
    return [" ".join(hand) for hand in sh.card_names(hands)]


def cells(cards):
    return names(np.asarray(cards))


def poker_sheet(deals=40):
    tables = sh.deal_hands(deals, 5, players=4, seed=1)
    seats = {name: cells(tables[:, seat]) for seat, name in enumerate(["Ann", "Bob", "Cy", "Di"])}
    return tables, pd.DataFrame({"Deal": range(1, deals + 1), **seats})


def holdem_sheet(deals=300, seats=6):
    tables = np.asarray(sh.deal_hands(deals, 2, players=seats, shared=5, seed=2))
    columns = {f"p{seat + 1}": cells(tables[:, seat, :2]) for seat in range(seats)}
    streets = {"flop": slice(2, 5), "turn": slice(5, 6), "river": slice(6, 7)}
    columns |= {name: cells(tables[:, 0, places]) for name, places in streets.items()}
    return tables, pd.DataFrame(columns)


def spelled_out(hand):
    return " ".join(r + s for s, ranks in zip("shdc", hand.split("."), strict=True) for r in ranks)


def bridge_hands(*deals):
    return [spelled_out(hand) for deal in deals for hand in deal.split()]


def test_a_column_for_each_player_gives_seats_with_their_names():
    tables, sheet = poker_sheet()
    hands = read(sheet.to_csv(index=False))
    assert hands.tolist() == tables.reshape(-1, 5).tolist()
    assert hands.group.tolist() == np.arange(40).repeat(4).tolist()
    assert hands.by == ("Ann", "Bob", "Cy", "Di") * 40


def test_a_player_who_always_has_a_flush_is_named():
    tables = np.asarray(sh.deal_hands(40_000, 5, players=4, seed=3))
    tables = tables[sh.evaluate_hands(tables[:, 1], "flush")][:40]
    sheet = pd.DataFrame({name: cells(tables[:, i]) for i, name in enumerate("WXYZ")})
    for record in (read(sheet.to_csv(index=False)), sheet, pl.from_pandas(sheet)):
        audit = sh.audit_deals(record)
        assert audit.pvalue < 1e-50
        assert 'for "X", flush came 40 times' in audit.verdict


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("order", [slice(None), [6, 7, 8, 0, 1, 2, 3, 4, 5]])
def test_a_deal_of_holdem_in_each_row_gives_seats_and_a_board(header, order):
    tables, sheet = holdem_sheet()
    hands = read(sheet.iloc[:, order].to_csv(index=False, header=header))
    assert (hands.tolist(), hands.shared) == (tables.reshape(-1, 7).tolist(), 5)


def test_the_names_of_the_streets_give_the_order_of_a_board():
    tables, sheet = holdem_sheet(20, 2)
    hands = read(sheet[["river", "p1", "turn", "p2", "flop"]].to_csv(index=False))
    assert hands.tolist() == tables.reshape(-1, 7).tolist()


def test_a_row_of_totals_is_passed_over():
    hands = read("who,hand,won\nAnn,As Kd,5\nBo,2c 7h,-3\nTotal,,2")
    assert (len(hands), hands.reading[-1]) == (2, "Passed over: line 1 (header); line 4 (total).")


@pytest.mark.parametrize("style", ["{seat} card {card}", "c{card}_{seat}", "{seat}_{card}"])
def test_seats_may_have_a_column_for_each_card(style):
    tables = np.asarray(sh.deal_hands(50, 2, players=3, shared=3, seed=4))
    columns = {
        style.format(seat=name, card=card + 1): cells(tables[:, seat, card : card + 1])
        for seat, name in enumerate(["Ann", "Bob", "Cy"])
        for card in range(2)
    } | {f"flop{card + 1}": cells(tables[:, 0, 2 + card : 3 + card]) for card in range(3)}
    hands = read(pd.DataFrame(columns).to_csv(index=False))
    assert (hands.tolist(), hands.by[:3]) == (tables.reshape(-1, 5).tolist(), ("Ann", "Bob", "Cy"))


DEALT = ["As,Ks,Qh,Qd,7c,2d", "3s,4s,Jh,Td,9s,9c", "5h,6d,Ac,8h,Kd,2c"]
SEATED = [row.replace(",", " ")[at : at + 5] for row in DEALT for at in (0, 6, 12)]


@pytest.mark.parametrize(
    ("header", "first"),
    [
        ("Ann,,Bob,,Cy,", "Ann"),
        ("Ann,,Bob,,Cy,\nCard 1,Card 2,Card 1,Card 2,Card 1,Card 2", "Ann"),
        ("Ann,,Bob,,Cy,\n1,2,1,2,1,2", "Ann"),
        ("Ann,Ann,Bob,Bob,Cy,Cy", "Ann"),
        ("Ann,X,Bob,X.1,Cy,X.2", "Ann"),
        ("p1_a,p1_b,p2_a,p2_b,p3_a,p3_b", "p1"),
        ("Card 1,Card 2,Card 1,Card 2,Card 1,Card 2", None),
    ],
)
def test_a_header_may_join_single_cards_in_many_ways(header, first):
    text = "\n".join([header, *DEALT])
    for source in [io.StringIO(text)] + [pd.read_csv(io.StringIO(text))] * ("\n" not in header):
        hands = sh.read_hands(source)
        assert (names(hands), hands.by and hands.by[0]) == (SEATED, first)


@pytest.mark.parametrize("style", ["P{seat}C{card}", "card{card}_p{seat}", "seat {seat} {card}"])
def test_columns_may_stand_in_the_order_of_the_deal(style):
    header = ",".join(style.format(seat=s, card=c) for c in (1, 2) for s in (1, 2, 3))
    rows = [",".join(row.split(",")[::2] + row.split(",")[1::2]) for row in DEALT]
    assert names(read("\n".join([header, *rows]))) == SEATED


@pytest.mark.parametrize(
    "row",
    [
        "{0} {1}   {2} {3}   {4} {5}",
        "Ann,{0},{1},Bob,{2},{3},Cy,{4},{5}",
        '{{"hands": [["{0}", "{1}"], ["{2}", "{3}"], ["{4}", "{5}"]]}}',
    ],
)
def test_the_cells_alone_may_part_the_seats(row):
    assert names(read("\n".join(row.format(*cards.split(",")) for cards in DEALT))) == SEATED


@pytest.mark.parametrize(
    "header",
    ["Ann,Bob,Flop,4th street,5th street,burn", "JD,KC,Flop,Card 4,Card 5,Kitty"],
)
def test_a_street_is_no_seat_and_a_burn_card_no_street(header):
    rows = "\nAc Kh,Qh 6d,Td 4h Qd,3h,5d,2s\n9c 8h,7h 7d,Js 4s Kd,2h,Ad,3s"
    assert names(read(header + rows))[:2] == ["Ac Kh Td 4h Qd 3h 5d", "Qh 6d Td 4h Qd 3h 5d"]


@pytest.mark.parametrize("mark", ["", "-", "NA", "absent", "went home"])
def test_a_player_who_is_seldom_there_is_not_lost(mark):
    text = "Ann,Bob,Cy\nAs Ks,Qh Qd,7c 2d\n" + f"3s 4s,Jh Td,{mark}\n" * 3
    with pytest.raises(ValueError, match=r'"Cy".*columns='):
        read(text)
    if mark != "went home":
        hands = read(text, columns=["Ann", "Bob", "Cy"])
        assert hands.by == ("Ann", "Bob", "Cy", *["Ann", "Bob"] * 3)
        with pytest.raises(ValueError, match="tables differ in size"):
            sh.audit_deals(hands, of="any(aces == 2)")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Winner,Loser,Board\nAs Ks,Qh Qd,2c 3c 7d 8h Ah", '"Winner" has some cards'),
        ("Hand 1,Hand 2,Hand 3\nAs,Kd,2c\n7h,7d,9s", "transpose"),
    ],
)
def test_a_layout_in_doubt_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


def test_sessions_of_duplicate_bridge_may_have_their_own_numbers_of_tables():
    boards = np.array(sh.deal_hands(48, 13, players=4, seed=1))
    played = boards.repeat([4] * 24 + [9] * 24, axis=0)
    assert sh.audit_deals(played).tests == sh.audit_deals(boards).tests


def test_repeats_are_named_first_and_not_taken_for_sorting():
    audit = sh.audit_deals(np.tile(np.array(sh.deal_hands(30, 5, players=4, seed=1)), (4, 1, 1)))
    assert not audit.arranged
    assert "): 90 deals repeated" in audit.verdict


def test_a_frame_of_deals_is_audited_and_tallied_as_its_file_is():
    tables, sheet = holdem_sheet()
    hands = read(sheet.to_csv(index=False))
    assert sh.audit_deals(sheet).tests == sh.audit_deals(hands).tests
    pairs = (sh.card_ranks(tables[..., 0]) == sh.card_ranks(tables[..., 1])).sum(axis=0)
    assert sh.tally_hands(sheet, of="hole(distinct(rank)) == 1").counts[True] == pairs.sum()
    assert sh.tally_hands(sheet, of="hole(distinct(rank)) == 1", players=6).counts[True] == pairs[0]
    parts = sh.audit_deals(sheet.assign(night=["Mon", "Tue"] * 150), by="night").parts
    assert [(part.part, part.hands) for part in parts] == [("Mon", 900), ("Tue", 900)]


def test_seats_that_share_a_board_are_no_sample_for_a_test_of_fit():
    _, sheet = holdem_sheet(seats=9)
    with pytest.raises(ValueError, match="Give players"):
        sh.gof_test(sh.tally_hands(sheet))
    assert sh.gof_test(sh.tally_hands(sheet, players=9)).pvalue > 0.01


def test_a_seat_or_board_of_another_size_is_an_error_at_its_line():
    top = "Ann,Bob,board\nAs Ks,2c 2d,7h 8h 9h\nAd Kc,3c 4d,7s 8d Th\nQd Jc,3h 5d,6s 8c Td\n"
    with pytest.raises(ValueError, match="line 5: seat 2 has 3 cards"):
        read(top + "As Ks,2c 2d 2h,7h 8h 9h")
    with pytest.raises(ValueError, match="line 5: the board has 2 cards"):
        read(top + "As Ks,2c 2d,7h 8h")


@pytest.mark.parametrize("first", ["Ann,AKs", "Ann,A K", "Ann,Ax Ky", "Ann,10 J"])
def test_a_bad_first_hand_is_no_header(first):
    rows = "\nBob,As Kd\nCy,9s 8h\nDi,2c 7d"
    with pytest.raises(ValueError, match="line 2: "):
        read("player,hand\n" + first + rows)
    with pytest.raises(ValueError, match="line 1: "):
        read(first + rows)


@pytest.mark.parametrize(
    ("name", "values"),
    [("wait", "5s 7s 9s 4s"), ("where", "4C 4C 2C 4C"), ("who", "JD AS KC JD")],
)
def test_what_only_looks_like_a_card_is_none(name, values):
    hands = ["2h 3d", "Qs 5h", "9c Td", "8h 8d"]
    rows = [f"{value},{hand}" for value, hand in zip(values.split(), hands, strict=True)]
    assert names(read("\n".join([f"{name},dealt", *rows]))) == hands


@pytest.mark.parametrize("joint", [" + ", "+", " and ", " & ", "\N{NO-BREAK SPACE}", ", and "])
@pytest.mark.parametrize("cards", [("2c", "Kh"), ("two of clubs", "King of Hearts")])
def test_cards_may_be_joined_in_many_ways(joint, cards):
    assert names(read(f'draw;total\n"{joint.join(cards)}";12')) == ["2c Kh"]


def test_skip_bad_is_for_a_few_rows():
    good = cells(sh.deal_hands(40, seed=1))
    with pytest.warns(UserWarning, match=r"\(10\)"):
        assert len(read("\n".join(good + ["As Ks"] * 10), skip_bad=True)) == 40
    with pytest.raises(ValueError, match="11 of 51 rows are bad"):
        read("\n".join(good + ["As Ks"] * 11), skip_bad=True)


@pytest.mark.parametrize("reader", [sh.read_hands, sh.read_histories])
def test_the_history_of_another_site_is_named(reader):
    text = "Winamax Poker - CashGame - HandId: #1-2-3\nDealt to Ann [As Kd]\n"
    with pytest.raises(ValueError, match="Winamax"):
        reader(io.StringIO(text))


def with_symbols(hand):
    return " ".join(
        sign + (ranks or "-") for sign, ranks in zip("♠♥♦♣", hand.split("."), strict=True)
    )


@pytest.mark.parametrize("spell", [str, with_symbols, lambda hand: hand.replace("T", "10")])
@pytest.mark.parametrize("hand", ["AKQ.JT9.876.5432", ".AKQJT.98765.432", "AKQJT98765432..."])
def test_a_bridge_hand_may_be_written_suit_by_suit(spell, hand):
    assert names(read(spell(hand))) == [spelled_out(hand)]
    assert sh.exact_distribution(13, known=spell(hand), of="spades").counts == {hand.index("."): 1}


@pytest.mark.parametrize(
    "text",
    [
        f'[Deal "N:{NORTH_FIRST}"]',
        f'[ Deal   "N:{NORTH_FIRST.replace(" ", "  ")}" ]',
        '[Deal "S:752.KJ72.K5.AQJ4 AT6.Q4.T632.K873 J843.A85.AQJ84.2 KQ9.T963.97.T965"]',
        '[Deal "E:KQ9.T963.97.T965 - AT6.Q4.T632.K873 J843.A85.AQJ84.2"]',
        f'% PBN 2.1\n{{ or\n[Deal "N:{OTHER_DEAL}"]\n}}\n[Deal "N:{NORTH_FIRST}"]',
        f'[Event "a {{ b; c"] [Deal "N:{NORTH_FIRST}"] ; [Deal "N:{OTHER_DEAL}"]',
        f'[Board "1"]\n[Deal "N:{NORTH_FIRST}"]\n\n[Board "#"]\n[Deal "#"]',
        "qx|o1|md|3S752HKJ72DK5CAQJ4,SAT6HQ4DT632CK873,SJ843HA85DAQJ84C2,|sv|o|pc|sK|pc|s7|",
        f"board,deal\n1,N:{NORTH_FIRST}",
    ],
    ids=range(9),
)
def test_a_bridge_deal_is_read_from_north(text):
    assert names(read(text)) == bridge_hands(NORTH_FIRST)


def test_a_board_counts_once_at_however_many_tables():
    boards = [
        f'[Board "{n}"]\n[Deal "N:{deal}"]\n' for n, deal in enumerate([NORTH_FIRST, OTHER_DEAL])
    ]
    assert names(read("\n".join(boards * 6))) == bridge_hands(NORTH_FIRST, OTHER_DEAL)
    again = f'[Board "9"]\n[Deal "N:{NORTH_FIRST}"]'
    assert len(read("\n".join([*boards, again]))) == 12


def counts_of(text, **question):
    return sh.read_counts(io.StringIO(text), **question)


@pytest.mark.parametrize(
    "text",
    [
        "aces,hands\n0,66\n1,30\n2,4",
        "2\t4\n0\t66\n1\t30\nTotal\t100",
        '"","aces","Freq"\n"1","0",66\n"2","1",30\n"3","2",4',
        "0;1;2;3;4\n66;30;4;0;0",
        "0: 66 (66%)\n1: 30 (30%)\n2: 4 (4%)",
        "count,aces\n66,0\n30,1\n4,2",
        "Times,Aces\n66,0\n30,1\n4,2",
        "Count,Frequency\n0,66\n1,30\n2,4",
        "0 aces,66\n1 ace,30\n2 aces,4",
        "Aces,0,1,2\nCount,66,30,4",
    ],
    ids=range(10),
)
def test_counts_of_a_number(text):
    assert counts_of(text, of="aces").counts == {0: 66, 1: 30, 2: 4, 3: 0, 4: 0}


def test_counts_from_pandas():
    counts = pd.Series([0] * 66 + [1] * 30 + [2] * 4, name="aces").value_counts()
    for table in (counts, counts.to_frame(), counts.reset_index()):
        assert sh.read_counts(table, of="aces").values == (66, 30, 4, 0, 0)


def test_counts_of_dice_are_tested_against_the_dice():
    observed = [28, 55, 90, 101, 140, 170, 135, 118, 80, 52, 31]
    text = "sum,throws\n" + "".join(f"{i + 2},{count}\n" for i, count in enumerate(observed))
    die = sh.card_deck(range(1, 7), suits=1, replace=True)
    test = sh.gof_test(counts_of(text, of="sum(rank)", cards=2, deck=die), method="asymptotic")
    expected = np.array([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]) / 36 * sum(observed)
    assert test.pvalue == pytest.approx(stats.chisquare(observed, expected).pvalue)


def test_counts_of_patterns_events_and_names():
    patterns = counts_of("4432,5\n5-3-3-2,3\n5=4=4=0,1\ntotal,9", of="pattern(suit)", cards=13)
    assert {key: n for key, n in patterns.counts.items() if n} == {
        "4-4-3-2": 5,
        "5-3-3-2": 3,
        "5-4-4": 1,
    }
    assert counts_of("yes,34\nno,66", of="aces >= 1").counts == {False: 66, True: 34}
    rows = {"Many aces": "aces >= 2", "one": "aces == 1"}
    counts = counts_of("many aces 4\nother 66\none 30", of=rows).counts
    assert counts == {"Many aces": 4, "one": 30, "other": 66}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,66\n1,30\n5,4", 'line 3: "5" has a count, but cannot occur'),
        ("0,66\n1,30\n2+,4", r'line 3: "2\+" is no answer'),
        ("0,66\n1,30\n1,4", "line 3: .*already"),
        ("0,66\n1,30\n2 or more,4", 'line 3: "2 or more" is no answer'),
        ("0,0.66\n1,0.3\n2,0.04", "must be a whole number"),
        ("aces,percent\n0,66\n1,30\n2,4", '"percent" does not seem to hold counts'),
        ("hand,aces\n1,0\n2,1\n3,0\n4,2", '"aces" does not seem to hold counts'),
        ("1,3000\n2,400\n3,17", 'no row for "0"'),
    ],
)
def test_counts_that_do_not_fit_the_question_are_refused(text, message):
    with pytest.raises(ValueError, match=message):
        counts_of(text, of="aces")
