"""The page itself is tested in a browser, in tests/together/classroom."""

import math
import random
import webbrowser
from fractions import Fraction

import pytest
from showhand._call import call

import showhand as sh


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_page_opens_in_its_language(opened, language):
    path = sh.classroom(language)
    assert opened == [path.as_uri()]
    assert f'<html lang="{language}"' in path.read_text("utf-8")[:100]


def test_a_page_that_is_saved_is_not_opened(opened, tmp_path):
    assert sh.classroom(file=tmp_path / "page.html").stat().st_size > 10**6
    assert opened == []


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"language": "fr"}, "other_language"),
        ({"port": 70000}, "port"),
        ({"port": "80"}, "port"),
        ({"host": ""}, "host"),
        ({"file": "no/such/folder/page.html"}, "not_saved"),
    ],
)
def test_bad_arguments_are_refused(opened, arguments, code):
    with pytest.raises((ValueError, OSError)) as caught:
        sh.classroom(**arguments)
    assert (caught.value.code, opened) == (f"argument.{code}", [])


def mark(answer, right):
    return call("mark_answer", answer=answer, fraction=str(right))["mark"]


@pytest.mark.parametrize(
    ("answer", "right", "wanted"),
    [
        ("6/1326", "1/221", "exact"),
        ("4/52 * 3/51", "1/221", "exact"),
        ("P(4,2) / P(52,2)", "1/221", "exact"),
        ("４／５２×３／５１", "1/221", "exact"),
        ("1 - (5/6)^4", "671/1296", "exact"),
        ("5!/(2!*3!)/2^5", "5/16", "exact"),
        ("-2^2", "-4", "exact"),
        ("2^3^2", "512", "exact"),
        ("25%", "1/4", "exact"),
        ("0.3125", "5/16", "exact"),
        ("0.333", "1/3", "rounded"),
        ("66.7%", "2/3", "rounded"),
        ("0.33", "1/3", "rough"),
        ("0.666", "2/3", "rough"),
        ("0.335", "1/3", "wrong"),
        ("0.4", "1/3", "wrong"),
        ("0.0", "1/3", "wrong"),
        ("1.85e-5", "1/54145", "rounded"),
        ("1.85×10^-5", "1/54145", "rounded"),
        ("1.85/100000", "1/54145", "rounded"),
        ("1.85*10^-4", "1/54145", "wrong"),
        ("≈0.274", "9139/33320", "rounded"),
        ("712,842/2,598,960", "9139/33320", "exact"),
        ("C(13,2)C(39,3)/C(52,5)", "9139/33320", "exact"),
        ("13C2 x 39C3 / 52C5", "9139/33320", "exact"),
        ("C(200,100)/C(200,100)", "1", "exact"),
        ("3(1/2)^3", "3/8", "exact"),
        ("333333/1000000", "1/3", "wrong"),
        ("0", "1/649740", "wrong"),
    ],
)
def test_an_answer_is_marked(answer, right, wanted):
    assert mark(answer, right) == wanted


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "1/0",
        "1 +",
        "C(4)",
        "9^9^9",
        "99999!",
        "(" * 5000,
        "x",
        "0,274",
        "1/2(3)",
        "1e",
    ],
)
def test_what_is_no_number_is_refused(answer):
    with pytest.raises(ValueError, match=r".") as caught:
        mark(answer, "1/2")
    assert caught.value.code.startswith("answer.")


def test_random_arithmetic_is_worked_out_as_python_does():
    generator = random.Random(1)

    def expression(depth):
        if depth == 0:
            n, k = generator.randint(5, 52), generator.randint(1, 5)
            return generator.choice([(f"{n}", n), (f"C({n},{k})", math.comb(n, k))])
        (left, a), (right, b) = expression(depth - 1), expression(generator.randrange(depth))
        values = {"+": a + b, "-": a - b, "*": a * b} | ({"/": Fraction(a) / b} if b else {})
        sign = generator.choice(list(values))
        return f"({left} {sign} {right})", values[sign]

    for _ in range(300):
        text, value = expression(3)
        assert (mark(text, value), mark(text, value + 1)) == ("exact", "wrong"), text
