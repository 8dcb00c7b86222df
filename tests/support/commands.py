"""What every command promises when it gives up."""


def assert_one_clear_line(result, naming):
    assert result.returncode == 2, result.stdout + result.stderr
    (line,) = result.stderr.splitlines()
    assert line.startswith("deucejack: ")
    assert naming in line
