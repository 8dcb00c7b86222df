"""The template's resources as CloudFormation gets them, once SAM has expanded its own types."""

import copy
from types import SimpleNamespace
from typing import Any

from samtranslator.translator.transform import transform  # type: ignore[import-untyped]

from deucejack_local.template import template


def translated_resources() -> dict[str, Any]:
    packaged = copy.deepcopy(template())
    for resource in packaged["Resources"].values():
        for name in {"CodeUri", "ContentUri"} & resource.get("Properties", {}).keys():
            resource["Properties"][name] = "s3://bucket/key"
    no_policies_from_iam = SimpleNamespace(load=dict)  # the template names only its own
    translated = transform(packaged, {}, no_policies_from_iam)
    resources: dict[str, Any] = translated["Resources"]
    return resources
