"""Nothing that a client can send gives a 500, or costs more than its size warrants."""

import json
import random
import sys
from functools import partial
from urllib.parse import urlencode

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deucejack.games import GAMES
from deucejack_local.server.lambdas import handler_of, http_event, invoke
from tests.support.players import FUNCTIONS

TEXT = st.text(st.characters(exclude_categories=[])) | st.text('0123456789.eE+-, ATJQKSHDC[]"')
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)
CONTENT_TYPES = st.sampled_from(
    [
        "",
        "application/json; charset=utf-16",
        "application/x-www-form-urlencoded; charset=windows-1252",
        "multipart/form-data; boundary=b",
        "multipart/form-data; boundary*=nonsense''%ff",
        "multipart/form-data",
        "text/plain; charset=hex",
    ]
)

NAMES = st.integers(0, 20)  # each route takes a number for one of its own fields
FORM, IN_JSON = st.dictionaries(NAMES, TEXT), st.dictionaries(NAMES, JSON, max_size=2)
PART = b'--b\r\nContent-Disposition: form-data; name="cards"%s\r\n--b--'
QUERIES = st.just("") | st.tuples(st.just("form"), FORM) | TEXT
BODIES = st.one_of(
    st.tuples(st.just("json"), IN_JSON),
    st.tuples(st.just("form"), FORM),
    st.binary(),
    st.binary().map(PART.__mod__),
)


def written_for(function, drawn):
    if not isinstance(drawn, tuple):
        return drawn
    names = ["session", *(field.name for field in handler_of(function).fields)]
    form, values = drawn
    fields = {names[number % len(names)]: value for number, value in values.items()}
    return json.dumps(fields) if form == "json" else urlencode(fields, errors="surrogatepass")


@settings(max_examples=100, suppress_health_check=list(HealthCheck))
@given(query=QUERIES, content_type=CONTENT_TYPES, body=BODIES)
def test_any_request_gets_a_clean_answer(data_file, player, query, content_type, body):
    """Every route gets each request, since drawing one takes far longer than answering it."""
    unstarted = GAMES
    for function in FUNCTIONS.values():
        for game in unstarted:
            player.ok(f"{game}/start")
        sent = written_for(function, body)
        event = http_event(
            function.route,
            query=written_for(function, query),
            headers={"x-session-id": player.session, "content-type": content_type},
            body=sent if isinstance(sent, bytes) else sent.encode(),
        )
        result = invoke(function, event)
        is_unknown = any(code in result["body"] for code in ("no-challenge", "no-code"))
        assert result["statusCode"] in (200, 400, 409) or is_unknown, (function.route, result)
        json.dumps(json.loads(json.dumps(result)), ensure_ascii=False).encode()
        has_moved = function.method == "POST" and result["statusCode"] == 200
        unstarted = GAMES.keys() & function.path.split("/") if has_moved else ()


PIECES = [
    *"\"';=*,\\%&+[{( \t\x00\xe9",
    *("\r\n", "\r\n ", "--b\r\n", "%ff", "=?utf-8?q?a?=", "1e9", "*0", "*=", "*0*=", "''"),
    *("name", "charset", "boundary", "session", "cards", "utf-16", "idna", "$Path", "a"),
    "Content-Type: multipart/mixed; boundary=c\r\n\r\n--c\r\n",
    "Content-Type: message/rfc822\r\n\r\n",
    "Content-Transfer-Encoding: x-uuencode\r\n",
]
FRAMES = {
    "content type": ("multipart/form-data; boundary=b; ", "text/plain; ", "a/b; charset="),
    "cookie": ("session=", 'session="', ""),
    "query": ("", "cards=", "bank="),
    "body": ("", "{", '{"bank": ', "--b\r\n", "--b\r\nContent-Disposition: form-data; "),
}
MOST_STEPS_A_BYTE, MOST_STEPS_BESIDES = 30, 30_000


def hostile_event(chance):
    """One part of a request is a few pieces of syntax, repeated up to and past its limit."""
    part = chance.choice(list(FRAMES))
    lead, unit = ("".join(chance.choices(PIECES, k=chance.randint(1, 5))) for _ in range(2))
    size = chance.choice([0, 30, 400, 15_000, 60_000])
    text = chance.choice(FRAMES[part]) + lead + unit * (size // len(unit))
    sent = {"content type": "multipart/form-data; boundary=b", "cookie": "", "query": ""}
    sent |= {"body": '--b\r\nContent-Disposition: form-data; name="bank"\r\n\r\n5\r\n--b--'}
    sent[part] = text + ("\r\n\r\n5\r\n--b--" if part == "body" else "")
    headers = {"content-type": sent["content type"], "cookie": sent["cookie"]}
    body = sent["body"].encode("latin-1")
    return http_event("POST /acey/start", query=sent["query"], headers=headers, body=body), len(
        text
    )


def cost_of(work):
    """Calls made, with a string's own methods weighed by its length. No clock comes into it."""
    steps = 0

    def count(_frame, event, called):
        nonlocal steps
        text = getattr(called, "__self__", None) if event == "c_call" else None
        steps += 1 + (len(text) // 500 if isinstance(text, str | bytes) else 0)

    sys.setprofile(count)
    try:
        return work(), steps
    finally:
        sys.setprofile(None)


def test_no_request_gives_a_500_or_costs_more_than_its_size_warrants(data_file):
    chance, function, statuses = random.Random(1), FUNCTIONS["acey/start"], set()
    invoke(function, hostile_event(random.Random(0))[0])  # so that no case pays for the imports
    for _ in range(800):
        event, size = hostile_event(chance)
        result, steps = cost_of(partial(invoke, function, event))
        statuses.add(result["statusCode"])
        assert result["statusCode"] < 500, str(event)[:600]
        assert steps < MOST_STEPS_BESIDES + MOST_STEPS_A_BYTE * size, str(event)[:600]
    assert statuses == {200, 400, 413}


def test_the_measure_of_cost_notices_a_parser_that_is_quadratic():
    text = ";" * 15_000
    _, steps = cost_of(lambda: [text.count('"', 0, end) for end in range(len(text))])
    assert steps > MOST_STEPS_BESIDES + MOST_STEPS_A_BYTE * len(text)
