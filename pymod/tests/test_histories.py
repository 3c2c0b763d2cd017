"""Reading hand histories."""

import json
import pickle
import random
from pathlib import Path

import numpy as np
import pokerkit
import pytest
from showhand.cli import main

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data/histories"
STARS = (DATA / "stars.txt").read_text()


def rows(table, names):
    return list(zip(*(table[name].tolist() for name in names.split()), strict=True))


def read(tmp_path, text, **options):
    (tmp_path / "hands.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    return sh.read_histories(tmp_path / "hands.txt", **options)


def test_stars_hands_come_in_the_order_played():
    found = sh.read_histories(DATA / "stars.txt")
    assert (len(found), found.other_games) == (3, 1)
    assert rows(found.hands, "id table game tournament small_blind big_blind seats rake") == [
        ("250000001", "77 1", "holdem", True, 15, 30, 2, 0),
        ("250000002", "Ann's table", "holdem", False, 0.5, 1, 4, 3),
        ("250000004", "Vega", "omaha", False, 1, 2, 2, 0.5),
    ]
    assert found.hands["time"][1] == np.datetime64("2024-02-29T20:10")
    assert rows(found.hands, "board second_board")[2] == ("Ks 9s 2d 3s 4c", "Ks 9s 2d Jh Jc")
    assert rows(found.players, "seat position name hero cards known folded put_in won")[:6] == [
        (2, "BB", "Cy", False, "8c 3d", "shown", None, 65, 0),
        (3, "BTN", "Ann", True, "Tc 9c", "dealt", None, 65, 130),
        (2, "SB", "Ann: folds", False, "7s 7d", "shown", None, 20, 59.5),
        (4, "BB", "=Bo (2) [x]", False, "Qs Jd", "shown", None, 60, 0),
        (5, "CO", "小明", False, None, None, "preflop", 1.5, 0),
        (1, "BTN", "Ann", True, "Ah Kh", "dealt", None, 60, 79),
    ]


PLAYERS = {
    "ggpoker.txt": [
        ("UTG", "1f00aa", False, None, 0.1, 0),
        ("CO", "Hero", True, "Js Ts", 5, 10.5),
        ("BTN", "2e11bb", False, "Qh 6h", 5, 0),
    ],
    "ignition.txt": [
        ("SB", "Small Blind", False, "Ac Qc", 10, 19.25),
        ("BB", "Big Blind", False, "Ad 3h", 0.25, 0),
        ("UTG", "[ME]", True, "Jc Jd", 10, 0),
        ("CO", "UTG+1", False, "Js 2d", 0, 0),
        ("BTN", "Dealer", False, "9h 4c", 0, 0),
    ],
    "pokernow.csv": [
        ("BB", "Bo", False, "Ac Qc", 100, 100),
        ("BTN", 'Ann, "the" @ce', True, "Th Td", 100, 100),
        ("BB", 'Ann, "the" @ce', True, "8s 3h", 1, 2),
        ("BTN", "Bo", False, None, 1, 0),
    ],
    "tracker.ohh": [
        ("SB", "Al", False, None, 0.5, 0),
        ("BB", "Bo", False, "As Ks", 40, 0),
        ("BTN", "Zoë", True, "Qh Qd", 40, 78),
    ],
    "hands.phhs": [
        ("SB", 'Zoë "Z"', True, "As Kd", 1000, 1550),
        ("BB", "C:\\y", False, "9s 9d", 3100, 0),
        ("BTN", "Di", False, "Ah Kc", 3000, 5550),
    ],
}


@pytest.mark.parametrize("name", PLAYERS)
def test_each_format_gives_its_players(name):
    players = sh.read_histories(DATA / name).players
    assert rows(players, "position name hero cards put_in won") == PLAYERS[name]


def test_a_folder_is_read_whole_and_each_hand_once():
    found = sh.read_histories([DATA, DATA / "stars.txt"])
    assert (len(found), found.duplicates, found.other_games, found.unfinished) == (9, 3, 3, 1)
    assert "pokernow.csv (line 3) is unfinished" in found.notes[0]
    assert repr(pickle.loads(pickle.dumps(found)).players) == repr(found.players)
    assert found.players.to_pandas()["cards"].isna().sum() == 4
    assert found.to_pandas()["hands"].tolist() == [2, 1, 1, 1, 2, 1, 1]


@pytest.mark.parametrize(
    "saved",
    [
        STARS.encode("utf-8-sig"),
        STARS.encode("utf-16"),
        STARS.replace("\n", "\r\n"),
        STARS.replace("\n", "\r"),
        "Transcript of your hands\n\n" + STARS,
    ],
    ids=["bom", "utf-16", "crlf", "cr", "title"],
)
def test_the_way_of_saving_changes_nothing(tmp_path, saved):
    assert repr(read(tmp_path, saved).players) == repr(read(tmp_path, STARS).players)


def test_a_file_larger_than_the_window_is_read_whole(tmp_path):
    copies = (STARS.replace("#25", f"#{copy}") for copy in range(1000, 2200))
    found = read(tmp_path, "".join(copies))
    assert (len(found), found.players["won"].sum()) == (3600, 1200 * 280)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[Qs Jd]", "[Qs Kd]", 'line 1: "Kd" appears twice in one hand'),
        ("Cy: calls 30", "Cy: calls 20", "line 38: the chips do not add up"),
        ("collected 130", "collected 120", "line 38: .* 130 are put in, but 120 are paid out"),
        ("Ann ($100 in", "Ann ($50 in", 'line 1: .* "Ann" puts in 60, but has 50'),
        ("*** SUMMARY ***\nTotal pot 130", "", "line 38: the hand is cut short"),
        ("[Td 4s 4h] [8d]", "[Td 4s 5h] [8d]", "line 53: these cards do not carry on the board"),
        ("calls $3.50", "calls $3,50", "line 16: the amount cannot be read"),
        ("Cy", "y" * 300, "at most 256 bytes"),
    ],
)
def test_a_bad_hand_is_refused_or_listed(tmp_path, old, new, message):
    with pytest.raises(ValueError, match=f"^hands.txt, .*{message}"):
        read(tmp_path, STARS.replace(old, new))
    with pytest.warns(UserWarning, match=message):
        found = read(tmp_path, STARS.replace(old, new), skip_bad=True)
    assert len(found) + len(found.skipped) == 3


