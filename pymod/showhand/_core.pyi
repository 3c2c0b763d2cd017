from collections.abc import Callable
from typing import Any

def call(
    routine: str, arguments: dict[str, object], progress: Callable[[float], None] | None, /
) -> dict[str, Any]: ...
