"""Each function's role, as SAM translates it, against the calls that its handler really makes.

AWS might judge `dynamodb:LeadingKeys` for each item of a call, or once with all of the call's
keys. Every call must pass both ways.
"""

import json
from collections import defaultdict
from fnmatch import fnmatchcase

import pytest

from deucejack_local.server.lambdas import invoke
from deucejack_local.template import functions, template
from tests.support.deleting import cut_deletes_short, finish_deletes
from tests.support.explorer import play_every_route
from tests.support.players import Player
from tests.support.sandbox import REPO
from tools.generate.deployer_policy import translated_resources

READS = {"GetItem", "BatchGetItem", "Query"}
LOGGING = "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
TABLE = template()["Globals"]["Function"]["Environment"]["Variables"]["DEUCEJACK_TABLE"]


@pytest.fixture(scope="module")
def resources():
    return translated_resources()


def grants_of(resources, name):
    """Each action that a statement of the role allows, with that statement's key patterns."""
    role = resources[resources[name]["Properties"]["Role"]["Fn::GetAtt"][0]]["Properties"]
    assert "Policies" not in role
    policies = [resources[arn["Ref"]] for arn in role["ManagedPolicyArns"] if arn != LOGGING]
    grants = []
    for policy in policies:
        for statement in policy["Properties"]["PolicyDocument"]["Statement"]:
            assert statement["Effect"] == "Allow"
            assert statement["Resource"]["Fn::Sub"].endswith(f":table/{TABLE['Fn::Sub']}")
            patterns = statement["Condition"]["ForAllValues:StringLike"]["dynamodb:LeadingKeys"]
            named = statement["Action"]
            for action in [named] if isinstance(named, str) else named:
                service, _, name = action.partition(":")
                assert service == "dynamodb"
                grants.append((name, list(patterns)))
    return grants


def parts_of(call):
    """The IAM action that each item of a call needs, with the item's partition key."""
    match call.operation, call.body:
        case "TransactWriteItems", {"TransactItems": parts}:
            return [(f"{kind}Item", key_in(body)) for part in parts for kind, body in part.items()]
        case "BatchGetItem", {"RequestItems": tables}:
            keys = [key for table in tables.values() for key in table["Keys"]]
            return [(call.operation, key["pk"]["S"]) for key in keys]
        case "BatchWriteItem", {"RequestItems": tables}:
            bodies = [body for table in tables.values() for one in table for body in one.values()]
            return [(call.operation, key_in(body)) for body in bodies]
        case "Query", {"ExpressionAttributeValues": values}:
            return [(call.operation, values[":pk"]["S"])]
        case _, {"Key": _} | {"Item": _}:
            return [(call.operation, key_in(call.body))]
    raise AssertionError(f"{call.operation} is new: teach this test what it needs")


def key_in(body):
    return body.get("Item", body.get("Key"))["pk"]["S"]


def each_item(parts):
    return [(action, [key]) for action, key in parts]


def whole_request(parts):
    return [(action, [key for _, key in parts]) for action, _ in parts]


def allows(grants, action, keys):
    """As ForAllValues does: one statement must match all the keys."""
    return any(
        granted == action and all(any(fnmatchcase(key, one) for one in patterns) for key in keys)
        for granted, patterns in grants
    )


def check_allowed(grants, calls):
    for judge in (each_item, whole_request):
        for parts in calls:
            for action, keys in judge(parts):
                assert allows(grants, action, keys), f"{judge.__name__}: {action} {keys} is refused"


def check_role(grants, calls):
    check_allowed(grants, calls)
    needed = {
        (action, key.partition("#")[0] + "#*")
        for parts in calls
        for action, keys in whole_request(parts)
        for key in keys
    }
    allowed = {(action, pattern) for action, patterns in grants for pattern in patterns}
    assert allowed == needed, "the role allows more than its handler needs"


@pytest.fixture
def calls_made(wire, fixed_seeds):
    made = defaultdict(list)

    def recorded(function, event):
        wire.calls.clear()
        result = invoke(function, event)
        made[function] += [parts_of(call) for call in wire.calls]
        return result

    play_every_route(Player(recorded))
    # A casino deal counts only if a blackjack settles it at once.
    player = Player(recorded)
    player.ok("casino/start")
    while player.finish_round() and player.ok("casino/deal")["change"] is None:
        pass
    return made


def test_each_role_allows_exactly_what_its_handler_does(resources, calls_made):
    assert calls_made.keys() == set(functions())
    assert resources["Table"]["Properties"]["TableName"] == TABLE
    for function, calls in calls_made.items():
        grants = grants_of(resources, function.name)
        try:
            check_role(grants, calls)
        except AssertionError as error:
            error.add_note(f"in the role of {function.name}")
            raise
        if function.method == "GET":
            assert {action for action, _ in grants} <= READS


def test_the_erasing_function_may_finish_deletes_and_do_no_more(resources, wire, player):
    cut_deletes_short(player)
    wire.calls.clear()
    assert finish_deletes()["erased"]
    grants = grants_of(resources, "ErasingFunction")
    check_allowed(grants, [parts_of(call) for call in wire.calls])
    routes = ("SessionDeleteFunction", "ChallengeDeleteFunction")
    theirs = [grant for route in routes for grant in grants_of(resources, route)]
    assert [grant for grant in grants if grant not in theirs] == [("Query", ["ERASING#*"])]


def test_the_key_for_heroku_allows_what_the_routes_roles_do_and_no_more(resources):
    (statement,) = json.loads((REPO / "heroku-policy.json").read_text())["Statement"]
    grants = (grant for one in functions() for grant in grants_of(resources, one.name))
    assert set(statement["Action"]) == {f"dynamodb:{action}" for action, _ in grants}


WIN = [[("GetItem", "SESSION#ann")], [("PutItem", "SESSION#ann"), ("UpdateItem", "STATS#jack#00")]]


@pytest.mark.parametrize(
    ("put", "update", "complaint"),
    [
        ([["SESSION#*"]], [["STATS#*"]], "whole_request: PutItem"),
        ([["SESSION#*", "STATS#*"]], [["STATS#*"]], "whole_request: UpdateItem"),
        ([["SESSION#*"], ["STATS#*"]], [["SESSION#*", "STATS#*"]], "whole_request: PutItem"),
        ([["STATS#*"]], [["SESSION#*", "STATS#*"]], "each_item: PutItem"),
        ([["SESSION#*", "STATS#*"]], [], "each_item: UpdateItem"),
        ([["*"]], [["SESSION#*", "STATS#*"]], "allows more"),
        ([["SESSION#*", "STATS#*"]], [["SESSION#*", "STATS#*", "RUN#*"]], "allows more"),
    ],
    ids=str,
)
def test_a_policy_with_the_wrong_keys_is_noticed(resources, put, update, complaint):
    check_role(grants_of(resources, "JackWonFunction"), WIN)
    grants = [("GetItem", ["SESSION#*"])]
    grants += [("PutItem", patterns) for patterns in put]
    grants += [("UpdateItem", patterns) for patterns in update]
    with pytest.raises(AssertionError, match=complaint):
        check_role(grants, WIN)
