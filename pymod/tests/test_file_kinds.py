"""Open files, packed files and standard input read as a plain file does."""

import gzip
import io
import json
import sys
import tracemalloc
from pathlib import Path

import pytest
from showhand.cli import main

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data"
GAME, STARS = DATA / "home-game.csv", DATA / "histories/stars.txt"


def forms_of(data, folder):
    packed = folder / "packed"
    packed.write_bytes(gzip.compress(data[:30]) + gzip.compress(data[30:]))
    return [
        packed,
        io.BytesIO(data),
        io.BytesIO(gzip.compress(data)),
        io.StringIO(data.decode()),
        io.BytesIO(gzip.compress(data.decode().encode("utf-16"))),
        gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(data))),
    ]


def test_every_form_of_a_file_gives_the_same(tmp_path):
    for file in forms_of(GAME.read_bytes(), tmp_path):
        assert sh.read_hands(file).tolist() == sh.read_hands(GAME).tolist()
    for file in forms_of(b"Pair,41\nHigh card,52\nTwo pairs,7\n", tmp_path):
        assert sh.read_counts(file).values[-3:] == (7, 41, 52)
    plain = sh.read_histories(STARS).players.to_pandas()
    for file in forms_of(STARS.read_bytes(), tmp_path):
        assert sh.read_histories(file).players.to_pandas().equals(plain)


def test_an_open_file_is_read_from_where_it_stands_and_left_open(tmp_path):
    (tmp_path / "hands.txt").write_text("As Ks\n2s 3s\n4s 4s\n")
    with open(tmp_path / "hands.txt") as file:
        file.readline()
        with pytest.warns(UserWarning, match="hands.txt"):
            assert sh.read_hands(file, skip_bad=True).tolist() == [[1, 2]]
        assert not file.closed


def test_an_encoding_applies_inside_gzip_but_not_to_text():
    packed = io.BytesIO(gzip.compress("黑桃A 紅心K".encode("big5")))
    assert sh.read_hands(packed, encoding="big5").tolist() == [[0, 25]]
    with pytest.raises(ValueError, match="open as text"):
        sh.read_hands(io.StringIO("As Kh"), encoding="big5")


def test_gzip_that_is_cut_short_anywhere_is_refused():
    packed = gzip.compress(GAME.read_bytes())
    for size in range(2, len(packed), 7):
        with pytest.raises(ValueError, match="damaged or cut short"):
            sh.read_hands(io.BytesIO(packed[:size]))


def test_damaged_gzip_among_histories_can_be_skipped(tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress(STARS.read_bytes()))
    (tmp_path / "b.gz").write_bytes(gzip.compress(STARS.read_bytes())[:-20])
    with pytest.raises(ValueError, match=r"b\.gz is damaged"):
        sh.read_histories(tmp_path)
    with pytest.warns(UserWarning, match=r"b\.gz"):
        assert len(sh.read_histories(tmp_path, skip_bad=True)) == len(sh.read_histories(STARS))


def test_nothing_is_kept_of_a_long_file_whose_checksum_is_wrong():
    packed = bytearray(gzip.compress(STARS.read_bytes() * 2000, 1))
    packed[-6] ^= 1
    with pytest.warns(UserWarning, match="damaged"):
        histories = sh.read_histories([io.BytesIO(packed), STARS], skip_bad=True)
    assert (len(histories), histories.duplicates) == (len(sh.read_histories(STARS)), 0)


class Trickle:
    """Gives three bytes at a time, and then raises the error, if there is one."""

    def __init__(self, data, error=None):
        self.file, self.error = io.BytesIO(data), error

    def read(self, size):
        piece = self.file.read(min(size, 3))
        if size and not piece and self.error:
            raise self.error
        return piece


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "big5", "iso2022_jp"])
def test_a_piece_may_end_within_a_character(pack, encoding):
    data = pack(("name,cards\n" + "山田,As Kh\n" * 9).encode(encoding))
    assert sh.read_hands(Trickle(data), encoding=encoding, by=0).by == ("山田",) * 9


def test_utf16_without_a_mark_is_read_when_it_is_named():
    file = io.BytesIO("As Ks".encode("utf-16-le"))
    assert sh.read_hands(file, encoding="utf-16").tolist() == [[0, 12]]


@pytest.mark.parametrize("error", [OSError("unplugged"), KeyboardInterrupt()])
def test_an_error_of_the_file_is_raised_as_it_is_and_never_skipped(error):
    for read, path in ((sh.read_hands, GAME), (sh.read_histories, STARS)):
        with pytest.raises(type(error)) as raised:
            read(Trickle(path.read_bytes(), error), skip_bad=True)
        assert raised.value is error


@pytest.mark.parametrize(
    ("encoding", "code"),
    [("klingon", "file.no_encoding"), ("hex", "file.no_encoding"), ("big5", "file.wrong_encoding")],
)
def test_a_bad_encoding_has_a_code(encoding, code):
    with pytest.raises(ValueError, match="encoding") as raised:
        sh.read_hands(io.BytesIO(b"As Ks\n\xa4"), encoding=encoding)
    assert raised.value.code == code


def test_memory_does_not_grow_with_the_file():
    comments = gzip.compress(("# " + "x" * 997 + "\n").encode("utf-16-le") * 1000)
    file = io.BytesIO(gzip.compress("As Ks\n".encode("utf-16")) + comments * 40)
    tracemalloc.start()
    try:
        assert sh.read_hands(file).tolist() == [[0, 12]]
        assert tracemalloc.get_traced_memory()[1] < 8e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("path", [GAME, STARS])
def test_a_dash_is_standard_input(monkeypatch, capsys, path, pack):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pack(path.read_bytes()))))
    printed = []
    for name in ("-", str(path)):
        assert main(["audit", name, "--json"]) == 0
        printed.append(json.loads(capsys.readouterr().out))
    assert printed[0]["results"] == printed[1]["results"]
    assert main(["luck", "-", "-"]) == 1
    assert "only once" in capsys.readouterr().err


def test_check_gives_status_3_where_the_verdict_is_not_fair(tmp_path, capsys):
    path = tmp_path / "hands.txt"
    hands = sh.card_names(sh.deal_hands(100, known="As", seed=1))
    path.write_text("\n".join(map(" ".join, hands)))
    assert main(["audit", str(path)]) == 0
    assert main(["audit", str(path), "--check", "--alpha", "0.01"]) == 3
    assert "not consistent with a fair deal at the 1% level" in capsys.readouterr().out
    assert main(["audit", str(GAME), "--check"]) == 0
    assert main(["audit", str(tmp_path / "none.txt"), "--check"]) == 1
