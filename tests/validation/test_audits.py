"""How often an audit flags a deal."""

import numpy as np
import pytest
import rigs
from scipy import stats

import showhand as sh

ACES = sh.card_numbers("As Ah")
ROYAL_TABLE = ["As Ks Qs Js Ts", "2h 4d 6c 8h Th", "3h 3d 7c 9h Jd", "2c 5d 7h 9d Kc"]


def dealt(n, cards, seed, **options):
    return np.array(sh.deal_hands(n, cards, seed=seed, **options))


def ranks(cards):
    return (cards.astype(int) + 12) % 13


def sorted_by(key, hands):
    return np.take_along_axis(hands, np.argsort(key(hands), axis=1, kind="stable"), axis=1)


def big_two_order(hands):
    return (ranks(hands) + 12) % 13 * 4 + 3 - hands // 13


def pairs_first(hands):
    repeats = (ranks(hands)[:, :, None] == ranks(hands)[:, None, :]).sum(axis=2)
    return -13 * repeats - ranks(hands)


def mostly_sorted(seed):
    hands = dealt(2000, 5, seed)
    return np.where(np.arange(2000)[:, None] % 5 > 0, sorted_by(ranks, hands), hands)


def high_card_first(seed):
    hands = dealt(2000, 7, seed)
    return np.hstack([sorted_by(lambda hole: -ranks(hole), hands[:, :2]), hands[:, 2:]])


def with_boards(deals, seats, seed):
    cards = dealt(deals, 2 * seats + 5, seed)
    return np.hstack([cards[:, 5:].reshape(-1, 2), cards[:, :5].repeat(seats, axis=0)])


def uneven_boards(seed):
    seated = np.arange(6) <= np.arange(600)[:, None] % 6
    return with_boards(600, 6, seed)[seated.ravel()]


def uneven_tables(seed):
    sizes = np.arange(2000) % 8 + 2
    hands = dealt(2000, 18, seed).reshape(-1, 9, 2)[np.arange(9) < sizes[:, None]]
    return sh.audit_deals(hands, group=np.arange(2000).repeat(sizes))


def sorted_places(deals, start, end):
    deals[..., start:end].sort()
    return deals


def one_seat_sorts(seed):
    deals = rigs.tables(500, 5, 4, seed)
    deals[:, 2].sort()
    return deals


