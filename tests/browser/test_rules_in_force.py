"""A confirmed choice holds everywhere, and a game under other rules says so before it deals."""

import json
import re

import pytest
from playwright.sync_api import expect

BLACKJACKS = "AS 5H KD 7C " * 3
NO_HOLE_CARD = re.compile(r"No\shole\scard")


@pytest.fixture
def player(new_visitor):
    return new_visitor(reduced_motion="no-preference")


def open_rules(visitor):
    visitor.page.get_by_text("Rules", exact=True).click()


def play_a_round(visitor):
    visitor.sit("casino", BLACKJACKS)
    visitor.press("Deal")


def pick_on_learn(visitor, place):
    visitor.page.get_by_text("Your game:").click()
    visitor.page.get_by_role("radio", name=place).check()


def confirm_at_the_table(visitor, place):
    open_rules(visitor)
    visitor.page.get_by_role("radio", name=place).check()
    visitor.press("Play by these rules")


def started_with(visitor):
    with visitor.page.expect_request("**/casino/start") as start:
        visitor.button("Deal").click()
    return start.value.post_data_json


def expect_british_chart(visitor):
    expect(visitor.page.get_by_role("radio", name="Britain")).to_be_checked()
    expect(visitor.page.get_by_text(re.compile(r"No\shole\scard.*House edge"))).to_be_visible()


def test_a_game_under_other_rules_says_so_and_offers_the_switch_before_it_deals(player):
    play_a_round(player)
    player.follow("Learn")
    pick_on_learn(player, "Britain")
    player.follow("Casino")
    expect(player.page.get_by_role("note")).to_contain_text("Britain")
    player.button("Deal").click()
    question = player.page.get_by_role("dialog")
    expect(question).to_contain_text(re.compile(r"No\shole\scard.*1,015 chips", re.DOTALL))
    question.get_by_role("button", name="Switch rules").click()
    expect(player.status).to_contain_text("press Deal")
    expect(player.page.get_by_role("note")).to_have_count(0)
    assert (len(player.posted("/start")), player.posted("/deal")) == (1, [])
    assert started_with(player)["dealerPeeks"] is False


def test_a_game_that_is_kept_goes_on_until_another_tab_chooses_again(new_visitor, player):
    note = player.page.get_by_role("note")
    play_a_round(player)
    chooser = new_visitor(beside=player)
    chooser.page.goto("learn.html")
    pick_on_learn(chooser, "Britain")
    expect(note).to_contain_text("Britain")
    player.press("Keep it")
    player.page.reload()
    player.press("Deal")
    assert len(player.posted("/deal")) == 1
    open_rules(player)
    expect(player.page.get_by_text("began under other rules")).to_be_visible()
    player.page.keyboard.press("Escape")

    chooser.page.get_by_role("radio", name="Reno").check()
    expect(note).to_contain_text("Reno")
    chooser.page.get_by_role("radio", name="United States").check()
    expect(note).to_have_count(0)
    chooser.page.get_by_role("radio", name="Australia").check()
    player.press("Switch")
    assert started_with(player)["decks"] == 8


def test_a_links_other_rules_are_offered_before_a_deal_too(player):
    play_a_round(player)
    player.page.goto("casino.html?decks=2")
    player.button("Deal").click()
    expect(player.page.get_by_role("dialog")).to_contain_text(re.compile(r"2\sdecks"))
    player.page.keyboard.press("Escape")
    player.settle()
    assert player.posted("/deal") == []


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no storage"])
def test_confirmed_rules_and_bank_outlast_a_reload_before_the_deal(player, blocked):
    if blocked:
        player.block_cookies_and_storage()
    play_a_round(player)
    open_rules(player)
    player.page.get_by_role("radio", name="Britain").check()
    player.type_in("Starting bank", *"500", "Enter")
    expect(player.status).to_contain_text("press Deal")
    player.page.reload()
    player.settle()
    expect(player.status).to_contain_text("press Deal")
    player.follow("Progress")
    player.follow("Casino")
    sent = started_with(player)
    assert (sent["dealerPeeks"], sent["bank"]) == (False, 500)

    player.settle()
    dealt = player.cards()
    player.page.reload()
    player.settle()
    assert player.cards() == dealt != []


def test_a_new_bank_outlasts_a_reload_before_the_deal(player):
    play_a_round(player)
    player.press("New bank")
    player.page.reload()
    player.settle()
    expect(player.page.get_by_text(re.compile("^Bank "))).to_have_text("Bank 1,000")


def test_stacked_cards_outlast_a_reload_before_the_deal(player):
    player.sit("casino")
    player.open_menu("Stack the cards")
    player.page.get_by_label("Cards to stack").fill("AS 5H")
    player.press("Play these cards")
    player.page.reload()
    assert started_with(player)["cards"] == ["AS", "5H"]


