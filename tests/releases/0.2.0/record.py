"""Stores a result of every kind, and what each of its public fields holds."""

import json
import pickle
from datetime import datetime
from fractions import Fraction
from pathlib import Path

import numpy as np

import showhand as sh


def plain(value):
    """A value as JSON can hold it. A result becomes its public fields and properties."""
    if isinstance(value, np.ndarray):
        notes = {name: plain(note) for name, note in getattr(value, "__dict__", {}).items()}
        return notes | {"array": plain(value.tolist())}
    if isinstance(value, dict):
        return {str(name): plain(item) for name, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Fraction | datetime) or value != value:
        return str(value)
    if type(value).__module__.startswith("showhand"):
        public = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
        return {name: plain(item) for name, item in public.items() if not callable(item)}
    return value


def results():
    die = sh.card_deck([1, 2, 3, 4, 5, 6], suits=1, replace=True)
    simulated = sh.simulate_hands(1000, 7, known="As Ah", dead="2c", seed=1)
    table = {"cards": 2, "players": 3, "shared": 5, "board": "As 7d 2c"}
    rows = {"two_pair": "category >= two_pair", "tens": "one_pair and leading_rank >= 10"}
    hands = sh.read_hands("hands.csv", group="Deal", by="Seat")
    histories = sh.read_histories("histories.txt")
    game = sh.draw_game("jacks_or_better", seed=1)
    played = game.draw(game.deal()[:2])
    game.deal()
    return {
        "rules": sh.poker_rules("hong_kong", jokers=1),
        "deck": die,
        "exact": sh.exact_distribution(20),
        "simulated": simulated,
        "numbers": sh.simulate_hands(500, 13, of="aces", given="hearts >= 2", seed=2),
        "patterns": sh.exact_distribution(13, of="pattern(suit)"),
        "truths": sh.tally_hands(hands, of="aces >= 1"),
        "names": sh.simulate_hands(500, of={"pair": "any(one_pair)"}, seed=3, **table),
        "waits": sh.simulate_hands(500, 3, of="first(six)", deck=die, seed=4),
        "probability": sh.probability("aces >= 2", 13, given="aces >= 1"),
        "estimate": sh.probability("nth(2, ace)", method="monte_carlo", n=1000, seed=5),
        "expectation": sh.expected_value(sh.exact_distribution(2, of="sum(rank)", deck=die)),
        "deals": sh.deal_hands(3, seed=4, **table),
        "throws": sh.deal_hands(3, 2, deck=die, seed=4),
        "hands": hands,
        "test": sh.gof_test(sh.simulate_hands(5000, seed=1), method="conditional"),
        "comparison": sh.compare_distributions(simulated),
        "formula": sh.translate(sh.explain_count("two_pair"), "zh-TW"),
        "judging": sh.explain_hand("Ts Jd Qc Kh As"),
        "derivation": sh.explain_probability("hearts == 2", given="aces >= 1"),
        "audit": sh.audit_deals(hands),
        "histories": histories,
        "history_audit": sh.audit_deals(histories),
        "luck": sh.all_in_luck(histories),
        "paytable": sh.paytable(rows=rows, pays={"two_pair": 3, "tens": 1}),
        "holds": sh.best_holds("As Ks Qs Js 2d"),
        "analysis": sh.analyze_paytable("jacks_or_better"),
        "plays": sh.simulate_play(1000, "show_hand", seed=7),
        "bankroll": sh.bankroll_odds("show_hand", bankroll=6, goal=12, rounds=5),
        "game": game,
        "round": played,
        "equity": sh.equity({"hero": "AsKs", "villain": "QQ+"}, board="2s 7s Jd", categories=True),
        "stud": sh.equity(["As Ah", "Ks Qs Js"], game="stud"),
        "by_hand": sh.equity(["QQ+", "AKs"], by="hand"),
        "by_card": sh.equity(["AhKh", "QQ+, 77"], board="Qh 7h 2c", by="next_card"),
        "range": sh.hand_range("AKs,QQ:0.5,76s+"),
        "holding": sh.describe_holding("Ah Qh", "Qs 7h 2h"),
        "flops": sh.flop_distribution("TT+"),
        "policy": sh.read_policy("policy.csv"),
        "tuned": sh.tune_policy("always_call", hands=400, rounds=1, seed=1),
        "decision": sh.decide("default", "Ah Kd", "9s 7h 2c", "raise call / bet"),
        "match": sh.play_match(["default", "random"], 20, seed=8, histories=True),
    }


if __name__ == "__main__":
    sh.write_policy(sh.read_policy("policy.csv"), "policy.csv")
    made = results() | {"exploitability": sh.exploitability("always_call", hands=400, seed=1)}
    Path("results.pickle").write_bytes(pickle.dumps(made))
    Path("fields.json").write_text(json.dumps(plain(made), ensure_ascii=False) + "\n")
