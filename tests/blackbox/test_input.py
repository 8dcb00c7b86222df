"""Input as curl, HTML forms, fetch, requests and PowerShell really send it."""

import codecs

import pytest

from tests.blackbox.client import refused, succeeded

JSON = "application/json"
FORM = "application/x-www-form-urlencoded"
SENT = '{"bank": 10, "clientSeed": "é ü"}'


def typed(data, content_type):
    return {"data": data, "headers": {"Content-Type": content_type}}


def multipart(name, boundary="boundary=b"):
    body = f"--b\r\nContent-Disposition: form-data; {name}\r\n\r\nx\r\n--b--\r\n"
    return typed(body, f"multipart/form-data; {boundary}")


WAYS = {
    "requests, json": {"json": {"bank": 10, "clientSeed": "é ü", "cards": None}},
    "curl -d with JSON": typed(SENT.encode(), FORM),
    "fetch with a string": typed(SENT.encode(), "text/plain;charset=UTF-8"),
    "no content type": {"data": SENT.encode()},
    "a UTF-8 BOM and CRLF": typed(codecs.BOM_UTF8 + SENT.replace(", ", ",\r\n").encode(), JSON),
    "PowerShell's UTF-16 file": typed(SENT.encode("utf-16"), JSON),
    "PowerShell's Latin-1": typed(SENT.encode("latin-1"), f"{JSON}; charset=ISO-8859-1"),
    "UTF-16 with no BOM": typed(SENT.encode("utf-16-le"), f"{JSON}; charset=UTF-16"),
    "big-endian UTF-16": typed(SENT.encode("utf-16-be"), f"{JSON}; charset=utf-16be"),
    "Java's name for it": typed(SENT.encode("cp1252"), f"{JSON}; charset=cp1252"),
    "a Latin-1 form": typed("bank=10&clientSeed=%E9+%FC", f"{FORM}; charset=ISO-8859-1"),
    "UTF-8 called ASCII": typed(SENT.encode(), f"{JSON}; charset=us-ascii"),
    "Python's name for it": typed(SENT.encode("latin-1"), f"{JSON}; charset=latin-1"),
    "a codec that is no charset": typed(SENT.encode(), f"{JSON}; charset=zlib"),
    "an unknown charset": typed(SENT.encode(), f"{JSON}; charset=klingon"),
    "a form with empty boxes": typed("bank=10&clientSeed=%C3%A9+%C3%BC&cards=&commitment=", FORM),
    "curl -d with raw text": typed("bank=10&clientSeed=é ü\n".encode(), FORM),
    "a text/plain form": typed("bank=10\r\nclientSeed=é ü\r\n".encode(), "text/plain"),
    "FormData, or curl -F": {"files": {"bank": (None, "10"), "clientSeed": (None, "é ü")}},
    "a query": {"params": {"bank": 10, "clientSeed": "é ü"}},
    "twice, alike": {"params": {"bank": "10.0"}, "json": {"bank": 10, "clientSeed": "é ü"}},
}


@pytest.mark.parametrize("options", WAYS.values(), ids=WAYS)
def test_fields_arrive(client, options, behind_api_gateway):
    content_type = options.get("headers", {}).get("Content-Type", "")
    if behind_api_gateway and content_type.startswith(JSON) and "é".encode() not in options["data"]:
        pytest.skip("API Gateway passes application/json on as UTF-8 text")
    state = succeeded(client.send("acey/start", **options))
    assert (state["bank"], state["fairness"]["clientSeed"], state["practice"]) == (10, "é ü", False)


@pytest.mark.parametrize(("charset", "seed"), [("latin1", "\x80"), ("windows-1252", "€")])
def test_latin_1_is_not_windows_1252(client, charset, seed):
    options = typed(b"clientSeed=\x80", f"{FORM}; charset={charset}")
    assert succeeded(client.send("jack/start", **options))["fairness"]["clientSeed"] == seed


@pytest.mark.parametrize(("more", "seed"), [("", "a b"), ("\r\ncards=", "a+b")])
def test_plain_text_is_url_encoded_only_when_it_is_one_line(client, more, seed):
    state = succeeded(client.send("jack/start", **typed(f"clientSeed=a+b{more}", "text/plain")))
    assert state["fairness"]["clientSeed"] == seed


