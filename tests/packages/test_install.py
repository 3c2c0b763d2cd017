"""The main job, away from the checkout, after each way of installing."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import showhand as sh

ROOT = Path(__file__).parents[2]
RUN = sh.simulate_hands(1_000_000, seed=1)
ANSWER = f"{RUN.counts['flush']} flushes, p = {sh.gof_test(RUN).pvalue:.4f}\n"

PYTHON_JOB = (
    Path(__file__).with_name("main_job.py").read_text()
    + """
import os
assert sh.__file__.startswith(os.getcwd()) and os.path.exists("site/showhand/py.typed")
sim.plot()
"""
)
R_JOB = ".libPaths('.')\n" + Path(__file__).with_name("main_job.R").read_text() + "plot(sim)"


def run(*command, cwd, **variables):
    """Builds without optimisation: what is tested here is the packaging."""
    quick = {"CFLAGS": "-O0", "R_MAKEVARS_USER": str(Path(__file__).with_name("Makevars"))}
    environment = os.environ | quick | variables
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the files as they stand, committed or not."""
    place = tmp_path_factory.mktemp("repository")
    run("git", "init", cwd=place)
    run("git", "--git-dir", place / ".git", "--work-tree", ROOT, "add", "--all", cwd=ROOT)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "commit",
        "-m",
        "all",
        cwd=place,
    )
    run("git", "checkout", ".", cwd=place)
    return place


def python_job_after_installing(what, place):
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", "site", what, cwd=place)
    return run(sys.executable, "-c", PYTHON_JOB, cwd=place, PYTHONPATH=str(place / "site"))


def test_a_wheel_built_from_the_sdist(repository, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, repository / "pymod", cwd=tmp_path)
    (wheel,) = tmp_path.glob("*-cp311-abi3-*.whl")
    assert python_job_after_installing(wheel, tmp_path) == ANSWER


def test_pip_from_git(repository, tmp_path):
    assert (
        python_job_after_installing(f"git+file://{repository}#subdirectory=pymod", tmp_path)
        == ANSWER
    )


def test_the_r_tarball_with_its_vignettes(tmp_path):
    run("R", "CMD", "INSTALL", "-l", ".", *ROOT.glob("build/r/showhand_*.tar.gz"), cwd=tmp_path)
    assert run("Rscript", "-e", R_JOB, cwd=tmp_path) == ANSWER
    assert len(list(tmp_path.glob("showhand/doc/*.Rmd"))) == len(list(ROOT.glob("vignettes/*.Rmd")))


def test_remotes_from_git(repository, tmp_path):
    options = "subdir = 'rpkg', lib = getwd(), dependencies = FALSE, force = TRUE"
    install = f"remotes::install_git('file://{repository}', {options})"
    run("Rscript", "-e", install, cwd=tmp_path)
    assert run("Rscript", "-e", R_JOB, cwd=tmp_path) == ANSWER


def test_the_c_example_against_the_installed_library(tmp_path):
    run("make", "-C", ROOT / "build/c", "install", f"DESTDIR={tmp_path}", cwd=tmp_path)
    library = tmp_path / "usr/local/lib"
    flags = run(
        "pkg-config",
        "--define-prefix",
        "--cflags",
        "--libs",
        "showhand",
        cwd=tmp_path,
        PKG_CONFIG_PATH=str(library / "pkgconfig"),
    )
    run("cc", ROOT / "docs/example.c", *flags.split(), cwd=tmp_path)
    assert run("./a.out", cwd=tmp_path, LD_LIBRARY_PATH=str(library)) == ANSWER