@pytest.mark.parametrize("name", ["stars.txt", "ignition.txt"])
def test_a_last_hand_that_is_being_written_is_only_noted(tmp_path, name):
    text = (DATA / name).read_text()
    again = text[: text.index("*** SUMMARY")].replace("Hand #", "Hand #9").encode()
    whole = len(read(tmp_path, text))
    for end in range(60, len(again), 13):
        found = read(tmp_path, text.encode() + again[:end])
        assert (len(found), found.unfinished) == (whole, 1)


def test_what_is_no_history_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"hands\.txt is in an unknown format"):
        read(tmp_path, "As Ks Qs Js Ts\n")
    with pytest.raises(ValueError, match="at most 4,096 lines"):
        read(tmp_path, STARS + "chat\n" * 5000)
    with pytest.raises(ValueError, match='no hand has a player "Zed"'):
        read(tmp_path, STARS, hero="Zed")


@pytest.mark.parametrize("words", [" Hand #", "Total pot "])
def test_no_break_spaces_are_named(tmp_path, words):
    with pytest.raises(ValueError, match="no-break spaces"):
        read(tmp_path, STARS.replace(words, words.replace(" ", "\N{NO-BREAK SPACE}")))


def test_own_cards_wait_for_an_owner(tmp_path):
    lines = (DATA / "pokernow.csv").read_text().splitlines()
    log = "\n".join(line for line in lines if "shows a 10" not in line)
    assert "hero=" in read(tmp_path, log).notes[-1]
    named = read(tmp_path, log, hero='Ann, "the" @ce')
    assert sh.card_names(sh.hole_cards(named)).tolist() == [["Th", "Td"], ["8s", "3h"]]


def test_hole_cards_go_into_a_tally():
    found = sh.read_histories(DATA / "stars.txt")
    with pytest.raises(ValueError, match="choose one with game="):
        sh.hole_cards(found)
    with pytest.raises(ValueError, match="shown="):
        sh.hole_cards(found, "Cy")
    assert sh.hole_cards(found, "Cy", game="omaha", shown=True).shape == (1, 4)
    tally = sh.tally_hands(sh.hole_cards(found, game="holdem"), of="aces")
    assert list(tally.values) == [1, 1, 0]


def random_pokerkit_hand(chance, number):
    kind = chance.choice(
        [pokerkit.NoLimitTexasHoldem, pokerkit.PotLimitOmahaHoldem, pokerkit.NoLimitShortDeckHoldem]
    )
    game = kind(tuple(pokerkit.Automation), True, chance.choice([0, 60]), (60, 120), 120)
    seats = chance.randint(2, 6)
    state = game([60 * chance.randint(4, 30) for _ in range(seats)], seats)
    while state.status:
        if chance.random() < 0.3 and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to(state.max_completion_betting_or_raising_to_amount)
        elif chance.random() < 0.3 and state.checking_or_calling_amount:
            state.fold()
        else:
            state.check_or_call()
    return state, pokerkit.HandHistory.from_game_state(game, state, hand=number).dumps()


def test_phh_agrees_with_pokerkit(tmp_path):
    random.seed(1)
    states, texts = zip(*(random_pokerkit_hand(random, i) for i in range(120)), strict=True)
    found = read(tmp_path, "".join(f"[{i}]\n{text}\n" for i, text in enumerate(texts)))
    players, cards = found.players, []
    assert (players["won"] - players["put_in"]).tolist() == [p for s in states for p in s.payoffs]
    for state in states:
        dealt = [op for op in state.operations if isinstance(op, pokerkit.HoleDealing)]
        for seat in state.player_indices:
            cards.append(
                " ".join(repr(c) for op in dealt if op.player_index == seat for c in op.cards)
            )
    assert players["cards"].tolist() == cards
    boards = [" ".join(map(repr, state.get_board_cards(0))) or None for state in states]
    assert found.hands["board"].tolist() == boards


def test_the_command_recognises_histories(capsys):
    assert main(["audit", str(DATA / "stars.txt")]) == 0
    assert "histories of 3 hands" in capsys.readouterr().out
    assert (
        main(
            ["audit", str(DATA / "stars.txt"), str(DATA / "ignition.txt"), "--by", "year", "--json"]
        )
        == 0
    )
    assert json.loads(capsys.readouterr().out)["parts"][0]["hands"] == 4
    assert main(["luck", str(DATA / "stars.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["all_ins"]["columns"]["runs"] == [1, 2]


def test_a_lost_line_of_cards_and_a_time_zone_are_noticed(tmp_path):
    with pytest.raises(ValueError, match='the cards of "Dealer" are missing'):
        read(tmp_path, (DATA / "ignition.txt").read_text().replace("spot [9h", "\xa0[9h"))
    log = (DATA / "pokernow.csv").read_text().replace("Z,", "+05:30,")
    assert read(tmp_path, log).hands["time"][0] == np.datetime64("2024-06-01T14:30:00.250")
