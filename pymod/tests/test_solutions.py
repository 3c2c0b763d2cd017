"""Worked solutions: they read as a textbook's, and each equation in them is true as printed."""

import csv
import math
import os
import random
import re
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest
import test_random_experiments as experiments
from showhand.cli import main

import showhand as sh

SEEDS = range(int(os.environ.get("SHOWHAND_RANDOM_SOLUTIONS", "150")))
DIE = {"deck": sh.die()}
URNS = {"heads": sh.urn({"white": 13, "red": 16}), "tails": sh.urn({"white": 8, "red": 2})}
TWO_STAGES = sh.stages(toss=sh.coin(), ball=URNS)
P, E = sh.explain_probability, sh.explain_mean


def with_dots_filled(text):
    """The middle of a long sum or product goes on in the steps of its first two terms."""

    def fill(found):
        first, sign, second, last = found.groups()
        a, b, end = (tuple(map(int, term.split("/"))) for term in (first, second, last))
        terms = [a]
        while terms[-1] != end and len(terms) < 1000:
            terms.append(tuple(n + y - x for n, x, y in zip(terms[-1], a, b, strict=True)))
        return sign.join("/".join(map(str, term)) for term in terms)

    return re.sub(r"([\d/]+)( [*+] )([\d/]+)\2\.\.\.\2([\d/]+)", fill, text)


def closing(text, start):
    """The end of the term that starts here."""
    depth = 0
    for place in range(start, len(text)):
        depth += (text[place] == "(") - (text[place] == ")")
        if depth < 0 or (depth == 0 and text[place : place + 3] in (" + ", " - ")):
            return place
    return len(text)


def value_of(text):
    """A formula as it is printed, by the usual rules of precedence. A share is one number."""
    if re.fullmatch(r"[\d,]+", text):
        return int(text.replace(",", ""))
    text = with_dots_filled(text)
    while series := re.search(r"Σ\(k=(\d+)\.\.(\d+)\) ", text):
        end = closing(text, series.end())
        term, ks = text[series.end() : end], f"span({series[1]}, {series[2]})"
        text = f"{text[: series.start()]}sum({term} for k in {ks}){text[end:]}"
    text = re.sub(r"(\w+|\([^()]*\))!", r"factorial(\1)", text).replace("^", "**")
    text = re.sub(r"\d+", r"F(\g<0>)", text)
    names = {"F": Fraction, "factorial": lambda n: Fraction(math.factorial(int(n)))}
    names["C"] = lambda n, k: Fraction(math.comb(int(n), int(k)) if k >= 0 else 0)
    names["span"] = lambda first, last: map(Fraction, range(int(first), int(last) + 1))
    return eval(text, names)


def latex_as_text(latex):
    latex = re.sub(r"\\sum_\{k=(\d+)\}\^\{?(\d+)\}?", r"Σ(k=\1..\2)", latex.replace("{,}", ""))
    for old, new in [(r"\cdots", "..."), (r"\cdot", "*"), (r"\left", ""), (r"\right", "")]:
        latex = latex.replace(old, new)
    latex = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", latex)
    while "{" in latex:
        before = latex
        latex = re.sub(r"\^\{([^{}]*)\}", r"^(\1)", latex)
        latex = re.sub(r"\\binom\{([^{}]*)\}\{([^{}]*)\}", r"C(\1, \2)", latex)
        latex = re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1) / (\2))", latex)
        assert latex != before, latex
    return latex


def is_exact(side):
    return re.fullmatch(r"[-+*/^!(), \dC]+", side) is not None


def check(solution, answer):
    assert solution.fraction == answer, solution.text
    assert solution.value == pytest.approx(float(answer))
    for language in ("en", "zh-TW"):
        worded = sh.translate(solution, language)
        ElementTree.fromstring(f"<body>{worded.html}</body>")
        assert worded.latex.count("{") == worded.latex.count("}")
        assert worded.markdown.count("$") % 2 == 0
    if solution.formula is None:
        assert "no short derivation" in solution.text
        return
    formula = solution.formula.text.split(" = ")[1]
    if "." not in formula.replace("..", "").replace(" . ", ""):
        assert value_of(formula) == answer, solution.text
        typeset = re.split(r" = | \\approx ", solution.formula.latex)[1]
        assert value_of(latex_as_text(typeset)) == answer, solution.latex
    assert not re.search(r"(^|[ (])1 \* | \* 1($|[ )])|C\(\d+,[01]\)|\d{13}", formula), formula
    for step in re.findall(r"^  - (.* = .*?)(?:: .*)?$", solution.text, re.MULTILINE):
        sides = [side for side in step.split(": ")[0].split(" = ") if is_exact(side)]
        assert len(set(map(value_of, sides))) <= 1, solution.text


