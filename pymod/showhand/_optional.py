"""Packages that only some functions need."""

import importlib
from types import ModuleType

from .words import refusal


def optional_module(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        package = name.partition(".")[0]
        raise refusal(
            "argument.needs_package", ImportError, package=package, command=f"pip install {package}"
        ) from error
