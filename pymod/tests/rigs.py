"""Records with the faults that players suspect. Each takes a seed, and gives bare cards."""

import numpy as np

import showhand as sh


def tables(deals, cards, players, seed, shared=0):
    return np.array(sh.deal_hands(deals, cards, players=players, shared=shared, seed=seed))


def strengths(deals):
    rows = deals.reshape(-1, deals.shape[-1])
    return sh.hand_strength(rows).reshape(deals.shape[:2])


def short_seed(seed, hands=2000):
    seeds = np.random.default_rng(seed).integers(2**16, size=hands)
    return np.array(sh.deal_hands(2**16, seed=seed))[seeds]


def coolers(seed, deals=2000, share=0.5):
    """Four seats. Trips or better at one table are given to a table that has them too, where the
    cards allow it. So each hand of the fair record is still there, once."""
    hands = tables(deals, 5, 4, seed)
    strong = strengths(hands) >= sh.hand_strength("2s 2h 2d 3c 4c")
    lone = np.flatnonzero(strong.sum(axis=1) == 1)
    free = list(lone[: int(share * len(lone))])
    while len(free) > 1:
        giver = free.pop()
        seat = strong[giver].argmax()
        swaps = ((taker, place) for taker in free for place in np.flatnonzero(~strong[taker]))
        for taker, place in swaps:
            pair = hands[[giver, taker]]
            pair[0, seat], pair[1, place] = hands[taker, place], hands[giver, seat]
            if all(len(np.unique(table)) == 20 for table in pair):
                hands[[giver, taker]] = pair
                free.remove(taker)
                break
    return hands


def keep_more_often(deals, is_wanted, count, share):
    """The first `count`, of which a `share` is replaced by later ones that are wanted."""
    spare = deals[count:][is_wanted[count:]]
    chosen = np.linspace(0, count - 1, int(share * count)).astype(int)
    deals[chosen] = spare[: len(chosen)]
    return deals[:count]


def holdem_coolers(seed, deals=4000, share=0.01):
    hands = tables(max(40_000, 10 * deals), 2, 6, seed, shared=5)
    ranks = sh.card_ranks(hands[:, :, :2])
    is_premium = (ranks.sum(axis=2) >= 27) | (ranks == 12).all(axis=2) | (ranks == 13).all(axis=2)
    return keep_more_often(hands, is_premium.sum(axis=1) > 1, deals, share)


def river_turns(hands):
    before, after = strengths(hands[:, :, :6]), strengths(hands)
    leads = [each == each.max(axis=1, keepdims=True) for each in (before, after)]
    return ~(leads[0] & leads[1]).any(axis=1)


def rigged_river(seed, deals=1000, share=0.1):
    hands = tables(4 * deals, 2, 6, seed, shared=5)
    return keep_more_often(hands, river_turns(hands), deals, share)


def riffled(seed, deals, cards, players, is_round=False, is_sorted=False):
    """The hands are gathered as they lie, put on the rest of the deck, and riffled three times."""
    moves = np.array(sh.shuffle_decks(deals, "riffle", passes=3, seed=seed))
    deck, dealt = np.random.default_rng(seed).permutation(52), []
    for move in moves:
        deck = deck[move]
        top = deck[: cards * players]
        hands = top.reshape(cards, players).T if is_round else top.reshape(players, cards)
        hands = np.sort(hands) if is_sorted else hands
        dealt.append(hands)
        deck = np.concatenate([hands.ravel(), deck[cards * players :]])
    return np.array(dealt)


def suit_lengths(hands):
    return (sh.card_suits(hands)[..., None] == np.arange(1, 5)).sum(axis=-2)


def points(hands):
    return np.maximum(sh.card_ranks(hands) - 10, 0).sum(axis=-1)


def best_of_two(seed, deals, score):
    """A dealer who makes two bridge deals each time, and keeps that with the higher score."""
    pairs = tables(2 * deals, 13, 4, seed)
    better = score(pairs).reshape(deals, 2).argmax(axis=1)
    return np.sort(pairs[2 * np.arange(deals) + better])


def wildness(deals):
    return (suit_lengths(deals) ** 2).sum(axis=(1, 2))


def biased_place(seed, hands=2000):
    """An ace, if there is one, comes first in half of the hands."""
    cards = np.array(sh.deal_hands(hands, seed=seed))
    rows = np.arange(0, hands, 2)
    places = (sh.card_ranks(cards[rows]) == 14).argmax(axis=1)
    cards[rows, 0], cards[rows, places] = cards[rows, places], cards[rows, 0]
    return cards


#: The test that should find each, and how to make it.
RIGS = {
    "2,000 hands from a 16-bit seed": ("repeats", short_seed),
    "2,000 tables with coolers": ("coolers", coolers),
    "4,000 Hold'em tables with coolers": ("coolers", holdem_coolers),
    "1,000 tables with a rigged river": ("leader_changes", rigged_river),
    "1,000 hands, three riffles": ("overlap", lambda seed: riffled(seed, 1000, 5, 1)[:, 0]),
    "50 tables of four, three riffles": ("carry_over", lambda seed: riffled(seed, 50, 5, 4, True)),
    "10 bridge deals, three riffles": ("carry_over", lambda seed: riffled(seed, 10, 13, 4, True)),
    "100 sorted bridge deals, three riffles": (
        "carry_over",
        lambda seed: riffled(seed, 100, 13, 4, True, True),
    ),
    "150 flat bridge deals": (
        "suit_patterns",
        lambda seed: best_of_two(seed, 150, lambda deals: -wildness(deals)),
    ),
    "150 wild bridge deals": ("suit_patterns", lambda seed: best_of_two(seed, 150, wildness)),
    "100 bridge deals with even points": (
        "points",
        lambda seed: best_of_two(seed, 100, lambda deals: -points(deals).std(axis=1)),
    ),
    "2,000 hands with aces first": ("positions", biased_place),
}
