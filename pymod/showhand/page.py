"""The classroom page: opened, saved or served."""

from __future__ import annotations

import contextlib
import os
from functools import partial
from numbers import Integral
from pathlib import Path

from .words import refusal

_PAGE = Path(__file__).with_name("classroom.html")
_LANGUAGES = ("en", "zh-TW")


def _save(path: Path, language: str) -> Path:
    page = _PAGE.read_bytes().replace(b'<html lang="en"', f'<html lang="{language}"'.encode(), 1)
    try:
        path.write_bytes(page)
    except OSError as error:
        raise refusal("argument.not_saved", OSError, file=path, why=error.strerror) from None
    return path.resolve()


def _show(address: str, browse: bool) -> None:
    import webbrowser

    print(f"The classroom is at {address}", flush=True)
    if browse:
        webbrowser.open(address)


def _serve(language: str, host: str, port: int, browse: bool) -> None:
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
    from tempfile import TemporaryDirectory

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            """An address may hold a student's question, so none is logged."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 256  # a whole class arrives at once

        def handle_error(self, *_: object) -> None:
            """A browser that leaves early is no fault."""

    with TemporaryDirectory() as folder:
        _save(Path(folder, "index.html"), language)
        try:
            server = Server((host, port), partial(Handler, directory=folder))
        except OSError as error:
            raise refusal("argument.not_served", OSError, host=host, port=port) from error
        with server, contextlib.suppress(KeyboardInterrupt):
            _show(f"http://{host.replace('0.0.0.0', '127.0.0.1')}:{server.server_port}", browse)
            server.serve_forever()


def classroom(
    language: str = "en",
    host: str | None = None,
    port: int | None = None,
    browse: bool | None = None,
    file: str | os.PathLike[str] | None = None,
) -> Path | None:
    """Opens the classroom: one web page for students who do not program.

    Students ask questions about cards, urns, dice and coins, and read the worked solutions. They
    answer homework, simulate, audit their own records and play draw poker. Each view shows the R
    and Python code that reproduces it. The page does all its work in the browser, with no network.

    Args:
        language: the one to start in, "en" or "zh-TW".
        host: serves the page from this address until you interrupt. "0.0.0.0" lets anyone who can
            reach this computer fetch it. The server hands out the page and nothing else.
        port: serves the page on this port, by default to this computer only.
        browse: whether to open a browser. By default it does, unless the page is saved.
        file: saves the page there, to hand out or to put on a course's web site.

    Returns:
        The path of the page, or None if it was served.

    Examples:
        >>> import os, tempfile
        >>> import showhand as sh
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     sh.classroom("zh-TW", file=os.path.join(folder, "classroom.html")).name
        'classroom.html'

    See also:
        `probability`, `explain_probability`, `simulate_hands`, `audit_deals`, `draw_game`

    Lesson:
        "The classroom experiment" (vignettes/classroom.py)
    """
    from tempfile import mkdtemp

    if language not in _LANGUAGES:
        raise refusal("argument.other_language", value=repr(language))
    if port is not None and not (isinstance(port, Integral) and 1 <= port <= 65535):
        raise refusal("argument.port", value=repr(port))
    if host is not None and not (isinstance(host, str) and host):
        raise refusal("argument.host", value=repr(host))
    opens = file is None if browse is None else browse
    saved = None if file is None else _save(Path(file).expanduser(), language)
    if host is not None or port is not None:
        _serve(language, host or "127.0.0.1", int(port or 0), opens)
        return None
    if saved is None:
        # Some systems drop what follows the # of a file's address, so Chinese needs a copy.
        saved = _PAGE if language == "en" else _save(Path(mkdtemp(), _PAGE.name), language)
    if opens or file is None:
        _show(saved.as_uri(), opens)
    return saved
