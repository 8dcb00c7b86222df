"""The site with its service worker: with no network, and from one release to the next."""

import shutil
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from deucejack_local.server.pages import Reply
from deucejack_local.server.site import WEB
from deucejack_local.template import security_headers
from tests.support.line import OUTAGE, line_to
from tools.generate.preloads import with_offline_tags

# A site of one page, which is quick to save. Its HTML and two scripts each name their release.
SMALL_PAGE = """<!doctype html><html data-release="{name}"><head>
<script type="module" src="at-once.js"></script>
</head></html>"""
RELEASES_SEEN = """async () => [
  document.documentElement.dataset.release,
  (await import("./at-once.js")).RELEASE,
  (await import("./on-demand.js")).RELEASE,
]"""
AMONG_THE_FIRST_SAVED = "/strategy.json"
NEW_WORKER_TAKES_OVER = """async () => {
  const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  await (await navigator.serviceWorker.ready).update();
  await changed;
}"""
TABS_TIED = """async () => {
  const notes = await (await caches.open("deucejack.notes.1")).keys();
  return navigator.serviceWorker.controller && notes.some(({url}) => url.includes("/tab/"));
}"""
AGE_NOTES = """async (folder) => {
  const notes = await caches.open("deucejack.notes.1");
  for (const key of (await notes.keys()).filter(({url}) => url.includes(folder))) {
    const note = await (await notes.match(key)).json();
    await notes.put(key, new Response(JSON.stringify({...note, at: 0})));
  }
}"""
COPIES_OF = """async (path) => {
  const files = await (await caches.open("deucejack.files.1")).keys();
  return files.filter(({url}) => url.includes(path)).length;
}"""


whole_site = pytest.mark.parametrize("web", ["whole site"], indirect=True)


@pytest.fixture
def web(request, tmp_path):
    folder = tmp_path / "web"
    if hasattr(request, "param"):
        return shutil.copytree(WEB, folder)
    shutil.copytree(WEB / "js/offline", folder / "js/offline")
    for name in ("service-worker.js", "app.webmanifest"):
        shutil.copy(WEB / name, folder)
    mark_release(folder, "one")
    return folder


@pytest.fixture
def line(web, site):
    with line_to(web, site) as opened:
        yield opened


@pytest.fixture
def arrive(line, new_visitor):
    def arrive(**options):
        visitor = new_visitor(**{"base_url": line.url, "service_workers": "allow"} | options)
        visitor.expects_failed_requests = True
        return visitor

    return arrive


@pytest.fixture
def traveller(arrive):
    """Has been to the home page once."""
    visitor = arrive()
    visitor.page.goto("/")
    until(lambda: visitor.page.evaluate(TABS_TIED))
    return visitor


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def mark_release(web, name):
    (web / "index.html").write_text(with_offline_tags(SMALL_PAGE.format(name=name)))
    for script in ("at-once.js", "on-demand.js"):
        (web / script).write_text(f'export const RELEASE = "{name}";')


def releases_seen(visitor):
    return set(visitor.page.evaluate(RELEASES_SEEN))


def releases_on_next_visit(visitor):
    visitor.page.goto("/")
    return releases_seen(visitor)


def stop_the_worker(visitor):
    """As the browser does when it has been idle, which loses all that it has in memory."""
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")


@whole_site
def test_after_one_visit_study_needs_no_network_and_tables_say_that_they_do(traveller, line):
    page = traveller.page
    line.state = "down"
    traveller.expects_failed_requests = False
    stop_the_worker(traveller)

    page.goto("learn.html")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.goto("drill.html?hands=88_T_HSDPR_P")
    traveller.button("Split").click()
    expect(traveller.lesson).to_contain_text("Right")
    page.wait_for_function("() => [...document.images].every((card) => card.naturalWidth)")
    page.goto("count.html?drill=indices&decks=4")
    for name in ("Begin", "Next"):
        traveller.button(name).click()
    expect(page.locator("#true-count")).to_contain_text("True count")
    expect(traveller.alert).to_have_count(0)

    traveller.expects_failed_requests = True
    page.goto("strategy.html?decks=2&dealerPeeks=false")  # rules that this browser has never met
    expect(page.locator("#casino-charts td").first).to_be_visible()
    expect(page.locator("#rules-words")).to_contain_text("2 decks")

    for table in ("blackjack", "acey-deucey", "casino"):
        page.goto(f"{table}.html")
        expect(traveller.alert).to_contain_text("need a network")
    assert traveller.axe_violations() == []
    traveller.button("Deal").click()
    expect(traveller.button("Try again")).to_be_visible()
    expect(traveller.alert.get_by_role("link", name="Drill")).to_have_attribute(
        "href", "drill.html"
    )
    line.state = "up"
    traveller.press("Try again")
    expect(traveller.alert).to_have_count(0)
    assert len(traveller.cards()) == 4


def test_a_network_that_hangs_or_gives_other_pages_counts_as_none(traveller, line):
    for line.state in ("hotel", "outage", "hanging"):
        assert releases_on_next_visit(traveller) == {"one"}, line.state


