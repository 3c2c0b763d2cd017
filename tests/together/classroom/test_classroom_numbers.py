"""The core in the page against the native one: what Python asks of it is asked again there."""

import inspect

import numpy as np
import pytest

import showhand as sh
from showhand import _core

CALLS = [
    "simulate_hands(300_001, seed=1)",
    "simulate_hands(100_003, 7, seed=2**53 - 1, skip=2**33)",
    "simulate_hands(50_000, 13, of='pattern(suit)', seed=2)",
    "simulate_hands(50_000, rules='deuces_wild', seed=3)",
    "simulate_hands(50_000, 7, rules='short_deck', seed=3)",
    "simulate_hands(20_000, game='omaha', seed=4)",
    "simulate_hands(50_000, 10, deck=die(6), of='sum(value)', seed=5)",
    "simulate_hands(50_000, 3, deck=urn({'red': 5, 'blue': 3}), of='red', seed=6)",
    "probability('any(aces == 4)', 13, players=4)",
    "probability('wins', game='razz', players=3, method='monte_carlo', n=20_000, seed=7)",
    "probability('heads >= 520', 1000, deck=coin())",
    "probability('distinct(value) < 23', 23, deck=die(365))",
    "exact_distribution(7)",
    "explain_probability('nth(2, ace)', 2, given='nth(1, ace)')",
    "deal_hands(200, 7, seed=8)",
    "gof_test([3, 9, 14, 1, 0, 7], [1, 1, 1, 1, 1, 1])",
    "equity(['AsKs', 'QhQd'])",
    "equity(['QQ+,AK', 'TT+', 'random'], method='monte_carlo', n=20_000, seed=9)",
    "best_holds('As Ks Qs Js 2d')",
    "audit_deals(deal_hands(2000, seed=10))",
]

IN_PAGE = """async ([routine, given]) => {
    const typed = (value) => value.kind
        ? (data => value.columns ? { ...value, data } : data)(window[value.kind].from(value.data))
        : value;
    const plain = (it) => ArrayBuffer.isView(it.data ?? it) ? [...(it.data ?? it)] : it;
    const each = (values, change) =>
        Object.fromEntries(Object.entries(values).map(([name, it]) => [name, change(it)]));
    return each(await showhand.call(routine, each(given, typed)), plain);
}"""


def for_page(value):
    if isinstance(value, int) and not isinstance(value, bool):
        return float(value)
    if isinstance(value, str | float | bool) or all(isinstance(item, str) for item in value):
        return list(value) if isinstance(value, tuple) else value
    array = np.asarray(value)
    kind = "Uint8Array" if array.dtype == np.uint8 else "Float64Array"
    shape = dict(zip(("rows", "columns"), array.shape, strict=False))
    return {"kind": kind, "data": array.ravel().tolist(), **shape}


@pytest.mark.parametrize("call", CALLS)
def test_the_page_finds_what_native_code_finds(visit, monkeypatch, call):
    exchanges, native = [], _core.call

    def record(routine, arguments, *rest):
        found = native(routine, arguments, *rest)
        exchanges.append((routine, dict(arguments), dict(found)))
        return found

    monkeypatch.setattr(_core, "call", record)
    eval(call, dict(inspect.getmembers(sh)))
    page = visit("homework").page
    assert exchanges
    for routine, arguments, wanted in exchanges:
        given = {name: for_page(value) for name, value in arguments.items() if value is not None}
        found = page.evaluate(IN_PAGE, [routine, given])
        assert found.keys() == wanted.keys()
        for name in wanted.keys() - {"simd", "threads"}:
            own = np.asarray(wanted[name]).ravel()
            if own.dtype.kind == "f":  # the two libraries of mathematics round differently
                np.testing.assert_allclose(np.ravel(found[name]), own, rtol=1e-10, err_msg=name)
            else:
                assert np.ravel(found[name]).tolist() == own.tolist(), name