def grouped_by_suit(seed):
    order = np.random.default_rng(seed).random((2000, 4))
    return sorted_by(lambda hands: np.take_along_axis(order, hands // 13, 1), dealt(2000, 7, seed))


def best_hand_first(seed):
    hands = dealt(2000, 20, seed).reshape(-1, 4, 5)
    order = np.argsort(-sh.hand_strength(hands.reshape(-1, 5)).reshape(-1, 4))
    return sh.audit_deals(np.take_along_axis(hands, order[..., None], 1).reshape(-1, 5), group=4)


def stretch_of_aces(seed):
    hands, start = dealt(50_000, 2, seed), 491 * seed
    hands[start : start + 484 : 11] = ACES
    return hands


def ace_on_top(seed):
    decks = dealt(200, 52, seed)
    decks[decks == 0] = decks[:, 0]
    decks[:, 0] = 0
    return sh.audit_deals(decks, alpha=0.001)


def royal_flushes(seed):
    tables = dealt(1251, 20, seed).reshape(-1, 4, 5)
    tables[100::100] = sh.card_numbers(ROYAL_TABLE)
    return sh.audit_deals(tables.reshape(-1, 5), group=4)


def one_lucky_player(seed):
    hands = dealt(30_000, 2, seed)
    hands[7::1500] = ACES
    return sh.audit_deals(hands, by=np.arange(30_000) % 100)


FAIR = {
    "2 cards by suit": lambda seed: sorted_by(lambda hands: hands // 13, dealt(4000, 2, seed)),
    "3 cards by suit": lambda seed: sorted_by(lambda hands: hands // 13, dealt(2000, 3, seed)),
    "4 cards by suit": lambda seed: sorted_by(lambda hands: hands // 13, dealt(2000, 4, seed)),
    "26 cards by rank": lambda seed: sorted_by(ranks, dealt(1000, 26, seed)),
    "by name": lambda seed: sorted_by(sh.card_names, dealt(2000, 5, seed)),
    "Big Two order": lambda seed: sorted_by(big_two_order, dealt(2000, 13, seed)),
    "pairs first": lambda seed: sorted_by(pairs_first, dealt(2000, 5, seed)),
    "mostly sorted": mostly_sorted,
    "high hole card first": high_card_first,
    "boards, 9 seats": lambda seed: with_boards(600, 9, seed),
    "boards, 1 to 6 seats": uneven_boards,
    "boards, sorted in": lambda seed: np.sort(with_boards(600, 2, seed)),
    "bridge deals": lambda seed: np.sort(dealt(1500, 52, seed).reshape(-1, 13)),
    "one of four players sorts": one_seat_sorts,
    "grouped by suit": grouped_by_suit,
    "sorted flops": lambda seed: sorted_places(rigs.tables(600, 2, 6, seed, shared=5), 2, 5),
    "sorted boards": lambda seed: sorted_places(rigs.tables(600, 2, 6, seed, shared=5), 2, 7),
    "32 bridge deals": lambda seed: np.sort(rigs.tables(32, 13, 4, seed)),
    "duplicate bridge": lambda seed: np.tile(np.sort(rigs.tables(24, 13, 4, seed)), (6, 1, 1)),
    "with a question": lambda seed: sh.audit_deals(rigs.tables(500, 5, 4, seed), of="sum(rank)"),
    "tables of 2 to 9": uneven_tables,
    "50,000 starting hands": lambda seed: dealt(50_000, 2, seed),
    "decks, a card a row": lambda seed: sh.audit_deals(
        dealt(500, 52, seed).ravel()[:, None], group=52
    ),
    "by 100 players": lambda seed: sh.audit_deals(
        dealt(30_000, 2, seed), by=np.arange(30_000) % 100
    ),
    "by 30 dealers": lambda seed: sh.audit_deals(
        dealt(6000, 20, seed).reshape(-1, 4, 5), by=np.arange(6000) % 30
    ),
}

RIGGED = {
    "naive decks": lambda seed: dealt(1000, 52, seed, shuffle="naive"),
    "Sattolo decks": lambda seed: dealt(500, 52, seed, shuffle="sattolo"),
    "four riffles": lambda seed: dealt(200, 52, seed, shuffle="riffle", passes=4),
    "naive, carried over": lambda seed: dealt(20_000, 5, seed, shuffle="naive", carry_over=True),
    "best hand at one seat": best_hand_first,
    "a stretch of aces": stretch_of_aces,
    "an ace on top": ace_on_top,
    "royal flushes at tables": royal_flushes,
    "riffled, a card a row": lambda seed: sh.audit_deals(
        dealt(6, 52, seed, shuffle="riffle", carry_over=True).ravel()[:, None], group=52
    ),
    "one lucky player": one_lucky_player,
} | {name: make for name, (_, make) in rigs.RIGS.items()}


def times_flagged(make, times):
    """`make` gives a record, or its audit."""
    records = map(make, range(times))
    audits = (made if isinstance(made, sh.Audit) else sh.audit_deals(made) for made in records)
    return sum(audit.pvalue <= audit.alpha for audit in audits)


@pytest.mark.parametrize("seats", [1, 4])
@pytest.mark.parametrize(
    ("hands", "audits"), [(52, 300), (1000, 300), (10_000, 200), (100_000, 200)]
)
def test_fair_deals_are_seldom_flagged(hands, audits, seats):
    flagged = times_flagged(
        lambda seed: sh.audit_deals(
            dealt(hands // seats, 5 * seats, seed).reshape(-1, 5), group=seats
        ),
        audits,
    )
    print(f"\n{hands:,} fair hands, {seats} a shuffle: {flagged} of {audits} flagged")
    assert flagged <= stats.binom.isf(0.001, audits, 0.05)


@pytest.mark.parametrize("shape", FAIR)
def test_fair_deals_of_any_shape_are_seldom_flagged(shape):
    flagged = times_flagged(FAIR[shape], 200)
    print(f"\nfair, {shape}: {flagged} of 200 flagged")
    assert flagged <= stats.binom.isf(0.001, 200, 0.05)


@pytest.mark.parametrize("fault", RIGGED)
def test_rigged_deals_are_flagged(fault):
    flagged = times_flagged(RIGGED[fault], 100)
    print(f"\nrigged, {fault}: {flagged} of 100 flagged")
    assert flagged >= 95
