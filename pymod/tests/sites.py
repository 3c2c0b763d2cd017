"""Hands as the sites write them, from a few facts."""

import io

import showhand as sh

STREETS = [("FLOP", 3), ("TURN", 4), ("RIVER", 5)]


def read(*texts, **options):
    return sh.read_histories([io.StringIO(text) for text in texts], **options)


def all_in(
    cards,
    board,
    paid,
    stacks=None,
    rake=0,
    heading="PokerStars Hand #100000001: Hold'em No Limit ($1/$2)",
    date="2025/03/01 10:00:00",
    table="Vega",
    more=(),
    fees="",
):
    """Ann, Bo and Cy are all in before the flop, as far as `cards` has them. Ann is the hero."""
    names = ["Ann", "Bo", "Cy"][: len(cards)]
    stacks = stacks or [100] * len(names)
    lines = [f"{heading} - {date}", f"Table '{table}' 6-max Seat #{len(names)} is the button"]
    lines += [f"Seat {i + 1}: {name} (${stacks[i]} in chips)" for i, name in enumerate(names)]
    lines += ["*** HOLE CARDS ***", f"Dealt to Ann [{cards[0]}]"]
    lines += [f"{name}: raises to ${stack}" for name, stack in zip(names, stacks, strict=True)]
    lines += [f"*** {street} *** [{board[: 3 * size - 1]}]" for street, size in STREETS]
    lines += [f"{name}: shows [{own}]" for name, own in zip(names, cards, strict=True) if own]
    lines += [*more, *(f"{name} collected ${amount} from pot" for name, amount in paid.items())]
    lines += ["*** SUMMARY ***", f"Total pot ${sum(stacks)} | Rake ${rake}{fees}", "", ""]
    return "\n".join(lines)


def log(*hands):
    """PokerNow's lines, with the oldest first and no header. Each hand is a list of entries."""
    entries = [entry for hand in hands for entry in hand]
    return [
        [
            '"' + entry.replace('"', '""') + '"',
            f"2025-03-01T10:{n // 60:02}:{n % 60:02}.000Z",
            n + 1,
        ]
        for n, entry in enumerate(entries)
    ]


def as_csv(lines, columns=(0, 1, 2), separator=","):
    rows = [["entry", "at", "order"], *lines]
    return "".join(separator.join(str(row[i]) for i in columns) + "\n" for row in rows)


def logged(number, first, second, own, entries):
    """`first` and `second` are such as "Ann @ a1", and stand for {a} and {b} in the entries."""
    return [
        f"-- starting hand #{number} (id: hand{number:08})  (No Limit Texas Hold'em) "
        f'(dealer: "{first}") --',
        f'Player stacks: #1 "{first}" (100) | #2 "{second}" (100)',
        f"Your hand is {own}",
        *(entry.format(a=f'"{first}"', b=f'"{second}"') for entry in entries),
        f"-- ending hand #{number} --",
    ]
