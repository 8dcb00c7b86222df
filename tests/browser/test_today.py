"""The home page and a day's study. What a day holds is tested with no browser."""

import re

from playwright.sync_api import expect

from tests.browser.test_course import take_the_lesson

PHONE = {"viewport": {"width": 320, "height": 600}, "has_touch": True}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15"
NOON = "2031-03-03T12:00"

STAND_TO_THE_END = """async () => {
  while (!document.querySelector("#done-title")) {
    document.querySelector("#stand:enabled, #go-on").click();
    await new Promise(setTimeout);
  }
}"""


def test_a_player_answers_three_questions_and_studies_to_the_days_end(new_visitor):
    visitor = new_visitor(**PHONE)
    page, cards = visitor.page, visitor.cards
    page.clock.set_fixed_time(NOON)
    page.goto("/")
    page.get_by_role("button", name="Yes, I know the game").click()
    visitor.button("Britain").click()
    page.get_by_label("The day of your trip").fill("2031-03-01")
    visitor.button("Set the date").click()
    expect(page.locator("#trip-problem")).to_contain_text("passed")
    assert visitor.faults() == []
    visitor.button("Skip").click()
    expect(page.locator("#agenda")).to_contain_text("gaps")
    assert visitor.faults() == []

    visitor.follow("Start today’s study")
    visitor.button("Stand").click()
    place = (visitor.status.inner_text(), cards())
    assert visitor.faults() == []
    page.go_back()
    visitor.follow("Go on with today’s study")
    expect(visitor.status).to_have_text(place[0])
    assert cards() == place[1]
    other = new_visitor(beside=visitor)
    other.page.goto("today.html")
    expect(other.status).to_have_text(place[0])
    other.page.close()

    page.evaluate(STAND_TO_THE_END)
    page.reload()
    expect(page.locator("#come-back")).to_contain_text("tomorrow")
    expect(page.locator("#streak")).to_have_text("1 day in a row")
    assert visitor.faults() == []
    with page.expect_download() as download:
        visitor.button("Add to my calendar").click()
    assert b"DTSTART:20310304T190000\r\n" in download.value.path().read_bytes()
    visitor.follow("Back to the home page")
    expect(page.get_by_role("heading", level=1)).to_have_text("Done for today")


def test_a_beginner_on_an_iphone_goes_from_lesson_to_lesson_and_is_led_to_a_code(new_visitor):
    visitor = new_visitor(**PHONE, user_agent=IPHONE)
    page = visitor.page
    page.clock.set_fixed_time(NOON)
    page.goto("/")
    for name in ("Skip", "Reno", "No trip is planned"):
        visitor.button(name).click()
    visitor.follow("Start today’s study")
    take_the_lesson(visitor)
    visitor.follow("Go on with today’s study")
    visitor.follow("Start the lesson")
    take_the_lesson(visitor)
    visitor.follow("Go on with today’s study")
    expect(page.locator("#learnt")).to_contain_text("Lesson 2")

    page.clock.set_fixed_time("2031-03-04T12:00")
    page.goto("/")
    page.locator("#plan").get_by_text("Played before").click()
    page.get_by_role("button", name="Yes, I know the game").click()
    expect(page.locator("#agenda")).to_contain_text("gaps")
    page.get_by_text("Put it on your home screen").click()
    code = page.get_by_role("link", name="get a code")
    expect(code).to_have_attribute("href", re.compile(r"device\.html\?add"))
    assert visitor.faults() == []
