"""A class on phones, its host on another computer, and the projector."""

import base64
import csv
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.blackbox.client import Client, refused
from tests.browser.chromium import FRUGAL
from tests.browser.test_challenge import PHONE, answer, figure
from tests.support.challenges import answer_all, host_link, take
from tests.support.sandbox import REPO

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
JSQR = (REPO / "node_modules/jsqr/dist/jsQR.js").read_text()
DECODE = """async png => {
  const bytes = Uint8Array.from(atob(png), one => one.charCodeAt());
  const picture = await createImageBitmap(new Blob([bytes]));
  const {width, height} = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return jsQR(canvas.getImageData(0, 0, width, height).data, width, height)?.data;
}"""
CUT_OFF = """cells => cells.filter(cell =>
  cell.getBoundingClientRect().bottom > innerHeight
  || cell.scrollWidth > cell.clientWidth
  || cell.scrollHeight > cell.clientHeight
).map(cell => cell.textContent)"""


@pytest.fixture(scope="module")
def browser(launch):
    """One that paints, since these tests read its screenshots."""
    with launch(args=FRUGAL) as painting:
        yield painting


def scanned(page):
    """What another library reads from a picture of the whole screen."""
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    page.evaluate(JSQR)
    return page.evaluate(DECODE, base64.b64encode(page.screenshot(scale="css")).decode())


def hosted(site, **fields):
    maker = Client(site)
    maker.ok("session")
    return maker.ok("challenge/create", size=5, **fields), maker


def arrive(new_visitor, address, blocked=False, **options):
    visitor = new_visitor(**options)
    visitor.expects_failed_requests = True
    if blocked:
        visitor.block_cookies_and_storage()
    visitor.page.clock.install()
    visitor.page.goto(address)
    return visitor


def refresh(*visitors):
    """Skips the wait for a board's next request."""
    for visitor in visitors:
        visitor.page.clock.fast_forward(6000)


