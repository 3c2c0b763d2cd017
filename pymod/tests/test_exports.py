"""Hand histories as sites and converters really write them."""

import io
import json
import random
from pathlib import Path

import pytest
from sites import all_in, as_csv, log, logged, read

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data/histories"
HOLDEM, OMAHA, BOARD = ["As Ah", "Ks Kh"], ["As Ah Qd Jd", "Ks Kh 8c 7c"], "2c 7d 9s Jc 3h"
WON = {"Ann": 200}


def rows(table, names):
    return list(zip(*(table[name].tolist() for name in names.split()), strict=True))


@pytest.mark.parametrize(
    ("heading", "game"),
    [
        ("Poker Hand #OM1: PLO ($1/$2)", "omaha"),
        ("PokerStars Home Game Hand #1: {Five Card Club} Omaha Pot Limit ($1/$2)", "omaha"),
        ("PokerStars Home Game Hand #1: {Omaha Hi/Lo (3/4)} Hold'em No Limit ($1/$2)", "holdem"),
        ("Poker Hand #TM1: Tournament #5, Omaholic Showtime Hold'em No Limit ($1/$2)", None),
        ("Poker Hand #TM1: Tournament #5, PLO Fans $5 Hold'em No Limit - Level2 (1/2)", "holdem"),
        ("PokerStars Home Game Hand #1: {Hold'em Club} Razz Limit ($1/$2)", None),
        ("Poker Hand #OM1: PLO-6 ($1/$2)", None),
        ("PokerStars Hand #1: 6 Card Omaha Pot Limit ($1/$2)", None),
        ("PokerStars Hand #1: Courchevel Hi/Lo Pot Limit ($1/$2)", None),
    ],
)
def test_the_game_is_not_taken_from_a_name(heading, game):
    text = all_in(OMAHA if game == "omaha" else HOLDEM, BOARD, WON, heading=heading)
    if game is None:
        with pytest.raises(ValueError, match="other games, left out: 1"):
            read(text)
    else:
        assert rows(read(text).hands, "game big_blind") == [(game, 2)]


@pytest.mark.parametrize("has_flop_line", [True, False])
def test_all_in_or_fold_omaha_starts_with_the_flop(has_flop_line):
    text = all_in(OMAHA, BOARD, WON, heading="Poker Hand #AF1: Omaha No Limit ($1/$2)")
    text = text if has_flop_line else text.replace("*** FLOP *** [2c 7d 9s]", "")
    equity = sh.equity(OMAHA, board="2c 7d 9s", game="omaha").equity[0]
    assert sh.all_in_luck(read(text)).all_ins["equity"][0] == pytest.approx(equity)


@pytest.mark.parametrize("won", [195, 194])
def test_tax_may_come_out_of_the_pot_or_not(won):
    text = all_in(HOLDEM, BOARD, {"Ann": won}, rake=4, fees=" | Jackpot $1 | Tax $1")
    assert read(text).hands["rake"].tolist() == [200 - won]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Bo: raises to $100", "Bo: Bet & Muck $100"),
        ("Bo: raises to $100", "Bo: Bet & Muck $60 to $100"),
        ("Bo: shows [Ks Kh]", "Bo: Bet & Muck folds"),
        ("Total pot $200", f"Board: [{BOARD}]\nTotal pot: $200"),
        ("Bo: raises to $100", "Bo: posts an ante of 5\nBo: raises to 95"),
    ],
)
def test_other_words_for_the_same_money(old, new):
    text = all_in(HOLDEM, BOARD, WON).replace(old, new)
    if "ante" in new:
        text = text.replace("Ann: raises to $100", "Ann: posts ante 5\nAnn: raises to 95")
    assert sorted(rows(read(text).players, "name put_in won")) == [
        ("Ann", 100, 200),
        ("Bo", 100, 0),
    ]


@pytest.mark.parametrize(
    ("old", "new", "hands"),
    [
        ("'Vega'", "'Altair'", 2),
        ("PokerStars Hand", "Poker Hand", 2),
        ("10:00:00", "10:07:13", 2),
        ("As Ah", "Ad Ac", 2),
        ("10:00:00", "15:30:00", 1),
        ("Dealt to Ann [As Ah]", "Dealt to Bo [Ks Kh]", 1),
    ],
)
def test_one_id_is_one_hand_only_if_all_else_agrees(old, new, hands):
    text = all_in(HOLDEM, BOARD, WON)
    assert len(read(text, text.replace(old, new), text.replace(old, new))) == hands


@pytest.mark.parametrize(
    "date", ["2025/02/31 10:00:00", "2025/02/29 10:00:00", "2025/13/01 1:00:00", "2025/1/1 9:61:00"]
)
def test_a_date_that_does_not_exist_is_refused(date):
    with pytest.raises(ValueError, match="line 1: there is no such date"):
        read(all_in(HOLDEM, BOARD, WON, date=date))


