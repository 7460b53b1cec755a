"""The framing, with the examples of the JSON-RPC 2.0 specification, and `plague rpc`."""

import json
import subprocess
import sys

import pytest

import plaguecore as pc
from plaguecore.service import Service
from tests.cli.running import plague
from tests.service.calls import Caller, request, script
from tests.support import GAMES

NEW = {"jsonrpc": "2.0", "method": "new", "params": {"game": "iberia", "players": 2}}


def codes(response):
    if isinstance(response, list):
        return [codes(each) for each in response]
    assert response["jsonrpc"] == "2.0"
    return response["id"], response["error"]["code"] if "error" in response else "fine"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ('{"jsonrpc": "2.0", "method": "foobar", "id": "1"}', ("1", -32601)),
        ('{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]', (None, -32700)),
        ('{"jsonrpc": "2.0", "method": 1, "params": "bar"}', (None, -32600)),
        ("[]", (None, -32600)),
        ("[1]", [(None, -32600)]),
        ("[1,2,3]", [(None, -32600)] * 3),
        ('{"jsonrpc": "1.0", "method": "hello", "id": 1}', (1, -32600)),
        ('{"jsonrpc": "2.0", "method": "hello", "id": true}', (None, -32600)),
        ('{"jsonrpc": "2.0", "method": "hello", "id": 1e999}', (None, -32600)),
        ('{"jsonrpc": "2.0", "method": "hello", "id": NaN}', (None, -32700)),
        ('{"jsonrpc": "2.0", "method": "hello", "id": null}', (None, "fine")),
        ('{"jsonrpc": "2.0", "method": "hello", "id": 0, "params": []}', (0, "fine")),
        ('{"jsonrpc": "2.0", "method": "new", "id": 1, "params": ["iberia", 2]}', (1, -32602)),
        ('{"jsonrpc": "2.0", "method": "new", "id": 1.5, "params": {}}', (1.5, -32602)),
        ('{"jsonrpc": "2.0", "method": "_game", "id": "\\ud800"}', ("\ud800", -32601)),
        (b'"\xff"', (None, -32700)),
        pytest.param("[" * 1_000_000, (None, -32700), id="deep"),
    ],
)
def test_each_kind_of_fault_has_its_code(message, expected):
    assert codes(json.loads(Service().answer(message))) == expected


def test_a_notification_is_carried_out_and_never_answered():
    service = Service()
    unknown = {"jsonrpc": "2.0", "method": "foobar"}
    assert service.call(NEW) is None
    assert service.answer(json.dumps([unknown, NEW])) is None
    batch = [request("about", table="t2"), NEW, {"foo": "boo"}, unknown | {"id": "5"}]
    assert codes(service.call(batch)) == [(1, "fine"), (None, -32600), ("5", -32601)]


def test_a_wrong_parameter_is_named():
    error = Caller().refused("data", "view", table="t1", seat="0")
    assert error["code"] == -32602
    assert "params.seat" in error["message"]
    assert "pictures" in Caller().refused("data", "view", table="t", seat=0, picture=1)["message"]


def test_the_limits_on_a_batch_and_on_open_tables():
    call = Caller()
    assert codes(call.service.call([NEW] * 101)) == (None, -32600)
    call.refused("no_such_table", "about", table="t1")
    table = call("new", **NEW["params"])["table"]
    for _ in range(999):
        last = call("fork", table=table)["table"]
    call.refused("too_many_tables", "fork", table=table)
    call.refused("too_many_tables", "new", **NEW["params"])
    call("close", table=last)
    assert call("fork", table=table)["table"] != last
    call.refused("too-large", "play", table=table, seat=0, commands=["pass"] * 101)


def test_a_bug_is_an_internal_error_whose_text_tells_nothing(monkeypatch, caplog):
    def fail(*_):
        raise KeyError("the next card")

    monkeypatch.setattr(Service, "_game", fail)
    error = Caller().refused("internal", "about", table="t1")
    assert error["code"] == -32603
    assert "the next card" not in str(error)
    assert "the next card" in caplog.text


def test_the_command_goes_on_after_bad_lines():
    good = json.dumps(request("new", game="iberia", players=["Zoë", "李"]), ensure_ascii=False)
    longest = good.encode().ljust(8 << 20)
    lines = [
        b"\xef\xbb\xbf" + good.encode(),
        b"",
        b"\xff",
        longest,
        longest + b" ",
        b"x" * (9 << 20),
    ]
    run = plague("rpc", stdin=b"\r\n".join([*lines, json.dumps(NEW).encode(), good.encode()]))
    responses = [json.loads(line) for line in run.data.splitlines()]
    fine, too_long = (1, "fine"), (None, -32600)
    assert codes(responses) == [fine, (None, -32700), fine, too_long, too_long, fine]
    assert responses[-1]["result"]["players"] == ["Zoë", "李"]
    assert not run.err


@pytest.mark.parametrize("game", GAMES)
def test_the_command_answers_each_line_at_once_and_as_the_service_does(game):
    command, pipe = [sys.executable, "-m", "plaguecli", "rpc"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as process:
        for asked, response in script(game):
            process.stdin.write(json.dumps(asked).encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline()) == response
    assert process.returncode == 0


def test_a_caller_that_changes_an_answer_spoils_no_later_one():
    service = Service()

    def call(method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return service.call(request)["result"]

    table = call("new", game="iberia", players=2, seed=1)["table"]
    call("view", table=table, seat=0)["state"]["cubes"].clear()
    assert call("view", table=table, seat=0)["state"] == pc.to_dict(
        pc.new("iberia", seed=1).view(0)
    )
