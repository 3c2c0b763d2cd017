"""All-in luck and the audit of histories, against their definitions."""

import itertools
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data/histories"


def phh(holes, stacks, board, before=3):
    """All check until the board has `before` cards, and then go all in."""
    seats = range(1, len(holes) + 1)
    actions = [f"d dh p{p} {cards}" for p, cards in zip(seats, holes, strict=True)]
    for size, cards in ((0, board[:3]), (3, board[3:4]), (4, board[4:])):
        if size == before:
            actions += [f"p{np.argmax(stacks) + 1} cbr {max(stacks) - (before > 0)}"]
        actions += [f"p{p} cc" for p in seats] * (size <= before) + ["d db " + "".join(cards)]
    zeros = [0] * len(holes)
    return (
        f"[hand]\nvariant = 'NT'\nantes = {zeros}\nblinds_or_straddles = {[0.5, 1, *zeros[2:]]}\n"
        f"starting_stacks = {list(stacks)}\nactions = {actions}\n"
    )


def read(tmp_path, hands, **options):
    (tmp_path / "hands.phhs").write_text("".join(hands))
    return sh.read_histories(tmp_path / "hands.phhs", **options)


def random_all_ins(count, seats, seed, before=3):
    deals = sh.card_names(sh.deal_hands(count, 2 * seats + 5, seed=seed, rules="standard")).tolist()
    stacks = np.random.default_rng(seed).integers(2, 6, (count, seats)) * 12
    return [
        (["".join(deal[5 + 2 * p : 7 + 2 * p]) for p in range(seats)], chips, deal[:5], before)
        for deal, chips in zip(deals, stacks.tolist(), strict=True)
    ]


def takings(holes, stacks, boards):
    """What the first player takes on each board, a chip's height at a time."""
    strengths = np.array([sh.hand_strength([hole + "".join(b) for b in boards]) for hole in holes])
    total = np.zeros(len(boards))
    for height in range(1, stacks[0] + 1):
        reach = np.array(stacks) >= height
        best = strengths[reach] == strengths[reach].max(axis=0)
        total += (reach.sum() > 1) * reach.sum() * best[0] / best.sum(axis=0)
    return total


def all_takings(holes, stacks, board, before):
    left = [c for c in sh.card_names(range(52)) if c not in "".join(holes + board[:before])]
    boards = [board[:before] + list(rest) for rest in itertools.combinations(left, 5 - before)]
    return takings(holes, stacks, boards)


def test_side_pots_and_split_pots_have_their_exact_odds(tmp_path):
    hands = random_all_ins(25, 4, 1)
    hands.append(
        (["AsKd", "AhKc", "Ad7c", "QsQh"], [48, 24, 48, 12], ["2c", "2d", "7h", "Ks", "3h"], 3)
    )
    luck = sh.all_in_luck(read(tmp_path, [phh(*hand) for hand in hands]), "p1")
    laws = [all_takings(*hand) for hand in hands]
    assert luck.all_ins["expected"] == pytest.approx([law.mean() for law in laws])
    assert luck.all_ins["deviation"] == pytest.approx([law.std() for law in laws], abs=1e-6)
    assert luck.all_ins["won"] == pytest.approx([takings(h, s, [b])[0] for h, s, b, _ in hands])
    assert luck.in_big_blinds.stderr == pytest.approx(sum(law.var() for law in laws) ** 0.5)
    shares = [law / pot for law, pot in zip(laws, luck.all_ins["pot"], strict=True)]
    assert luck.in_pots.expected == pytest.approx(sum(law.mean() for law in shares))

    totals = Counter({0: 1.0})
    for law in laws:
        before, totals = totals, Counter()
        for (total, chance), (value, count) in itertools.product(
            before.items(), Counter(law.round().tolist()).items()
        ):
            totals[total + value] += chance * count / len(law)
    won = round(luck.in_big_blinds.won)
    tails = [sum(p for total, p in totals.items() if side * (total - won) >= 0) for side in (1, -1)]
    assert luck.pvalue == pytest.approx(2 * min(tails))


