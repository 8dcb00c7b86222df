"""Each function's role, as SAM translates it, against the calls that its handler really makes."""

import copy
from collections import defaultdict
from fnmatch import fnmatchcase
from types import SimpleNamespace

import pytest
from samtranslator.translator.transform import transform

from deucejack_local.lambdas import invoke
from deucejack_local.template import functions, template
from tests.support.players import Player

LOGGING = "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"


@pytest.fixture(scope="module")
def resources():
    packaged = copy.deepcopy(template())
    for resource in packaged["Resources"].values():
        for name in {"CodeUri", "ContentUri"} & resource.get("Properties", {}).keys():
            resource["Properties"][name] = "s3://bucket/key"
    return transform(packaged, {}, SimpleNamespace(load=dict))["Resources"]


def statements_of(resources, function):
    role = resources[resources[function.name]["Properties"]["Role"]["Fn::GetAtt"][0]]["Properties"]
    assert "Policies" not in role
    policies = [resources[arn["Ref"]] for arn in role["ManagedPolicyArns"] if arn != LOGGING]
    return [
        one for policy in policies for one in policy["Properties"]["PolicyDocument"]["Statement"]
    ]


def actions_in(call):
    """The IAM actions that a call needs, each with the partition key that it touches."""
    match call.operation, call.body:
        case "TransactWriteItems", {"TransactItems": parts}:
            inner = [(kind, body) for part in parts for kind, body in part.items()]
            return [
                (f"{kind}Item", body.get("Item", body.get("Key"))["pk"]) for kind, body in inner
            ]
        case "BatchGetItem", {"RequestItems": tables}:
            return [(call.operation, key["pk"]) for one in tables.values() for key in one["Keys"]]
        case "Query", {"ExpressionAttributeValues": values}:
            return [(call.operation, values[":pk"])]
        case _, {"Key": item} | {"Item": item}:
            return [(call.operation, item["pk"])]
    raise AssertionError(f"{call.operation} is new: teach this test what it needs")


def test_each_role_allows_exactly_what_its_handler_does(resources, wire):
    needs = defaultdict(list)

    def recorded(function, event):
        wire.calls.clear()
        result = invoke(function, event)
        needs[function] += [need for call in wire.calls for need in actions_in(call)]
        return result

    Player(recorded).play_every_route()

    assert needs.keys() == set(functions())
    table = template()["Globals"]["Function"]["Environment"]["Variables"]["DEUCEJACK_TABLE"]
    assert table == resources["Table"]["Properties"]["TableName"]
    for function, needed in needs.items():
        allowed = {one["Action"]: one for one in statements_of(resources, function)}
        assert allowed.keys() == {f"dynamodb:{action}" for action, _ in needed}, function.name
        for action, key in needed:
            statement = allowed[f"dynamodb:{action}"]
            assert statement["Resource"]["Fn::Sub"].endswith(f":table/{table['Fn::Sub']}")
            limits = statement.get("Condition", {}).get("ForAllValues:StringLike", {})
            assert any(
                fnmatchcase(key["S"], one) for one in limits.get("dynamodb:LeadingKeys", "*")
            )
        if function.method == "GET":
            assert not allowed.keys() & {"dynamodb:PutItem", "dynamodb:UpdateItem"}
        if function.path.endswith("/odds"):
            assert not allowed
