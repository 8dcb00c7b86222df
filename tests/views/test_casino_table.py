"""The casino table: every move and outcome, and the coach by each standard."""

import re

from tests.pages.network import NEVER, forged
from tests.support.players import RICH

# One game, so that each round also starts from the bank and the shoe that the last one left.
ROUNDS = [
    ("AS 9H KD 7C", "", "Blackjack! You win 15 chips.", ["Win +15"]),
    ("5S KH 6D AC", "", "The dealer has blackjack. You lose 10 chips.", ["Lose −10"]),
    ("AS KH KD AC", "", "You both have blackjack. You break even.", ["Push"]),
    (
        "TS AH 9D KC",
        "Insure",
        "The dealer has blackjack. With insurance, you break even.",
        ["Lose −10"],
    ),
    (
        "TS AH 8D 6C 4S",
        "Decline Stand",
        "Your 18 to the dealer’s 21. You lose 10 chips.",
        ["Lose −10"],
    ),
    ("6S 5H 5D TC 2S 9H", "Double", "The dealer busts with 24. You win 20 chips.", ["Win +20"]),
    ("TD TH 6D 7C", "Surrender", "You surrender. You lose 5 chips.", ["Surrender −5"]),
    ("TS 6H 6D TC KD", "Hit", "You bust with 26. You lose 10 chips.", ["Bust −10"]),
    ("9S 9H 9D 9C", "Stand", "Your 18 to the dealer’s 18. You break even.", ["Push"]),
    (
        "AS 6H AD TC KS 5D 4H",
        "Split",
        "The dealer has 20. You break even.",
        ["Win +10", "Lose −10"],
    ),
]
MOVES = ["Hit", "Stand", "Double", "Split", "Surrender", "Insure", "Decline"]
KEYS = dict(zip(MOVES, "hsdpuix", strict=True))


def starred(tab):
    return tab.text(".actions .best")


def test_every_move_and_outcome(tab, network):
    tab.sit("casino", " ".join(cards for cards, *_ in ROUNDS))
    assert (tab.moves, network.sent_to("casino/start")) == (["Deal", "New bank"], [])
    for _, moves, words, results in ROUNDS:
        tab.press_keys(["b", *(KEYS[move] for move in moves.split())])
        assert (tab.status, tab.texts(".seat .wager")) == (words, results)
    assert (tab.mark, tab.text("#bank")) == ("Stacked deck", "1,000")
    assert network.bets() == [10] * len(ROUNDS)


def test_a_shuffling_machine_has_no_shuffle_to_announce_and_no_count_to_ask_for(tab):
    tab.sit("casino", "AS 5H KD 7C " * 2, penetration=0).press_keys("kbb")
    assert tab.status == "Blackjack! You win 15 chips."
    assert (tab.text("#shoe"), tab.text("#count")) == ("Shuffler", "Count goes back to 0")
    tab.press("The coach’s standard…")
    assert "Ask me for the count" in tab.text("label:has([disabled])")


def test_a_rule_that_the_page_does_not_know_is_played_but_not_checked(tab, network):
    def from_a_later_release(state):
        state["rules"]["charlie"] = 5
        state["possibleMoves"] += ["switch"] * (state["change"] is None)

    tab.sit("casino")
    network.server = lambda request: (
        forged(request.forward(), from_a_later_release)
        if request.path in ("casino/start", "casino/move")
        else request.forward()
    )
    tab.press("Deal")
    while "Deal" not in tab.moves:
        tab.press("Decline" if "Decline" in tab.moves else "Stand")
    assert ("The round is over." in tab.status, tab.mark) == (True, "Not checked")


def test_a_whole_shoe_by_the_coachs_star_is_proved_counted_and_never_faulted(tab):
    tab.sit("casino", decks=1).press("Show count")
    count, shuffled = 0, False
    while not shuffled:
        shuffled = tab.text("#shoe") == "Shuffle next"
        count *= not shuffled
        tab.press("Deal")
        assert tab.status.startswith("Shuffled.") == shuffled
        while "Deal" not in tab.moves:
            tab.press(starred(tab))
        assert (tab.mark, tab.texts(".mistake, [data-kind=mistake]")) == ("Verified fair", [])
        ranks = [name.split()[0] for name in tab.cards]
        count += sum((rank in "23456") - (len(rank) > 1) for rank in ranks)
        assert int(re.search(r"Running (\S+)", tab.text("#count"))[1].replace("−", "-")) == count
    assert tab.text("#shoe") == f"{52 - len(ranks)} cards"


