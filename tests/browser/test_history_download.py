"""The History page's download tells `deucejack verify` what the server left out."""

from playwright.sync_api import expect

from deucejack_local.verify.report import verify_file


def test_a_download_with_a_damaged_deal_does_not_pass(new_visitor, capsys):
    def with_the_oldest_damaged(route):
        page = route.fetch().json()
        route.fulfill(json=page | {"deals": page["deals"][:-1], "damaged": [1]})

    visitor = new_visitor(reduced_motion="no-preference")
    for _ in range(3):
        visitor.page.request.post("jack/start")
    visitor.page.route("**/history?*", with_the_oldest_damaged)
    visitor.page.goto("history.html")
    with visitor.page.expect_download() as download:
        visitor.button("Download").click()
    assert not verify_file(str(download.value.path()))
    assert "jack deal 1: unchecked" in capsys.readouterr().out
    expect(visitor.status).to_contain_text("deal 1")
