from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import FRUGAL, find_chromium
from tests.browser.visitor import Visitor
from tests.support.servers import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def site():
    with Server({"DEUCEJACK_DB": "games.db", "POWERTOOLS_LOG_LEVEL": "WARNING"}) as server:
        yield server.url


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def launch():
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        assert chromium, "Chromium is missing: `make test` installs it"
        yield partial(playwright.chromium.launch, executable_path=chromium)


@pytest.fixture(scope="package")
def browser(launch):
    """It lays pages out, but has no memory to paint them in, so its screenshots are blank."""
    return launch(args=[*FRUGAL, "--force-gpu-mem-available-mb=1"])


@pytest.fixture
def new_visitor(browser, site):
    """Makes visitors, and fails the test if any of them met a console error."""
    visitors = []

    def arrive(beside=None, **options):
        # A service worker would hide requests from `route`. Its own tests allow it.
        usual = {"base_url": site, "reduced_motion": "reduce", "service_workers": "block"}
        options = usual | options
        context = beside.page.context if beside else browser.new_context(**options)
        context.set_default_timeout(15_000)
        visitors.append(Visitor(context.new_page()))
        return visitors[-1]

    yield arrive
    for context in browser.contexts:
        context.unroute_all(behavior="ignoreErrors")
        context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
