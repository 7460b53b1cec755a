"""What the methods do, and what they keep from a seat."""

import json

import pytest

import plaguecore as pc
from plaguecore.service import moves
from plaguecore.service.seated import Link
from tests.service.calls import REPLAYS, Caller, b64, positions
from tests.support import GAMES, advanced_to


@pytest.mark.parametrize("game_id", GAMES)
def test_a_view_is_what_the_library_says_and_follows_from_the_seats_own_log(game_id):
    call = Caller()
    for game, mover, command in list(positions(game_id, 90, seed="a secret seed"))[::15]:
        for seat in (mover, (mover + 1) % 3, None):
            seen = game.seen_by(seat)
            tables = call.seat(game), call.seat(seen)
            asked = {"seat": seat, "since": -1, "pictures": seat == mover}
            view, from_log = (call("view", table=table, **asked) for table in tables)
            assert view | {"may_undo": False} == from_log
            assert view["may_undo"] == (seat is not None and game.may_undo(seat))
            assert view["state"] == pc.to_dict(seen.state)
            legal = () if seat is None else game.legal(seat)
            assert [offer["command"] for offer in view["legal"]] == pc.to_dict(legal)
            assert [step["events"] for step in view["steps"]] == [
                pc.to_dict(step.events) for step in seen.steps
            ]
            assert "a secret seed" not in json.dumps(view)
            if seat == mover:
                asked = {"seat": seat, "commands": [pc.to_dict(command)]}
                first, second = (call("preview", table=table, **asked) for table in tables)
                assert first == second


def test_a_hidden_card_is_not_in_anothers_view():
    def held(state):
        return pc.to_dict(state) != pc.to_dict(game.rules.view(state, None))

    game = pc.new("black-death", 2, seed=1)
    game = advanced_to(game, lambda it: held(it.state))
    call = Caller()
    view = call("view", table=call.seat(game), seat=None)
    assert view["state"] != pc.to_dict(game.state)
    assert '"?"' in json.dumps(view["state"])


def test_steps_are_those_that_changed_since_a_tick():
    call = Caller()
    game, seat, command = list(positions("carcassonne", 6))[-1]
    table = call.seat(game)

    def told(**asked):
        view = call("view", table=table, seat=0, state=False, **asked)
        assert not view.keys() & {"state", "panels"}
        return [step["number"] for step in view["steps"]], view["step"]

    assert told() == ([5], 5)
    assert told(since=3) == ([4, 5], 5)
    assert told(since=5) == ([], 5)
    assert told(since=-1) == told(since=99) == ([0, 1, 2, 3, 4, 5], 5)
    assert told(since=1, at=3) == ([2, 3], 3)
    call("play", table=table, seat=seat, commands=[str(command)])
    assert call("undo", table=table, steps=3) == {"tick": 7}
    assert told(since=6) == ([], 3)
    fourth = game.steps[4]
    call("play", table=table, seat=fourth.seat, commands=[str(fourth.command)])
    assert told(since=6) == told(since=7) == ([4], 4)
    assert told(since=2) == ([3, 4], 4)


def quiet_pair(game_id):
    """A game, a seat, and two commands that it can give together."""
    for game, seat, command in positions(game_id, 200):
        preview = game.preview(seat, [command])
        if preview.complete and (legal := preview.seen.legal(seat)):
            return game, seat, [str(command), str(legal[0])]
    raise AssertionError


@pytest.mark.parametrize("game_id", GAMES)
def test_a_batch_is_played_whole_or_not_at_all(game_id):
    call = Caller()
    game, seat, (first, second) = quiet_pair(game_id)
    mine = {"table": call.seat(game), "seat": seat}
    call.refused("malformed", "play", **mine, commands=[first, "dance"])
    call.refused("no_such_step", "play", **mine, commands=[first, second], at=999)
    call.refused("data", "play", **mine, commands=[])
    assert call.log(mine["table"]) == pc.dumps(game)
    after = game.play(seat, first)
    assert call("choices", **mine, commands=[first]) == pc.to_dict(after.choices(seat))
    view = call("play", **mine, commands=[first, second], tick=game.tick)
    assert [step["number"] for step in view["steps"]] == [game.tick + 1, game.tick + 2]
    call.refused("stale", "play", **mine, commands=[first, second], tick=game.tick)
    assert call.log(mine["table"]) == pc.dumps(after.play(seat, second))