@pytest.mark.parametrize(("count", "losses"), [(1, 1), (6, 2), (400, 40), (2000, 120), (2000, 60)])
def test_the_pvalue_of_equal_all_ins_is_binomial(tmp_path, count, losses):
    lost, won = (
        phh(["AsAh", "KdKc"], [9, 9], ["2c", "7d", "9h", "3s", r], 4) for r in ("Ks", "4s")
    )
    dated = "year = 2024\nmonth = 1\nday = 1\nhand = {}\n"
    hands = [(lost if i < losses else won) + dated.format(i) for i in range(count)]
    luck = sh.all_in_luck(read(tmp_path, hands), "p1")
    law = stats.binom(count, 2 / 44)
    wanted = 2 * min(law.cdf(losses), law.sf(losses - 1))
    if luck.in_pots.method == "exact":
        assert luck.pvalue == luck.in_pots.pvalue == pytest.approx(wanted)
    else:
        assert luck.pvalue == pytest.approx(wanted - law.pmf(losses), rel=0.05)


def test_rake_runs_and_games_are_allowed_for():
    luck = sh.all_in_luck(sh.read_histories(DATA))
    equities = [
        sh.equity(["AhKh", "7s7d", "QsJd"], board="Qh7h2c"),
        sh.equity(["AhKh", "QsJd"], board="Qh7h2c", dead="7s7d"),
        sh.equity(["AsAd8s7d", "KhKc5h6c"], board="Ks9s2d", game="omaha"),
        sh.equity(["JsTs", "Qh6h"], board="Qs6sQd", rules="short_deck"),
        sh.equity(["JcJd", "AcQc"], board="Tc5c2s", dead="Js2d9h4cAd3h"),
        sh.equity(["ThTd", "AcQc"], board="2c7dKh3c"),
        sh.equity(["QhQd", "AsKs"], board="Qs7s2d"),
        sh.equity(["AsKd", "9s9d", "AhKc"]),
    ]
    assert luck.pots["equity"] == pytest.approx([found.equity[0] for found in equities])
    kept = 138.5 / 141.5
    assert luck.pots["size"] == pytest.approx([61.5 * kept, 80 * kept, 5.75, 105, 77, 100, 78, 31])
    assert luck.pots["won"] == pytest.approx([0, 80 * kept, 5.75 / 2, 105, 0, 50, 78, 15.5])
    share = equities[5].equity[0]
    assert luck.all_ins["deviation"][4] == pytest.approx(100 * (share * (1 - share) / 2) ** 0.5)
    assert luck.plot().lines[-1].get_ydata()[1] == pytest.approx(80 * kept - 60)


def test_all_ins_whose_losers_hide_their_cards_are_not_judged(tmp_path):
    hands = []
    for holes, stacks, board, _ in random_all_ins(300, 2, 2):
        text = phh([holes[0], "????"], stacks, board)
        shows = takings(holes, stacks, [board])[0] == 0
        hands.append(text[:-2] + f", 'p2 sm {holes[1] * int(shows)}']\n")
    found = read(tmp_path, hands)
    luck, audit = sh.all_in_luck(found), sh.audit_deals(found)
    assert luck.missing + len(luck.all_ins) == 300
    assert "cannot be judged" in luck.verdict
    assert audit.tests["all-in luck"].pvalue < 1e-6 < 0.05 < audit.pvalue


def test_cards_that_are_recorded_only_at_times_are_not_tested(tmp_path):
    hands = random_all_ins(300, 2, 3)
    texts = [
        phh([hole if "A" in hole else "????" for hole in holes], *rest) for holes, *rest in hands
    ]
    audit = sh.audit_deals(read(tmp_path, texts))
    assert not {"hole cards", "board ranks", "leader changes"} & set(audit.tests)
    assert np.isnan(audit.tests["selected board ranks"].adjusted)
    assert "Not tested: hole cards" in audit.notes[-1]


