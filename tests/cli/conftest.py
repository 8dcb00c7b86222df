import os
import subprocess

import pytest

from tests.support.servers import DEUCEJACK


@pytest.fixture
def deucejack():
    def run(*arguments, stdin=None, **env):
        command = [DEUCEJACK, *map(str, arguments)]
        options = {"capture_output": True, "text": True, "timeout": 60}
        return subprocess.run(command, input=stdin, env=os.environ | env, check=False, **options)

    return run