@pytest.mark.parametrize(
    ("solution", "formula", "words"),
    [
        (lambda: P("nth(1, ace) and nth(2, ace)", 2), "4/52 * 3/51", "multiplication rule"),
        (lambda: P("nth(2, ace)", 2, given="nth(1, ace)"), "3/51", "3 of the 51 left are aces"),
        (lambda: P("heart or king", 1), "13/52 + 4/52 - 1/52", "addition rule"),
        (lambda: P("sum(value) == 7", 2, **DIE), "6/36", "(1, 6), (2, 5), (3, 4), (4, 3)"),
        (
            lambda: P("nth(1, value) < nth(2, value) < nth(3, value)", 3, **DIE),
            "C(6,3) / 6^3",
            "just one order",
        ),
        (
            lambda: P("heads >= 7", 10, deck=sh.coin(0.6)),
            "Σ(k=7..10) C(10,k) * (3/5)^k * (2/5)^(10-k)",
            "binomial",
        ),
        (
            lambda: P("any(aces == 2)", 2, players=9, known="Ks Kh"),
            "8 * C(4,2) / C(50,2) - C(8,2) * C(4,2) / (C(50,2) * C(48,2))",
            "inclusion and exclusion",
        ),
        (
            lambda: P("distinct(value) < 23", 23, deck=sh.die(365)),
            "1 - 365/365 * 364/365 * ... * 343/365",
            "complement",
        ),
        (
            lambda: P("toss(heads)", given="ball(white)", deck=TWO_STAGES),
            "1/2 * 13/29 / (1/2 * 13/29 + 1/2 * 8/10)",
            "1/2    13/29      65/290          65/181     heads",
        ),
        (lambda: E("aces", 13), "13 * 4/52", "indicator"),
        (
            lambda: E("ifelse(sixes == 0, -1, sixes)", 3, **DIE),
            "(-1) * 125/216 + 75/216 + 2 * 15/216 + 3 * 1/216",
            "269/216 - (-17/216)^2 = 57815/46656",
        ),
        (
            lambda: E("draws", until="distinct(value) == 6", **DIE),
            "6/6 + 6/5 + 6/4 + 6/3 + 6/2 + 6/1",
            "geometric",
        ),
        (
            lambda: E("draws", until="streak(heads) == 2", deck=sh.coin()),
            "1 + 1/2 * 6 + 1/2 * 4",
            "x_1 = 1 + 1/2 * x_0: after heads",
        ),
        (lambda: E("4 - distinct(suit)", 13), "4 * C(39,13) / C(52,13)", "indicator"),
        (lambda: P("streak(S) == 4", 11, deck=sh.urn(list("MISSISSIPPI"))), "8 / C(11,4)", "block"),
        (lambda: P("max(value) == 4", 3, **DIE), "(4/6)^3 - (3/6)^3", "all 3 are 1 to 4"),
        (lambda: P("last(ace)", until="ace or face"), "4/16", "reduce the sample space"),
        (lambda: P("first(ace) < first(king)", 52), "4/8", "Only the first draw"),
        (
            lambda: P("draws > 8", given="draws > 3", until="value == 6", **DIE),
            "(5/6)^8 / (5/6)^3",
            "conditional",
        ),
        (
            lambda: E("draws", until="sum(value) in (-2, 3)", deck=sh.die([1, -1])),
            "1 + 1/2 * 6 + 1/2 * 4",
            "at the start; or after 1",
        ),
        (lambda: P("hearts == 2"), "C(13,2) * C(39,3) / C(52,5)", "hypergeometric"),
        (lambda: P("draws == 3", until="six", **DIE), "(5/6)^2 * 1/6", "geometric"),
        (
            lambda: P("draws == 6", until="heads == 4", deck=sh.coin(0.8)),
            "C(5,3) * (1/5)^2 * (4/5)^4",
            "negative binomial",
        ),
        (
            lambda: P("a == 3 and b == 2", 7, deck=sh.die({"a": 0.5, "b": 0.3, "c": 0.2})),
            "(7! / (3! * (2!)^2)) * (5/10)^3 * (3/10)^2 * (2/10)^2",
            "multinomial",
        ),
        (lambda: P("all(aces == 1)", 13, players=4), "13^4 / C(52,4)", "places"),
        (lambda: P("first(ace) == 20", 52), "C(32,3) / C(52,4)", "places"),
        (lambda: P("nth(40, ace)", 52), "4/52", "never looked at"),
        (lambda: P("spades >= 5", 7, known="As Ks 7s 2s 9d"), "1 - C(38,2) / C(47,2)", "9 are"),
        (lambda: P("flush"), "(C(13,5) * 4 - 10 * 4) / C(52,5)", "choices"),
    ],
)
def test_the_forms_that_a_lecturer_writes(solution, formula, words):
    found = solution()
    assert found.formula.text.split(" = ")[1] == formula
    assert words in found.text
    assert len(found.text.splitlines()) <= 15
    check(found, value_of(formula))


