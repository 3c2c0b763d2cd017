"""A result that is also a number."""

from __future__ import annotations

import operator
import sys
from abc import abstractmethod
from collections.abc import Callable
from fractions import Fraction
from numbers import Number, Rational, Real
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


def number_in(value: Any) -> Any:
    """The fraction or float that a result stands for. Any other value stays as it is."""
    return value._number() if isinstance(value, NumberLike) else value


def _kept_exact(number: Any) -> Any:
    fits_a_float = isinstance(number, Fraction) and abs(number) <= sys.float_info.max
    return ExactFloat(number) if fits_a_float else number


def _arithmetic(operation: Callable[[Any, Any], Any], reflected: bool = False) -> Any:
    def method(self: NumberLike, other: object) -> Any:
        mine: Any = self._number()
        other = number_in(other)
        if isinstance(other, np.integer):  # which would overflow inside a fraction
            other = int(other)
        elif not isinstance(other, Number):
            mine = float(mine)
        return _kept_exact(operation(other, mine) if reflected else operation(mine, other))

    return method


def _comparison(operation: Callable[[Any, Any], Any]) -> Any:
    """Beside a float, both sides are floats. Otherwise 1/5 would be less than 0.2."""

    def compare(mine: Any, other: Any) -> Any:
        if isinstance(mine, float) or isinstance(other, float | np.floating):
            return operation(float(mine), float(other) if isinstance(other, Real) else other)
        return operation(mine, other)

    return _arithmetic(compare)


class NumberLike:
    """Arithmetic gives an `ExactFloat` where all of its operands are exact, or else a float."""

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

    def __neg__(self) -> Any:
        return 0 - self

    def __pos__(self) -> Any:
        return 0 + self

    def __abs__(self) -> Any:
        return max(+self, -self)

    def __bool__(self) -> bool:
        return bool(self._number())

    def __float__(self) -> float:
        return float(self._number())

    def __round__(self, digits: Any = None) -> Any:
        """A float with `digits`, which prints as a decimal."""
        return round(self._number()) if digits is None else float(round(self._number(), digits))

    def __format__(self, style: str) -> str:
        return format(float(self), style) if style else str(self)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(float(self), dtype)


class ExactFloat(NumberLike, float):
    """A float, so that NumPy, SciPy and data frames take it, which also knows its `fraction`."""

    fraction: Fraction

    def __new__(cls, fraction: Fraction) -> ExactFloat:
        number = float.__new__(cls, fraction)
        number.fraction = Fraction(fraction)
        return number

    def __getnewargs__(self) -> tuple[Any]:
        return (self.fraction,)

    def _number(self) -> Fraction:
        return self.fraction

    @property
    def numerator(self) -> int:
        return self.fraction.numerator

    @property
    def denominator(self) -> int:
        return self.fraction.denominator

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.numerator, self.denominator

    def __repr__(self) -> str:
        if self.denominator == 1:
            return str(self.numerator)
        is_short = max(abs(self.numerator), self.denominator) < 10**35
        return f"{self.fraction} = {self:.6g}" if is_short else repr(float(self))

    def __str__(self) -> str:
        """A decimal, as a file or a message needs it."""
        return repr(float(self))


Number.register(NumberLike)  # type: ignore[type-abstract]
Rational.register(ExactFloat)
