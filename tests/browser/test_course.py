"""The course, taken on a phone."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_for_everyone import OVERFLOWING
from tests.browser.visitor import API

PHONE = {"width": 320, "height": 640}
# Follows a round's hints, or answers with the first choice. Gives whether the lesson has ended.
DO_THE_STEP = """() => {
  const choices = () => [...document.querySelectorAll("#choices button:enabled")];
  const hinted = () => document.getElementById("status").textContent.match(/ress (\\w+)\\.$/)?.[1];
  if (!hinted()) choices()[0]?.click();
  while (hinted()) choices().find(one => one.textContent === hinted()).click();
  return document.getElementById("next").hidden;
}"""


def heading(visitor):
    return visitor.page.locator("#step-title")


def press(visitor, *names):
    for name in names:
        visitor.button(name).click()


def open_lesson(visitor, lesson, steps_in=0):
    visitor.page.goto(f"learn.html?lesson={lesson}")
    press(visitor, *["Next"] * steps_in)


def finish_first_lesson(visitor):
    press(visitor, *["Next"] * 5, "16", "Next", "27", "Next", "You", "Next")
    expect(heading(visitor)).to_have_text("You got 2 of 3 right")


def stored(visitor):
    return json.loads(visitor.page.evaluate("localStorage['deucejack.course']"))["lessons"]


def test_a_newcomer_takes_the_whole_course_on_a_small_phone_with_no_api(new_visitor):
    visitor = new_visitor(viewport=PHONE)
    page, calls = visitor.page, []
    page.on("request", lambda sent: API.search(sent.url) and calls.append(sent.url))
    page.goto("/")
    for game in ("House Blackjack", "Acey Deucey"):
        expect(page.get_by_role("link", name=game)).to_be_visible()
    visitor.follow("Learn to play")
    visitor.follow("Start the first lesson")
    expect(heading(visitor)).to_have_text("The goal")
    for lesson in range(1, 10):
        if lesson == 2:
            assert page.evaluate(OVERFLOWING) == []
            press(visitor, "United States")
        expect(page.get_by_role("heading", level=1)).to_contain_text(f"{lesson}. ")
        while not page.evaluate(DO_THE_STEP):
            assert page.evaluate(OVERFLOWING) == [], heading(visitor).text_content()
            page.locator("#next").dispatch_event("click")
        expect(heading(visitor)).to_contain_text("You got")
        visitor.follow("Next lesson" if lesson < 9 else "All lessons")
    expect(visitor.status).to_have_text("9 of 9 lessons finished.")
    expect(page.get_by_role("link", name="Practise in the drill")).to_be_visible()
    assert calls == []


def test_each_kind_of_view_fits_and_passes_axe(new_visitor):
    visitor = new_visitor(viewport=PHONE)
    page = visitor.page

    def views():
        open_lesson(visitor, "splitting&decks=6", 1)
        press(visitor, "Split")
        yield "a round"
        press(visitor, "Next", "Next")
        yield "a rule of thumb"
        open_lesson(visitor, "values", 5)
        press(visitor, "7")
        page.get_by_text("What do these words mean?").click()
        yield "a wrong answer"
        press(visitor, "Next", "17", "Next", "You", "Next")
        yield "a score"
        visitor.follow("All lessons")
        page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
        expect(page.get_by_label("Britain")).to_be_visible()
        yield "the contents"

    for view in views():
        assert page.evaluate(OVERFLOWING) == visitor.axe_violations() == [], view
        assert visitor.status.count() == 1, view


def test_an_answer_stays_through_a_reload_and_the_best_score_is_kept(visitor):
    page = visitor.page
    open_lesson(visitor, "values", 5)
    expect(visitor.button("Next")).to_be_disabled()
    visitor.button("7").dblclick()
    page.reload()
    expect(visitor.status).to_contain_text("Not quite. The answer is “16”. A king is worth 10")
    expect(visitor.button("16")).to_be_disabled()
    press(visitor, "Next", "17", "Next", "You", "Next")
    assert stored(visitor) == {"values": {"right": 2, "asked": 3}}
    press(visitor, "Try the questions again", "7", "Next", "21", "Next", "You", "Next")
    expect(heading(visitor)).to_have_text("You got 1 of 3 right")
    assert stored(visitor) == {"values": {"right": 2, "asked": 3}}


def test_a_round_may_be_played_another_way_and_by_keyboard(visitor):
    keyboard = visitor.page.keyboard
    open_lesson(visitor, "values", 3)
    press(visitor, "Stand")
    expect(visitor.status).to_contain_text("You lose 10 chips. On average it is better to hit.")
    press(visitor, "Play it again")
    expect(visitor.button("Hit")).to_be_focused()
    for _ in range(5):
        keyboard.down("Enter")  # held, it hits once
    keyboard.up("Enter")
    assert len(visitor.cards("[aria-label=You]")) == 3
    for key in ("Tab", "Enter"):
        keyboard.press(key)
    expect(visitor.status).to_contain_text("You have 18, and the dealer has 17. You win 10 chips.")
    expect(visitor.button("Next")).to_be_focused()


def test_the_rules_come_from_the_player_or_a_link_and_go_on_to_the_drill(visitor):
    page = visitor.page
    page.goto("learn.html")
    page.get_by_text("Your game: United States").click()
    page.get_by_label("Britain").check()
    visitor.follow("Surrender and insurance")
    expect(page.get_by_text("Your game has no surrender")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Your game: Britain")).to_be_visible()

    open_lesson(visitor, "doubling&doubleOn=10-11")
    expect(page.get_by_text("only on a hard 10 or 11")).to_be_visible()
    while not page.evaluate(DO_THE_STEP):
        press(visitor, "Next")
    for name, address in [
        ("Next lesson", r"lesson=splitting.*doubleOn=10-11"),
        ("practise this lesson’s hands", r"^drill.html\?thumb=hard-doubles&.*doubleOn=10-11"),
    ]:
        expect(page.get_by_role("link", name=name)).to_have_attribute("href", re.compile(address))


def test_links_open_the_glossary_and_an_unknown_lesson_is_said(visitor):
    visitor.page.goto("learn.html#glossary")
    expect(visitor.page.get_by_text("To go over 21, which loses.")).to_be_in_viewport()
    visitor.page.goto("learn.html?lesson=poker")
    expect(visitor.alert).to_contain_text("a lesson that the course does not have")
    expect(visitor.status).to_have_text("0 of 9 lessons finished.")


def test_another_tab_sees_a_finished_lesson(new_visitor):
    watcher = new_visitor()
    watcher.page.goto("learn.html")
    learner = new_visitor(beside=watcher)
    open_lesson(learner, "values")
    finish_first_lesson(learner)
    expect(watcher.page.get_by_text("Finished, with 2 of 3 right")).to_be_visible()
    watcher.follow("Go on with the course")
    press(watcher, "United States")
    expect(heading(watcher)).to_have_text("The dealer’s cards")


def test_with_storage_blocked_progress_lasts_the_visit(visitor):
    visitor.block_cookies_and_storage()
    visitor.page.goto("learn.html")
    visitor.follow("Start the first lesson")
    finish_first_lesson(visitor)
    visitor.page.go_back()
    visitor.page.reload()
    expect(visitor.status).to_have_text("1 of 9 lessons finished.")


def test_a_lesson_that_does_not_arrive_says_so_and_a_reload_brings_it(visitor):
    visitor.expects_failed_requests = True
    visitor.page.route("**/lessons/soft.js", lambda route: route.abort(), times=1)
    visitor.page.goto("learn.html")
    visitor.follow("Soft hands")
    press(visitor, "United States")
    expect(visitor.status).to_contain_text("The lesson did not arrive")
    visitor.page.reload()
    expect(heading(visitor)).to_have_text("An ace is a safety net")


def test_the_navigation_keeps_to_one_row(visitor):
    visitor.page.goto("learn.html")
    for width in (320, 390, 799, 800, 844, 900, 1024):
        visitor.page.set_viewport_size({"width": width, "height": 400})
        assert visitor.page.get_by_role("navigation").bounding_box()["height"] == 44, width


def test_the_course_opens_in_under_120_kb(visitor):
    loaded = []
    visitor.page.on("requestfinished", lambda request: loaded.append(request))
    visitor.page.goto("learn.html?lesson=dealer&decks=6", wait_until="networkidle")
    expect(heading(visitor)).to_be_visible()
    sizes = [request.sizes() for request in loaded]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"learn: {total} bytes in {len(sizes)} requests")
    assert 20_000 < total < 120_000
