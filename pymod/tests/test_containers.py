"""Archives, workbooks and Parquet read as the plain file does."""

import bz2
import io
import lzma
import sys
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from showhand.cli import main

import showhand as sh

DATA = Path(__file__).parents[2] / "tests/data"
GAME, HISTORIES = DATA / "home-game.csv", DATA / "histories"
ROWS = [line.split(";") for line in GAME.read_text(encoding="utf-8-sig").splitlines()]
HANDS = sh.read_hands(GAME).tolist()


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def zipped_on_a_mac(data):
    return zipped({"game/": b"", "game/deals.csv": data, "__MACOSX/game/._deals.csv": b"\0"})


def workbook(sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def as_workbook(_):
    return workbook({"deals": ROWS})


def as_parquet(data):
    return pd.read_csv(io.BytesIO(data), sep=";", skiprows=1).to_parquet()


PACKERS = [bz2.compress, lzma.compress, zipped_on_a_mac, as_workbook, as_parquet]


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_file_is_known_by_its_bytes(pack, tmp_path, monkeypatch):
    packed = pack(GAME.read_bytes())
    (tmp_path / "file").write_bytes(packed)
    monkeypatch.setenv("USERPROFILE" if sys.platform == "win32" else "HOME", str(tmp_path))
    for file in ("~/file", io.BytesIO(packed)):
        hands = sh.read_hands(file, group="Deal")
        assert (hands.tolist(), hands.group[-1]) == (HANDS, 14)


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_file_that_is_cut_short_is_refused(pack):
    packed = pack(GAME.read_bytes())
    for size in range(12, len(packed), len(packed) // 20):
        with pytest.raises(ValueError, match="damaged or cut short"):
            sh.read_hands(io.BytesIO(packed[:size]))


def test_a_changed_byte_in_an_archive_is_noticed():
    packed = bytearray(zipped({"deals.csv": GAME.read_bytes()}))
    packed[200] ^= 1
    with pytest.raises(ValueError, match="damaged"):
        sh.read_hands(io.BytesIO(packed))


def test_one_of_several_sheets_must_be_named(tmp_path, capsys):
    path = tmp_path / "club.xlsx"
    path.write_bytes(workbook({"deals": ROWS, "counts": [["Pair", 41], ["High card", 52.0]]}))
    with pytest.raises(ValueError, match=r"several sheets \(deals, counts\): name one with sheet="):
        sh.read_hands(path)
    with pytest.raises(ValueError, match="no sheet Deals"):
        sh.read_hands(path, sheet="Deals")
    with pytest.raises(ValueError, match="no workbook"):
        sh.read_hands(GAME, sheet="deals")
    assert sh.read_hands(path, sheet="deals").tolist() == HANDS
    assert sh.read_counts(path, sheet=2).total == 93
    assert main(["audit", str(path), "--sheet", "deals"]) == 0
    assert "60 hands" in capsys.readouterr().out


def test_a_mistake_in_a_sheet_has_the_number_of_its_row():
    rows = [[], [None, "who", "hand"], [None, '"Ann', "As Kd"], [], [None, "Bo", "2c 2x"]]
    rows += [[None, "Cy\nLee", "9s 8h"]]
    with pytest.raises(ValueError, match='line 5: "2x"'):
        sh.read_hands(io.BytesIO(workbook({"deals": rows})))


@pytest.mark.parametrize(("pack", "package"), [(as_workbook, "openpyxl"), (as_parquet, "pyarrow")])
def test_a_missing_package_is_named(pack, package, monkeypatch):
    file = io.BytesIO(pack(GAME.read_bytes()))
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ImportError, match=f"pip install {package}"):
        sh.read_hands(file)


def test_an_archive_of_histories_is_read_as_a_folder(tmp_path):
    paths = [HISTORIES / "ggpoker.txt", HISTORIES / "pokernow.csv"]
    archive = tmp_path / "download.zip"
    archive.write_bytes(zipped({path.name: path.read_bytes() for path in paths}))
    plain = sh.read_histories(paths).players.to_pandas()
    for place in (archive, tmp_path):
        assert sh.read_histories(place).players.to_pandas().equals(plain)
    with pytest.raises(ValueError, match=r"2 files \(ggpoker.txt, pokernow.csv\)"):
        sh.read_hands(archive)


def test_another_spreadsheet_is_to_be_saved_as_csv():
    with pytest.raises(ValueError, match="save the sheet as CSV"):
        sh.read_hands(io.BytesIO(zipped({"mimetype": b"", "content.xml": b""})))