def test_an_empty_table_shows_the_bank_that_another_tab_confirms(new_visitor, player):
    player.sit("casino")
    chooser = new_visitor(beside=player)
    chooser.sit("casino")
    open_rules(chooser)
    chooser.type_in("Starting bank", *"500", "Enter")
    expect(player.page.get_by_text(re.compile("^Bank "))).to_have_text("Bank 500")


def test_with_storage_blocked_the_rules_go_to_every_page(new_visitor, player):
    player.block_cookies_and_storage()
    player.sit("casino")
    confirm_at_the_table(player, "Britain")
    address = player.page.get_by_role("link", name="Strategy").get_attribute("href")
    player.follow("Strategy")
    expect_british_chart(player)
    player.follow("Progress")
    player.follow("Strategy")
    expect_british_chart(player)

    other_tab = new_visitor(beside=player)
    other_tab.block_cookies_and_storage()
    other_tab.page.goto(address)
    expect_british_chart(other_tab)

    player.page.get_by_role("radio", name="Reno").check()
    player.page.evaluate("history.go(-3)")
    player.page.wait_for_url(re.compile("casino"))
    assert started_with(player)["decks"] == 1


def test_another_site_cannot_plant_a_session_in_the_windows_name(new_visitor, player):
    owner = new_visitor()
    play_a_round(owner)
    session = owner.page.evaluate("JSON.parse(localStorage['deucejack.session'])")
    planted = json.dumps({"deucejack": {"session": session, "casino.rules": 7}})
    player.page.add_init_script(f"window.name = {json.dumps(planted)}")
    player.sit("casino")
    assert player.cards() == []
    assert started_with(player)["decks"] == 6


@pytest.mark.parametrize("blocked", [False, True], ids=["storage", "no storage"])
def test_a_link_to_the_index_plays_takes_the_rules_and_lands_on_them(player, blocked):
    if blocked:
        player.block_cookies_and_storage()
    player.page.goto("count.html?drill=indices&decks=2")
    player.settle()
    player.follow("your index plays")
    expect(player.page.get_by_text(re.compile(r"2\sdecks.*House edge"))).to_be_attached()
    expect(player.page.get_by_text("Any hand vs A")).to_be_in_viewport()


def test_progress_names_the_standard_of_a_file_as_soon_as_it_is_loaded(player, tmp_path):
    saved = tmp_path / "progress.json"
    parts = {"standard": "count"}
    saved.write_text(json.dumps({"file": "deucejack-progress", "format": 1, "parts": parts}))
    player.page.request.post("casino/start")
    while "deal" not in (moves := player.page.request.get("casino/state").json()["possibleMoves"]):
        player.page.request.post(
            "casino/move", form={"move": "decline" if "decline" in moves else "stand"}
        )
    player.page.goto("progress.html")
    expect(player.page.get_by_text("judged by the chart")).to_be_attached()
    with player.page.expect_file_chooser() as chooser:
        player.button("Load a file").click()
    chooser.value.set_files(saved)
    expect(player.page.get_by_text("judged by the count")).to_be_attached()


def test_the_course_asks_where_the_learner_will_play_before_it_teaches_a_play(player):
    question = player.page.get_by_role("group", name="Where will you play?")
    player.page.goto("learn.html")
    player.page.get_by_text("What to remember, on one page").click()
    expect(question).to_be_visible()
    player.follow("Surrender and insurance")
    expect(question).to_be_visible()
    assert player.axe_violations() == []
    player.button("Britain").press("Enter")
    expect(player.page.get_by_text("Your game has no surrender")).to_be_visible()
    expect(player.page.get_by_role("heading", level=2)).to_be_focused()
    player.follow("Casino")
    expect(player.page.get_by_text(NO_HOLE_CARD)).to_be_visible()


def test_a_learner_who_is_not_sure_is_asked_only_once(player):
    player.page.goto("learn.html?lesson=doubling")
    player.button("Somewhere else, or not sure").click()
    expect(player.button("Next")).to_be_visible()
    player.page.goto("learn.html?lesson=splitting")
    expect(player.button("Next")).to_be_visible()


def test_the_shuffle_list_offers_only_depths_that_are_dealt(player):
    decks, shuffle = (player.page.get_by_role("combobox", name=one) for one in ("Decks", "Shuffle"))
    player.page.goto("strategy.html?penetration=85")
    player.open_rule_details()
    decks.select_option("1")
    expect(shuffle.get_by_role("option")).to_have_text(["Every round", "After 50%"])
    decks.select_option("2")
    expect(shuffle.get_by_role("option", selected=True)).to_have_text("After 75%")
    decks.select_option("6")
    expect(shuffle.get_by_role("option", selected=True)).to_have_text("After 85%")
