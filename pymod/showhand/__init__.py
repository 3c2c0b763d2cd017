"""Exact and simulated card probabilities, and the statistics that compare them.

Ask a question, get its exact answer, check it by simulation, and test your own data:

>>> import showhand as sh
>>> sh.probability("aces >= 1").fraction
Fraction(18472, 54145)
>>> sim = sh.simulate_hands(1_000_000, seed=1)
>>> sh.compare_distributions(sim).test.pvalue > 0.05
True

Where to start:
    Questions         probability, exact_distribution, explain_probability, expected_value
    Cards and rules   card_numbers (how to write cards), poker_rules, card_deck
    Given hands       classify_hands, showdown, read_hands, tally_hands
    Other experiments urn, die, coin, stages, draws
    Simulation        simulate_hands, deal_hands, shuffle_decks
    Statistics        compare_distributions, gof_test, gof_power, audit_deals
    Draw poker        best_holds, analyze_paytable, bankroll_odds, play_draw
    Hold'em           equity, hand_range, describe_holding, read_histories, all_in_luck
    Limit Hold'em     decide, play_match, limit_policy
    Teaching          classroom

The help of each function names a lesson. The lessons are notebooks, which `python scripts/lessons`
writes into the folder `vignettes` of showhand's source. Bad input raises ValueError or TypeError,
with a `code` and a message that names the cause.
"""

import importlib as _importlib
import os as _os

from . import _core

with open(_os.path.splitext(__file__)[0] + ".pyi", encoding="utf-8") as _stub:
    _MODULES = {line.split()[-1]: line.split()[1] for line in _stub if line.startswith("from .")}

__all__ = sorted(_MODULES)
__version__: str = _core.call("constants", {}, None)["version"]


def __getattr__(name: str) -> object:
    """Imports a module when one of its names is first used."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ._help import shorten_signature

    member = getattr(_importlib.import_module(_MODULES[name], __name__), name)
    shorten_signature(member)
    globals()[name] = member
    return member


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
