import re

import pytest

from tests.blackbox.client import Client, refused, succeeded, told

NEED_A_GAME = [
    *("jack/move/hit", "jack/move/stand", "jack/state", "jack/won", "jack/possiblemoves"),
    *("acey/bet?amount=1", "acey/deal", "acey/quit", "acey/state"),
]


@pytest.mark.parametrize("path", ["session", "jack/start", "acey/start"])
def test_only_the_server_makes_a_session_id(client, root, path):
    client.session = "chosen-by-the-client"
    response = client.call(path)
    made = response.json()["sessionId"]
    assert re.fullmatch(r"[\w-]{22,}", made)
    assert response.headers["X-Session-Id"] == response.cookies["session"] == made
    assert response.headers["Cache-Control"] == "no-store"
    cookie = set(response.headers["Set-Cookie"].split("; "))
    assert {"HttpOnly", "SameSite=Lax", "Path=/"} <= cookie
    assert ("Secure" in cookie) == root.startswith("https")
    assert client.ok("acey/start")["sessionId"] == client.ok("session")["sessionId"] == made


def test_the_header_beats_the_query_which_beats_the_cookie(client, root):
    live = client.ok("jack/start")["sessionId"]

    def won(header=None, query=None, cookie=None):
        cookies = {"other": "1", "session": cookie} if cookie else None
        return Client(root, header).send("jack/won", params={"session": query}, cookies=cookies)

    for response in (won(live, "dead", "dead"), won(None, live, "dead"), won(None, None, live)):
        assert succeeded(response) == "none"
    for response in (won("dead", live, live), won(None, "dead", live)):
        refused(response, 404, "no-session")


@pytest.mark.parametrize("path", NEED_A_GAME)
def test_a_route_needs_a_session_and_a_game(client, path):
    refused(client.send(path), 404, "no-session", "X-Session-Id")
    client.ok("session")
    refused(client.send(path), 404, "no-game", "start")


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "jack/start"), ("POST", "jack/state"), ("GET", "jack/x")]
)
def test_a_wrong_method_or_path_is_404(client, method, path):
    response = client.raw(method, path)
    assert response.status_code == 404, told(response, "404")


def test_any_origin_may_call_without_credentials(client):
    origin = {"Origin": "https://example.com"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "x-session-id",
    }
    preflight = client.raw("OPTIONS", "jack/start", origin | asking)
    allowed = set(preflight.headers["Access-Control-Allow-Headers"].lower().split(","))
    assert preflight.status_code == 204
    assert allowed >= {"content-type", "idempotency-key", "x-session-id"}
    for response in (
        client.send("jack/state", headers=origin),
        client.send("session", headers=origin),
    ):
        exposed = set(response.headers["Access-Control-Expose-Headers"].lower().split(","))
        assert exposed >= {"idempotent-replayed", "retry-after", "x-request-id", "x-session-id"}
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response.headers


@pytest.mark.parametrize(
    "cookie",
    [
        'session="ID"',
        '$Version="1"; session="ID";$Path="/";$Domain="localhost.local"',
        'theirs={"a": [1, 2]}; no-value; session=ID',
        "session=ID; session=older",
        f"session={'another.programs.' * 40}; session=a b; session; session=ID",
    ],
)
def test_cookies_as_clients_send_them(client, cookie):
    session = client.ok("jack/start", cards="2S")["sessionId"]
    succeeded(client.raw("GET", "jack/state", {"Cookie": cookie.replace("ID", session)}))


@pytest.mark.parametrize(
    "page",
    [
        {"Origin": "http://localhost:1", "Sec-Fetch-Site": "same-site"},
        {"Origin": "http://sibling.example"},
        {"Origin": "null"},
    ],
    ids=["another port", "plain HTTP", "a sandbox"],
)
def test_another_origins_page_can_neither_use_the_cookie_nor_change_it(client, page):
    session = client.ok("jack/start")["sessionId"]
    cookie = {"Cookie": f"session={session}"}
    refused(client.raw("POST", "session/delete", page | cookie), 404, "no-session")
    assert "Set-Cookie" not in client.raw("POST", "session", page | cookie).headers
    succeeded(client.raw("GET", "jack/state", page | {"X-Session-Id": session}))
    succeeded(client.raw("GET", "jack/state", cookie | {"Sec-Fetch-Site": "same-origin"}))
