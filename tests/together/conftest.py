import json
import subprocess

import pytest


@pytest.fixture
def in_r(tmp_path):
    """Evaluates R code with showhand attached, and gives its last value."""

    def evaluate(code):
        script, answer = tmp_path / "script.R", tmp_path / "answer.json"
        script.write_text(
            f"library(showhand)\nvalue <- {{\n{code}\n}}\n"
            f"jsonlite::write_json(value, '{answer}', digits = NA, auto_unbox = TRUE)\n"
        )
        subprocess.run(["Rscript", script], check=True, cwd=tmp_path, timeout=300)
        return json.loads(answer.read_text())

    return evaluate
