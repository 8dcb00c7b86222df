"""An HTTP client that knows only the contract, and explains any answer that breaks it."""

import time

import requests

GET_ROUTES = ("state", "possiblemoves", "stats", "odds", "plan", "history", "board")


class Client:
    """One player. It keeps no cookies, and sends its session id in the header."""

    def __init__(self, root, session=None):
        self.root, self.session = root, session

    def raw(self, method, path, headers=None, **options):
        for _ in range(30):
            response = requests.request(
                method, f"{self.root}/{path}", headers=headers, timeout=30, **options
            )
            if response.status_code != 429:  # a deployed site throttles
                break
            time.sleep(1)
        return response

    def send(self, path, key=None, headers=None, **options):
        sent = {"X-Session-Id": self.session, "Idempotency-Key": key, **(headers or {})}
        method = "GET" if path.partition("?")[0].endswith(GET_ROUTES) else "POST"
        response = self.raw(method, path, sent, **options)
        self.session = response.headers.get("X-Session-Id", self.session)
        return response

    def call(self, path, key=None, **fields):
        where = "params" if path.endswith(GET_ROUTES) else "json"
        return self.send(path, key, **({where: fields} if fields else {}))

    def ok(self, path, key=None, **fields):
        return succeeded(self.call(path, key, **fields))

    def stats(self, game="jack"):
        return self.ok(f"{game}/stats", format="json")


def told(response, expected):
    request = response.request
    return (
        f"\n{request.method} {request.url} with the body {str(request.body)[:200]}"
        f"\n  should have answered {expected},"
        f"\n  but answered {response.status_code} ({response.headers.get('Content-Type')}):"
        f" {response.text[:500]}"
    )


def succeeded(response):
    assert response.status_code == 200, told(response, "200")
    return response.json() if "json" in response.headers["Content-Type"] else response.text


def refused(response, status, code, naming=""):
    explanation = told(response, f"a {status} problem, {code}, whose detail has {naming!r}")
    assert response.status_code == status, explanation
    assert response.headers["Content-Type"] == "application/problem+json", explanation
    problem = response.json()
    assert (problem["status"], problem["code"]) == (status, code), explanation
    assert problem["title"], explanation
    assert problem["detail"], explanation
    assert naming in problem["detail"], explanation
