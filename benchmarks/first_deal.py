"""The time and bytes from opening the casino to its first cards, with and without the worker."""

import time
from collections.abc import Callable
from statistics import median
from typing import Literal, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.report import median_and_middle_half, print_table
from deucejack_local.server.site import WEB
from tests.browser.chromium import find_chromium
from tests.support.line import Line, line_to
from tests.support.servers import Server

TURNS = 5
ROUND_TRIP_SECONDS = 0.05
BYTES_A_SECOND = 500_000


class Deal(NamedTuple):
    milliseconds: float
    kilobytes: float


def nothing(page: Page) -> None:
    pass


def glance_at_the_home_page(page: Page) -> None:
    """The worker is still saving the site when the player goes on."""
    page.goto("/")
    page.wait_for_timeout(1000)


def visit_earlier(page: Page) -> None:
    page.goto("casino.html", wait_until="networkidle")  # which fills the browser's own cache
    page.goto("/")
    if page.evaluate("navigator.serviceWorker.register('service-worker.js').then(Boolean)"):
        page.evaluate("navigator.serviceWorker.ready.then(Boolean)")
    page.wait_for_timeout(500)


def first_deal(
    browser: Browser, line: Line, before: Callable[[Page], None], worker: Literal["allow", "block"]
) -> Deal:
    with browser.new_context(
        base_url=line.url, service_workers=worker, reduced_motion="reduce"
    ) as context:
        page = context.new_page()
        before(page)
        line.carried.clear()
        started = time.perf_counter()
        page.goto("casino.html?cards=9S+7H+7D+2C", wait_until="commit")
        page.wait_for_function("() => document.querySelector('#deal:enabled')")
        page.locator("#deal").dispatch_event("click")
        page.wait_for_function("() => document.querySelector('#stand:enabled')")
        taken = time.perf_counter() - started
        return Deal(1000 * taken, sum(size for _, size in line.carried) / 1000)


def compared(browser: Browser, line: Line, before: Callable[[Page], None]) -> list[str]:
    turns = [
        (first_deal(browser, line, before, "block"), first_deal(browser, line, before, "allow"))
        for _ in range(TURNS)
    ]
    ratio = median_and_middle_half(on.milliseconds / off.milliseconds for off, on in turns)
    sides = [
        f"{median(deal.milliseconds for deal in side):,.0f} ms, "
        f"{median(deal.kilobytes for deal in side):.0f} KB"
        for side in zip(*turns, strict=True)
    ]
    return [*sides, *ratio]


def main() -> None:
    arrivals = {
        "A first visit, straight to the table": nothing,
        "A first visit, after a second on the home page": glance_at_the_home_page,
        "A later visit": visit_earlier,
    }
    with (
        Server({"DEUCEJACK_DB": "games.db"}) as server,
        line_to(WEB, server.url) as line,
        sync_playwright() as playwright,
    ):
        line.round_trip_seconds, line.bytes_a_second = ROUND_TRIP_SECONDS, BYTES_A_SECOND
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        print_table(
            ["Arrival", "Worker blocked", "With the worker", "Ratio of times", "Middle half"],
            ([name, *compared(browser, line, before)] for name, before in arrivals.items()),
        )


if __name__ == "__main__":
    main()
