"""deployer-policy.json, against AWS's schemas of the template's resources."""

import json
from fnmatch import fnmatchcase

import pytest

from deucejack_local.failure import Failure
from deucejack_local.template import template
from tools.generate.deployer_policy import (
    POLICY_FILE,
    calls_for,
    deployer_policy,
    translated_resources,
)

POLICY = json.loads(POLICY_FILE.read_text())
LONGEST_MANAGED_POLICY = 6144  # characters, not counting white space


def refused(calls, policy=POLICY):
    (statement,) = policy["Statement"]
    return {call for call in calls if not any(fnmatchcase(call, a) for a in statement["Action"])}


def calls_of_the_template():
    return calls_for({resource["Type"] for resource in translated_resources().values()})


def test_it_allows_every_call_that_cloudformation_may_make():
    calls = calls_of_the_template()
    assert not refused(calls), "run `make generate`"
    assert calls >= {
        "cloudwatch:GetDashboard",
        "cloudwatch:TagResource",
        "events:PutRule",  # for a type that only SAM adds
        "iam:ListAttachedRolePolicies",
        "iam:ListEntitiesForPolicy",
        "iam:ListPolicyVersions",
        "iam:ListRolePolicies",
    }


def test_a_new_kind_of_resource_is_refused_until_the_policy_is_generated_again(monkeypatch):
    monkeypatch.setitem(template()["Resources"], "Queue", {"Type": "AWS::SQS::Queue"})
    calls = calls_of_the_template()
    assert {"sqs:CreateQueue", "sqs:DeleteQueue", "sqs:TagQueue"} <= refused(calls)
    assert not refused(calls, deployer_policy())


def test_a_type_whose_schema_lists_no_calls_is_named():
    with pytest.raises(Failure, match="AWS::IAM::AccessKey"):
        calls_for(["AWS::IAM::AccessKey"])


def test_it_fits_in_one_managed_policy():
    assert len(json.dumps(POLICY, separators=(",", ":"))) <= LONGEST_MANAGED_POLICY
