"""The README and the manual show exactly what their examples print.

Each example is run, and written out again with its output. That transcript must equal the block.

    block       input             output
    pycon       after ">>> "      the lines below it
    r           plain lines       after "#> "
    console     after "$ "        the lines below it
    python      plain lines       none, even at the prompt

The blocks of one language on one page share a session, with showhand loaded.
"""

import ast
import contextlib
import doctest
import io
import re
import shlex
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from scipy import stats

import showhand as sh

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]

# Rewrites each file of code, with the output, messages and warnings of each expression below it.
R_SESSION = r"""
library(showhand)
options(warn = 1, width = 100)
local(for (path in commandArgs(trailingOnly = TRUE)) {
  lines <- readLines(path, encoding = "UTF-8")
  code <- parse(text = lines, keep.source = TRUE)
  for (i in seq_along(code)) {
    output <- capture.output(withCallingHandlers(
      invisible(source(exprs = code[i], print.eval = TRUE, echo = FALSE)),
      message = function(m) {
        cat(conditionMessage(m))
        invokeRestart("muffleMessage")
      },
      warning = function(w) {
        cat("Warning: ", conditionMessage(w), "\n", sep = "")
        invokeRestart("muffleWarning")
      }
    ))
    last <- attr(code, "srcref")[[i]][3]
    lines[last] <- paste(c(lines[last], sprintf("#> %s", output)), collapse = "\n")
  }
  writeLines(lines, path, useBytes = TRUE)
})
"""


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def trimmed(text):
    """The text without spaces at the ends of its lines, which a page cannot show."""
    return re.sub(r" +$", "", text, flags=re.MULTILINE)


def printed_at_the_prompt(statement, names):
    output = io.StringIO()
    with (
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(output),
        warnings.catch_warnings(record=True) as caught,
    ):
        warnings.simplefilter("always", UserWarning)
        warnings.simplefilter("always", RuntimeWarning)
        try:
            exec(compile(statement + "\n", "<example>", "single"), names)
        except ValueError as error:
            print(f"Traceback (most recent call last):\n{type(error).__name__}: {error}")
    return "".join(f"{w.category.__name__}: {w.message}\n" for w in caught) + output.getvalue()


def pycon_transcripts(examples):
    names = {"sh": sh}
    for block in examples:
        transcript = ""
        for example in doctest.DocTestParser().get_examples(block):
            transcript += ">>> " + "\n... ".join(example.source.splitlines()) + "\n"
            transcript += printed_at_the_prompt(example.source, names)
        yield transcript


def python_transcripts(examples):
    names = {"sh": sh}
    for block in examples:
        statements = [ast.unparse(statement) for statement in ast.parse(block).body]
        yield block + "".join(printed_at_the_prompt(statement, names) for statement in statements)


def output_of(command):
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def r_transcripts(examples):
    paths = [Path(f"example-{i}.R") for i in range(len(examples))]
    for path, block in zip(paths, examples, strict=True):
        path.write_text(re.sub(r"^#>.*\n", "", block, flags=re.MULTILINE), encoding="utf-8")
    Path("session.R").write_text(R_SESSION)
    assert output_of(["Rscript", "session.R", *paths]) == ""
    return [path.read_text(encoding="utf-8") for path in paths]


def console_transcripts(examples):
    showhand = f'showhand() {{ {shlex.quote(sys.executable)} -m showhand "$@"; }}'
    for block in examples:
        yield "".join(
            f"$ {command}\n" + output_of(["bash", "-c", f"{showhand}\n{command}"])
            for command in re.findall(r"^\$ (.*)", block, re.MULTILINE)
        )


TRANSCRIPTS = {
    "pycon": pycon_transcripts,
    "python": python_transcripts,
    "r": r_transcripts,
    "console": console_transcripts,
}


def transcripts(examples, language, folder):
    """Runs the examples in an empty folder, from which they can read tests/data."""
    (folder / "tests").symlink_to(ROOT / "tests")
    with contextlib.chdir(folder):
        return [trimmed(transcript) for transcript in TRANSCRIPTS[language](examples)]


@pytest.mark.parametrize(
    ("page", "language"),
    [(page, language) for page in PAGES for language in TRANSCRIPTS if blocks(page, language)],
    ids=lambda value: getattr(value, "stem", value),
)
def test_the_output_shown_is_what_the_examples_print(page, language, tmp_path):
    shown = blocks(page, language)
    assert "\n".join(shown) == "\n".join(transcripts(shown, language, tmp_path))


@pytest.mark.parametrize(
    ("language", "block", "transcript"),
    [
        ("pycon", ">>> 1 + 1\n3\n", ">>> 1 + 1\n2\n"),
        ("python", "1 + 1\n", "1 + 1\n2\n"),
        ("r", "x <- 1\n#> 1\nx +\n  1\n", "x <- 1\nx +\n  1\n#> [1] 2\n"),
        ("r", "warning('odd')\n", "warning('odd')\n#> Warning: odd\n"),
        ("console", "$ echo 2 >&2\n", "$ echo 2 >&2\n2\n"),
    ],
)
def test_wrong_or_missing_output_is_noticed(language, block, transcript, tmp_path):
    assert transcripts([block], language, tmp_path) == [transcript]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_no_example_escapes_the_check(page):
    """Only the commands of install.md are not run. Blocks of C and of text are not programs."""
    fences = re.findall(r"^ *```.*", page.read_text(encoding="utf-8"), re.MULTILINE)
    allowed = {*TRANSCRIPTS, "c", "text", *(["sh"] if page.name == "install.md" else [])}
    assert set(fences[::2]) <= {f"```{language}" for language in allowed}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_example_of_a_policy_is_whole(tmp_path):
    (tmp_path / "policy.csv").write_text(blocks(ROOT / "docs/limit-player.md", "text")[0])
    policy = sh.read_policy(tmp_path / "policy.csv")
    assert (len(policy.rows), policy.idle_lines, policy.gaps) == (4, (), ())


def test_the_randomised_exercise_has_the_answer_to_its_own_numbers(in_r):
    text = in_r(f"""
        set.seed(4)
        knitr::knit(text = readLines("{ROOT / "docs/marbles.Rmd"}"), quiet = TRUE)""")
    reds, blues, wanted = map(
        int, re.search(r"(?s)(\d) red and (\d).*?exactly (\d)", text).groups()
    )
    assert f"exsolution: {stats.hypergeom.pmf(wanted, reds + blues, reds, 4):.3f}" in text
    assert f"\\binom{{{reds + blues}}}{{4}}" in text
