"""Draw poker at the prompt."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress

from .game import DrawGame, draw_game
from .words import word

HELP = (
    "Type the places to replace, such as 1 3 5, or nothing to keep all. "
    "h: hint, r: reshuffle, q: quit."
)
SYMBOLS = str.maketrans("shdc", "♠♥♦♣")


def _pictured(cards: Sequence[str]) -> str:
    has_symbols = (sys.stdout.encoding or "").lower().startswith("utf")
    return "  ".join(card.translate(SYMBOLS if has_symbols else {}) for card in cards) or "nothing"


def _ask(game: DrawGame) -> list[str] | None:
    """The cards to hold, or None to quit."""
    while (answer := input("Replace: ").strip().lower()) != "q":
        places = answer.replace(",", "").replace(" ", "")
        if answer == "h":
            best = game.hint()
            print(
                f"Hold {_pictured(best.cards)}: "
                f"it returns {float(best.expected_return) * game.table.stake:.2f} on average."
            )
        elif answer == "r":
            game.reshuffle()
            print("The other cards are reshuffled.")
        elif set(places) <= set("12345"):
            return [card for place, card in enumerate(game.hand, 1) if str(place) not in places]
        else:
            print(HELP)
    return None


def _play_round(game: DrawGame) -> bool:
    hand = game.hand if game.drawing else game.deal()
    state = {"round": len(game.history) + 1, "score": game.score, "cards": game.cards_left}
    print("\n" + word("command.round", "en", **state))
    print("  " + _pictured(hand))
    print("  " + "  ".join(str(place).ljust(len(card)) for place, card in enumerate(hand, 1)))
    if (hold := _ask(game)) is None:
        return False
    played = game.draw(hold)
    print(f"  {_pictured(played.hand)}: {played.row.replace('_', ' ')}, pays {played.pay}.")
    if played.cost:
        best = _pictured(played.best)
        print(f"Holding {best} was better, by {played.cost:.3f} points on average.")
    return True


def play_draw(game: DrawGame | None = None) -> None:
    """Plays five-card draw with you at the prompt.

    In each round, type the places of the cards to replace, such as 1 3 5, or nothing to keep them
    all. Type h for a hint, r to reshuffle, or q to quit.

    At the end it splits your winnings into three parts. The edge is what the best play would win or
    lose on average. Mistakes are what your holds gave away on average. Luck is the rest.

    Args:
        game: a game from `draw_game`. By default, a new one with the pay table "show_hand" and 20
            points.

    Returns:
        None. A `game` that you gave keeps its `score` and `history`.

    Examples:
        >>> import showhand as sh
        >>> from unittest.mock import patch
        >>> with patch("builtins.input", side_effect=["1 3 5", "q"]):  # in place of your typing
        ...     sh.play_draw(sh.draw_game(seed=1))  # doctest: +ELLIPSIS
        The show_hand pay table, for a stake of 2...
        Round 1: 18 points after the stake, 47 cards left.
          Td  2h  6c  7d  5s...
        Rounds played: 1 (seed 1). Points won: -2.
          edge        -0.02
          mistakes    -0.12
          luck        -1.86

    See also:
        `draw_game`, `best_holds`, `paytable`

    Lesson:
        "Draw poker and the house edge" (vignettes/draw.py)
    """
    game = draw_game() if game is None else game
    print(f"{game.table!r}\n\n{HELP}")
    with suppress(EOFError, KeyboardInterrupt):
        while not game.over and _play_round(game):
            pass
    summary = game.summary()
    print(
        f"\nRounds played: {summary['rounds']} (seed {game.seed}). Points won: {summary['net']:+}."
    )
    for part in ("edge", "mistakes", "luck"):
        print(f"  {part:<9}{summary[part]:+8.2f}")
