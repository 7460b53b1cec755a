"""The actions that every role has, and the hand limit."""

from tests.games.iberia.positions import (
    SPARE_EVENT,
    board,
    changed,
    cubes,
    offered,
    play,
    table,
    words,
)
from tests.support import finished


def test_a_carriage_goes_one_line_a_train_along_railroads_and_a_ship_for_a_card():
    """Case 3."""
    railroads = "lisboa-porto porto-vigo braga-salamanca"
    game = table(at="lisboa", hand="madrid toledo", railroads=railroads)
    assert offered(game, "carriage") == words("albufeira coimbra evora porto")
    assert offered(game, "train") == words("porto vigo")
    red, black = (
        words("gijon san_sebastian santander"),
        words("almeria cadiz gibraltar huelva malaga"),
    )
    assert offered(game, "ship") == red | black
    assert play(game, "ship gijon").state.discards == ("madrid",)
    sailed = play(game, "ship cadiz").state
    assert (sailed.pawns[0], sailed.discards, sailed.actions_left) == ("cadiz", ("toledo",), 3)
    assert play(game, "train vigo").state.pawns[0] == "vigo"
    island = table(at="palma")
    assert offered(island, "carriage") == words("barcelona valencia")
    assert not offered(island, "build_railroad")


def test_the_fare_is_asked_when_several_cards_would_do():
    game = play(table(at="lisboa", hand=("madrid leon toledo", SPARE_EVENT)), "ship gijon")
    assert offered(game) == {"pay leon", "pay madrid"}
    assert not offered(game, seat=1)  # IB-4: no event fits inside an action
    assert play(game, "pay leon").state.hands[0] == ("madrid", "toledo")


def test_railroads_are_limited_to_free_lines_and_the_supply():
    """IB-5."""
    game = play(table(at="soria"), "build_railroad burgos")
    assert (game.state.railroads, game.state.railroad_supply) == ({("burgos", "soria")}, 19)
    assert offered(game, "build_railroad") == {"zaragoza"}
    assert not offered(changed(game, railroad_supply=0), "build_railroad")


def test_purifying_a_region_takes_a_card_in_the_colour_of_a_city_around_it():
    """Case 4."""
    game = table(at="caceres", hand="bilbao girona")
    assert offered(game, "purify") == {"r18"}
    state = play(game, "purify r18").state
    assert (state.tokens, state.token_supply, state.discards) == ({"r18": 2}, 12, ("bilbao",))


def test_a_researched_colour_purifies_anywhere():
    """Case 4a."""
    game = table(at="caceres", hand="bilbao girona", researched=("yellow",))
    assert offered(game, "purify") == words("r14 r18 r23 r24")
    assert offered(play(game, "purify r18")) == {"pay bilbao", "pay girona"}
    assert play(game, "purify r14").state.discards == ("girona",)


def test_purifying_takes_what_the_supply_has():
    """Case 4b, IB-5."""
    game = play(
        table(at="caceres", hand="bilbao leon", tokens={"r01": 13}), "purify r18", "pay leon"
    )
    assert game.state.tokens == {"r01": 13, "r18": 1}
    assert not offered(game, "purify")


def test_research_takes_five_cards_at_the_hospital_which_can_be_moved():
    """Case 5."""
    hand = "porto braga evora lisboa coimbra ourense vigo"
    game = table("porto 3", at="porto", hand=hand, hospitals="vigo")
    assert not offered(game, "research")
    game = play(game, "build_hospital")
    assert (game.state.hospitals, game.state.discards) == ({"blue": "porto"}, ("porto",))
    game = play(game, "research")
    assert offered(game, "keep") == words(hand) - {"porto"}
    game = play(game, "keep vigo", "treat blue")
    assert (game.state.researched, game.state.hands[0]) == (("blue",), ("vigo",))
    assert (board(game), game.state.actions_left) == (cubes("porto 2"), 1)


def test_seven_cards_of_a_colour_keep_two():
    hand = "porto braga evora lisboa coimbra ourense vigo"
    game = play(
        table(at="porto", hand=hand, hospitals="porto"), "research", "keep vigo", "keep braga"
    )
    assert game.state.hands[0] == ("braga", "vigo")


def test_the_card_of_the_city_is_shared_either_way_without_asking():
    """IB-6."""
    game = table(players=3, at=("vigo", "vigo", "vigo"), hand=("leon", "vigo"))
    assert offered(game, "share") == {"1"}
    game = play(game, "share 1")
    assert game.state.hands == (("leon", "vigo"), (), ())
    assert play(game, "share 2").state.hands == (("leon",), (), ("vigo",))


def test_the_actions_end_by_themselves_unless_an_event_could_be_played():
    game = play(table(actions_left=1), "carriage toledo", draws="vigo leon jaen soria")
    assert game.to_act == (1,)
    game = play(table(actions_left=1, hand=("", SPARE_EVENT)), "carriage toledo")
    assert (game.to_act, offered(game)) == ((0,), {"end_actions"})


def test_no_question_has_one_answer_but_continue_and_end_actions():
    for number in range(40):
        game = finished("iberia", number)
        for now in map(game.at, range(len(game.steps))):
            for legal in map(now.legal, now.to_act):
                assert len(legal) > 1 or legal[0].tag in ("continue", "end_actions")


def test_nothing_goes_on_until_a_seat_with_eight_cards_discards_or_plays_one():
    """Case 20."""
    hand = "one_more_day vigo leon jaen soria cadiz porto"
    game = play(table(at=("madrid", "madrid"), hand=("madrid", hand), actions_left=1), "share 1")
    assert (game.to_act, game.legal(0)) == ((1,), ())
    assert offered(game, "discard", seat=1) == words(hand) | {"madrid"}
    game = play(game, "play_card one_more_day", seat=1)
    assert (len(game.state.hands[1]), game.to_act, game.state.actions_left) == (7, (0,), 2)


def test_the_hand_limit_comes_after_the_epidemic_and_before_the_infections():
    game = table(hand="vigo leon jaen soria cadiz porto braga")
    game = play(game, "end_actions", draws="palma epidemic girona")
    assert (board(game), game.to_act) == (cubes("girona 3"), (0,))
    game = play(game, "discard vigo", draws="girona madrid")
    assert (len(game.state.hands[0]), game.state.outbreaks, game.to_act) == (7, 1, (1,))
