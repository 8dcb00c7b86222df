"""Notes on a view's types, for `make generate`. They speak pydantic's hooks without loading it."""

from collections.abc import Callable
from typing import Any


class Schema:
    """JSON Schema keywords for an annotated type: `Annotated[int, Schema(minimum=0)]`."""

    def __init__(self, **keywords: object) -> None:
        self._keywords = keywords

    def __get_pydantic_json_schema__(self, schema: object, describe: Any) -> Any:
        return describe(schema) | self._keywords


class DescribedAs:
    """The exact type, where only `make generate` should pay for working it out."""

    def __init__(self, exact_type: Callable[[], object]) -> None:
        self._exact_type = exact_type

    def __get_pydantic_core_schema__(self, _source: object, handler: Any) -> Any:
        return handler.generate_schema(self._exact_type())
