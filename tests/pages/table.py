"""A table with no page: the pages' own client and judge, in a tab of tables.js."""

from functools import partial

START_FIELDS = {"jack": {}, "acey": {"bank": 100}, "casino": {"bank": 1000, "bet": 10}}


class Table:
    def __init__(self, node, game):
        self._call = partial(node.call, "tables.js")
        self._game = game
        self._tab = self._call("open", game)
        self.reloads_before_answers = False

    @property
    def state(self):
        return self._call("look", self._tab)["state"]

    @property
    def verdict(self):
        return self._call("look", self._tab)["verdict"]

    @property
    def asked_and_done(self):
        return self._call("askedAndDone", self._tab)

    def start(self, cards="", **fields):
        self._act("start", cards.split(), START_FIELDS[self._game] | fields)

    def deal_on(self, **fields):
        self._act("dealOn", fields)

    def move(self, *moves):
        for move in moves:
            self._act("move", move)

    def finish_round(self):
        self._call("finishRound", self._tab)

    def reload(self):
        self._call("reload", self._tab)

    def _act(self, *action):
        self._call("actAndReload" if self.reloads_before_answers else "act", self._tab, *action)