def bound(events):
    """Each event is a list of whether it came, and its chance."""
    pvalues = []
    for trials in events:
        came, chances = np.array([trial for trial in trials if trial[1] > 0]).T
        law = stats.binom(len(came), chances.mean())
        pvalues.append(2 * min(law.cdf(came.sum()), law.sf(came.sum() - 1)))
    return min(1, len(pvalues) * min(pvalues))


def leaders(holes, boards):
    strengths = np.array([sh.hand_strength([hole + "".join(b) for b in boards]) for hole in holes])
    return strengths == strengths.max(axis=0)


def test_the_audit_follows_its_definitions(tmp_path):
    hands = [
        hand
        for i, hand in enumerate(random_all_ins(260, 3, 4))
        if i % 2
        or (hand[0][0][1] == hand[0][0][3] and hand[2][0][1] == "h")
        or hand[2][4][0] == "A"
    ]
    deck = sh.card_names(range(52)).tolist()
    ranks, suits = "A23456789TJQK", "shdc"
    board_events, changes = {mark: [] for mark in ranks + suits}, {3: [], 4: []}
    for holes, _, board, _ in hands:
        for at, card in enumerate(board):
            left = [c for c in deck if c not in "".join(holes + board[:at])]
            for mark, trials in board_events.items():
                trials.append((mark in card, np.mean([mark in c for c in left])))
            if at >= 3:
                after = leaders(holes, [[*board[:at], c] for c in left])
                new = ~(after & leaders(holes, [board[:at]])).any(axis=0)
                changes[at].append((new[left.index(card)], new.mean()))

    def starting(holes):
        kinds = [
            lambda h: h[0] == h[2],
            lambda h: h[1] == h[3],
            lambda h: h[::2] == "AA",
            lambda h: h[::2] in ("AA", "KK", "QQ", "JJ", "AK", "KA"),
            lambda h: set(h[::2]) <= set("TJQKA"),
        ]
        chances = [
            np.mean([kind(a + b) for a, b in itertools.combinations(deck, 2)]) for kind in kinds
        ]
        return [[(kind(h), p) for h in holes] for kind, p in zip(kinds, chances, strict=True)]

    holes = [hole for hand in hands for hole in hand[0]]
    events = {
        "hole cards": [[(card in hole, 2 / 52) for hole in holes] for card in deck]
        + [[(rank == own, 1 / 13) for hole in holes for own in hole[::2]] for rank in ranks],
        "starting hands": starting(holes),
        "hero's hands": starting(holes[::3]),
        "board suits": [board_events[suit] for suit in suits],
        "board ranks": [board_events[rank] for rank in ranks],
        "leader changes": changes.values(),
    }
    found = read(tmp_path, [phh(*hand) for hand in hands], hero="p1")
    audit = sh.audit_deals(found, by="player")
    for name, family in events.items():
        assert audit.tests[name].pvalue == pytest.approx(bound(family))
        trials = min(family, key=lambda trials: bound([trials]))
        came, chances = np.array(trials).T
        square = (came - chances).sum() ** 2 / (chances * (1 - chances)).sum()
        assert audit.tests[name].statistic == pytest.approx(square)
    assert audit.tests["all-in luck"].pvalue == sh.all_in_luck(found).in_pots.pvalue
    assert audit.pvalue == pytest.approx(min(1, 9 * min(test.pvalue for test in audit.results)))
    assert audit.tests["parts"].pvalue == min(1, 3 * min(part.pvalue for part in audit.parts))


