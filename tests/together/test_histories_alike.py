"""Histories in R against Python."""

import inspect
from pathlib import Path

import pytest

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data/histories"


@pytest.mark.parametrize("call", ["{}", "all_in_luck({})", "audit_deals({}, by='player')"])
def test_histories_print_the_same(in_r, call):
    code = call.format(f"read_histories('{DATA}')")
    wanted = repr(eval(code, dict(inspect.getmembers(sh))))
    assert " ".join(in_r(f"capture.output({code})")).split() == wanted.split()
