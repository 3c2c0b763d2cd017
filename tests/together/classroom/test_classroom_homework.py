import json

from playwright.sync_api import expect

TASKS = json.dumps([{"event": "aces == 2", "cards": "2", "wording": "Two aces in two cards?"}])


def test_an_answer_may_be_a_fraction_a_decimal_or_an_expression(visit):
    student = visit("homework", tasks=TASKS)
    student.sees("keeps no marks")
    for answer, mark in {
        "1/221": "exact",
        "1/220": "wrong",
        "C(4,2)/C(52,2)": "exact",
        "0.00452": "rounded",
        "0.005": "rough",
    }.items():
        student.field("Your answer").fill(answer)
        student.press("Check")
        expect(student.page.locator(".verdict")).to_have_class(f"verdict {mark}")
    student.press("Open the solution")
    student.code_prints("1/221")
    student.page.reload()
    expect(student.field("Your answer")).to_have_value("0.005")


def test_a_lecturer_hands_out_a_link_or_a_file(visit, visit_address, tmp_path):
    lecturer = visit("ask", event="hearts == 5")
    lecturer.press("Add to homework")
    lecturer.field("Title").fill("Week <1>")
    wording = '五張紅心</script><img src=x onerror="document.title=1"> & "all"'
    lecturer.page.get_by_role("textbox", name="in your own words").fill(wording)
    with lecturer.page.expect_download() as download:
        lecturer.press("Save as a file")
    download.value.save_as(tmp_path / "homework.html")
    link = lecturer.field("The students' link").input_value()
    for address in (link, (tmp_path / "homework.html").as_uri()):
        student = visit_address(address)
        student.sees("Week <1>")
        student.sees(wording, ".wording")
        student.field("Your answer").fill("C(13,5)/C(52,5)")
        student.press("Check")
        student.sees("Right.", ".verdict")
