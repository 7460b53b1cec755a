"""Why a command is refused, in a code and in words."""

import itertools

import pytest

import plaguecore as pc
from plaguecore.games.carcassonne import Carcassonne
from tests.games.carcassonne.positions import STRIP, Table
from tests.support import finished

PLACED = "place_tile 11 0 0"
FLEEING = f"{PLACED}; pick_fugitive follower 6 0 r1"


@pytest.mark.parametrize(
    ("before", "command", "code", "words"),
    [
        ("", "place_tile 1 0 0", "cell_taken", "already a tile on (1, 0)"),
        ("", "place_tile 11 2 0", "not_adjacent", "(11, 2) shares a side with no tile"),
        ("", "place_tile 99 0 0", "not_adjacent", "(99, 0)"),
        ("", "place_tile 11 0 2", "sides_differ", "field would meet a road; it fits there with"),
        ("", "place_tile 0 -1 0", "sides_differ", "south of (0, -1), the tile's road would meet"),
        ("", "place_tile 11 0 4", "malformed", "4"),
        ("", "pass", "not_now", "it is time for Ada to place the tile"),
        (PLACED, "score", "not_now", "deploy a figure or pass"),
        (PLACED, "deploy follower c1", "unknown_segment", "r1, f1 and f2, but no c1"),
        (PLACED, "deploy big f1", "supply_empty", "Ada has no big follower"),
        (PLACED, "deploy follower r1", "occupied", "that road already has a follower"),
        (PLACED, "deploy pig r1", "wrong_feature", "a pig cannot stand on a road"),
        (PLACED, "deploy builder f1", "wrong_feature", "a builder cannot stand on a farm"),
        (PLACED, "place_flea 20 0", "no_tile", "no tile on (20, 0)"),
        (PLACED, "place_flea 2 -1", "source_tile", "never takes a flea"),
        (PLACED, "place_flea 2 0", "has_flea", "already a flea on (2, 0)"),
        (PLACED, "place_flea 3 1", "not_adjacent", "next to no active outbreak"),
        (f"{PLACED}; place_flea 3 0", "lift_flea 2 0", "already_spread", "already spread"),
        (PLACED, "flee_to 5 0 r1", "no_fugitive", "first pick the figure"),
        (PLACED, "pick_fugitive follower 20 0 r1", "no_tile", "(20, 0)"),
        (PLACED, "pick_fugitive follower 6 0 m", "unknown_segment", "the tile on (6, 0)"),
        (f"{PLACED}; place_flea 1 0", "pick_fugitive big 0 0 r1", "no_way", "nowhere to flee"),
        (FLEEING, "flee_to 20 0 r1", "no_tile", "(20, 0)"),
        (FLEEING, "flee_to 5 0 x", "unknown_segment", "no x"),
        (FLEEING, "flee_to 6 0 r1", "same_segment", "already stands there"),
        (FLEEING, "flee_to 5 0 f1", "other_feature", "not part of the same road"),
        (
            FLEEING,
            "flee_to 1 0 r1",
            "no_way",
            "bars the way to the road from east to west at (1, 0)",
        ),
        (FLEEING, "pass", "not_now", "choose where to flee"),
    ],
)
def test_a_refusal_names_its_cause(before, command, code, words):
    figures = "0:follower(6,0,r1) 0:big(0,0,r1)"
    table = Table(f"{STRIP} PL1(2,-1,0)", fleas="(2,0)", figures=figures, draw="V")
    game = table.play(before).game if before else table.game
    with pytest.raises(pc.IllegalCommand) as refusal:
        game.play(0, command, draws=[])
    assert refusal.value.code == code
    assert words in str(refusal.value)


def test_only_a_flea_can_be_lifted():
    table = Table(f"{STRIP} PL1(2,-1,0)", fleas="(0..8,0..1)", draw="V").play(PLACED)
    assert table.refuses("lift_flea 9 0") == "no_flea"


@pytest.mark.parametrize(
    ("seat", "plague", "command", "words"),
    [
        (0, True, "place_flea 0 0", "no_outbreak.*has not broken out"),
        (0, False, "place_flea 0 0", "no_outbreak.*has no plague"),
        (0, True, "deploy pig f1", "not_in_play.*without the pig"),
        (1, True, "pass", "not_your_turn"),
    ],
)
def test_what_is_not_in_the_game_yet(seat, plague, command, words):
    game = pc.new(Carcassonne, 2, options={"plague": plague}, draws=["U"])
    with pytest.raises(pc.IllegalCommand) as refusal:
        game.play(0, "place_tile 1 0 0", draws=[]).play(seat, command, draws=[])
    code, _, reason = words.partition(".*")
    assert refusal.value.code == code
    assert reason in str(refusal.value)


def test_every_refusal_of_the_active_seat_has_a_reason_of_its_own():
    game = finished("carcassonne", 7)
    for step in range(0, len(game.steps) - 1, 7):
        now = game.at(step)
        [seat], state = now.to_act, now.state
        cells = [(state.tiles[-1].x, state.tiles[-1].y), *state.fleas[:1], state.border[0]]
        commands = ["pass", "score", "done", "deploy builder c1", "deploy follower f1"]
        for (x, y), form in itertools.product(
            cells,
            (
                "place_tile {} {} 1",
                "place_flea {} {}",
                "lift_flea {} {}",
                "flee_to {} {} f1",
                "pick_fugitive follower {} {} f1",
            ),
        ):
            commands.append(form.format(x, y))
        for command in sorted(set(commands) - set(map(str, now.legal(seat)))):
            with pytest.raises(pc.IllegalCommand) as refusal:
                now.play(seat, command)
            assert refusal.value.code != "not_legal", command
