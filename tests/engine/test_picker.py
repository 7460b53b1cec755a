"""What a move picker asks: prompts, choices, labels, reasons, previews and ticks."""

import json
import pickle

import pytest

import plaguecore as pc
from plaguecore.games import iberia, orleans
from tests.games.iberia.positions import play, table
from tests.support import advanced_to


@pytest.fixture
def porto():
    return table("porto 1", at="porto", hand="leon")


def planning():
    """Orléans, with three seats that all have their plans still to make."""
    game = pc.new("orleans", 3, seed=1)
    return advanced_to(game, lambda it: it.status.phase == "planning")


def test_only_a_seat_with_a_legal_command_has_a_prompt(porto):
    assert porto.prompt(0) == "You have 4 actions left. What do you do?"
    assert porto.prompt(1) == ""
    assert porto.seen_by(1).prompt(0) == ""


def test_choices_begin_with_the_types_and_end_with_a_command(porto):
    types = {answer.value: answer for answer in porto.choices(0).answers}
    assert list(types)[:2] == ["carriage", "ship"]
    assert (types["ship"].label, types["ship"].command) == ("Ship", None)
    assert types["treat"].command == iberia.Treat("blue")
    ports = porto.seen_by(0).choices(0, {"type": "ship"})
    assert ports.field == "to"
    assert pc.Answer("gijon", "Gijón", "costs a red card", iberia.Ship("gijon")) in ports.answers
    assert json.loads(json.dumps(pc.to_dict(ports)))["answers"][0]["command"]["type"] == "ship"


def test_a_field_with_one_value_left_is_passed_over():
    game = table("vigo 1, vigo 1 red", hand="overseas_migration")
    assert (
        play(game, "play_card overseas_migration").choices(0, {"type": "remove_cube"}).field
        == "colour"
    )


def test_choosing_can_begin_with_any_field(porto):
    types = [answer.command for answer in porto.choices(0, {"to": "braga"}).answers]
    assert types == [iberia.Carriage("braga"), iberia.BuildRailroad("braga")]


def test_nothing_fits_a_value_of_another_type():
    game = table(at=("vigo", "vigo"), hand="vigo")
    assert game.choices(0, {"type": "share", "seat": 1}).answers
    assert game.choices(0, {"type": "share", "seat": True}).answers == ()
    with pytest.raises(pc.DataError):
        game.choices(0, ["share"])


def test_labels_name_every_kind_of_id(porto):
    assert porto.label("city", "a_coruna") == pc.Label("A Coruña", "A blue port.")
    assert porto.label("region", "r19").name == "Coimbra–Lisboa–Porto"
    assert porto.label("seat", 1).name == "Ben"
    assert porto.labels["role"]["rural_doctor"].name == "Rural Doctor"
    for kind, id in ("city", "paris"), ("seat", 2), ("city", ["porto"]):
        with pytest.raises(pc.UsageError, match="there is no"):
            porto.label(kind, id)


def test_the_schema_says_what_an_id_names():
    definitions = pc.schema("iberia")["$defs"]
    to = definitions["Ship"]["properties"]["to"]
    assert (to["x-kind"], to["description"]) == ("city", "A city.")
    assert definitions["OutbreakOccurred"]["properties"]["targets"]["items"]["x-kind"] == "city"


@pytest.mark.parametrize(
    ("seat", "chosen", "code"),
    [
        (0, {"type": "ship"}, None),
        (0, {}, None),
        (0, "treat blue", None),
        (0, {"type": "ship", "to": "vigo"}, "no_matching_card"),
        (0, {"type": "train"}, "no_railroad"),
        (0, {"type": "fly"}, "malformed"),
        (0, {"type": "ship", "from": "porto"}, "malformed"),
        (0, {"type": "lay_railroad", "a": 1}, "malformed"),
        (0, {"type": "pay"}, "not_now"),
        (1, {}, "not_your_turn"),
    ],
)
def test_why_not_takes_a_command_or_a_part_of_one(porto, seat, chosen, code):
    refusal = porto.seen_by(seat).why_not(seat, chosen)
    assert (refusal and refusal.code) == code