@pytest.mark.parametrize("number", ["10", "10.0", '"10"', '" 10 "', '"10.0"', "1e1", "1000E-2"])
def test_whole_numbers(client, number):
    assert succeeded(client.send("acey/start", data=f'{{"bank": {number}}}'))["bank"] == 10


@pytest.mark.parametrize(
    "number",
    [
        "10.0000000000000001",
        "1e999999999",
        "9" * 9000,
        "NaN",
        "-Infinity",
        '"1_0"',
        '"1,000"',
        '"\u0661\u0660"',
        '""',
        "{}",
    ],
    ids=lambda number: number[:20],
)
def test_numbers_that_will_not_do(client, number):
    response = client.send("acey/start", data=f'{{"bank": {number}}}'.encode())
    refused(response, 400, "bad-input", "whole number from 1 to 1,000,000")


@pytest.mark.parametrize(
    "cards", [["ts", "9H", "10d"], "10s, 9h,TD", " TS  9H\ttd ", '["TS","9H","TD"]']
)
def test_cards(client, cards):
    assert client.ok("jack/start", cards=cards)["user"]["cards"] == ["TS", "TD"]


@pytest.mark.parametrize("cards", [[], "", " "])
def test_empty_cards_make_a_real_game(client, cards):
    assert client.ok("jack/start", cards=cards)["practice"] is False


def test_a_client_seed_is_counted_in_code_points(client):
    assert client.ok("jack/start", clientSeed="🂡" * 64)["fairness"]["clientSeed"] == "🂡" * 64


@pytest.mark.parametrize(
    ("options", "naming"),
    [
        ({"json": {"clientseed": "x"}}, "'clientseed'"),
        ({"params": {"bank": 5}}, "'bank'"),
        ({"data": {"session": "x"}}, "'session'"),
        ({"json": {"clientSeed": "x" * 65}}, "64"),
        ({"json": {"clientSeed": 5}}, "text"),
        ({"data": '{"clientSeed": "\\ud800"}'}, "Unicode"),
        ({"data": "clientSeed=%ff"}, "UTF-8"),
        ({"data": b'{"clientSeed": "\xe9"}'}, "UTF-8"),
        ({"json": {"cards": "AS 1H"}}, "'1H'"),
        ({"json": {"cards": "AS as"}}, "AS appears twice"),
        ({"json": {"cards": [1]}}, "list"),
        ({"data": '{"clientSeed": "a", "clientSeed": "b"}'}, "twice"),
        ({"params": {"clientSeed": "a"}, "json": {"clientSeed": "b"}}, "twice"),
        ({"data": "{clientSeed:a}"}, "not valid JSON"),
        ({"data": '{"clientSeed": 1e99999999999999999999}'}, "exponent"),
        ({"data": "[]"}, "object"),
        ({"data": "[" * 16000}, "JSON"),
        (typed("--b\r\nhalf", "multipart/form-data; boundary=b"), "multipart"),
        (multipart("name*=a; name*0=b"), "multipart"),
        (multipart('name="clientSeed"', "boundary*=b; boundary*0=b"), "broken"),
        (multipart('name="clientSeed"', 'boundary=b; a="' + ";" * 6000), "limit is 512"),
        (multipart('name="clientSeed"; a="' + ";" * 6000), "limit is 512"),
        (typed("a=b", f"{FORM}; charset*=a; charset*0=b"), "Content-Type"),
        ({"key": "k" * 256}, "255"),
        ({"key": ""}, "255"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_is_named_and_changes_nothing(client, options, naming):
    client.ok("jack/start", cards="2S")
    before = client.ok("jack/state")
    refused(client.send("jack/start", **options), 400, "bad-input", naming)
    assert client.ok("jack/state") == before


def test_the_body_limit_is_16_kib(client):
    succeeded(client.send("session", data="{}".ljust(16 * 1024)))
    for size in (16 * 1024 + 1, 2_000_000):
        refused(client.send("session", data="{}".ljust(size)), 413, "too-large", "16,384")
