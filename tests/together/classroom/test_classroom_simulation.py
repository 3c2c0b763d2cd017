from playwright.sync_api import expect

import showhand as sh


def test_the_shards_of_all_workers_add_up_to_the_native_run(visit):
    student = visit("simulation", seed=5, cards=7)
    student.press("Start")
    student.waits_for()
    counts = [f"{count:,}" for count in sh.simulate_hands(10**6, 7, seed=5).values]
    for count in counts:
        student.sees(count, ".written")
    student.code_prints(*counts)


def test_a_seed_that_was_drawn_is_in_the_link(visit, visit_address):
    first = visit("simulation", hands=10000)
    first.press("Start")
    first.waits_for()
    second = visit_address(first.page.url)
    second.press("Start")
    second.waits_for()
    assert second.results.inner_text() == first.results.inner_text()


def test_a_long_run_starts_only_by_a_click_and_can_be_stopped(visit):
    student = visit("simulation", hands=10**10, seed=1)
    student.waits_for("idle")
    student.press("Start")
    expect(student.page.locator(".written table").first).to_be_visible()
    student.press("Stop")
    student.waits_for("stopped")
