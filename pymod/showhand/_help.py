"""What help() shows."""

from __future__ import annotations

import inspect


def shorten_signature(function: object) -> None:
    """Leaves the types out of a function's signature, where they hide the names and defaults.

    Type checkers and editors read the source, and `__annotations__` stays as it is.
    """
    if inspect.isfunction(function):
        typed = inspect.signature(function)
        plain = [each.replace(annotation=each.empty) for each in typed.parameters.values()]
        vars(function)["__signature__"] = inspect.Signature(plain)