def bovada(number, stack, posts):
    return f"""Bovada Hand #{number} TBL#1 HOLDEM No Limit - 2025-03-01 10:0{number}:00
Seat 1: Dealer ($50 in chips)
Seat 2: Big Blind [ME] (${stack} in chips)
{posts}
*** HOLE CARDS ***
Dealer : Card dealt to a spot [Kd Kc]
Big Blind [ME] : Card dealt to a spot [As Qs]
Dealer : Raises $20 to $20
Big Blind [ME] : {"Folds" if stack > 1 else "Showdown"}
*** FLOP *** [8s 9s 2c]
*** TURN *** [8s 9s 2c] [Td]
*** RIVER *** [8s 9s 2c Td] [4h]
Dealer : Hand result ${2 * min(stack, 0.25)}
*** SUMMARY ***
"""


def test_a_blind_that_is_all_in_is_a_blind():
    posts = "Dealer : Small Blind $0.10\nBig Blind [ME] : {}"
    text = bovada(1, 9, posts.format("Big Blind $0.25")) + bovada(
        2, 0.15, posts.format("All-in $0.15")
    )
    histories = read(text)
    assert histories.hands["big_blind"].tolist() == [0.25, 0.25]
    assert rows(histories.players, "position put_in")[2:] == [("BB", 0.15), ("BTN", 0.15)]
    assert sh.all_in_luck(histories).all_ins["put_in"].tolist() == [0.15 / 0.25]


def test_phh_may_have_any_space_between_words():
    text = (
        "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nstarting_stacks = [9, 9]\n"
        "actions = ['d dh p1 AsKs', 'd dh p2 7h2c', 'p2 cbr 9', 'p1 cc', 'd db 2s3s4s', 'd db 9d', "
        "'d db Jc', 'p1 sm AsKs']"
    )
    assert repr(read(text.replace(" ", "  ")).players) == repr(read(text).players)


BLINDS = ["{a} posts a small blind of 1", "{b} posts a big blind of 2"]
WALK = [*BLINDS, "{a} folds", "Uncalled bet of 1 returned to {b}", "{b} collected 2 from pot"]
SHOWS = ["{a} shows a A♠.", "{b} shows a K♦, K♣.", "{a} shows a A♥."]
RUN_OUT = ["Turn: 2♣, 7♦, 9♥ [J♠]", "River: 2♣, 7♦, 9♥, J♠ [3♦]"]
SHOVE = [*BLINDS, "{a} raises to 100", "{b} calls 100", *SHOWS, "Flop: [2♣, 7♦, 9♥]", *RUN_OUT]
SHOVE += ["{a} collected 200 from pot"]
BOMB = ["{b} posts a bet of 5 (bomb pot bet)", "{a} calls 5 (bomb pot bet)", "Flop: [2♣, 7♦, 9♥]"]
CALLED = ["{b} bets 95 and go all in", "{a} calls 95 and go all in", *SHOWS]
LINES = log(
    logged(1, "Ann @ a1", "Bo @ b1", "A♠, A♥", SHOVE),
    logged(2, "Annie @ a1", "Bo @ b1", "7♠, 2♥", WALK),
    ['The player "Annie @ a2" changed the ID from a1 to a2 because authenticated login.'],
    logged(3, "Anne @ a2", "Bo @ b2", "8♠, 3♥", WALK),
)


def test_a_player_is_followed_by_id():
    histories = read(as_csv(LINES[::-1]))
    assert rows(histories.players, "name cards")[1::2] == [
        ("Anne", "As Ah"),
        ("Anne", "7s 2h"),
        ("Anne", "8s 3h"),
    ]
    assert histories.players["name"][::2].tolist() == ["Bo @ b1", "Bo @ b1", "Bo @ b2"]
    with pytest.raises(ValueError, match='add the id, as in "Bo @ b1"'):
        sh.all_in_luck(histories, "Bo")
    for name in ("Annie", "Ann @ a1"):
        assert len(sh.hole_cards(read(as_csv(LINES), hero=name), name)) == 3


@pytest.mark.parametrize(
    "text",
    [
        as_csv(LINES),
        as_csv(random.Random(1).sample(LINES, len(LINES))),
        as_csv(LINES[:9:-1] + LINES[14::-1]),
        as_csv(LINES[::-1], (2, 0, 1), ";"),
        as_csv([[entry, at, "1.74E+14"] for entry, at, _ in LINES[::-1]]),
    ],
    ids=["oldest first", "shuffled", "overlapping", "other columns", "rounded order"],
)
def test_a_log_is_read_in_its_own_order(text):
    assert repr(read(text).players) == repr(read(as_csv(LINES[::-1])).players)


