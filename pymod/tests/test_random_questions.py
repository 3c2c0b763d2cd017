"""Random questions on small decks, against an interpreter that follows the manual word for word.

A question is a pair: its text, and a Python function of a deal that gives its value.
"""

import itertools
import math
import operator
import random
from collections import Counter, namedtuple
from fractions import Fraction
from functools import partial

import pytest

import showhand as sh

Card = namedtuple("Card", "rank suit")
#: The hands at a table, how many cards of each are its own, and which of them are looked at.
View = namedtuple("View", "hands own player part", defaults=(0, slice(None)))
Setup = namedtuple("Setup", "options stock players cards shared known board replace")

COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le}
COMPARISONS |= {">": operator.gt, ">=": operator.ge}
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
ARITHMETIC |= {"//": operator.floordiv, "%": operator.mod}
RANKS = dict(zip("23456789TJQKA", range(2, 15), strict=True))


def cards_of(view):
    return view.hands[view.player][view.part]


def longest_run(ranks):
    return max(
        len(list(itertools.takewhile(ranks.__contains__, itertools.count(first))))
        for first in {0, *ranks}
    )


def pattern(values):
    return "-".join(map(str, sorted(Counter(values).values(), reverse=True)))


class Writer:
    """Writes random questions about `size` cards."""

    def __init__(self, chance, setup):
        self.chance, self.setup = chance, setup
        self.ranks = sorted({card.rank for card in setup.stock if card.rank})
        self.suits = sorted({card.suit for card in setup.stock})
        self.rank, self.suit = "rank", "suit"
        if rules := setup.options.get("rules"):
            self.ranks, self.suits = list(range(2, 15)), [1, 2, 3, 4]
        if rules and rules.jokers:
            self.rank, self.suit = "ifelse(joker, 0, rank)", "ifelse(joker, 0, suit)"

    def pick(self, *makers):
        return self.chance.choice(makers)()

    def card_number(self):
        k, rank = self.chance.choice([2, 3, 100, -7]), self.rank
        return self.pick(
            lambda: (rank, lambda card: card.rank),
            lambda: (f"({rank} * {k} + spade)", lambda card: card.rank * k + (card.suit == 1)),
            lambda: (f"({rank} % {k})", lambda card: card.rank % k),
        )

    def card_label(self):
        return self.pick(
            self.card_number,
            lambda: ("rank", lambda card: card.rank),
            lambda: (self.suit, lambda card: card.suit),
            lambda: (f"({self.rank} * 3 + {self.suit})", lambda card: card.rank * 3 + card.suit),
        )

    def card_truth(self):
        rank = self.chance.choice(self.ranks)
        return self.pick(
            lambda: ("spade", lambda card: card.suit == 1),
            lambda: (f"(rank >= {rank})", lambda card: card.rank >= rank),
            lambda: (
                f"(rank == {rank} or not black)",
                lambda c: c.rank == rank or c.suit not in (1, 4),
            ),
        )

    def summary(self, size):
        name = self.chance.choice(["sum", "min", "max", "distinct"])
        text, value = self.card_label() if name == "distinct" else self.card_number()
        fold = {"sum": sum, "min": min, "max": max, "distinct": lambda xs: len(set(xs))}[name]
        return f"{name}({text})", lambda view: fold([value(card) for card in cards_of(view)])

    def of_suits(self, size):
        """A joker is of no suit, and the shortest suit may be a void."""
        text, fold = self.chance.choice(
            [
                ("min(pattern(suit))", min),
                ("max(pattern(suit))", max),
                ("distinct(suit)", lambda lengths: sum(map(bool, lengths))),
            ]
        )
        return text, lambda view: fold(
            [sum(card.suit == suit for card in cards_of(view)) for suit in self.suits]
        )

    def longest_part(self, size):
        text, value = self.pattern(size)
        return f"max({text})", lambda view: int(value(view).split("-")[0])

    def count(self, size):
        text, holds = self.card_truth()
        return f"count({text})", lambda view: sum(map(holds, cards_of(view)))

    def run(self, size):
        low = self.chance.random() < 0.5

        def value(view):
            ranks = {card.rank for card in cards_of(view) if card.rank}
            if low and 14 in ranks and self.ranks[-1] == 14:
                ace_low = ranks - {14} | {self.ranks[0] - 1}
                return max(longest_run(ranks), longest_run(ace_low))
            return longest_run(ranks)

        return "longest_straight" if low else "longest_run", value

    def place(self, size):
        text, holds = self.card_truth()

        def value(view):
            places = (place for place, card in enumerate(cards_of(view), 1) if holds(card))
            return next(places, "none")

        return f"first({text})", value

    def first(self, size):
        text, place = self.place(size)
        if self.chance.random() < 0.2:
            return f"({text} + 0)", lambda view: found(place(view))
        return f"min({text}, {size + 1})", lambda view: found(place(view), size + 1)

    def place_compared(self, depth, size):
        """With none, the answer is that for all later places, if they agree."""
        (text, place), sign = self.place(size), self.chance.choice(list(COMPARISONS))
        k = self.chance.randint(2 if sign in ("<", ">=") else 1, size + 2)
        later = {COMPARISONS[sign](after, k) for after in range(size + 1, size + 4)}
        otherwise = size + 1 if len(later) == 1 else None
        return f"{text} {sign} {k}", lambda view: COMPARISONS[sign](
            found(place(view), otherwise), k
        )

    def nth(self, size):
        text, value = self.card_number()
        place = self.chance.randint(1, size)
        where, at = (str(place), lambda view: place)
        if self.chance.random() < 0.3:
            inner, first = self.first(size)
            where, at = f"min({inner}, {size})", lambda view: min(first(view), size)
        return f"(nth({where}, {text}) + 0)", lambda view: value(cards_of(view)[at(view) - 1])

    def over_table(self, depth, size):
        name = self.chance.choice(["players", "highest", "lowest", "player"])
        text, value = (self.truth if name == "players" else self.number)(depth - 1, size)
        if name == "player":
            player = self.chance.randrange(self.setup.players)
            return f"player({player + 1}, {text})", lambda view: value(view._replace(player=player))
        fold = {"players": sum, "highest": max, "lowest": min}[name]
        return f"{name}({text})", lambda view: fold(self.for_all(value, view))

    def for_all(self, value, view):
        return [value(view._replace(player=player)) for player in range(self.setup.players)]

    def part(self, depth, size):
        own, shared = self.setup.cards, self.setup.shared
        name, size, part = ("hole", own, slice(own))
        if shared and self.chance.random() < 0.5:
            name, size, part = ("board", shared, slice(own, None))
        text, value = self.number(depth - 1, size)
        return f"{name}({text})", lambda view: value(view._replace(part=part))

    def arithmetic(self, depth, size):
        sign = self.chance.choice(list(ARITHMETIC))
        (a, first), (b, second) = self.number(depth - 1, size), self.number(depth - 1, size)
        return f"({a} {sign} {b})", lambda view: checked(
            ARITHMETIC[sign](first(view), second(view))
        )

    def choice(self, depth, size):
        (c, holds), (a, yes) = self.truth(depth - 1, size), self.number(depth - 1, size)
        k = self.chance.choice([-1, 0, 1000000])
        return f"ifelse({c}, {a}, {k})", lambda view: yes(view) if holds(view) else k

    def number(self, depth, size):
        if depth <= 0 or self.chance.random() < 0.3:
            leaves = [self.summary] * 4 + [self.count] * 4 + [self.run, self.first, self.nth]
            leaves += [self.longest_part, self.of_suits]
            text, value = self.chance.choice(leaves)(size)
            return (f"({text} + 0)" if text[:3] in ("min", "max") else text), value
        makers = [self.arithmetic, self.arithmetic, self.choice, self.over_table, self.part]
        return self.chance.choice(makers)(depth, size)

    def pattern(self, size):
        text, value = self.card_label()
        return f"pattern({text})", lambda view: pattern(map(value, cards_of(view)))

    def comparison(self, depth, size):
        sign = self.chance.choice(list(COMPARISONS))
        text, value = self.number(depth - 1, size)
        k = self.chance.choice([0, 1, 1, 2, 2, 3, *self.ranks])
        if self.chance.random() < 0.2:
            extreme, k = self.chance.choice([min, max]), self.chance.choice(self.ranks)
            text = f"{extreme.__name__}({self.rank})"
            value = lambda view: extreme(card.rank for card in cards_of(view))  # noqa: E731
        return self.pick(
            lambda: (f"{text} {sign} {k}", lambda view: COMPARISONS[sign](value(view), k)),
            lambda: (f"{k} {sign} {text}", lambda view: COMPARISONS[sign](k, value(view))),
            lambda: (f"{text} in ({k}, 2:3)", lambda view: value(view) in (k, 2, 3)),
        )

    def shape(self, depth, size):
        text, value = self.pattern(size)
        wanted = pattern(self.chance.choices(range(3), k=size))
        return f"{text} == '{wanted}'", lambda view: value(view) == wanted

    def logic(self, depth, size):
        (a, first), (b, second) = self.truth(depth - 1, size), self.truth(depth - 1, size)
        return self.pick(
            lambda: (f"({a} and {b})", lambda view: first(view) and second(view)),
            lambda: (f"({a} | !{b})", lambda view: first(view) or not second(view)),
            lambda: (f"any({a})", lambda view: any(self.for_all(first, view))),
            lambda: (f"all({a})", lambda view: all(self.for_all(first, view))),
        )

    def truth(self, depth, size):
        makers = [self.comparison] * 6 + [self.shape] * 2 + [self.place_compared]
        makers += [self.logic] * 6 * (depth > 0)
        return self.chance.choice(makers)(depth, size)


