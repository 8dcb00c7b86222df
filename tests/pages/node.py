"""Calls the pages' modules in Node, and answers the requests that they make meanwhile."""

import json
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
ROOMY = ("--min-semi-space-size=64", "--max-semi-space-size=64")  # so it seldom collects garbage


class Thrown(Exception):
    """What the JavaScript threw. Its stack is in a note."""


class Node:
    def __init__(self, answer=None, options=("--import", "tsx")):
        self._answer, self._load = answer, 0
        self._process = subprocess.Popen(
            ["node", *ROOMY, *options, HERE / "bridge.js"],
            cwd=HERE,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def close(self):
        self._process.communicate()

    def start_afresh(self, answer):
        """Each module that is called is loaded anew, though not those that it imports."""
        self._answer, self._load = answer, self._load + 1

    def call(self, module, name, *args):
        """`module` is a path, from this folder. A call may be made while a request is answered."""
        self._tell(module=f"{(HERE / module).as_uri()}?{self._load}", name=name, args=args)
        while "request" in (heard := json.loads(self._process.stdout.readline())):
            self._tell(id=heard["id"], answer=self._answer(**heard["request"]))
        if "error" in heard:
            thrown = Thrown(heard["message"])
            thrown.add_note(heard["error"])
            raise thrown
        return heard["result"]

    def _tell(self, **message):
        print(json.dumps(message), file=self._process.stdin, flush=True)
