"""The tests' short cuts through moto must leave a refused transaction with no effect."""

import pytest


def test_a_refused_transaction_undoes_its_puts_updates_and_deletes(table, dynamodb):
    def key(pk, sk):
        return {"pk": {"S": pk}, "sk": {"S": sk}}

    for stored in (key("a", "put"), key("a", "deleted"), key("b", "updated")):
        dynamodb.put_item(TableName=table, Item=stored | {"n": {"N": "1"}})
    before = dynamodb.scan(TableName=table)["Items"]
    add = {"UpdateExpression": "ADD n :n", "ExpressionAttributeValues": {":n": {"N": "1"}}}
    parts = [
        ("Put", {"Item": key("a", "put")}),
        ("Put", {"Item": key("c", "new")}),
        ("Delete", {"Key": key("a", "deleted")}),
        ("Update", {"Key": key("b", "updated"), **add}),
        ("ConditionCheck", {"Key": key("d", "none"), "ConditionExpression": "attribute_exists(n)"}),
    ]
    with pytest.raises(dynamodb.exceptions.TransactionCanceledException) as refusal:
        dynamodb.transact_write_items(
            TransactItems=[{kind: {"TableName": table, **part}} for kind, part in parts]
        )
    reasons = [reason["Code"] for reason in refusal.value.response["CancellationReasons"]]
    assert reasons == ["None"] * 4 + ["ConditionalCheckFailed"]
    assert dynamodb.scan(TableName=table)["Items"] == before
