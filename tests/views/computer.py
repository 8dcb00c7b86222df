"""Someone at whole pages, with no browser. Each action returns once the page has come to rest."""

import json
import time
from functools import partial
from urllib.parse import urlencode

SCRIPT = "../views/computer.js"


class Tab:
    def __init__(self, node, computer):
        self._node, self._computer = node, computer
        self._number = node.call(SCRIPT, "newTab", computer)

    @classmethod
    def on_a_new_computer(cls, node, kept=None, zone="UTC"):
        """`kept` is what its storage holds, as `Tab.kept` gives it."""
        texts = {f"deucejack.{key}": json.dumps(value) for key, value in (kept or {}).items()}
        return cls(node, node.call(SCRIPT, "newComputer", 1000 * time.time(), zone, texts))

    @staticmethod
    def close_all(node):
        node.call(SCRIPT, "closeAll")

    def beside(self):
        return Tab(self._node, self._computer)

    def _call(self, name, *arguments):
        return self._node.call(SCRIPT, name, self._number, *arguments)

    def go_to(self, address, **query):
        self._call("goTo", f"{address}?{urlencode(query)}" if query else address)
        return self

    def reload(self):
        self._call("reload")

    def wait(self, seconds):
        self._call("wait", 1000 * seconds)

    def set_time(self, now):
        self._call("setTime", 1000 * now)
        self.wait(1)

    def press(self, *names, within="body"):
        """Each is the name of a button, a link, a summary or a label, or its start and "…"."""
        for name in names:
            self._call("press", name, within)

    def press_keys(self, keys):
        """The page hears each key. All that a browser would do by itself is Enter in a form."""
        for key in keys:
            self._call("pressKey", key)

    def fill(self, box, text):
        self._call("fill", box, str(text))

    def enter(self, box, text):
        self.fill(box, text)
        self.press_keys(["Enter"])

    def sit(self, table, cards="", **link):
        return self.go_to(f"{table}.html", **link | ({"cards": cards} if cards else {}))

    def texts(self, selector, of="textContent"):
        """Of each match that is not hidden. No stylesheet has a say in that."""
        return self._call("read", selector, of)

    def text(self, selector="main"):
        return " ".join(self.texts(selector))

    status = property(partial(text, selector="[role=status]"))
    alert = property(partial(text, selector="[role=alert]"))
    note = property(partial(text, selector="[role=note]"))
    question = property(partial(text, selector="dialog"))
    lesson = property(partial(text, selector="#lesson"))
    mark = property(partial(text, selector="#proof-mark"))

    @property
    def buttons(self):
        return self.texts("main button:not([disabled])")

    @property
    def moves(self):
        """At a table. Those that leave the game come last."""
        names = self.texts(".actions button:not([disabled]), #new-game:not([disabled])")
        return sorted(names, key=lambda name: name.startswith("New"))

    @property
    def stake(self):
        return self.texts("#amount", of="value")[0]

    @property
    def cards(self):
        return self.texts("main .card", of="aria-label")

    @property
    def address(self):
        return self._call("addressOf")

    @property
    def kept(self):
        stored = self._call("stored").items()
        return {key.removeprefix("deucejack."): json.loads(text) for key, text in stored}
