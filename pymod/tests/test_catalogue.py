"""The catalogue is complete and consistent, and agrees with the sources that use it."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from showhand._call import call

TOP = Path(__file__).resolve().parents[2]
FOUND = call("catalogue")
LANGUAGES = ["en", "zh-TW", "zh-CN", "ja"]
ENTRIES = {
    code: {language: FOUND[language][i] for language in LANGUAGES if FOUND[language][i]}
    for i, code in enumerate(FOUND["code"])
}
TOPICS = {path.stem.removesuffix("_entries") for path in TOP.glob("src/catalogue/*_entries.c")}
GAP = re.compile(r"\{\^?([a-z_0-9]+)(\|[^{}|]*\|[^{}|]*)?\}")
CODE = re.compile(r'"((?:{})\.[a-z_0-9]+)"'.format("|".join(TOPICS)))
# Names of files.
LOOKS_ALIKE = re.compile(r".*\.(c|h|py|csv|txt|png|md|rds|html)")

# For each macro that takes a code: its place among the arguments, and the values that it adds.
MACROS = {"SH_PHRASE": (0, 0), "SH_SENTENCE": (0, 0), "SH_FAIL_AS": (2, 0), "SH_LOCATE": (1, 1)}
MACROS |= {"SH_FIXED": (0, 0), "SH_SHOW_CELL": (4, 0), "PARSE_SLIP": (2, 0)}
MACROS |= {"SH_BINDING_SLIP": (2, 0), "SH_ADD_FINDING": (1, 0), "SH_PHRASE_IF": (1, 0)}
MACROS |= {"SH_KEEP": (1, 0), "REASON": (1, 0)}
MACROS |= dict.fromkeys(["SH_REFUSE_AS", "FRONT_REFUSE_AS", "SH_SAY", "SH_APPEND"], (1, 0))
MACROS |= dict.fromkeys(["SH_EXPLAIN", "SH_STORE", "SH_REMARK", "RESULT_ADD_PART"], (1, 0))


def sources(*patterns: str) -> dict[Path, str]:
    paths = [path for pattern in patterns for path in TOP.glob(pattern)]
    texts = {path: path.read_text("utf-8") for path in paths if path.parent.name != "catalogue"}
    return {
        path: re.sub(r"(?s:/\* .*?\*/)|(?m:^\s*# .*$|^#'.*$)", "", texts[path]) for path in texts
    }


C_SOURCES = sources("src/*/*.[ch]", "pymod/host.c", "rpkg/src/host.c")
FRONT_SOURCES = sources("rpkg/R/*.R", "pymod/showhand/**/*.py")


def names_in(template: str) -> set[str]:
    return {gap[1] for gap in GAP.finditer(template)}


def shown_in(template: str) -> set[str]:
    return {gap[1] for gap in GAP.finditer(template) if not gap[2]}


def arguments_at(source: str, start: int) -> list[str]:
    """Those of the call whose bracket opens just before `start`."""
    found, depth = [""], 0
    for token in re.finditer(r"""(?s)"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|.""", source[start:]):
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if depth < 0:
            break
        if token[0] == "," and depth == 0:
            found.append("")
        else:
            found[-1] += token[0]
    return [argument.strip() for argument in found if argument.strip()]


def calls(texts: dict[Path, str], names: str) -> Iterator[tuple[Path, str, list[str]]]:
    for path, source in texts.items():
        for found in re.finditer(rf"\b({names})\(", source):
            yield path, found[1], arguments_at(source, found.end())


def test_each_code_stands_once_in_the_file_of_its_topic() -> None:
    assert len(ENTRIES) == len(FOUND["code"])
    in_files = [
        (topic, code)
        for topic in TOPICS
        for code in re.findall(
            r'\{"([a-z_.0-9]+)",\s*\{"',
            (TOP / f"src/catalogue/{topic}_entries.c").read_text("utf-8"),
        )
    ]
    assert sorted(in_files) == sorted((code.split(".")[0], code) for code in ENTRIES)


def test_each_entry_has_both_languages_with_the_same_values() -> None:
    for code, entry in ENTRIES.items():
        assert {"en", "zh-TW"} <= set(entry), code
        english = entry["en"]
        assert len(names_in(english)) <= 7, code
        for template in entry.values():
            assert shown_in(english) <= shown_in(template), code
            assert names_in(template) <= names_in(english), code
            assert template.count("[[") == english.count("[["), code
            rest = re.sub(r"\[\[(.*?)\]\]", r"\1", GAP.sub("", template))
            assert not re.search(r"[{}]|\[\[|\]\]", rest), code


def test_chinese_is_not_english_left_in_place() -> None:
    for code, entry in ENTRIES.items():
        assert not re.search(r"[a-z]{2,} [a-z]{2,} [a-z]{2,} [a-z]{2,}", entry["zh-TW"]), code


def test_the_sources_use_every_code_and_no_other() -> None:
    texts = [*C_SOURCES.values(), *FRONT_SOURCES.values()]
    used = {code for text in texts for code in CODE.findall(text)}
    for_items = {code.replace("question.", "item.") for code in used}
    columns = {name for text in C_SOURCES.values() for name in re.findall(r'"([a-z_]+)"', text)}
    used |= {f"column.{name}" for name in columns} & set(ENTRIES)
    files = [path.read_text("utf-8") for path in TOP.glob("src/catalogue/*_entries.c")]
    stored = {code for text in files for code in CODE.findall(text.partition("Only stored")[2])}
    assert sorted(set(ENTRIES) - used - for_items) == sorted(stored)
    assert [code for code in used - set(ENTRIES) if not LOOKS_ALIKE.fullmatch(code)] == []


def test_c_gives_each_entry_as_many_values_as_it_has() -> None:
    checked = 0
    for path, macro, arguments in calls(C_SOURCES, "|".join(MACROS)):
        place, added = MACROS[macro]
        for code in CODE.findall("".join(arguments[place : place + 1])):
            given = len(arguments) - place - 1 + added
            assert given == len(names_in(ENTRIES[code]["en"])), f"{path.name}: {code}"
            checked += 1
    assert checked > 0


def test_r_and_python_give_each_entry_its_values_by_name() -> None:
    for path, _, arguments in calls(FRONT_SOURCES, "word|refuse_as|refusal"):
        code = CODE.fullmatch(arguments[0]) if arguments else None
        if code and not any(argument.startswith(("**", "...")) for argument in arguments):
            named = (re.match(r"(\w+) ?=", argument) for argument in arguments)
            given = {name[1] for name in named if name} - {"language"}
            assert given == names_in(ENTRIES[code[1]]["en"]), f"{path.name}: {code[1]}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_can_be_worded(language: str) -> None:
    from showhand.words import word

    for code, entry in ENTRIES.items():
        text = word(code, language, **{name: f"<{name}>" for name in names_in(entry["en"])})
        assert all(f"<{name}>" in text for name in shown_in(entry["en"])), code
        assert not re.search(r"[{}\x02\x03\x1f]|\[\[", text), code
