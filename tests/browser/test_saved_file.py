"""Progress goes from one browser to another in a file. tests/pages covers how files merge."""

import json

from playwright.sync_api import expect

from tests.blackbox.client import Client, refused
from tests.support.sandbox import REPO

SAMPLE = (REPO / "tests/samples/progress-1.json").read_text("utf-8")
DRILL_SAMPLE = (REPO / "tests/samples/drill-1.json").read_bytes()


def session_of(visitor):
    return json.loads(visitor.page.evaluate("localStorage['deucejack.session']"))


def save(visitor):
    with visitor.page.expect_download() as download:
        visitor.button("Save to a file").click()
    return download.value.path().read_bytes()


def load(visitor, content, name="saved.json"):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.button("Load a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
    return visitor.page.locator("#file-words")


def play(visitor, site, games):
    """Plays House Blackjack in the visitor's session, and shows it on Progress."""
    visitor.page.goto("progress.html")
    expect(visitor.status).to_contain_text("Finish a")
    client = Client(site, session_of(visitor))
    for _ in range(games):
        client.ok("jack/start")
        client.ok("jack/move/stand")
    visitor.page.reload()
    expect(visitor.status).to_contain_text(f"last {games} finished")
    return client


def test_a_second_session_is_asked_about_kept_followed_and_deleted(new_visitor, site):
    laptop, phone = new_visitor(), new_visitor(viewport={"width": 320, "height": 640})
    page = phone.page
    clients = [play(laptop, site, games=2), play(phone, site, games=1)]
    laptop.deal("blackjack")
    cards = laptop.cards()
    laptop.follow("Progress")
    expect(laptop.page.get_by_text("Keep the file private")).to_be_visible()
    saved = save(laptop)
    table = new_visitor(beside=phone)
    table.sit("blackjack")
    page.bring_to_front()

    words = load(phone, saved)
    expect(page.get_by_role("dialog")).to_contain_text("The file’s has 2 deals")
    assert phone.axe_violations() == []
    page.keyboard.press("Escape")
    expect(words).to_contain_text("you carry on from this browser’s session")
    expect(phone.button("Load a file")).to_be_focused()

    load(phone, saved)
    with table.page.expect_event("load"):
        phone.button("Use the file’s").click()
    expect(phone.status).to_contain_text("last 2 finished")
    expect(page.locator("#other-sessions")).to_contain_text("1 deal, the last on")
    assert phone.axe_violations() == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    expect(table.button("Stand")).to_be_enabled()
    assert (table.cards(), table.alert.count()) == (cards, 0)
    table.press("Stand")
    expect(table.mark).to_contain_text("Not checked")
    table.page.close()

    phone.button("Switch to it").click()
    expect(phone.status).to_contain_text("last 1 finished")
    expect(page.locator("#other-sessions")).to_contain_text("3 deals, the last on")

    phone.button("Delete my data").click()
    expect(page.get_by_role("dialog")).to_contain_text("every session that this browser keeps")
    phone.button("Delete it all").click()
    expect(page.locator("#data-words")).to_have_text("Your data is deleted.")
    expect(page.locator("#others")).to_be_hidden()
    assert page.evaluate("Object.keys(localStorage)") == page.context.cookies() == []
    for client in clients:
        refused(client.call("jack/state"), 404, "no-session")


def test_a_file_loads_however_it_was_saved_and_its_name_stays_text(visitor):
    visitor.expects_failed_requests = True  # the sample's sessions are unknown here
    page = visitor.page
    page.goto("progress.html")
    expect(page.locator("#course-summary")).to_contain_text("0 of")
    expect(load(visitor, b"", "<i>.json")).to_contain_text("<i>.json was not loaded: it is empty")
    expect(load(visitor, SAMPLE.encode() + b" " * 1_000_000)).to_contain_text("over 1 MB")
    for encoding in ("utf-8-sig", "utf-16"):
        words = load(visitor, SAMPLE.replace("\n", "\r\n").encode(encoding), encoding)
        expect(words).to_contain_text(f"Loaded {encoding}.")
    expect(page.locator("#course-summary")).to_contain_text("2 of")
    expect(page.locator("#drill-summary")).to_contain_text("1 of")

    visitor.button("Remove it").click()
    expect(page.locator("#others")).to_be_hidden()
    visitor.follow("Daily")
    expect(page.locator("#list")).to_contain_text("Señor’s class")


def test_the_report_waits_for_a_network_and_hides_nothing_meanwhile(visitor):
    page = visitor.page
    page.add_init_script("Object.defineProperty(navigator, 'onLine', {get: () => !!window.isBack})")
    page.goto("progress.html")
    expect(visitor.status).to_contain_text("Past games need a network")
    expect(page.locator("#course-summary")).to_contain_text("0 of")
    assert (visitor.posts, visitor.alert.count()) == ([], 0)
    page.evaluate("window.isBack = true; dispatchEvent(new Event('online'))")
    expect(visitor.status).to_contain_text("Finish a")


def test_with_no_server_and_no_session_in_storage_the_report_does_not_deny_past_games(visitor):
    page = visitor.page
    visitor.expects_failed_requests = True
    page.route("**/session", lambda route: route.abort())
    page.goto("progress.html")
    expect(visitor.status).to_contain_text("Past games need a network")


def test_with_storage_blocked_the_files_session_goes_on_to_other_pages(new_visitor, site):
    laptop, blocked = new_visitor(), new_visitor()
    play(laptop, site, games=1)
    blocked.block_cookies_and_storage()
    blocked.page.goto("progress.html")
    expect(blocked.page.get_by_text("This browser blocks storage")).to_be_visible()
    load(blocked, save(laptop))
    expect(blocked.status).to_contain_text("last 1 finished")
    blocked.follow("History")
    expect(blocked.status).to_have_text("Showing 1 deal.")


def test_with_storage_blocked_the_drill_saves_and_loads_by_itself(visitor):
    visitor.block_cookies_and_storage()
    visitor.sit("drill")
    expect(load(visitor, DRILL_SAMPLE)).to_contain_text("Drill: 3 hands")
    cells = json.loads(save(visitor))["parts"]["drill"]["cells"]
    assert cells.keys() == json.loads(DRILL_SAMPLE)["cells"].keys()


def test_progress_is_under_120_kb_with_a_drill_and_a_report(visitor, site):
    visitor.page.goto("progress.html")
    expect(visitor.status).to_contain_text("Finish a")
    expect(load(visitor, DRILL_SAMPLE)).to_contain_text("Drill: 3 hands")
    client = Client(site, session_of(visitor))
    state = client.ok("casino/start")
    while state["change"] is None:
        move = "decline" if "decline" in state["possibleMoves"] else "stand"
        state = client.ok("casino/move", move=move)

    loaded = []
    visitor.page.route("**/*", lambda route: route.continue_())  # which turns off the cache
    visitor.page.on("requestfinished", lambda request: loaded.append(request))
    visitor.page.reload(wait_until="networkidle")
    expect(visitor.page.locator("#report")).to_be_visible()
    sizes = [request.sizes() for request in loaded]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"progress: {total} bytes in {len(sizes)} requests")
    assert 20_000 < total < 120_000
