"""A browser that commit b51ec4d left carries on. tests/web opens each of its values."""

import json

from tests.support.frozen_browser import thaw


def test_its_deals_choices_progress_and_challenges_carry_on(data_file, set_clock, new_computer):
    frozen = thaw("browser-b51ec4d", data_file)
    set_clock(frozen["savedAt"] + 60)
    stored = frozen["localStorage"].items()
    tab = new_computer({key.removeprefix("deucejack."): json.loads(text) for key, text in stored})

    tab.go_to("progress.html")
    for fact in ("mastered 45 of", "last 4 finished rounds", "judged by the count", "1 deal, the"):
        assert fact in tab.text()

    assert tab.sit("acey-deucey").stake == "35"
    tab.press("Bet")
    assert tab.mark == "Verified fair"

    assert "14 against a 2" in tab.sit("casino").status
    tab.press("Stand")
    assert (tab.mark, tab.stake) == ("Verified fair", "30")

    assert "deal 1 failed its fairness check" in tab.sit("blackjack").alert

    assert "5 of 10" in tab.go_to("challenge.html").text()
    week = next(at for at, words in enumerate(tab.texts("#list li"), 1) if "Week 4" in words)
    (by_its_key_alone,) = tab.texts(f"#list li:nth-child({week}) [href^=host]", of="href")
    assert "Close the challenge" in tab.beside().go_to(by_its_key_alone).buttons
    tab.press("Week 3", "Carry on as Bob")
    assert "Question 2 of 5" in tab.text()