def test_underdogs_who_always_win_are_found(tmp_path):
    hands = [
        (holes, stacks, board, before)
        for holes, stacks, board, before in random_all_ins(200, 2, 5)
        if (leaders(holes, [board[:3]]) != leaders(holes, [board])).all()
    ]
    audit = sh.audit_deals(read(tmp_path, [phh(*hand) for hand in hands]))
    chances = [sh.equity(holes, board=board[:3]).equity for holes, _, board, _ in hands]
    assert (
        f"against {sum(map(max, chances)):.1f} expected" in audit.tests["all-in favourites"].finding
    )
    assert audit.tests["leader changes"].finding


@pytest.mark.parametrize(
    ("by", "parts"),
    [
        ("day", {"2024-02-28": 1, "2024-02-29": 1, "2024-03-04": 1}),
        ("week", {"2024-02-26": 2, "2024-03-04": 1}),
        ("month", {"2024-02": 2, "2024-03": 1}),
        ("table", {"77 1": 1, "Ann's table": 1, "Vega": 1}),
        ("position", {"BTN": 3, "SB": 1, "BB": 2}),
    ],
)
def test_hands_are_split_into_parts(by, parts):
    audit = sh.audit_deals(sh.read_histories(DATA / "stars.txt"), by=by)
    assert {part.part: part.hands for part in audit.parts} == parts


def test_a_duplicate_match_counts_each_deal_once(tmp_path):
    match = sh.play_match(["default"] * 3, 600, seed=1, histories=True)
    audit = sh.audit_deals(read(tmp_path, [f"[hand]\n{text}" for text in match.histories]))
    assert (audit.hands, audit.shuffles) == (600, 200)


def test_a_side_pot_that_the_others_gave_up_is_won_for_sure(tmp_path):
    text = phh(["AsAh", "7c2d", "KdKc"], [50, 50, 10], ["2c", "7d", "9h", "3s", "Ks"], 4)
    betting = "'p1 cbr 20', 'p2 cc', 'p3 cc', 'p1 cbr 40', 'p2 f'"
    found = read(tmp_path, [text.replace("'p1 cbr 49', 'p1 cc', 'p2 cc', 'p3 cc'", betting)])
    luck = sh.all_in_luck(found, "p1")
    assert (luck.pots["size"].tolist(), luck.pots["won"].tolist()) == ([30, 22], [0, 22])
    assert luck.pots["equity"] == pytest.approx([40 / 42, 1])
    assert luck.all_ins["won"][0] == found.players["won"][0]


@pytest.mark.parametrize("rigged", [False, True])
def test_the_audit_is_chinese_throughout(tmp_path, rigged):
    hands = [phh(*hand) for hand in random_all_ins(200, 2, 5) if "A" in hand[0][0]]
    found = read(tmp_path, hands) if rigged else sh.read_histories(DATA / "stars.txt")
    english = sh.audit_deals(found, by="position" if rigged else None)
    assert (english.pvalue < 0.05) == rigged
    chinese = sh.translate(english, "zh-TW", advice=False)
    labels = [row.label for row in (*chinese.results, *chinese.cells)]
    for text in [chinese.verdict, *chinese.notes, *(t.finding for t in chinese.results), *labels]:
        assert not re.search("[a-z]{2}", text), text
    back = sh.translate(chinese, "en")
    assert (back.verdict, back.notes, back.cells) == (english.verdict, english.notes, english.cells)


def test_any_number_of_threads_gives_the_same_luck_and_audit(tmp_path):
    all_ins = random_all_ins(150, 2, 1, before=0) + random_all_ins(150, 3, 2)
    hands = read(tmp_path, [phh(*all_in) for all_in in all_ins])
    lucks = [sh.all_in_luck(hands, "p1", threads=threads) for threads in (1, 3)]
    assert lucks[0].in_big_blinds == lucks[1].in_big_blinds
    expected = [
        sh.all_in_luck(read(tmp_path, [phh(*all_in)]), "p1").in_big_blinds.expected
        for all_in in all_ins
    ]
    assert lucks[1].all_ins["expected"] == pytest.approx(expected)
    assert repr(sh.audit_deals(hands, threads=1)) == repr(sh.audit_deals(hands, threads=3))
