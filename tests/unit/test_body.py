"""A field on each line, as a file that was saved on Linux or macOS has them."""

import pytest

from deucejack.api.body import body_pairs
from deucejack.core.errors import Malformed

LINES = "clientSeed=a\nbank=500\n"


def test_plain_text_has_a_field_on_each_line():
    pairs = body_pairs(LINES, is_base64=False, content_type="text/plain")
    assert pairs == [("clientSeed", "a"), ("bank", "500")]


def test_in_a_form_the_first_field_does_not_swallow_the_others():
    with pytest.raises(Malformed, match="text/plain"):
        body_pairs(LINES, is_base64=False, content_type="application/x-www-form-urlencoded")
