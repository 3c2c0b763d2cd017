"""Cards as text and as numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._call import call
from ._inputs import Cards, as_cards

_CONSTANTS = call("constants")
CARD_NAMES = np.array(_CONSTANTS["cards"], dtype=object)
CATEGORY_NAMES = np.array(_CONSTANTS["categories"], dtype=object)


def card_numbers(cards: Cards) -> NDArray[np.uint8]:
    """The numbers of cards: from 0, spades, hearts, diamonds, clubs, each A to K; then the joker.

    >>> card_numbers("A♠ 红桃10 joker").tolist()
    [0, 22, 52]
    """
    read = call("read_cards", cards=as_cards(cards))
    numbers: NDArray[np.uint8] = read["cards"]
    return numbers.ravel() if read["single"] else numbers


def card_names(cards: Cards) -> NDArray[Any]:
    """Cards in their short spelling.

    >>> card_names([0, 22, 52]).tolist()
    ['As', 'Th', 'joker']
    """
    return CARD_NAMES[card_numbers(cards)]


def simd_name() -> str:
    """The vector kernels in use: "avx512", "avx2" or "portable". SHOWHAND_SIMD caps the choice."""
    return str(call("constants")["simd"])
