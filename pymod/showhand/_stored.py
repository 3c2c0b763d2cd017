"""Results that an earlier release has pickled become those of today as they are loaded.

A field that was added since needs no step here if its class gives it a default.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ._call import call
from .experiment import Experiment
from .questions import question_arguments


def _name_the_cell_none(counts: Any) -> dict[str, Any]:
    """0.2.0 had the number after the last place, where `first` found no such card."""
    if counts.cells == "numbers" and "first(" in str(counts.of):
        with suppress(ValueError):  # the question is refused today, and its counts stay as they are
            none = call("none_of", **question_arguments(**counts._question._options()))["none"]
            if none and counts.categories[-1:] == (none,):
                return {"cells": "places", "categories": (*counts.categories[:-1], "none")}
    return {}


def _keep_the_language(audit: Any) -> dict[str, Any]:
    """0.2.0 had the language of a translated audit in a field of its own."""
    language = vars(audit).get("_language", "en")
    return {"_readers": {"language": language}} if language != "en" and not audit._readers else {}


def _add_the_payouts(histories: Any) -> dict[str, Any]:
    """0.2.0 did not check them, so they stay unchecked."""
    record = histories._record
    return {} if "payout" in record else {"_record": call("renew_histories", False, **record)}


#: For each kind of result, what gives the fields to change.
STEPS: dict[str, Callable[[Any], dict[str, Any]]] = {
    "audit": _keep_the_language,
    "distribution": _name_the_cell_none,
    "histories": _add_the_payouts,
}


def migrate_deals(notes: dict[str, Any]) -> dict[str, Any]:
    """0.2.0 kept only the deck and the number of shared cards."""
    if "experiment" in notes:
        return notes
    rest = {name: note for name, note in notes.items() if name not in ("deck", "shared")}
    return rest | {"experiment": Experiment(deck=notes.get("deck"), shared=notes.get("shared"))}


def migrate(name: str, result: object) -> None:
    if name in STEPS:
        vars(result).update(STEPS[name](result))
