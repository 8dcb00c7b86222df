"""The proof in a browser that lacks something. tests/views has what else a table shows of it."""

from playwright.sync_api import expect

from tests.browser.visitor import BLOCK_STORAGE
from tests.pages.cheats import swap_in_another_seed


def test_with_storage_blocked_a_mismatch_is_remembered_until_the_player_clears_it(visitor):
    def tamper(route):
        state = route.fetch().json()
        swap_in_another_seed(state)
        route.fulfill(json=state)

    visitor.page.add_init_script(BLOCK_STORAGE)
    visitor.page.route("**/stand", tamper, times=1)
    visitor.deal("blackjack")
    visitor.press("Stand")
    visitor.page.reload()
    expect(visitor.alert).to_contain_text("deal 1")
    visitor.button("See details").click()
    expect(visitor.page.get_by_role("heading", name="failed its check")).to_be_visible()
    visitor.page.keyboard.press("Escape")
    visitor.press("New game", "Stand", "Mismatch!", "Forget this warning")
    expect(visitor.mark).to_have_text("Verified fair")


def test_with_no_webcrypto_it_says_that_it_could_not_check(visitor):
    visitor.page.add_init_script("Object.defineProperty(crypto, 'subtle', {})")
    visitor.deal("blackjack")
    visitor.press("Stand", "Not checked")
    expect(visitor.page.get_by_role("heading", name="could not check")).to_be_visible()
