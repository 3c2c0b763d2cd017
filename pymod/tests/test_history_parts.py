"""Some hands of histories, and the hands of several."""

import pickle
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from sites import read

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data/histories"
TEXTS = sh.play_match(["default"] * 3, 60, seed=1, histories=True).histories
MATCH, SITES = read(*TEXTS), sh.read_histories(DATA)


def assert_same(one, other):
    assert one.hands.to_pandas().equals(other.hands.to_pandas())
    assert one.players.to_pandas().equals(other.players.to_pandas())


def test_a_part_is_as_if_only_its_hands_were_read():
    part, alone = MATCH[MATCH.hands["hand"] >= 21], read(*TEXTS[21:])
    assert_same(part, alone)
    assert sh.audit_deals(part).results[0] == sh.audit_deals(alone).results[0]
    assert (
        "did not depend on the cards"
        in sh.audit_deals(pickle.loads(pickle.dumps(part))).reading[-1]
    )
    assert MATCH[:].notes == ()


def test_luck_is_measured_on_a_part():
    part = SITES[SITES.hands["site"] == "PokerStars"]
    whole = sh.all_in_luck(sh.read_histories(DATA / "stars.txt"))
    assert sh.all_in_luck(part).in_big_blinds == whole.in_big_blinds


def test_every_way_of_choosing_gives_the_same():
    hands, players = SITES.hands.to_pandas(), SITES.players.to_pandas()
    wanted = sorted(set(players.hand[players.name == "Bo"]))
    is_wanted = hands.hand.isin(wanted)
    for choice in (
        SITES.players["name"] == "Bo",
        players.name == "Bo",
        players.sort_values("won").name == "Bo",
        players.query("name == 'Bo'"),
        SITES.players.to_polars().filter(pl.col("name") == "Bo"),
        SITES.players.to_polars()["name"] == "Bo",
        is_wanted.tolist(),
        is_wanted.astype("boolean").where(is_wanted),
        wanted[::-1] * 2,
    ):
        assert SITES[choice].hands["id"].tolist() == hands.id[wanted].tolist()
    assert SITES[-1].hands["id"][0] == hands.id.iloc[-1]


@pytest.mark.parametrize(
    ("choice", "error", "message"),
    [
        ([True, False], ValueError, "each of the 60 hands, or for each of the 180 rows"),
        (np.zeros(60, bool), ValueError, "no hand is chosen"),
        ([], ValueError, "no hand is chosen"),
        ([0, 1] * 30, ValueError, "zeros and ones"),
        (MATCH[5:].hands.to_pandas(), ValueError, "of other histories"),
        (60, IndexError, "no such hand"),
        ("hands", TypeError, "not by str"),
        (0.5, TypeError, "not by float"),
    ],
)
def test_a_bad_choice_is_refused(choice, error, message):
    with pytest.raises(error, match=message):
        MATCH[choice]


@pytest.mark.parametrize("whole", [MATCH, SITES], ids=["no times", "sites"])
def test_parts_add_up_to_the_whole(whole):
    joined = sum([whole[1::2], whole[::2], whole[:3]])
    assert_same(joined, whole)
    assert joined.other_games == whole.other_games
    assert "kept once: 3." in joined.notes[-1]


def test_readings_join_as_if_they_were_read_together():
    paths = sorted(DATA.iterdir())
    joined = sh.read_histories(paths[2:]) + sh.read_histories(paths[:3])
    assert joined.hands["id"].tolist() == SITES.hands["id"].tolist()
    assert joined.players["won"].tolist() == SITES.players["won"].tolist()
