"""Pay tables whose rows are events, and pay tables that were changed."""

import dataclasses
import pickle

import pytest

import showhand as sh

MADE = sh.poker_rules().categories[:7]


def like_preset(preset, rows, **options):
    pays = sh.paytable(preset).pays
    return sh.paytable(rows=rows, pays={row: pays[row] for row in rows}, **options)


def test_jacks_or_better_written_out_is_the_preset():
    rows = {row: row for row in ["royal_flush", *MADE]}
    rows["flush"] = "distinct(suit) == 1"
    rows["jacks_or_better"] = "one_pair and leading_rank >= J"
    table = like_preset("jacks_or_better", rows)
    own, preset = sh.analyze_paytable(table), sh.analyze_paytable("jacks_or_better")
    assert (own.expected_return, own.variance) == (preset.expected_return, preset.variance)
    assert own.distribution.values == preset.distribution.values
    assert (
        sh.simulate_play(5000, table, seed=1).values
        == sh.simulate_play(5000, "jacks_or_better", seed=1).values
    )
    games = [
        sh.draw_game(played, seed=2, fresh_deck=False)
        for played in (pickle.loads(pickle.dumps(table)), "jacks_or_better")
    ]
    for game in games * 10:
        game.deal()
        game.draw(game.hint().cards)
    assert games[0].score == games[1].score != 20


def test_deuces_wild_written_out_is_the_preset():
    rows = {"natural_royal": "royal_flush and twos == 0", "four_deuces": "twos == 4"}
    rows |= {"wild_royal": "royal_flush"} | {row: row for row in ["five_of_a_kind", *MADE[:-1]]}
    table = like_preset("deuces_wild", rows, rules=sh.poker_rules("deuces_wild", royal=True))
    wanted = sh.analyze_paytable("deuces_wild").expected_return
    assert sh.analyze_paytable(table).expected_return == wanted


def test_tens_or_better_returns_its_published_figure():
    rows = {row: row for row in ["royal_flush", *MADE]} | {"tens": "one_pair & leading_rank >= 10"}
    pays = dict(zip(rows, [800, 50, 25, 6, 5, 4, 3, 2, 1], strict=True))
    found = sh.analyze_paytable(sh.paytable(rows=rows, pays=pays)).expected_return
    assert round(float(found), 4) == 0.9914


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ("royal_flush and hearts == 5", 'row "mine" tells Ts Js Qs Ks As from Th Jh Qh Kh Ah'),
        ("pattern(suit) == '4-1'", "all suits alike"),
        ("nth(1, ace)", "in no order"),
        ("5 // aces > 1", "divides by zero"),
        ("acs > 1", '"mine": "acs > 1", character 1'),
    ],
)
def test_a_row_that_the_strategy_cannot_serve_is_refused(event, words):
    with pytest.raises(ValueError, match=words):
        sh.paytable(rows={"mine": event})


def test_pays_are_scaled_with_the_stake():
    table = sh.paytable("jacks_or_better", stake=5, pays={"royal_flush": 4000})
    assert table.values == tuple(5 * pay for pay in sh.paytable("jacks_or_better").values)
    with pytest.raises(ValueError, match="straight pays 5 for 2, which is no whole number for 3"):
        sh.paytable("show_hand", stake=3)


def test_an_edited_table_counts_or_is_refused():
    table = sh.paytable("jacks_or_better")
    poorer = dataclasses.replace(table, values=(*table.values[:3], 8, 5, *table.values[5:]))
    assert round(float(sh.analyze_paytable(poorer).expected_return), 6) == 0.972984
    for edit in (
        {"rows": table.rows[1:], "values": table.values[1:]},
        {"rules": sh.poker_rules("joker")},
    ):
        with pytest.raises(ValueError, match="edited"):
            sh.analyze_paytable(dataclasses.replace(table, **edit))