def exercises():
    lines = (Path(__file__).parents[2] / "tests/data/experiments.tsv").read_text().splitlines()
    rows = csv.DictReader(lines[1:], delimiter="\t", quoting=csv.QUOTE_NONE)
    return [row for row in rows if row["figure"] in ("probability", "mean")]


@pytest.mark.parametrize("row", exercises(), ids=lambda row: row["exercise"])
def test_an_exercise_is_solved_to_its_known_answer(row):
    options = {name: row[name] for name in ("given", "until") if row[name]}
    options |= {name: int(row[name]) for name in ("cards", "players") if row[name]}
    deck = sh.Source(row["deck"]) if row["deck"] else None
    solve = P if row["figure"] == "probability" else E
    check(solve(row["question"], deck=deck, **options), Fraction(row["answer"]))


def simple_question(chance, kinds, number, size):
    """A number of the sort that a first course asks about."""
    kind, place = chance.choice(kinds), chance.randint(1, size)
    return chance.choice(
        [
            *[f"count({kind})"] * 4,
            *[f"nth({place}, {kind}) + 0"] * 2,
            f"{chance.choice(['sum', 'min', 'max', 'distinct', 'last'])}({number})",
            f"distinct({number})",
            f"max(pattern({number}))",
            f"nth({place}, {number})",
            f"streak({kind})",
            f"min(first({kind}, {chance.randint(1, 2)}), 99)",
            f"count({number} == place)",
            f"count({number} > previous({number}))",
            f"2 * count({kind}) - 3",
        ]
    )


def simple_event(chance, kinds, number, size, parts=(1, 1, 1, 2, 2, 3)):
    def part():
        if chance.random() < 0.25:
            return f"nth({chance.randint(1, size)}, {chance.choice(kinds)})"
        sign = chance.choice(["==", "==", ">=", "<", "!=", "<="])
        if chance.random() < 0.1:
            return f"first({chance.choice(kinds)}) {sign} {chance.randint(1, size)}"
        bound = chance.choice([0, 1, 1, 2, 2, 3, size, chance.randint(0, 12)])
        return f"{simple_question(chance, kinds, number, size)} {sign} {bound}"

    return chance.choice([" and ", " or "]).join(part() for _ in range(chance.choice(parts)))


def cards_setup(chance):
    options = chance.choice(
        [
            {},
            {},
            {"known": "As"},
            {"dead": "Ah 2c"},
            {"rules": "short_deck"},
            {"deck": sh.card_deck(4, replace=True)},
            {"deck": sh.card_deck(4, copies=2)},
            {"players": 3},
            {"players": 3, "known": "Ks"},
            {"shared": 2, "board": "Qh"},
            {"players": 2, "shared": 1},
        ]
    )
    words = (
        ["ace", "king", "heart", "red", "face", "has('Ah')"],
        chance.choice(["rank", "rank", "suit"]),
    )
    return options | {"cards": chance.randint(1, 4)}, *words


def source_setup(chance):
    n, weights = chance.randint(3, 6), {face: chance.randint(1, 4) for face in (1, 2, 3)}
    sources = [sh.die(n), sh.urn(n), sh.die(weights), sh.urn(weights), sh.urn(weights, add=1)]
    options = {"deck": chance.choice(sources), "cards": chance.choice([1, 2, 3, 3, n])}
    return options, ["even", "value == 1", "value > 2"], "value"


