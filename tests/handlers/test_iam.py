"""Each function's role, as SAM translates it, against the calls that its handler really makes."""

import copy
from collections import defaultdict
from types import SimpleNamespace

import pytest
from samtranslator.translator.transform import transform

from deucejack_local.lambdas import invoke
from deucejack_local.template import functions, template
from tests.support.explorer import play_every_route
from tests.support.players import FUNCTIONS, Player

WRITES = {"dynamodb:PutItem", "dynamodb:UpdateItem"}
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


def key_patterns(statement):
    return statement["Condition"]["ForAllValues:StringLike"]["dynamodb:LeadingKeys"]


def check_role(statements, needed):
    """Each action is allowed on the keys that it touches, and on no other kind of key."""
    table = template()["Globals"]["Function"]["Environment"]["Variables"]["DEUCEJACK_TABLE"]
    allowed = {(one["Action"], pattern) for one in statements for pattern in key_patterns(one)}
    assert allowed == {
        (f"dynamodb:{action}", key["S"].partition("#")[0] + "#*") for action, key in needed
    }
    assert all(
        one["Resource"]["Fn::Sub"].endswith(f":table/{table['Fn::Sub']}") for one in statements
    )


@pytest.fixture
def needs(wire, fixed_seeds):
    needs = defaultdict(list)

    def recorded(function, event):
        wire.calls.clear()
        result = invoke(function, event)
        needs[function] += [need for call in wire.calls for need in actions_in(call)]
        return result

    player = Player(recorded)
    play_every_route(player)
    # A casino deal counts only if a blackjack settles it at once.
    while player.finish_round() and player.ok("casino/deal")["change"] is None:
        pass
    return needs


def test_each_role_allows_exactly_what_its_handler_does(resources, needs):
    assert needs.keys() == set(functions())
    table = template()["Globals"]["Function"]["Environment"]["Variables"]["DEUCEJACK_TABLE"]
    assert table == resources["Table"]["Properties"]["TableName"]
    for function, needed in needs.items():
        statements = statements_of(resources, function)
        check_role(statements, needed)
        if function.method == "GET":
            assert not {one["Action"] for one in statements} & WRITES


@pytest.mark.parametrize("patterns", [["*"], ["OTHER#*"], ["SESSION#*", "STATS#*"], None], ids=str)
@pytest.mark.parametrize("action", sorted(WRITES))
def test_a_write_policy_with_the_wrong_keys_is_noticed(resources, action, patterns):
    statements = copy.deepcopy(statements_of(resources, FUNCTIONS["jack/won"]))
    session, stats = {"S": "SESSION#ann"}, {"S": "STATS#jack#00"}
    needed = [("GetItem", session), ("PutItem", session), ("UpdateItem", stats)]
    check_role(statements, needed)
    (statement,) = [one for one in statements if one["Action"] == action]
    key_patterns(statement)[:] = patterns or []
    with pytest.raises(AssertionError):
        check_role(statements, needed)
