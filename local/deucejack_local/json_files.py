"""Reads JSON files, with the habits of the tools that save them."""

import json
import re
from typing import Any

from deucejack.core.errors import quoted
from deucejack_local.failure import Failure
from deucejack_local.text_files import label_of, read_text

_SPACE = re.compile(r"[\s\ufeff\x1a]*")


def read_documents(name: str) -> list[Any]:
    """The JSON documents in a file, or on standard input for `-`. Appended ones count too."""
    label, text, documents, position = label_of(name), read_text(name), [], 0
    try:
        while (position := _skip_space(text, position)) < len(text):
            document, position = json.JSONDecoder(parse_float=_number).raw_decode(text, position)
            documents.append(document)
    except json.JSONDecodeError as error:
        there = quoted(text[error.pos : error.pos + 20]) if error.pos < len(text) else "its end"
        raise Failure(f"{label} is not JSON at {there}: {error}.") from None
    except (ValueError, RecursionError) as error:
        raise Failure(f"{label} is not JSON: {error}.") from None
    if not documents:
        raise Failure(f"{label} is empty.")
    return documents


def _number(text: str) -> float:
    """Tools that hold every number as a float write 10 back as 10.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position