def test_an_upgrade_under_an_open_tab_mixes_nothing(traveller, arrive, web, line):
    returning = arrive(beside=traveller)
    returning.page.goto("/")
    mark_release(web, "two")
    line.carried.clear()

    newest = arrive(beside=traveller)
    assert releases_on_next_visit(newest) == {"two"}
    asked = set(line.paths()) - {"/release.json", "/service-worker.js"}
    assert asked == {"/index.html", "/at-once.js", "/on-demand.js"}
    with (web / "service-worker.js").open("a") as worker:
        worker.write("// Changed too.")
    newest.page.evaluate(NEW_WORKER_TAKES_OVER)
    assert (releases_seen(traveller), releases_seen(returning)) == ({"one"}, {"one"})

    line.state = "down"
    assert releases_on_next_visit(returning) == {"two"}
    assert returning.page.evaluate(COPIES_OF, "on-demand.js") == 2
    traveller.page.close()
    returning.page.evaluate(AGE_NOTES, "/tab/")
    returning.page.reload()
    until(lambda: returning.page.evaluate(COPIES_OF, "on-demand.js") == 1)
    assert releases_seen(newest) == {"two"}


def test_a_release_is_used_only_when_all_of_it_has_come(traveller, web, line):
    late = "/on-demand.js"
    stale = Reply(200, [("Content-Type", "text/javascript")], (web / "on-demand.js").read_bytes())
    mark_release(web, "two")
    for line.instead[late] in (OUTAGE, stale):
        assert releases_on_next_visit(traveller) == {"one"}
    line.instead.clear()
    assert releases_on_next_visit(traveller) == {"two"}

    # A file that something on the way always alters must not hold a player back for ever.
    mark_release(web, "three")
    line.instead[late] = Reply(
        200, stale.headers, (web / "on-demand.js").read_bytes() + b"// altered"
    )
    assert releases_on_next_visit(traveller) == {"two"}
    traveller.page.evaluate(AGE_NOTES, "/mismatch")
    assert releases_on_next_visit(traveller) == {"three"}


def test_a_full_disk_does_not_hold_a_release_back(traveller, web, line):
    devtools = traveller.page.context.new_cdp_session(traveller.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": line.url, "quotaSize": 1})
    mark_release(web, "two")
    assert releases_on_next_visit(traveller) == {"two"}


def test_a_network_that_answers_404_leaves_the_saved_site_whole(traveller, line):
    line.instead = dict.fromkeys(("/", "/release.json"), Reply(404, []))
    assert releases_on_next_visit(traveller) == {"one"}
    line.state = "down"
    assert releases_on_next_visit(traveller) == {"one"}


def test_the_worker_answers_files_with_the_sites_headers_and_never_the_api(traveller):
    page, responses = traveller.page, []
    page.on("response", lambda response: responses.append(response))
    policy = page.goto("/").headers["content-security-policy"]
    page.evaluate("fetch('session', {method: 'POST'}).then(() => fetch('history?game=a.js'))")
    page.goto("jack/stats")

    by_worker = {urlsplit(one.url).path: one.from_service_worker for one in responses}
    assert [by_worker[path] for path in ("/", "/at-once.js")] == [True, True]
    assert [by_worker[path] for path in ("/session", "/history", "/jack/stats")] == [False] * 3
    assert policy == security_headers()["Content-Security-Policy"]


@whole_site
def test_the_first_deal_is_no_heavier_and_the_site_is_saved_after_it(arrive, line):
    def carried_until_dealt(visitor):
        visitor.page.clock.install()
        visitor.page.clock.pause_at(time.time() + 60)  # however slow this machine is
        line.carried.clear()
        visitor.page.goto("blackjack.html?cards=9S+7H+7D", wait_until="networkidle")
        with visitor.page.expect_response("**/start"):
            visitor.button("New game").click()
        visitor.page.clock.run_for(2000)
        expect(visitor.button("Stand")).to_be_enabled()
        return {path for path in line.paths() if "." in path and "/cards/" not in path}

    without = carried_until_dealt(arrive(service_workers="block"))
    visitor = arrive()
    assert carried_until_dealt(visitor) == without
    assert not without & {"/js/offline/register.js", "/service-worker.js", "/release.json"}
    manifest = visitor.page.locator("link[rel=manifest]")
    assert manifest.count() == 0
    visitor.page.clock.run_for(1500)
    expect(manifest).to_have_count(1)
    until(lambda: AMONG_THE_FIRST_SAVED in line.paths())


@whole_site
def test_saving_gives_way_to_a_table_that_has_yet_to_deal(arrive, line):
    table = arrive()
    table.sit("blackjack")
    arrive(beside=table).page.goto("/")
    until(lambda: "/release.json" in line.paths())
    table.page.wait_for_timeout(500)
    assert AMONG_THE_FIRST_SAVED not in line.paths()
    table.new_game()
    until(lambda: AMONG_THE_FIRST_SAVED in line.paths())


def test_the_browser_finds_a_manifest_and_its_icons(visitor):
    visitor.page.goto("/")
    found = visitor.page.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["display"]) == ([], "kStandalone")
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    icons = found["manifest"]["icons"]
    assert {visitor.page.evaluate(width, icon["url"]) for icon in icons} == {192, 512}
