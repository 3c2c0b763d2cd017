"""`classroom()` in R and Python, and `showhand classroom`."""

import signal
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

import showhand as sh

COMMANDS = {
    "R": ["Rscript", "-e", "showhand::classroom('zh-TW', '127.0.0.1', {port}, FALSE)"],
    "shell": [
        *(sys.executable, "-m", "showhand", "classroom"),
        *("--language=zh-TW", "--port={port}", "--no-browse"),
    ],
}


def command(front, port):
    return [word.format(port=port) for word in COMMANDS[front]]


def test_both_save_the_same_page_in_the_language_asked_for(visit_address, in_r, tmp_path):
    saved = sh.classroom("zh-TW", file=tmp_path / "教室 1.html")
    assert in_r("basename(classroom('zh-TW', file = 'r.html'))") == "r.html"
    assert (tmp_path / "r.html").read_bytes() == saved.read_bytes()
    student = visit_address(saved.as_uri())
    student.sees("機率教室", "h1")
    student.sees("18472", ".answer")


@pytest.mark.parametrize("front", COMMANDS)
def test_a_server_hands_out_the_page_and_nothing_else(visit_address, front):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = subprocess.run(command(front, port), capture_output=True, text=True, timeout=60)
        assert "the port is in use" in refused.stderr
    address = f"http://127.0.0.1:{port}"
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command(front, port), text=True, **output) as server:
        try:
            assert server.stdout.readline().strip() == f"The classroom is at {address}"
            visit_address(f"{address}/?view=play&play.seed=7").sees("發牌")
            with pytest.raises(HTTPError, match="404"):
                build_opener(ProxyHandler({})).open(f"{address}/README.md")
            server.send_signal(signal.SIGINT)
            server.wait(60)
        finally:
            server.kill()