def drawing(game_id):
    return (each for each in positions(game_id, 120) if each[0].play(*each[1:]).steps[-1].draws)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_draw_before_the_last_command_is_refused_whatever_would_come_up(game_id):
    call, outcomes = Caller(), 0
    for game, seat, command in list(drawing(game_id))[:4]:
        errors, draws = [], set()
        for seed in range(6):
            other = game.reseed(seed)
            after, table = other.play(seat, command), call.seat(other)
            draws.add(after.steps[-1].draws)
            for then in ["dance", *map(str, after.legal(seat)[:1])]:
                asked = {"table": table, "seat": seat, "commands": [str(command), then]}
                errors.append(call.refused("draw_in_batch", "play", **asked))
            assert call.log(table) == pc.dumps(other)
        assert all(error == errors[0] for error in errors)
        outcomes = max(outcomes, len(draws))
    assert outcomes > 1


def test_a_draw_that_no_preview_foresaw_is_still_refused(monkeypatch):
    monkeypatch.setattr(moves, "_check_foreseen", lambda *_: None)
    call, (game, seat, command) = Caller(), next(drawing("iberia"))
    asked = {"table": call.seat(game), "seat": seat, "commands": [str(command), "dance"]}
    call.refused("draw_in_batch", "play", **asked)


@pytest.mark.parametrize("game_id", GAMES)
def test_table_mode_asks_for_each_draw(game_id):
    call = Caller()

    def supplied(method, **params):
        draws = []
        while error := (response := call.respond(method, **params, draws=draws)).get("error"):
            assert error["data"]["stream"]
            draws = [*draws, error["data"]["options"][-1]]
        return response["result"], draws

    opened, draws = supplied("new", game=game_id, players=2)
    game, draws = pc.new(game_id, 2, draws=draws), []
    while not draws:
        seat = game.to_act[0]
        command = game.legal(seat)[-1]
        _, draws = supplied("play", table=opened["table"], seat=seat, commands=[str(command)])
        game = game.play(seat, command, draws=draws)
    assert call.log(opened["table"]) == pc.dumps(game)


def test_a_bug_in_a_game_comes_with_its_share_code(monkeypatch):
    call, (game, seat, command) = Caller(), next(positions("iberia", 1))
    table = call.seat(game)
    with monkeypatch.context() as patch:
        patch.setattr(type(game.rules), "decide", lambda *_: 1 / 0)
        error = call.refused("rules_error", "play", table=table, seat=seat, commands=[str(command)])
    assert pc.from_share(error["data"]["share"]).state == game.play(seat, command).state


def test_no_parameter_names_a_file():
    call, folder = Caller(), REPLAYS / "iberia"
    call.refused("data", "new", game="iberia", players=2, pack=str(folder / "own-pack.toml"))
    call.refused("data", "validate", log=str(folder / "table.plog"))
    call.refused("data", "open", log=str(folder / "table.plog"))
    for form, name in ("code", "own-pack.code"), ("transcript", "table.txt"):
        assert "error" in call.respond("open", **{form: str(folder / name)})
        assert call("open", **{form: (folder / name).read_text("utf-8")})
    wrapped = "\n".join(b64((folder / "table.plog").read_bytes()))
    assert call("validate", log=wrapped)["ok"]


class OneGame(Link):
    def __init__(self, game, seat):
        super().__init__("friday", seat)
        self.game = game

    def _game(self, table):
        assert table == "friday"
        return self.game

    def _keep(self, table, game):
        self.game = game


def test_a_link_holds_one_seat_at_one_table():
    game, seat, command = next(positions("black-death", 1))
    call, watch = Caller(OneGame(game, seat)), Caller(OneGame(game, None))
    assert call("view") == call("view", table="friday", seat=seat)
    assert call.log("friday") == pc.dumps(game.seen_by(seat))
    call.refused("seat_game", "export", format="code")
    for other in {"seat": (seat + 1) % 3}, {"seat": None}, {"table": "monday"}:
        call.refused("not_your_seat", "view", **other)
    call.refused("not_your_seat", "export", format="plog", seat="all")
    for name in "new", "open", "fork", "bot", "undo", "end", "validate", "close":
        call.refused("no_such_method", name)
    assert watch("view")["legal"] == []
    watch.refused("not_your_seat", "play", commands=[str(command)])
    call("play", commands=[str(command)])
    assert call.service.game == game.play(seat, command)


def test_a_link_is_not_told_what_a_deck_holds():
    game, seat, command = next(drawing("iberia"))
    told = pc.new("iberia", game.players, draws=[value for _, value in game.steps[0].draws])
    for step in game.steps[1:]:
        told = told.play(step.seat, step.command, draws=[value for _, value in step.draws])
    error = Caller(OneGame(told, seat)).refused("draw_needed", "play", commands=[str(command)])
    assert error["data"].keys() == {"code", "reason", "nearest"}
