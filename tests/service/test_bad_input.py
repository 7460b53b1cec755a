"""Mutated requests and forged logs."""

import copy
import json
import os
import random

import pytest

import plaguecore as pc
from plaguecore.service import Service
from tests.bounds.capped import begin, capped
from tests.bounds.forging import forgers
from tests.bounds.test_forged_logs import EVERY, _swellings
from tests.log.mutation import ODD_TEXT, ODD_VALUES, spoil_data
from tests.service.calls import b64, request, script
from tests.support import GAMES

MUTATIONS = int(os.environ.get("PLAGUE_MUTATIONS", 4000))
ODD = [*ODD_VALUES, "\ud800", "t1", "all", 10**400, {"\udc00": 1}]


def starts(game):
    """The script's short requests, each with the tables that it met."""
    service = Service()
    for asked, _ in script(game):
        if len(json.dumps(asked)) < 5000:
            yield asked, dict(service._tables)
        service.call(asked)


def mutated(asked, others, luck):
    asked, how = copy.deepcopy(asked), luck.randrange(10)
    other = luck.choice(others)[0]
    if how == 0:
        text = json.dumps(asked)
        at = luck.randrange(len(text))
        return text[:at] + luck.choice(ODD_TEXT) * luck.randrange(2) + text[at + 1 :]
    if how == 1:
        asked["method"] = other["method"]
    elif how == 2 or not asked["params"]:
        spoil_data(asked, luck)
    elif how < 5:
        names = [*asked["params"], *other["params"], "options", "pack", "draws", "at"]
        asked["params"][luck.choice(names)] = luck.choice(ODD)
    else:
        spoil_data(asked["params"], luck)
    return json.dumps(asked)


@pytest.mark.parametrize("game", GAMES)
def test_a_mutated_request_is_answered_and_changes_nothing_if_refused(game):
    luck, service, refusals = random.Random(game), Service(), set()
    cases = list(starts(game))
    for _ in range(MUTATIONS // len(GAMES)):
        asked, tables = luck.choice(cases)
        service._tables, service._opened = dict(tables), 100
        text = mutated(asked, cases, luck)
        if (line := service.answer(text)) is None:
            assert "id" not in json.loads(text)
            continue
        response = json.loads(line)
        assert response["jsonrpc"] == "2.0"
        assert response.keys() - {"jsonrpc", "id"} in ({"result"}, {"error"})
        if error := response.get("error"):
            refusals.add(error["code"])
            assert error["code"] != -32603, (text, error)
            assert pc.printable(error["message"]) == error["message"]
            assert service._opened == 100
            assert service._tables.keys() == tables.keys()
            assert all(service._tables[name] is game for name, game in tables.items())
    assert refusals == {-32700, -32600, -32601, -32602, 1}


def opened(what, log):
    """Whether a log opens. All that can then be asked of it is in bounds, and is not our bug."""
    service = Service()

    def answered(method, **params):
        begin(f"{what}: {method}")
        response = json.loads(service.answer(json.dumps(request(method, **params))))
        assert "result" in response or response["error"]["code"] == 1, response
        return response.get("result")

    assert not answered("validate", log=b64(log))["ok"]
    if table := answered("open", log=b64(log)):
        answered("view", table=table["table"], seat=0, since=-1, pictures=True)
    return bool(table)


def sweep(game):
    for tag, forger in list(forgers(game).items())[::EVERY]:
        for log in forger.logs([forger.event], times=10_000):
            opened(tag, log)
        for huge in forger.with_each_number(10**9):
            opened(huge, next(forger.logs([huge])))


@pytest.mark.parametrize("game", GAMES)
def test_a_forged_log_is_opened_and_shown_within_the_bounds(game):
    capped(sweep, game)


def swell():
    for forger, steps, times in _swellings():
        assert not opened(forger.event, next(forger.logs(*steps, times=times)))


def test_a_log_that_swells_the_position_is_refused():
    capped(swell)
