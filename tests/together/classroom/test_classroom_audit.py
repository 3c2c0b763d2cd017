import gzip
import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

import showhand as sh

HISTORIES = Path(__file__).parents[2] / "data/histories"
BOX = "Paste hands, throws or a hand history"
HANDS = "\n".join(" ".join(hand) for hand in sh.card_names(sh.deal_hands(300, seed=1)))


def paste(student, text):
    student.field(BOX).fill(text)
    student.press("Audit the pasted text")


def upload(student, path):
    student.page.locator("input[type=file]").set_input_files(path)


def verdict_on(record):
    return sh.audit_deals(record).verdict


def test_pasted_hands_get_the_native_verdict(visit, tmp_path):
    (tmp_path / "hands.txt").write_text(HANDS)
    student = visit("audit")
    student.sees("never leave this browser", "main")
    paste(student, HANDS)
    verdict = verdict_on(sh.read_hands(tmp_path / "hands.txt"))
    student.sees(verdict, ".verdict")
    student.code_prints(verdict)


def test_a_typo_is_marked_on_its_line_in_the_box(visit):
    student = visit("audit")
    paste(student, "As Kd 2c 3h 9s\n\n7h 8h 9h Th Jx\n2s 3s 4s 5s 7d")
    expect(student.page.locator(".record .mistake")).to_have_text("7h 8h 9h Th Jx")
    student.sees("line 3", ".notice")
    assert ".txt" not in student.results.inner_text()


def test_tosses_that_were_made_up_fail(visit):
    student = visit("audit", source=json.dumps([{"pools": [{"kind": "coin"}]}]))
    paste(student, "HTHHTHTTHT" * 12)
    expect(student.page.locator(".verdict")).to_have_class("verdict fails")
    student.code_prints(student.page.locator(".verdict").inner_text())


@pytest.mark.parametrize("name", sorted(path.name for path in HISTORIES.iterdir()))
def test_hand_histories_get_the_native_verdict(visit, name):
    student = visit("audit")
    upload(student, HISTORIES / name)
    student.sees(verdict_on(sh.read_histories(HISTORIES / name)), ".results")
    student.waits_for()


@pytest.mark.parametrize("form", ["gzip", "zip", "utf-16", "big5"])
def test_a_file_reads_as_people_save_it(visit, tmp_path, form):
    path = tmp_path / "hands.csv"
    if form == "gzip":
        path.write_bytes(gzip.compress(HANDS.encode()))
    elif form == "zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("hands.txt", HANDS)
    else:
        path.write_bytes(f"手牌\n{HANDS}".replace("\n", "\r\n").encode(form))
    student = visit("audit", encoding="big5" if form == "big5" else "UTF-8")
    upload(student, path)
    student.sees("300 hands")
    student.waits_for()


def test_text_from_a_file_stays_text(visit, tmp_path):
    name = "<img src=x><b>Ann</b>"
    lucky = [f"{name},As Ah {rank}c 3d 2d" for rank in "456789TJQK"]
    rows = [f"Bo,{hand}" for hand in HANDS.splitlines()] + lucky
    (tmp_path / "<i>.csv").write_text("who,hand\n" + "\n".join(rows))
    student = visit("audit", by="who")
    upload(student, tmp_path / "<i>.csv")
    student.sees(name)
    assert student.results.locator("img").count() == 0
