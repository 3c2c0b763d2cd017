"""The package's modules import each other in one direction only."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import showhand as sh


def imports_in(source, package, modules):
    """Those of `modules` that the source imports: also in functions, and under TYPE_CHECKING."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = {f"{base}.{alias.name}" for alias in node.names}
            found |= {name if name in modules else base for name in names}
    return found & modules


def import_graph(folder):
    files = {}
    for file in folder.rglob("*.py"):
        parts = file.relative_to(folder.parent).with_suffix("").parts
        files[".".join(parts).removesuffix(".__init__")] = file, ".".join(parts[:-1])
    modules = {*files, "showhand._core"}
    return {
        name: imports_in(file.read_text("utf-8"), package, modules)
        for name, (file, package) in files.items()
    }


def test_no_modules_import_each_other_in_a_circle():
    graph = import_graph(Path(sh.__file__).parent)
    assert "showhand.plots.chart" in graph["showhand._report"]
    TopologicalSorter(graph).prepare()  # its error names the circle


@pytest.mark.parametrize(
    "way_back",
    [
        "def draw():\n    from ..result import Result",
        "if TYPE_CHECKING:\n    from .. import result",
        "import toy.result",
    ],
)
def test_a_hidden_circle_is_found(tmp_path, way_back):
    (tmp_path / "toy/plots").mkdir(parents=True)
    (tmp_path / "toy/result.py").write_text("from .plots.bars import draw")
    (tmp_path / "toy/plots/bars.py").write_text(way_back)
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(tmp_path / "toy")).prepare()