def found(place, otherwise=None):
    if place == "none" and otherwise is None:
        raise LookupError
    return otherwise if place == "none" else place


def checked(number):
    if abs(number) > 2_000_000_000:
        raise OverflowError
    return number


def random_setup(chance):
    """A deck of at most nine cards: another deck, or a poker deck of which most is dead."""
    if chance.random() < 0.5:
        ranks = sorted(chance.sample([1, 2, 3, 12, 13, 14, 20], chance.randint(2, 4)))
        suits = chance.randint(1, 9 // len(ranks)) if len(ranks) > 2 else chance.choice([2, 4])
        if suits == 1 and ranks[-1] == 14:
            ranks[0] = 1  # or it would be taken for a die that was meant to start at 1
        copies, replace = 1 + (suits * len(ranks) < 5), chance.random() < 0.3
        options = {"deck": sh.card_deck(ranks, suits, copies, replace)}
        deck = sh.deal_hands(1, 200 if replace else len(options["deck"]), seed=1, **options)
        numbers = sorted({*deck[0].tolist()}) * copies
        chance.shuffle(numbers)
    else:
        options = {"rules": sh.poker_rules(decks=chance.randint(1, 2), jokers=chance.randint(0, 2))}
        whole = sh.deal_hands(
            1,
            52 * options["rules"].decks + options["rules"].jokers,
            seed=chance.randrange(99),
            **options,
        )
        whole = sorted(
            whole[0].tolist(), key=lambda card: (card != 52 and card % 13 > 2) + chance.random()
        )
        numbers, options["dead"], replace = whole[:8], whole[8:], False
    parts = (
        find(numbers, deck=options.get("deck")).tolist() for find in (sh.card_ranks, sh.card_suits)
    )
    stock = list(map(Card, *parts))
    players, cards = chance.choice([(1, 1), (1, 3), (1, 4), (1, 5), (2, 1), (2, 2), (3, 1), (3, 2)])
    shared = chance.choice([0, 0, 1, 2]) * (players * cards < 5)
    while players * cards + shared > (4 if replace else len(stock)):
        players, cards, shared = max(1, players - 1), max(1, cards - 1), 0
    known, board = chance.choice([0, 0, 1]), chance.choice([0, min(1, shared)])
    options |= {"players": players, "cards": cards, "shared": shared}
    options |= {"known": numbers[:known], "board": numbers[known : known + board]}
    left = stock if replace else stock[known + board :]
    return Setup(
        options, left, players, cards, shared, stock[:known], stock[known : known + board], replace
    ), stock


def view_of(setup, drawn):
    own = [*setup.known, *drawn]
    shared = [*setup.board, *own[setup.players * setup.cards :]]
    hands = [own[player * setup.cards :][: setup.cards] + shared for player in range(setup.players)]
    return View(hands, setup.cards)


def all_views(setup, ordered):
    """With the number of ordered deals that each one stands for."""
    sizes = [
        setup.cards - len(setup.known),
        *[setup.cards] * (setup.players - 1),
        setup.shared - len(setup.board),
    ]
    if setup.replace:
        draws = itertools.product(setup.stock, repeat=sum(sizes))
    else:
        draws = itertools.permutations(setup.stock, sum(sizes))
    if ordered or setup.replace:
        return Counter(draws)
    ends = list(itertools.accumulate(sizes, initial=0))
    sets = Counter(
        tuple(card for a, b in itertools.pairwise(ends) for card in sorted(draw[a:b]))
        for draw in draws
    )
    return {draw: ways // math.prod(map(math.factorial, sizes)) for draw, ways in sets.items()}


def naive_counts(views, value, given):
    counts = Counter()
    for view, ways in views:
        if given(view):
            counts[value(view)] += ways
    return counts


def occurring(distribution):
    return {cell: count for cell, count in distribution.counts.items() if count}


@pytest.mark.parametrize("seed", range(300))
def test_every_method_agrees_with_the_naive_interpreter(seed, monkeypatch):
    chance = random.Random(seed)
    setup, stock = random_setup(chance)
    writer, size = Writer(chance, setup._replace(stock=stock)), setup.cards + setup.shared
    makers = [lambda: writer.number(3, size), lambda: writer.truth(3, size)] * 2
    of, value = writer.pick(*makers, lambda: writer.pattern(size), lambda: writer.place(size))
    given, holds = writer.truth(1, size) if seed % 3 == 0 else (None, lambda view: True)
    asked = setup.options | {"of": of, "given": given}
    ordered = any(name in f"{of} {given}" for name in ("nth", "first"))
    views = [(view_of(setup, draw), ways) for draw, ways in all_views(setup, ordered).items()]
    try:
        wanted = naive_counts(views, value, holds)
    except (ZeroDivisionError, OverflowError, LookupError):
        wanted = None
    if not wanted:
        for method in (sh.exact_distribution, partial(sh.simulate_hands, 10)):
            with pytest.raises(
                ValueError,
                match="by zero|overflows|no such card" if wanted is None else "never holds",
            ):
                method(**asked)
        return
    assert occurring(sh.exact_distribution(**asked)) == wanted, asked

    dealt = sh.deal_hands(300, seed=seed, **setup.options)
    parts = (find(dealt).tolist() for find in (sh.card_ranks, sh.card_suits))
    sample = [
        View([list(map(Card, *hand)) for hand in zip(*deal, strict=True)], setup.cards)
        for deal in zip(*parts, strict=True)
    ]
    seen = naive_counts([(view, 1) for view in sample], value, holds)
    for kernel in ("portable", "neon", "avx2", "avx512"):
        monkeypatch.setenv("SHOWHAND_SIMD", kernel)
        assert occurring(sh.enumerate_hands(**asked)) == wanted, asked
        assert occurring(sh.simulate_hands(300, seed=seed, **asked)) == seen, asked
    about_hands = {name: item for name, item in asked.items() if name != "cards"}
    assert occurring(sh.tally_hands(dealt, **about_hands)) == seen, asked
    if given is None:
        values = sh.evaluate_hands(dealt, of, rules=asked.get("rules"))
        assert values.tolist() == list(map(value, sample)), asked
    if isinstance(next(iter(wanted)), bool):
        derived = sh.explain_probability(of, given=given, **setup.options).fraction
        assert derived == Fraction(wanted[True], wanted.total()), asked
