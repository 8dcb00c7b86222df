"""The planner's page, against the route. Its logic is tested in tests/web."""

import pytest


def test_an_evening_is_priced_as_the_pocket_card_has_it_and_outlasts_an_outage(tab, network):
    assert "470 at 10 a round" in tab.go_to("card.html").text("#bring")
    tab.press("The planner")
    tab.wait(1)
    assert tab.texts("#figures dd") == ["22%", "22", "470"]
    assert "The chart alone loses" in tab.text("#verdict")

    network.cut_off("casino/plan")
    tab.fill("Your bet", 25)
    tab.wait(2)
    assert (tab.texts("#figures dd")[0], "out of reach" in tab.alert) == ("\N{EN DASH}", True)
    network.restore()
    tab.press("Try again")
    tab.wait(1)
    assert tab.texts("#figures dd")[-1] == "1,175"

    tab.press("Compare with another table")
    for place, verdict in [
        ("Britain", "They are too close to call."),
        ("Las Vegas…", "Your table costs less."),
    ]:
        tab.press(place, within="#other-table")
        tab.wait(1)
        assert tab.text("#better") == verdict


@pytest.mark.parametrize(
    ("box", "typed", "stepped"),
    [
        ("Your bet", "£25", "£30"),
        ("Your bet", "1 000 €", "1005 €"),
        ("Your bet", "lots", "5"),
        ("Hours…", "2 1/2 hours", "3 hours"),
    ],
)
def test_an_arrow_key_keeps_the_currency_or_unit_that_was_typed(tab, box, typed, stepped):
    tab.go_to("plan.html").fill(box, typed)
    tab.press_keys(["ArrowUp"])
    assert tab.texts("input:focus", of="value") == [stepped]
