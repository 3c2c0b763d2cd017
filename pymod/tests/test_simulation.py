import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest

import showhand as sh
from showhand import _core


def scramble(x):
    x = (x + 0x9E3779B97F4A7C15) % 2**64
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
    return x ^ x >> 31


def random_words(seed, block, steps):
    """NumPy's own SFC64, as rows of 64 lanes."""
    streams = []
    for number in range(8 * block, 8 * block + 8):
        a = scramble(seed)
        b = scramble((a + number) % 2**64)
        generator = np.random.SFC64()
        state = {"state": np.array([a, b, scramble(b), 1], np.uint64)}
        generator.state = generator.state | {"state": state}
        streams.append(generator.random_raw(12 + 2 * steps)[12:])
    words = np.stack(streams, axis=1).view("<u2").reshape(steps, 2, 32)
    return words.transpose(0, 2, 1).reshape(steps, 64).tolist()


def hands_by_definition(seed, block, deck, drawn, paired):
    """The stream as docs/reproducibility.md defines it."""
    groups = [sorted({i, drawn - 1 - i}) for i in range((drawn + 1) // 2)]
    groups = groups if paired else [[i] for i in range(drawn)]
    rows = random_words(seed, block, 4 * len(groups))
    for start in range(0, len(rows), len(groups)):
        for words in zip(*rows[start : start + len(groups)], strict=True):
            digits, biased = {}, False
            for word, group in zip(words, groups, strict=True):
                for i in group:
                    digits[i], word = divmod(word * (len(deck) - i), 2**16)
                biased |= word < 2**16 % np.prod([len(deck) - i for i in group])
            left = list(deck)
            if not biased:
                yield [left.pop(digits[i]) for i in range(drawn)]


@pytest.mark.parametrize(("cards", "decks"), [(5, 1), (7, 1), (12, 1), (6, 3)])
def test_the_stream_follows_its_written_definition(cards, decks):
    deck = [rank + suit for rank in "3456789TJQKA" for suit in "shdc" for _ in range(decks)]
    deck = [*deck, "joker", "joker"]
    deck.remove("9h")
    wanted = list(hands_by_definition(2**53 - 1, 3, deck, cards, decks == 1))
    rules = sh.poker_rules(lowest_rank=3, decks=decks, jokers=2)
    dealt = sh.deal_hands(
        len(wanted), cards, rules=rules, dead="9h", seed=2**53 - 1, skip=3 * 2**16
    )
    assert sh.card_names(dealt).tolist() == wanted


def shard(number):
    return sh.simulate_hands(600_000, 7, seed=9, skip=600_000 * number, threads=2)


@pytest.mark.parametrize(
    "start", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_shards_from_other_processes_add_up(start):
    whole = sh.simulate_hands(2_400_000, 7, seed=9, threads=7)
    with multiprocessing.get_context(start).Pool(2) as pool:
        assert sum(pool.map(shard, [2, 0, 3, 1])) == whole


def test_merging_refuses_overlaps_and_other_questions():
    run = sh.simulate_hands(100, seed=1)
    with pytest.raises(ValueError, match="overlap"):
        run + sh.simulate_hands(100, seed=1, skip=99)
    with pytest.raises(ValueError, match="known differs"):
        run + sh.simulate_hands(100, seed=2, known="As")
    with pytest.raises(ValueError, match="exact"):
        run + sh.exact_distribution()


def test_a_drawn_seed_is_recorded():
    run, hands = sh.simulate_hands(1000, rng="randu"), sh.deal_hands(10)
    assert sh.simulate_hands(1000, rng="randu", seed=run.seed) == run
    assert (sh.deal_hands(10, seed=pickle.loads(pickle.dumps(hands)).seed) == hands).all()
    assert sh.simulate_hands(0).seed != sh.simulate_hands(0).seed


@pytest.mark.parametrize("n", [0, 1e3, np.int8(100), np.uint64(7), np.float32(64)])
def test_n_may_be_any_whole_number(n):
    assert sh.simulate_hands(n, seed=np.int64(1)).total == n


@pytest.mark.parametrize(
    ("arguments", "kind", "message"),
    [
        ({"n": -1}, ValueError, "not -1"),
        ({"n": 2.5}, ValueError, "not 2.5"),
        ({"n": float("nan")}, ValueError, "n is missing"),
        ({"n": 10**400}, ValueError, "n must be a whole number"),
        ({"n": "10"}, TypeError, 'not the text "10"'),
        ({"n": True}, TypeError, "not bool"),
        ({"n": None}, TypeError, "not None"),
        ({"n": 1e15}, ValueError, "memory"),
        ({"seed": 2**53}, ValueError, "seed must be"),
        ({"threads": 0}, ValueError, "threads must be"),
        ({"cards": 2**40}, ValueError, "cards must be a whole number from 1 to 420"),
        ({"rules": "omaha"}, ValueError, 'not "omaha"'),
        ({"known": "As", "dead": "As"}, ValueError, "both known and dead"),
    ],
)
def test_bad_arguments_are_named(arguments, kind, message):
    with pytest.raises(kind, match=message):
        sh.deal_hands(**({"n": 1} | arguments))


@pytest.mark.parametrize(
    "endless",
    [
        lambda: sh.simulate_hands(1e15, threads=3, progress=True),
        lambda: sh.simulate_hands(1e15, rng="mt19937"),
        lambda: sh.enumerate_hands(12, dead="As Ks"),
        lambda: sh.gof_test([5, 6, 7], [1, 1, 1], method="monte_carlo", replicates=1e11),
    ],
)
@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs Unix's timers")
def test_an_interrupt_stops_a_long_call(endless):
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    # It repeats, since Python drops an interrupt that lands in some other object's finaliser.
    signal.setitimer(signal.ITIMER_REAL, 0.2, 2)
    with pytest.raises(KeyboardInterrupt):
        endless()
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


def test_results_are_immutable_and_exact():
    exact = sh.exact_distribution()
    exact.counts["flush"] = 0
    with pytest.raises(AttributeError):
        exact.values = ()
    assert pickle.loads(pickle.dumps(exact)).fractions["flush"] == Fraction(5108, 2598960)


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="Linux only")
def test_the_default_number_of_threads_follows_the_affinity():
    script = """
import os
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
from showhand import _core
count = lambda: len(os.listdir("/proc/self/task"))
before = count()
def report(done):
    print(count() - before)
    raise SystemExit
_core.call("simulate", {"n": 1e12, "seed": 1}, report)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0\n"


def test_a_routine_refuses_a_key_that_it_does_not_take():
    with pytest.raises(ValueError, match='"count" takes no "crads"'):
        _core.call("count", {"crads": 7}, None)