def test_an_error_has_a_dict(porto):
    refusal = pc.to_dict(porto.why_not(0, "carriage madrid"))
    assert (refusal["code"], refusal["reason"]) == (
        "not_connected",
        "Porto is not connected to Madrid",
    )
    assert {command["type"] for command in refusal["nearest"]} == {"carriage"}
    assert pc.to_dict(pc.UsageError("no", code="x")) == {"code": "x", "reason": "no", "nearest": []}


def test_a_preview_builds_a_turn_and_changes_nothing(porto):
    preview = porto.seen_by(0).preview(0, ["treat blue", "carriage braga"])
    assert preview.complete
    assert (preview.seen.state.pawns[0], preview.seen.state.cubes) == ("braga", {})
    assert preview.seen.tick == porto.tick
    assert "Braga" in preview.seen.narrate(preview.seen.steps[-1])[0]
    assert preview.seen.preview(0, ["carriage vigo"]).seen.state.actions_left == 1
    with pytest.raises(pc.IllegalCommand):
        porto.preview(0, ["treat blue", "treat blue"])


def test_a_preview_stops_before_a_draw(porto):
    preview = porto.preview(0, ["end_actions"])
    assert not preview.complete
    assert preview.seen.steps[-1].events == (iberia.ActionsForfeited(0, 4),)
    assert (preview.seen.to_act, preview.seen.legal(0)) == ((), ())
    assert pc.svg(preview.seen).startswith("<svg")
    with pytest.raises(pc.UsageError) as caught:
        porto.preview(0, ["end_actions", "end_actions"])
    assert caught.value.code == "preview_stopped"


def test_a_preview_can_be_neither_played_nor_saved():
    game = pc.new("iberia", seed=1)
    seat = game.to_act[0]
    seen = game.preview(seat, game.legal(seat)[:1]).seen
    for use in (
        pc.dumps,
        pickle.dumps,
        pc.share,
        lambda it: pc.dumps(it.seen_by(None)),
        pc.Game.undo,
    ):
        with pytest.raises(pc.UsageError):
            use(seen)


def test_the_last_plan_is_previewed_without_the_plans_that_it_would_show():
    game = planning()
    place = next(each for each in game.legal(0) if isinstance(each, orleans.Place))
    assert game.preview(0, [place, "done"]).complete
    game = game.play(0, place).play(0, "done").play(1, "done")
    preview = game.preview(2, ["done"])
    assert not preview.complete
    assert preview.seen.state.seats[0] == game.view(2).seats[0]
    assert not game.play(2, "done").may_undo(2)


def test_the_tick_grows_with_each_step_undo_and_end():
    game = planning()
    games = [game, game := game.play(0, "done"), game := game.undo(), game := game.play(1, "done")]
    games.append(game.reseed(2).end([0], "referee"))
    assert [it.tick - games[0].tick for it in games] == [0, 1, 2, 3, 4]
    for it in games:
        assert it.seen_by(None).tick == pc.loads(pc.dumps(it)).tick == it.tick


def test_a_command_stays_fresh_while_only_others_decide_at_once():
    game = planning()
    tick, later = game.tick, game.play(1, "done")
    assert game.is_fresh(0, tick)
    assert later.is_fresh(0, tick)
    assert later.seen_by(0).is_fresh(0, tick)
    assert not later.is_fresh(1, tick)
    assert not later.undo().is_fresh(0, tick)
    assert not later.end([0], "referee").is_fresh(0, tick)
    assert not any(later.is_fresh(0, wrong) for wrong in (-1, tick + 2, 0, True, None))


def test_a_command_goes_stale_when_the_seat_on_turn_moves():
    game = table(hand=("", "one_more_day"))
    assert not play(game, "carriage toledo").is_fresh(1, game.tick)


def test_only_a_step_of_ones_own_that_drew_nothing_may_be_undone(porto):
    moved = play(porto, "carriage braga")
    assert (moved.may_undo(0), moved.may_undo(1), porto.may_undo(0)) == (True, False, False)
    assert not play(porto, "end_actions", draws="jaen soria toledo vigo").may_undo(0)
    assert not moved.end([], "referee").may_undo(0)
    with pytest.raises(pc.UsageError):
        moved.seen_by(0).may_undo(0)


def test_a_resignation_says_who_resigned():
    game = pc.new("carcassonne", ["Ana", "Rui"], seed=1).end([0], "resignation")
    assert game.describe(game.result) == "Ana wins: Rui resigned."
