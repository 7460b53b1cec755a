"""Why a command is refused."""

import pytest

from tests.games.iberia.positions import play, refusal, table

FULL = "vigo leon jaen soria cadiz porto braga palma"
BLUE = {"at": "porto", "hospitals": "porto"}


@pytest.mark.parametrize(
    ("command", "given", "code", "says"),
    [
        ("carriage atlantis", {}, "unknown_city", "no city atlantis"),
        ("purify r99", {}, "unknown_region", "no region r99"),
        ("play_card joker", {}, "unknown_card", "no card joker"),
        ("share -1", {}, "unknown_seat", "0 to 1"),
        ("carriage lisboa", {}, "not_connected", "Madrid is not connected to Lisboa"),
        ("carriage madrid", {}, "already_there", "already in Madrid"),
        ("train toledo", {}, "no_railroad", "from Madrid to Toledo"),
        ("ship vigo", {}, "not_a_port", "Madrid is not"),
        ("ship bilbao", {"at": "vigo"}, "not_a_port", "Bilbao-Bilbo is not"),
        ("ship cadiz", {"at": "vigo"}, "no_matching_card", "black City card"),
        ("build_railroad vigo", {}, "not_connected", "no line"),
        ("build_railroad valencia", {"at": "palma"}, "dashed_line", "dashed"),
        ("build_railroad toledo", {"railroads": "madrid-toledo"}, "railroad_there", "already"),
        ("build_railroad toledo", {"railroad_supply": 0}, "supply_empty", "no railroad"),
        ("build_hospital", {}, "card_not_held", "Ada does not hold Madrid"),
        ("build_hospital", BLUE, "hospital_here", "Porto"),
        ("treat red", {}, "no_cubes_here", "no red cube"),
        (
            "treat red",
            {"infected": "madrid 2", "diseases": ("typhus",), "actions_left": 1},
            "too_few_actions",
            "2 actions",
        ),
        ("share 0", {}, "same_seat", "another player"),
        ("share 1", {}, "not_together", "Ben is not in Madrid"),
        ("share 1", {"at": ("vigo", "vigo")}, "card_not_held", "neither"),
        ("research", {}, "no_hospital", "Madrid"),
        ("research", BLUE | {"hand": "vigo"}, "too_few_cards", "5 blue City cards, and Ada has 1"),
        ("research", BLUE | {"researched": ("blue",)}, "already_researched", "blue"),
        (
            "purify r01",
            {},
            "not_bordering",
            "Madrid does not border the region Bilbao–Pamplona–San Sebastián",
        ),
        ("purify r13", {"tokens": {"r01": 14}}, "supply_empty", "token"),
        ("purify r13", {"hand": "jaen"}, "no_matching_card", "Madrid–Salamanca–Valladolid"),
        ("peek", {}, "wrong_role", "Royal Academy Scientist"),
        ("give 1", {}, "card_not_held", "Madrid"),
        ("swap vigo", {}, "card_not_held", "Vigo"),
        ("swap vigo", {"hand": "vigo"}, "nothing_to_swap", "Madrid"),
        ("play_card new_rails", {}, "card_not_held", "New Rails"),
        ("play_card vigo", {"hand": "vigo"}, "not_an_event", "City card"),
        ("discard vigo", {"hand": "vigo"}, "within_hand_limit", "Ada"),
        ("carriage toledo", {"hand": ("", FULL)}, "hand_limit", "Ben must discard down to 7"),
        ("carriage toledo", {"actions_left": 0}, "no_actions_left", "Ada"),
        ("carriage toledo", {"active": 1}, "not_your_turn", "Ben"),
        ("continue", {}, "not_now", "Continue"),
        ("treat red", {"mobilizing": (0, 1)}, "mobilization_pending", "Ada and Ben"),
        ("carriage vigo", {"mobilizing": (0, 1)}, "not_connected", "Vigo"),
        (
            "start vigo",
            {"turn": 0, "pawns": (None, None), "hand": "jaen leon"},
            "card_not_held",
            "",
        ),
        ("treat red", {"turn": 0, "pawns": (None, None), "hand": "jaen leon"}, "not_now", ""),
    ],
)
def test_a_refusal_names_its_cause(command, given, code, says):
    error = refusal(table(**given), command)
    assert error.code == code
    assert says in str(error)


@pytest.mark.parametrize(
    ("first", "command", "code"),
    [
        ("ship gijon", "carriage vigo", "question_pending"),
        ("ship gijon", "pay madrid", "card_not_held"),
        ("ship gijon", "pay jaen", "no_matching_card"),
        ("play_card new_rails", "lay_railroad vigo porto", "line_reversed"),
        ("play_card new_rails", "lay_railroad palma valencia", "dashed_line"),
        ("play_card ring_railroads", "lay_railroad burgos soria", "not_an_answer"),
        ("play_card overseas_migration", "remove_cube vigo red", "no_cubes_here"),
        ("play_card overseas_migration", "done", "question_pending"),
        ("carriage vigo", "protect r30", "not_bordering"),
    ],
)
def test_a_wrong_answer_names_its_cause(first, command, code):
    hand = "leon soria jaen new_rails ring_railroads overseas_migration"
    game = table("vigo 1, jaen 1", role="nurse", prevention="r10", at="porto", hand=hand)
    assert refusal(play(game, first), command).code == code


@pytest.mark.parametrize(
    ("kind", "given", "code", "reason"),
    [
        ("ship", {"hand": "porto"}, "not_a_port", "Madrid is not a port"),
        ("ship", {"at": "vigo"}, "no_matching_card", "Ada holds no City card to pay a fare with"),
        ("train", {}, "no_railroad", "no railroad leads from Madrid"),
        ("treat", {}, "no_cubes_here", "Madrid has no cubes"),
        ("share", {}, "not_together", "nobody else is in Madrid"),
        ("share", {"at": ("vigo", "vigo")}, "card_not_held", "neither of the two holds Vigo"),
        ("place_token", {}, "wrong_role", "only the Agronomist can do that"),
        ("carriage", {"actions_left": 0}, "no_actions_left", "Ada has no action left"),
    ],
)
def test_a_whole_type_of_command_is_refused_without_naming_a_target(kind, given, code, reason):
    refused = table(**given).why_not(0, {"type": kind})
    assert (refused.code, refused.reason) == (code, reason)
