"""Each docstring stands alone, since the users of an installed package never see the manual."""

import dataclasses
import inspect
import re
from pathlib import Path

import pytest

import showhand as sh

TOP = Path(__file__).resolve().parents[2]
FUNCTIONS = [name for name in sh.__all__ if inspect.isfunction(getattr(sh, name))]
RESULTS = [name for name in sh.__all__ if dataclasses.is_dataclass(getattr(sh, name))]
LESSON = re.compile(r'"(.+)" \((vignettes/\w+\.py)\)')


def section(name, heading):
    """The indented lines under a heading of a docstring."""
    found = re.search(
        rf"^{heading}:\n((?: .*\n|\n)+)", inspect.getdoc(getattr(sh, name)) + "\n", re.M
    )
    return found[1] if found else ""


def described_in(text):
    """The names before the colons, as in `lower, upper: the limits`."""
    lists = re.findall(r"^    (\w+(?:, \w+)*): ", text, re.M)
    return [name for names in lists for name in names.split(", ")]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_describes_its_arguments_and_result_and_has_an_example(name):
    arguments = inspect.signature(getattr(sh, name)).parameters
    assert sorted(described_in(section(name, "Args"))) == sorted(arguments)
    assert section(name, "Returns")
    assert f"sh.{name}(" in section(name, "Examples")


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_names_related_functions_and_a_lesson_that_exist(name):
    related = re.findall(r"`(\w+)`", section(name, "See also"))
    assert related
    assert set(related) <= set(FUNCTIONS) - {name}
    lessons = LESSON.findall(section(name, "Lesson"))
    assert lessons
    for title, file in lessons:
        assert f'title: "{title}"\n' in (TOP / file).with_suffix(".Rmd").read_text("utf-8")


@pytest.mark.parametrize("name", sorted(set(RESULTS) - {"HistoryAudit"}))
def test_a_result_describes_its_attributes(name):
    result = getattr(sh, name)
    described = described_in(section(name, "Attributes")) + re.findall(r"`(\w+)`", result.__doc__)
    public = {field.name for field in dataclasses.fields(result) if not field.name.startswith("_")}
    assert public <= set(described)


def test_nothing_sends_the_reader_to_the_manual():
    files = Path(sh.__file__).parent.rglob("*.py")
    assert [file.name for file in files if "docs/" in file.read_text("utf-8")] == []