def wait_setup(chance):
    options, kinds, number = source_setup(chance)
    kind, k = chance.choice(kinds), chance.randint(1, 3)
    untils = [f"count({kind}) == {k}", kind, f"streak({kind}) == {k}", f"distinct(value) == {k}"]
    untils += [f"count({kind}) == 2 or draws == 4", f"sum(2 * even - 1) in (-{k}, 2)"]
    return {"deck": options["deck"], "until": chance.choice(untils)}, kinds, number


def check_if_asked(solve, count, question, options):
    """What the counter refuses must be refused, or be solved with no count."""
    try:
        answer = count(question, **options)
    except ValueError:
        return False
    if answer is not None:
        check(solve(question, **options), answer)
    return answer is not None


def exact_probability(event, **options):
    return sh.probability(event, method="exact", **options).fraction


def exact_mean(of, **options):
    return sh.exact_distribution(of=of, **options).mean


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("make_setup", [cards_setup, source_setup, wait_setup])
def test_a_textbook_question_is_solved_to_the_counted_answer(make_setup, seed):
    chance, checked = random.Random(seed), 0
    while checked < 3:
        options, kinds, number = make_setup(chance)
        words = (kinds, number, options.get("cards", 1))
        event, of = simple_event(chance, *words), simple_question(chance, *words)
        if "until" in options and chance.random() < 0.6:
            event, of = f"draws {chance.choice(['==', '>', '<='])} {chance.randint(1, 6)}", "draws"
            event = chance.choice([event, event, f"last({chance.choice(kinds)})"])
        if "players" in options and chance.random() < 0.7:
            event = f"{chance.choice(['any', 'any', 'all'])}({simple_event(chance, *words, [1])})"
        if chance.random() < 0.3:
            given = simple_event(chance, *words, [1, 1, 2])
            options["given"] = "has('Kh')" if number == "suit" else given
        checked += check_if_asked(P, exact_probability, event, options)
        checked += check_if_asked(E, exact_mean, of, options)


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 2])
@pytest.mark.parametrize("make_setup", experiments.SETUPS)
def test_any_question_is_solved_to_the_answer_of_all_sequences(make_setup, seed):
    chance = random.Random(seed)
    options, outcomes, writer = make_setup(chance)
    given, holds = writer.comparison() if seed % 3 == 0 else (None, lambda items: True)
    for solve, (question, value) in [(P, writer.event()), (E, writer.number())]:
        if shares := experiments.naive_fractions(outcomes, value, holds):
            found = experiments.unless_a_slip(solve, question, given=given, **options)
            check(found, sum(cell * share for cell, share in shares.items()))


def test_a_question_with_no_short_derivation_says_so():
    found = P("longest_run >= 5", 13)
    assert "dynamic programming" in found.text
    check(found, sh.probability("longest_run >= 5", 13).fraction)
    assert found.formula is None


@pytest.mark.parametrize(
    ("solve", "message"),
    [
        (lambda: E("pattern(suit)"), "not numbers"),
        (lambda: E("first(ace)", 5), "has no mean"),
        (lambda: E(["hearts", "spades"]), "one question"),
        (lambda: P("aces == 1", given="aces + kings > 5"), "never holds"),
        (lambda: P("draws == 2", until="sum(value) == 3", **DIE), "may never hold"),
    ],
)
def test_what_has_no_answer_has_no_solution(solve, message):
    with pytest.raises(ValueError, match=message):
        solve()


def test_questions_and_names_stay_text_in_markup():
    found = P("longest_run % 2 == 0", 2)
    assert "`longest_run % 2 == 0`" in found.markdown
    assert r"\texttt{longest\symbol{95}run \symbol{37} 2 == 0}" in found.latex
    found = P("nth(1, '<b>$1|')", 2, deck=sh.urn({"<b>$1|": 2, "plain": 3}))
    assert "<b>" not in found.html
    assert "are `<b>$1|`" in found.markdown


def test_the_command_line_solves_for_a_mean(capsys):
    assert main(["exact", "--of", "aces", "--cards", "13", "--explain"]) == 0
    assert "E[X] = 13 * 4/52 = 1" in capsys.readouterr().out
