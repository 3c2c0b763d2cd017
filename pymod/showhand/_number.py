"""A result that is also a number."""

from __future__ import annotations

import operator
from abc import abstractmethod
from collections.abc import Callable
from numbers import Number, Real
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

if TYPE_CHECKING:
    from fractions import Fraction


def _arithmetic(operation: Callable[[Any, Any], Any], reflected: bool = False) -> Any:
    def method(self: NumberLike, other: object) -> Any:
        mine: Any = self._number()
        if isinstance(other, NumberLike):
            other = other._number()
        elif isinstance(other, np.integer):  # which would overflow inside a fraction
            other = int(other)
        elif not isinstance(other, Number):
            mine = float(mine)
        return operation(other, mine) if reflected else operation(mine, other)

    return method


def _comparison(operation: Callable[[Any, Any], Any]) -> Any:
    """Beside a float, both sides are floats. Otherwise 1/5 would be less than 0.2."""

    def compare(mine: Any, other: Any) -> Any:
        if isinstance(mine, float) or isinstance(other, float | np.floating):
            return operation(float(mine), float(other) if isinstance(other, Real) else other)
        return operation(mine, other)

    return _arithmetic(compare)


class NumberLike:
    """Arithmetic gives a `Fraction` where all of its operands are exact, and otherwise a float."""

    @abstractmethod
    def _number(self) -> Fraction | float: ...

    __add__, __radd__ = _arithmetic(operator.add), _arithmetic(operator.add, True)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, True)
    __mul__, __rmul__ = _arithmetic(operator.mul), _arithmetic(operator.mul, True)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv), _arithmetic(operator.truediv, True)
    __floordiv__ = _arithmetic(operator.floordiv)
    __rfloordiv__ = _arithmetic(operator.floordiv, True)
    __mod__, __rmod__ = _arithmetic(operator.mod), _arithmetic(operator.mod, True)
    __pow__, __rpow__ = _arithmetic(operator.pow), _arithmetic(operator.pow, True)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)

    def __hash__(self) -> int:
        return hash(self._number())

    def __neg__(self) -> Fraction | float:
        return -self._number()

    def __pos__(self) -> Fraction | float:
        return self._number()

    def __abs__(self) -> Fraction | float:
        return max(+self, -self)

    def __bool__(self) -> bool:
        return bool(self._number())

    def __float__(self) -> float:
        return float(self._number())

    def __int__(self) -> int:
        return int(self._number())

    def __round__(self, digits: int | None = None) -> float:
        """A float with `digits`, which prints as a decimal."""
        return round(self._number()) if digits is None else float(round(self._number(), digits))

    def __format__(self, style: str) -> str:
        return format(float(self), style) if style else str(self)

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(float(self), dtype)


Number.register(NumberLike)
