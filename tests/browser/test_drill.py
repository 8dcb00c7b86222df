import json
import re

from playwright.sync_api import expect

from deucejack.games.casino.basic import CHARTS_FILE, LETTERS, UP_CARDS
from deucejack_local.site import WEB

CHART = json.loads((WEB / CHARTS_FILE).read_text())["charts"]["6 H17 DAS LS"]
BUTTONS = {letter: move.capitalize() for move, letter in LETTERS.items()}


def on_the_felt(visitor):
    """The cell being asked, and the chart's button for it."""
    up, _, *cards = [name[0].replace("1", "T") for name in visitor.cards()]
    total = visitor.page.locator("#user-total").inner_text()
    row = ",".join(cards) if cards[0] == cards[1] else total if "Soft" in total else f"Hard {total}"
    return (row, up), BUTTONS[CHART[row].split()[UP_CARDS.index(up)][0]]


def answer(visitor, *, rightly=True):
    cell, best = on_the_felt(visitor)
    visitor.button(best if rightly else "Stand" if best == "Hit" else "Hit").click()
    expect(visitor.lesson).to_contain_text(
        re.compile(f"^{'Right' if rightly else 'Wrong'}.*{best.lower()}")
    )
    return cell


def kept(visitor):
    return visitor.page.evaluate("JSON.parse(localStorage['deucejack.drill'])")


def test_a_missed_cell_comes_back_at_growing_intervals_until_mastered(visitor):
    visitor.sit("drill")
    missed = answer(visitor, rightly=False)
    expect(visitor.page.locator("#map .missed")).to_have_count(1)
    asked = [answer(visitor) for _ in range(36)]
    assert [at for at, cell in enumerate(asked) if cell == missed] == [3, 12, 33]
    expect(visitor.page.locator("#score")).to_have_text("34 of 330 mastered")
    expect(visitor.page.locator("#map td:not(.blank)")).to_have_count(34)
    assert visitor.posts == []
    visitor.page.reload()
    expect(visitor.page.locator("#score")).to_have_text("34 of 330 mastered")


def test_each_set_asks_its_own_hands_and_a_held_key_answers_once(visitor):
    visitor.sit("drill")
    visitor.page.get_by_label("Mistakes").check()
    expect(visitor.status).to_contain_text("No mistakes are waiting")
    missed = set()
    for name, row in [("Hard", "Hard .*"), ("Soft", "Soft .*"), ("Pairs", r"(.),\1")]:
        visitor.page.get_by_label(name, exact=True).check()
        missed.add(answer(visitor, rightly=False))
        assert all(re.fullmatch(row, answer(visitor)[0]) for _ in range(3))
    visitor.page.get_by_label("Mistakes").check()
    assert {answer(visitor) for _ in range(3)} == missed
    clock = kept(visitor)["clock"]
    visitor.hold("h")
    assert kept(visitor)["clock"] == clock + 1


def test_mistakes_at_the_table_and_in_links_are_asked(visitor):
    visitor.sit("casino", "6S 5H 5D TC 2S 9H")
    visitor.press("Deal", "Stand")
    visitor.follow("Drill")
    visitor.page.get_by_label("Mistakes").check()
    expect(visitor.status).to_have_text("You have 11 against a 5.")

    visitor.page.goto("drill.html?hands=T6_T_HS_S_4+T9_A_IX_I_5+<b>+A7_9_HSDR_H&decks=2")
    expect(visitor.alert).to_contain_text("cannot be read")
    visitor.press("Dismiss")
    expect(visitor.status).to_have_text("You have 16 against a 10. The true count is +4.")
    visitor.press("Stand")
    expect(visitor.lesson).to_contain_text("an exception to the chart")
    visitor.press("Insure", "Hit")
    visitor.follow("Why?")
    expect(visitor.status).to_contain_text("Hit: no card can bust soft 18")
    expect(visitor.page.get_by_label("Decks")).to_have_value("2")


def test_progress_goes_to_a_file_and_back_and_no_other_file_harms_it(new_visitor, tmp_path):
    def load(content, words):
        with other.page.expect_file_chooser() as chooser:
            other.button("Load a file").click()
        chooser.value.set_files({"name": "<i>.json", "mimeType": "text/plain", "buffer": content})
        expect(other.page.locator("#file-words")).to_contain_text(words)

    visitor, other = new_visitor(), new_visitor()
    for one, kind in ((visitor, "Soft"), (other, "Pairs")):
        one.sit("drill")
        one.page.get_by_label(kind, exact=True).check()
        answer(one)
        answer(one, rightly=False)
    with visitor.page.expect_download() as download:
        visitor.button("Save to a file").click()
    text, before = download.value.path().read_text(), kept(other)
    saved = json.loads(text)
    for content, words in [
        ("", "<i>.json was not loaded: it is not a Deucejack drill file"),
        (json.dumps(saved | {"format": 2}), "later release"),
        ("null", "not a Deucejack drill file"),
        (text.replace('"streak": 0', '"streak": "0"'), "damaged"),
        ('{"deals": []}', "not a Deucejack drill file"),
        (json.dumps(saved | {"cells": {"__proto__": {"streak": 0, "due": 0, "at": 0}}}), "damaged"),
        (text + " " * 1_000_000, "over 1 MB"),
    ]:
        load(content.encode(), words)
        assert kept(other) == before
    for encoding in ("utf-8-sig", "utf-16"):
        load(b"", "was not loaded")
        load(text.replace("\n", "\r\n").encode(encoding), "Loaded 2 hands")
    assert kept(other)["cells"] == before["cells"] | saved["cells"]
    other.press("Start over", "Clear it")
    expect(other.page.locator("#score")).to_have_text("0 of 330 mastered")


def test_format_1_opens_and_a_later_format_is_left_alone(visitor):
    first = {"format": 1, "clock": 9, "cells": {"Hard 16|T|R": {"streak": 1, "due": 9, "at": 1}}}
    visitor.sit("drill")
    for stored, words in [
        (first, "kept in this browser"),
        (first | {"format": 2}, "later release"),
    ]:
        visitor.page.evaluate("text => localStorage['deucejack.drill'] = text", json.dumps(stored))
        visitor.page.reload()
        expect(visitor.page.locator("#file-words")).to_contain_text(words)
        visitor.settle()
        cell = answer(visitor)
        assert cell == ("Hard 16", "T") if stored is first else kept(visitor) == stored