def join_as(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.page.keyboard.press("Enter")


def agree(visitor, button, yes):
    visitor.button(button).click()
    visitor.page.get_by_role("dialog").get_by_role("button", name=yes, exact=True).click()


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.button(button).click()
    text = download.value.path().read_text("utf-8")
    assert text.startswith("\ufeff")
    return download.value.suggested_filename, list(csv.reader(text[1:].splitlines()))


def names_in(visitor, where):
    return expect(visitor.page.locator(f"{where} tbody th"))


def test_a_class_from_its_code_to_its_delete(new_visitor, site):
    teacher = arrive(new_visitor, "challenge.html?make", **PHONE)
    teacher.page.get_by_label("Hold the answers").check()
    teacher.page.get_by_label("Title").fill("Café: week 3")
    assert teacher.faults() == []
    teacher.type_in("Questions", "5", "Enter")
    teacher.follow("Open the host’s page")
    expect(teacher.page.get_by_label("The host’s link")).to_be_hidden()
    link = teacher.page.get_by_label("The host’s link").input_value()
    challenge, key = re.fullmatch(rf"{site}/host.html\?id=(\w+)#key=(\w{{32}})", link).groups()

    # The projector is on the maker's own computer, and the host has moved to another.
    projector = new_visitor(beside=teacher)
    projector.page.set_viewport_size(PROJECTOR["viewport"])
    projector.expects_failed_requests = True
    sent = []
    projector.page.on("request", lambda request: sent.append(f"{request.url} {request.headers}"))
    projector.page.goto(
        teacher.page.get_by_role("link", name="projector’s page").get_attribute("href")
    )
    teacher.page.close()
    host = arrive(new_visitor, link, **PHONE)
    assert scanned(projector.page) == f"{site}/challenge.html?id={challenge}"
    code = projector.page.locator("#code").inner_text()
    for one in (host, projector):
        expect(one.page.get_by_text("works only on this computer")).to_be_visible()

    pupil = arrive(new_visitor, "join.html", **PHONE)
    expect(pupil.page.get_by_label("Code")).to_be_focused()
    assert pupil.faults() == []
    pupil.page.keyboard.type(f"{code.lower()}\n")
    join_as(pupil, "Rude")
    answer(pupil, [1, 2], size=5)
    expect(pupil.lesson).to_contain_text("holding the answers")
    assert pupil.faults() == []
    take(Client(site), challenge, wrong={2}, name="Zoë")
    answer_all(stuck := Client(site), stuck.ok("challenge/join", code=code, name="Stuck"), upto=1)
    refresh(host, projector)
    expect(host.page.locator("#playing tbody tr")).to_have_text(["1/5StuckRemove", "2/5RudeRemove"])
    expect(host.page.locator("#finished tbody tr")).to_contain_text(["Zoë4/5"])
    expect(projector.page.locator("tbody tr")).to_have_text(["✓Zoë"])
    assert host.faults() == []
    expect(host.page.get_by_role("heading", level=2).first).to_have_text("The players")
    expect(host.page.locator("#hosting button").last).to_have_text("Delete the challenge")
    expect(host.button("Remove Stuck")).to_be_in_viewport()

    agree(host, "Remove Rude", "Remove")
    names_in(host, "#playing").to_have_text(["Stuck"])
    pupil.button("Hit").click()
    expect(pupil.status).to_contain_text("The host removed your name")
    pupil.button("Choose a new name for my 2 answers").click()
    join_as(pupil, "rude")
    expect(pupil.page.locator("#name-problem")).to_contain_text("barred")
    join_as(pupil, "Polite")
    answer(pupil, [3, 4, 5], size=5)
    expect(pupil.page.locator("#held")).to_be_visible()
    assert not re.search("null|NaN|Cost|Right|Wrong", pupil.page.locator("main").inner_text())

    agree(host, "Close the challenge", "Close it")
    expect(host.status).to_contain_text("Closed.")
    refresh(pupil, projector)
    expect(figure(pupil, "Best moves")).to_contain_text("of 5")
    expect(projector.page.get_by_role("row", name="Zoë")).to_contain_text("4/5")
    expect(projector.page.locator("#invitation")).to_be_hidden()
    assert key not in " ".join([*sent, projector.page.content(), projector.page.url, host.page.url])
    name, rows = downloaded(host, "Download the scores")
    assert (name, {row[1] for row in rows[1:]}) == ("Café week 3.csv", {"Zoë", "Polite"})
    name, rows = downloaded(host, "Download every answer")
    assert (name, rows[-1][1], len(rows[0])) == ("Café week 3 answers.csv", "Stuck", 10)

    host.button("Delete the challenge").click()
    host.page.keyboard.press("Enter")
    assert stuck.ok("challenge/state", id=challenge)["closed"]
    agree(host, "Delete the challenge", "Delete it")
    expect(host.status).to_contain_text("is deleted")
    assert key not in host.page.evaluate("JSON.stringify([localStorage, history.state])")
    refresh(projector)
    expect(projector.status).to_contain_text(re.compile("^This challenge has been deleted"))
    names_in(projector, "#board").to_have_count(0)
    pupil.page.reload()
    expect(pupil.status).to_have_text("The host has deleted this challenge.")


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no cookies or storage"])
def test_the_hosts_link_leaves_the_address_and_outlasts_a_bad_one(new_visitor, site, blocked):
    made, _ = hosted(site)
    host = arrive(new_visitor, "challenge.html", blocked)
    host.settle()  # it has a session, which with no storage wants the fragment too
    page, bare = host.page, f"{site}/host.html?id={made['id']}"
    page.goto(bare)
    expect(host.status).to_contain_text("is for the challenge’s host")
    page.goto(host_link(made)[:-1])
    expect(host.status).to_contain_text("or is cut short")
    for address in (host_link(made), host_link(made)[:-1]):
        with page.expect_event("load"):
            page.goto(address)
        expect(host.status).to_have_text("Open.")
        assert page.url == bare
    page.reload()

    host.page.get_by_text("change the code").click()
    agree(host, "New code", "Make a new code")
    expect(page.locator("#code")).not_to_contain_text(made["code"][:4] + " " + made["code"][4:])
    refused(Client(site).call("challenge/board", code=made["code"]), 404, "no-challenge")
    agree(host, "Forget the key in this browser", "Forget the key")
    expect(host.status).to_contain_text("has forgotten")
    page.reload()
    expect(host.status).to_contain_text("is for the challenge’s host")


def test_one_press_gives_the_class_a_drill_of_what_it_missed(new_visitor, site):
    made, maker = hosted(site, title="Café *3*", game="jack")
    take(Client(site), made["id"], wrong={4}, name="Bob")
    *_, fourth, _ = maker.ok("challenge/board", id=made["id"])["questions"]
    clipboard = ["clipboard-read", "clipboard-write"]
    host = arrive(new_visitor, host_link(made), permissions=clipboard, **PROJECTOR)
    box = host.page.get_by_label("The drill’s link")
    host.button("Make a drill of what the class missed").click()
    expect(host.page.get_by_text("Copied.")).to_be_visible()
    assert host.page.evaluate("navigator.clipboard.readText()") == box.input_value()

    take(Client(site), made["id"], wrong={2, 4}, name="Ann")
    agree(host, "Close the challenge", "Close it")
    worst = host.page.locator("#questions li").first
    expect(worst).to_contain_text(re.compile("Question 4: .* against .*2 of 2 missed it"))
    expect(worst.locator(".best")).to_have_text(f"{fourth['best'].capitalize()} (best)0")
    expect(host.page.get_by_text("Copied.")).to_be_hidden()
    link = box.input_value()
    terms = parse_qs(urlsplit(link).query)
    assert (len(terms["hands"][0].split()), terms["title"]) == (2, [made["title"]])
    host.page.goto(host.page.get_by_role("link", name="on the projector").get_attribute("href"))
    assert scanned(host.page) == link

    pupil = arrive(new_visitor, link, **PHONE)
    pupil.settle()
    expect(pupil.page.get_by_role("heading", level=1)).to_have_text(made["title"])
    expect(pupil.page.locator("#score")).to_have_text("Hand 1 of 2")
    asked = pupil.cards("#user-cards")
    assert (len(asked), pupil.faults()) == (len(fourth["hand"]), [])
    pupil.press(fourth["best"].capitalize())
    expect(pupil.lesson).to_contain_text("Right")
    pupil.page.reload()
    pupil.button("Hit").click()
    expect(pupil.status).to_contain_text(re.compile("Finished: [12] of 2"))
    pupil.page.locator("#hands a").first.click()
    pupil.page.wait_for_url("**/blackjack.html*")
    pupil.press("New game")
    expect(pupil.page.locator("#user-cards .card")).to_have_count(len(asked))
    assert pupil.cards("#user-cards") == asked


def test_long_names_and_titles_are_taken_and_none_draws_over_another(new_visitor, site):
    family = "👨‍👩‍👧‍👦"
    visitor = arrive(new_visitor, "challenge.html?make", **PHONE)
    page = visitor.page
    page.get_by_label("Title").fill(family * 60)
    visitor.type_in("Questions", "5", "Enter")
    visitor.follow("Play it yourself")
    join_as(visitor, family * 25)
    expect(page.locator("#name-problem")).to_contain_text("25 characters, and the limit is 24")
    join_as(visitor, family * 24)
    expect(page.locator("#player bdi")).to_have_text(family * 24)
    challenge = page.url[-24:]
    for name in ("Above", "Stack", "श्रीनिवास रामानुजन अय्यंगार"):
        take(Client(site), challenge, name=name)

    page.goto(f"board.html?id={challenge}")
    above = page.get_by_role("rowheader", name="Above")
    before = above.screenshot()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    # An earlier release allowed any number of accents. Not every font piles them up, so the
    # name's ink is lifted into the row above as a pile would be.
    page.get_by_text("Stack", exact=True).evaluate(
        "name => Object.assign(name.style, {position: 'relative', top: '-1.5em'})"
    )
    assert above.screenshot() == before


def test_the_projector_shows_every_name_whole(new_visitor, site):
    made, _ = hosted(site, game="jack")
    names = [f"Wilhelmina Featherton {number}" for number in range(40)]
    for name in names:
        player = Client(site)
        player.ok("challenge/join", id=made["id"], name=name)
        for number in range(1, 6):
            player.ok("challenge/answer", id=made["id"], question=number, move="hit")
    projector = arrive(new_visitor, f"board.html?id={made['id']}", **PROJECTOR)
    cells = projector.page.get_by_role("rowheader")
    expect(cells).to_have_text(names)
    assert cells.evaluate_all(CUT_OFF) == projector.faults() == []


def test_only_the_pages_that_show_a_qr_code_load_its_library():
    pages = (REPO / "web/dist").glob("*.html")
    assert {page.stem for page in pages if "/qr.js" in page.read_text()} == {"board", "device"}
