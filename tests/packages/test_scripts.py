"""The version, the check of layers, steps side by side, and a machine that lacks something."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import showhand as sh

ROOT = Path(__file__).parents[2]
VERSION_FILES = ("scripts/version", "src/showhand/status.h", "rpkg/DESCRIPTION")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def copy_files(names, place):
    for name in names:
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, place / name)


def test_python_and_r_have_the_version_of_the_c_header():
    assert run(ROOT / "scripts/version").stdout == f"{sh.__version__}\n"
    assert f"\nVersion: {sh.__version__}\n" in (ROOT / "rpkg/DESCRIPTION").read_text()


def test_a_new_version_reaches_r_and_the_c_macros(tmp_path):
    copy_files(VERSION_FILES, tmp_path)
    assert run(tmp_path / "scripts/version", "1.12.3").stdout == "1.12.3\n"
    assert "\nVersion: 1.12.3\n" in (tmp_path / "rpkg/DESCRIPTION").read_text()
    (tmp_path / "main.c").write_text(
        '#include "src/showhand/status.h"\n#include <stdio.h>\n'
        "#if SH_VERSION_NUMBER == 11203\nint main(void) { puts(SH_VERSION); }\n#endif\n"
    )
    run("cc", "main.c", cwd=tmp_path, check=True)
    assert run(tmp_path / "a.out").stdout == "1.12.3\n"


@pytest.mark.parametrize("version", ["1.2", "v1.2.3", "1.100.0", "1.02.3"])
def test_a_malformed_version_changes_nothing(tmp_path, version):
    copy_files(VERSION_FILES, tmp_path)
    assert "three numbers" in run(tmp_path / "scripts/version", version).stderr
    assert all((tmp_path / name).read_text() == (ROOT / name).read_text() for name in VERSION_FILES)


@pytest.fixture
def old_machine(tmp_path):
    """Runs the scripts' functions where python3 is 3.10, with no apt-get and no micromamba."""
    copy_files(["scripts/common.sh"], tmp_path)
    (tmp_path / "bin").mkdir()
    for tool in ("dirname", "getconf", "mkdir"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    (tmp_path / "bin/python3").write_text(
        f"#!{sys.executable}\nimport sys\nsys.version_info = (3, 10, 12)\nexec(sys.argv[2])\n"
    )
    (tmp_path / "bin/python3").chmod(0o755)
    return lambda line: run(
        *(shutil.which("bash"), "-c", f"source scripts/common.sh; {line}"),
        cwd=tmp_path,
        env={"PATH": str(tmp_path / "bin")},
    )


def test_a_newer_python_is_found_beside_an_old_python3(old_machine, tmp_path):
    (tmp_path / "bin/python3.11").symlink_to(sys.executable)
    assert old_machine("find_python").stdout == f"{tmp_path}/bin/python3.11\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [("make_venv", "Python 3.11 or later is needed"), ("need_conda a b", "needs micromamba")],
)
def test_a_missing_tool_is_named(old_machine, line, message):
    done = old_machine(line)
    assert done.returncode == 1
    assert message in done.stderr


def test_a_32_bit_python_gets_one_line():
    pretend = "import runpy, sys; sys.maxsize = 2**31 - 1; runpy.run_path('setup.py')"
    done = run(sys.executable, "-c", pretend, cwd=ROOT / "pymod")
    assert done.stderr == "showhand needs a 64-bit system and a 64-bit Python.\n"


TABLE = """| folder | its job |
| --- | --- |
| `showhand/` | public |
| `base/` | not `top/` |
| `left/`, `right/` | two on a row |
| `top/` | the last |

| `stray/` | another table |
"""
SOUND_SOURCES = {
    "showhand.h": '#include "showhand/one.h"',
    "showhand/one.h": "#include <stdio.h>",
    "base/one.h": '#include "showhand.h"',
    "base/one.c": '#include "base/one.h"\n#include "two.h"',
    "base/two.h": "",
    "left/three.h": '#include "base/one.h"',
    "right/four.h": "",
    "top/five.c": '#include "left/three.h"\n#include "base/two.h"',
}


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("top/six.c", '#include "right/four.h"', ""),
        ("base/two.c", '#include "right/four.h"', "right/ is not on a row above base/"),
        ("left/three.c", '#include "right/four.h"', "right/ is not on a row above left/"),
        ("left/six.inc", '#  include "../right/four.h"', "right/ is not on a row above left/"),
        ("stray/six.c", '#include "base/one.h"', "stray/ is missing from the table"),
        ("top/five.c", None, "top/ is in the table, but not in src/"),
        ("base/two.c", '#include "base/one.h"', "base/one -> base/two -> base/one"),
        ("top/one.c", "", "files share a name: base/one.c, base/one.h, top/one.c"),
    ],
)
def test_each_fault_in_the_layers_is_named(tmp_path, name, text, fault):
    copy_files(["scripts/check-layers"], tmp_path)
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/architecture.md").write_text(TABLE)
    for file, source in (SOUND_SOURCES | {name: text}).items():
        if source is not None:
            (tmp_path / "src" / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "src" / file).write_text(source)
    done = run(sys.executable, tmp_path / "scripts/check-layers")
    assert done.returncode == len(done.stderr.splitlines()) == bool(fault)
    assert fault in done.stderr


def run_steps(lines, place):
    copy_files(["scripts/common.sh"], place)
    return run("bash", "-c", f"source scripts/common.sh; {lines}", cwd=place, timeout=120)


def test_a_step_beside_the_script_keeps_its_output_apart(tmp_path):
    done = run_steps("mkfifo p; beside a cat p; echo 2 >p; echo 1; collect a; echo 3", tmp_path)
    assert (done.returncode, done.stdout) == (0, "1\n2\n3\n")


def test_a_step_beside_the_script_fails_it_at_its_first_error(tmp_path):
    done = run_steps("f() { echo 1; (exit 7); echo 2; }; beside a f; collect a; echo 3", tmp_path)
    assert (done.returncode, done.stdout) == (7, "1\n")


def test_a_script_that_fails_stops_the_steps_beside_it(tmp_path):
    """The step's child holds the script's output open, so `run` returns only once it has ended."""
    step = "f() { sh -c 'echo >p; exec sleep 1000'; true; }"
    assert (
        run_steps(f"{step}; exec 3>&1; mkfifo p; beside a f; cat p; false", tmp_path).returncode
        == 1
    )
