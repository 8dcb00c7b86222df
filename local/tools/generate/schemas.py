"""JSON Schemas for the views' types, with the named ones collected for OpenAPI's components."""

from typing import Any

from pydantic import PydanticUserError, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from deucejack.api.response import Json
from deucejack_local.failure import Failure

REFERENCE = "#/components/schemas/"

_FIXES: dict[str | None, str] = {
    "typed-dict-version": "Import TypedDict from typing_extensions, and not from typing.",
    "schema-for-unknown-type": "Build it from TypedDicts, lists, text, numbers and booleans.",
}


class _ForClientGenerators(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # generators would make a class of each

    def sort(self, value: Json, parent_key: str | None = None) -> Json:
        return value

    def literal_schema(self, schema: Any) -> Json:
        return {"type": "string", "enum": schema["expected"]}  # few generators know `const`


class Schemas:
    def __init__(self) -> None:
        self.named: Json = {}

    def of(self, view_type: object) -> Json:
        try:
            # Inside a list, so that a named type comes back as a reference to it.
            adapter: TypeAdapter[Any] = TypeAdapter(list[view_type])  # type: ignore[valid-type]
        except PydanticUserError as error:
            fix = _FIXES.get(error.code, error.message)
            raise Failure(f"OpenAPI cannot describe {view_type}. {fix}") from None
        described = adapter.json_schema(
            ref_template=REFERENCE + "{model}", schema_generator=_ForClientGenerators
        )
        for name, schema in described.get("$defs", {}).items():
            self.name(name, schema)
        return dict(described["items"])

    def name(self, name: str, schema: Json) -> Json:
        """List a schema among the components, and give a reference to it."""
        schema = {keyword: value for keyword, value in schema.items() if keyword != "title"}
        if self.named.setdefault(name, schema) != schema:
            raise ValueError(f"Two different schemas are named {name}. Rename one.")
        return {"$ref": REFERENCE + name}

    def resolved(self, schema: Json) -> Json:
        return self.named[schema["$ref"].removeprefix(REFERENCE)] if "$ref" in schema else schema

    def tell_apart(self, name: str, by: str) -> None:
        """Mark a named union as one whose members differ in the value of a field."""
        members = self.named[name].get("anyOf", [self.named[name]])
        mapping = {self.resolved(one)["properties"][by]["enum"][0]: one["$ref"] for one in members}
        discriminator = {"propertyName": by, "mapping": mapping}
        self.named[name] = {"oneOf": members, "discriminator": discriminator}