def test_a_log_may_start_within_a_hand_and_deal_one_again():
    again = logged(2, "Annie @ a1", "Bo @ b1", "5♠, 2♥", BLINDS)[:-1]
    first, second = (logged(n, "Ann @ a1", "Bo @ b1", "A♠, A♥", SHOVE) for n in (1, 2))
    histories = read(as_csv(log(first[6:], again, second)[::-1]))
    assert (len(histories), histories.unfinished, histories.other_games) == (1, 1, 1)


def test_a_bomb_pot_has_the_blinds_of_its_game():
    bomb = [*BOMB, *CALLED, *RUN_OUT, "{a} collected 200 from pot"]
    hands = [logged(n, "Ann @ a", "Bo @ b", "A♠, A♥", own) for n, own in enumerate([bomb, SHOVE])]
    luck = sh.all_in_luck(read(as_csv(log(*hands))))
    assert luck.all_ins["put_in"].tolist() == [50, 50]
    assert luck.all_ins["equity"][0] == pytest.approx(
        sh.equity(["As Ah", "Kd Kc"], board="2c 7d 9h").equity[0]
    )


def test_each_of_two_boards_plays_for_half_of_the_pot():
    second = ["Turn (second board): K♠, 4♦, 5♥ [6♠]", "River (second board): K♠, 4♦, 5♥, 6♠ [Q♦]"]
    entries = [*BOMB, "Flop (second board): [K♠, 4♦, 5♥]", *CALLED, RUN_OUT[0], second[0]]
    entries += [RUN_OUT[1], second[1], "{a} collected 100 from pot", "{b} collected 100 from pot"]
    histories = read(as_csv(log(logged(1, "Ann @ a", "Bo @ b", "A♠, A♥", entries))))
    assert rows(histories.hands, "second_board payout") == [("Ks 4d 5h 6s Qd", "right")]
    flops = ["2c 7d 9h", "Ks 4d 5h"]
    each = [
        sh.equity(["As Ah", "Kd Kc"], board=own, dead=other).equity[0]
        for own, other in (flops, flops[::-1])
    ]
    assert sh.all_in_luck(histories).all_ins["equity"][0] == pytest.approx(sum(each) / 2)


def tracked(**changes):
    return json.loads((DATA / "tracker.ohh").read_text())["ohh"] | changes


@pytest.mark.parametrize(
    "write",
    [
        lambda hands: "\n\n".join(json.dumps(hand, indent=4) for hand in hands),
        lambda hands: "\n".join(json.dumps({"id": 1} | hand, sort_keys=True) for hand in hands),
        lambda hands: json.dumps(hands, separators=",:", ensure_ascii=False),
    ],
    ids=["as specified", "lines", "array"],
)
def test_open_hand_history_is_read_however_it_is_laid_out(write):
    games = ["Holdem", "Draw", "Holdem", "Stud"]
    hands = [{"ohh": tracked(game_number=n, game_type=game)} for n, game in enumerate(games)]
    histories = read(write(hands))
    assert rows(histories.hands, "id site table rake payout") == [
        (number, "Club", 'Back "room"', 2.5, "right") for number in "02"
    ]
    assert histories.other_games == 2


def test_open_hand_history_has_runs_and_cash_outs():
    hand = tracked()
    hand["rounds"] += [{"street": "Turn", "cards": ["3s"]}, {"street": "River", "cards": ["8h"]}]
    wins = [{"player_id": 2, "win_amount": 39}, {"player_id": 1, "cashout_amount": 19}]
    hand["pots"][0]["player_wins"] = wins
    histories = read(json.dumps({"ohh": hand}))
    assert rows(histories.hands, "second_board payout") == [("Qs 7s 2d 3s 8h", "right")]
    assert histories.players["won"].tolist() == [0, 19, 39]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"amount": 7}', '"amount": 6}', "the chips do not add up"),
        ('"player_id": 0, "action": "Fold"', '"player_id": 9, "action": "Fold"', "the id 9"),
        ('"pots"', '"pans"', "has no pots"),
        ('"amount": 3}', '"amount" 3}', 'under "actions"'),
        ("78}]}]}}", "78}]", "cut short"),
    ],
)
def test_a_bad_hand_of_open_hand_history_has_its_line(old, new, message):
    text = (DATA / "tracker.ohh").read_text()
    with pytest.raises(ValueError, match=f"line {text.count(chr(10)) + 1}: .*{message}"):
        read(text + text.replace(old, new) + text)


def test_other_sites_are_shown_the_way_in():
    with pytest.raises(ValueError, match=r"partypoker.*Open Hand History"):
        read("***** Hand History for Game 12 *****\n")
    with pytest.raises(ValueError, match="read_histories"):
        sh.read_hands(io.StringIO((DATA / "tracker.ohh").read_text()))