def test_the_live_shoe_is_an_aside_unless_the_exact_coach_is_chosen(tab, network, player):
    # After these low cards, what is left of one deck favours standing on 16 against a ten.
    tab.sit("casino", "5S 4H 5D 4C 2D 3D 4S  TS TH 6D 7C KD", decks=1, surrender="false", bet=100)
    tab.press("Deal", "Stand", "Deal")
    assert "Hit: 16 seldom wins against a 10" in tab.lesson
    assert network.sent_to("casino/odds") + network.sent_to("casino/stats") == []
    tab.press("Show the numbers")
    assert re.search("For the curious.*standing is better by", tab.text("#advice"))
    assert starred(tab) == "Hit"

    tab.press("The coach’s standard…", "The exact coach…")
    assert "Stand: the chart says hit, but the cards left" in tab.lesson
    assert starred(tab) == "Stand"
    tab.press("Hit")
    player.session = tab.kept["session"]
    lost = 100 * player.ok("casino/state")["review"][0]["evLost"]
    assert f"favours standing. Hitting costs {lost:.1f} chips" in tab.lesson
    tab.reload()
    assert len(tab.texts("#choices .mistake")) == 1
    tab.press("The coach’s standard…", "The chart…")
    assert tab.text("#choices") == "Hitting 16 against a 10 was right."


def test_the_exact_coach_stars_the_best_legal_move_and_says_why(tab):
    tab.sit("casino", "8S 6H 8D TC 3S TD TS 5C  TS AH 6D 7C")
    tab.press("The coach’s standard…", "The exact coach…")
    for keys, best, why in [
        ("b", "Split", "two hands that each start with an 8 win more than one 16"),
        ("p", "Double", "11 with one more card beats a 6"),
        ("d", "Stand", "with 18, another card would bust you"),
        ("sb", "Decline", "only 92 of the 301 unseen cards"),
        ("x", "Surrender", "lose over half your bet"),
    ]:
        tab.press_keys(keys)
        assert re.match(f"{best}: .*{why}", tab.lesson)
        assert starred(tab) == best


def test_the_game_goes_on_while_the_chart_is_out_of_reach_and_a_mistake_is_then_drilled(
    tab, network
):
    network.cut_off("charts/")
    tab.sit("casino", "TS TH 6D 7C  8S TH 7D 9C KD").press("Deal")
    tab.wait(2)
    assert tab.lesson == "The coach is out of reach just now."
    tab.press("Stand")
    assert "You lose 10 chips." in tab.status
    network.restore()
    tab.wait(2)
    tab.press("Deal")
    assert tab.lesson.startswith("Surrender: ")
    tab.press("Coach", "Hit")  # as the exact cards would, but not the chart
    assert "On 15, the chart says surrender. Hitting costs" in tab.lesson
    assert "87_T" in str(tab.kept["casino.mistakes"])
    tab.press("Drill it")
    assert "drill.html?hands=87_T_HSDR_R&" in tab.address


def test_a_mistake_at_the_table_is_asked_in_the_drill(tab):
    tab.sit("casino", "6S 5H 5D TC 2S 9H").press("Deal", "Stand", "Drill")
    assert tab.status == "You have 11 against a 5."


def test_a_counter_is_graded_by_their_own_ramp_even_if_a_deals_answer_is_lost(tab, network):
    tab.sit("casino", RICH + "9S AH 9D KC  TS 2H 2D TC 7H", decks=1, bank=9000)
    tab.press("The coach’s standard…", "The count…")
    tab.enter("+6 or more", 200)
    tab.press("Deal", "Stand", "Show count")
    assert "Bet 200 next: the true count is +6." in tab.text()
    assert "True +6" in tab.text("#count")

    network.withhold("casino/deal", NEVER)
    tab.enter("Stake", 200)
    tab.reload()
    assert "Insure: the true count is +6" in tab.lesson
    tab.press("Insure", "The coach’s standard…")
    tab.enter("+6 or more", 50)  # which makes no earlier bet wrong
    right = ["Your bet of 200 chips was right.", "Insuring against an ace was right."]
    assert tab.texts("#choices li") == right
    tab.enter("Stake", 10)
    assert "too low: your ramp bets 120 at a true count of +4" in tab.lesson
    tab.press("Hit", "Stand")
    assert "a true count of +6 says stand" in tab.text("#choices")
    assert "Drill the index plays" in tab.texts("a")
