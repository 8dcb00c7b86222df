"""Keeps hold of the live release, so that it can be put back if the next one is bad."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from deucejack.storage.store import RECORD_FORMAT
from tools.aws.pages import Page, live_pages, publish_pages
from tools.aws.sam import sam_deploy
from tools.aws.stack import Stack


@dataclass(frozen=True)
class Release:
    template: str
    """As SAM packaged it, so it names code that is still in SAM's bucket."""
    parameters: dict[str, str]
    pages: dict[str, Page]
    reads_format: int

    @classmethod
    def live(cls, stack: Stack) -> Self:
        cloudformation = stack.aws.client("cloudformation")
        body = cloudformation.get_template(StackName=stack.name, TemplateStage="Original")
        template = body["TemplateBody"]  # boto3 parses it if it is JSON
        return cls(
            template if isinstance(template, str) else json.dumps(template),
            stack.parameters(),
            live_pages(stack),
            int(stack.outputs().get("StoredFormat", 1)),
        )

    def put_back(self, stack: Stack) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "previous.yaml")
            path.write_text(self.template, encoding="utf-8")
            sam_deploy(stack, self.parameters, "--template-file", str(path))
        publish_pages(stack, self.pages)


def format_written() -> int:
    """A release that reads only earlier formats cannot be put back."""
    return RECORD_FORMAT
