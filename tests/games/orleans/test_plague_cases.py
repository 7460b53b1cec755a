"""Examples of play with The Plague."""

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games.orleans import Orleans, PlaceTilesOffered
from tests.games.orleans.positions import (
    change,
    drawing,
    facing,
    legal,
    me,
    next_round,
    plagued,
    planning,
    play,
    refusal,
    table,
    tags,
    tiles,
)


@pytest.mark.parametrize(
    ("players", "deeds", "citizens", "offered"),
    [(2, 6, 10, 10), (3, 6, 10, 10), (4, 9, 13, 10), (5, 9, 13, 12)],
)
def test_the_plague_sets_out_cards_deeds_and_tiles_by_the_number_of_players(
    players, deeds, citizens, offered
):
    """Case 13, OR-19."""
    game = pc.new(Orleans, players, seed=1)
    state, pack = game.state, game.pack.components
    assert {tuple(card[0] for card in hand) for hand in state.hands} == {("a", "b")}
    assert (len(state.display), state.pile_size, len(state.plague_cards)) == (2, 22, 3)
    assert (len(state.deeds), len(state.citizens) - 1) == (deeds, citizens)
    (offer,) = (e.tiles for e in game.steps[0].events if isinstance(e, PlaceTilesOffered))
    category = {
        tile.id: tile.category for tile in (*pack.place_tiles.items, *pack.plague.place_tiles.items)
    }
    assert sorted(map(category.get, offer)) == [1] * offered + [2] * 9
    assert not {"sacristy", "gunpowder_tower"} & {*offer}


def test_four_events_of_each_pile_come_between_outbreak_and_victory():
    """Case 13."""
    state = play_out(pc.new(Orleans, 2, seed=2), "random").state
    first, *lettered = state.past_events
    assert (first, state.event) == ("outbreak", "victory_over_plague")
    assert "".join(tile[0] for tile in lettered) == "aaaabbbbccccdddd"
    assert len(set(lettered)) == 16


def test_the_outbreak_brings_the_doctor_and_a_corpse_that_may_be_thrown_back():
    """Case 14, OR-20."""
    aside = {"doctor": "aside"}
    given = {"turn": 1, "others": {1: aside, 2: aside}, **aside}
    assert legal(planning(plague=True, event="outbreak", **given)) == ["done"]
    game = facing("outbreak", **given)
    assert {(seat.market, seat.bag) for seat in game.state.seats} == {(("corpse",), ())}
    assert (game.state.supply["corpse"], game.to_act) == (43, (0, 1, 2))
    game = play(play(play(game, "throw_back"), "keep", seat=1), "keep", seat=2)
    assert [(s.market, s.bag) for s in game.state.seats[:2]] == [
        ((), ("corpse",)),
        (("corpse",), ()),
    ]
    assert (game.state.turn, {seat.doctor for seat in game.state.seats}) == (2, {"ready"})


def test_corpses_take_room_on_the_market_and_may_be_trimmed_to_five():
    """Case 15."""
    start = next_round(plagued(market="6 corpse farmer", bag="6 knight"))
    assert legal(start) == ["trim", "keep"]
    assert legal(play(start, "keep"))[-1] == "draw 1"
    game = play(start, "trim")
    assert (me(game).market.count("corpse"), len(me(game).bag), legal(game)[-1]) == (5, 7, "draw 2")
    game = play(game, "draw 2", draws="corpse knight")
    assert (me(game).market, me(game).free_spaces) == (tiles("6 corpse farmer knight"), 0)
    game = play(play(game, "draw 0", seat=1), "draw 0", seat=2)
    assert refusal(game, "place corpse town_hall 0") == "not_a_follower"
    assert "trim" not in legal(next_round(plagued(market="5 corpse")))


@pytest.mark.parametrize(("supply", "each", "left"), [(9, 2, 1), (7, 1, 3), (3, 0, 3)])
def test_with_too_few_corpses_everyone_gets_the_same_smaller_number(supply, each, left):
    """Case 16."""
    state = facing("a_income", players=4, supply={"corpse": supply}).state
    assert ([seat.corpses for seat in state.seats], state.supply["corpse"]) == ([each] * 4, left)


def test_the_doctor_stands_on_any_action_space_and_serves_once_a_round():
    """Case 17, OR-21."""
    start = planning(
        plague=True, doctor="ready", market="8 corpse", on={"brewery": "-"}, waiting=(0,)
    )
    assert {"place doctor brewery 0", "place doctor castle 1", "place doctor infirmary 0"} < {
        *legal(start)
    }
    assert refusal(start, "place doctor town_hall 0") == "wrong_follower"
    game = play(start, "place doctor brewery 0", "done", "act brewery")
    assert (me(game).coins, me(game).bag, me(game).doctor) == (7, (), "spent")
    assert me(next_round(game)).doctor == "ready"
    later = me(next_round(play(start, "place doctor castle 1", "done")))
    assert (later.places["castle"][1], later.doctor) == ("doctor", "placed")


def test_quarantine_blocks_the_doctor_and_the_place_that_he_stands_on():
    """Case 18, OR-23."""
    given = {"plague": True, "event": "d_quarantine", "on": {"monastery": "doctor trader"}}
    assert refusal(table(**given), "act monastery") == "quarantine"
    game = play(drawing(market="scholar", waiting=(0,), **given), "recall monastery 0", "draw 0")
    assert refusal(game, "place doctor monastery 0") == "quarantine"
    game = play(game, "place scholar monastery 0", "done")
    game = play(play(play(game, "done", seat=1), "done", seat=2), "act monastery")
    assert me(game).bag == tiles("monk scholar trader")


def test_a_donation_clears_the_market_of_corpses_and_is_no_action():
    """Case 19."""
    given = {"coins": 4, "goods": {"grain": 2}, "market": "3 corpse", "bag": "2 corpse"}
    start = plagued(hand="a1 c3", supply={"corpse": 30}, **given)
    game = play(start, "fulfil A1")
    assert (me(game).coins, me(game).market, me(game).bag) == (1, (), tiles("2 corpse"))
    assert (game.state.supply["corpse"], game.to_act) == (33, (0,))
    game = play(game, "fulfil c3")
    assert (change(start, game, "grain"), legal(game)) == (2, ["pass"])
    assert game.status.scores[0] == 1 + 3 + 4 - 2


@pytest.mark.parametrize(("built", "fulfilled"), [("", ("c18",)), ("nevers", ())])
def test_building_the_fifth_station_fulfils_its_card_but_the_sixth_does_not(built, fulfilled):
    """Case 20, OR-26."""
    on = {"guildhall": "farmer craftsman knight"}
    start = plagued(
        hand="c18", market="2 corpse", on=on, stations=f"blois tours chinon loches {built}"
    )
    game = play(start, "act guildhall")
    assert (me(game).fulfilled, change(start, game, "corpse")) == (fulfilled, 2 * len(fulfilled))
    # 5 coins, and then five stations and the card, or six stations less two corpses.
    assert game.status.scores[0] == (5 + 5 + 5 if fulfilled else 5 + 6 - 2)


def test_a_visit_is_fulfilled_on_arrival_and_a_delivery_by_paying_there():
    """Case 21."""
    on = {"ship": "farmer boatman knight", "wagon": "farmer trader knight"}
    game = plagued(hand="a4 b7", goods={"wine": 1}, market="corpse", on=on, waiting=(0,))
    assert refusal(game, "fulfil b7") == "wrong_town"
    game = play(game, "act ship", "move blois water")
    assert (me(game).fulfilled, me(game).market, legal(game)) == (("a4",), (), ["done"])
    game = play(game, "done", "act wagon", "move vierzon road")
    assert legal(game) == ["fulfil b7", "done"]
    for paid in (play(game, "fulfil b7"), play(game, "done", "fulfil b7")):
        assert (me(paid).fulfilled, me(paid).goods) == (("a4", "b7"), {})


def test_the_infirmary_gives_a_card_and_an_unusable_one_is_redrawn_once():
    """Case 22, OR-30."""
    given = {"on": {"infirmary": "doctor"}, "development": 15, "display": ("c1", "c13")}
    start = play(plagued(stations="blois tours chinon loches nevers", **given), "act infirmary")
    state = play(start, "take_card c13", draws="c5").state
    assert (state.hands[0], state.display, state.pile_size) == (("c13",), ("c1", "c5"), 21)
    state = play(start, "draw_card", draws="c20 c9").state
    assert (state.hands[0], state.display, state.pile_size) == (("c9",), ("c1", "c13", "c20"), 20)
    assert play(start, "draw_card", draws="c20 c18").state.hands[0] == ("c18",)


def test_no_card_is_fulfilled_on_closing_day_and_a_visit_then_is_wasted():
    """Case 23, OR-28."""
    on = {"wagon": "farmer trader knight"}
    game = plagued(event="b_closing_day", hand="a1 a5", market="2 corpse", on=on)
    assert refusal(game, "fulfil a1") == "closing_day"
    game = play(game, "act wagon", "move chartres road")
    assert (me(game).fulfilled, game.to_act) == ((), (1,))
    game = next_round(game, "b_exorcism")
    while game.state.phase != "actions" or game.to_act != (0,):
        seat = game.to_act[0]
        game = play(
            game, legal(game, seat)[0 if game.state.phase == "followers" else -1], seat=seat
        )
    assert (legal(game), me(game).fulfilled) == (["fulfil a1", "pass"], ())
    on["horse_wagon"] = "knight trader"
    game = plagued(hand="a1 a5", town="chartres", on=on, waiting=(0,))
    assert "fulfil a1" in legal(game)
    game = play(game, "act wagon", "move etampes road", "done")
    assert me(game).fulfilled == ()
    assert me(play(game, "act horse_wagon", "move chartres road")).fulfilled == ("a5",)


@pytest.mark.parametrize("event", ["b_rat_infestation", "d_rat_infestation"])
def test_rats_take_the_drawn_corpses_and_one_neutral_follower(event):
    """Case 24."""
    bag = "3 corpse own_farmer knight monk scholar"
    game = facing(event, "corpse corpse own_farmer knight monk", bag=bag)
    assert legal(game) == ["forfeit follower knight", "forfeit follower monk"]
    game = play(game, "forfeit follower knight")
    # Every bag has then gained the tile's one corpse.
    assert me(game).bag == tiles("2 corpse own_farmer monk scholar")
    assert [change(plagued(bag=bag), game, item) for item in ("corpse", "knight")] == [2 - 3, 1]
    game = facing(event, "corpse own_farmer", bag="corpse own_farmer")
    assert me(game).bag == tiles("corpse own_farmer")
    assert "corpses_buried" in tags(game)


def test_the_second_alchemy_opens_at_once_and_the_draws_wait_for_the_sending():
    """Case 25, OR-31."""
    on = {"town_hall": "scholar boatman"}
    start = plagued(on=on, deeds={"alchemy_1": "craftsman trader"}, bag="corpse knight")
    game = play(start, "act town_hall")
    assert refusal(game, "send 1 alchemy_2") == "deed_closed"
    assert refusal(game, "send 0 procession") == "unknown_deed"
    game = play(game, "send 0 alchemy_1")
    assert me(game).citizens == 0
    game = play(game, "send 1 alchemy_2", draws="corpse knight")
    assert change(start, game, "corpse") == 1
    assert {command.split()[1] for command in legal(game)} == {"knight"}
    game = play(game, "place knight town_hall 0")
    assert (me(game).followers_sent, me(game).places["town_hall"], game.to_act) == (
        2,
        ("knight", None),
        (1,),
    )


def test_in_an_uprising_farmers_stand_for_others_until_the_event():
    """Case 26."""
    game = planning(plague=True, event="c_peasant_uprising", market="4 farmer", waiting=(0,))
    assert refusal(game, "place farmer infirmary 0") == "wrong_follower"
    slots = ("scriptorium 0", "scriptorium 1", "castle 0", "castle 1")
    game = play(game, *(f"place farmer {slot}" for slot in slots), "done", "act scriptorium")
    mine = me(next_round(game))
    assert (mine.development, mine.places["castle"], mine.bag.count("farmer")) == (
        1,
        ("farmer", None, None),
        3,
    )


def test_grave_goods_bury_corpses_for_two_coins_each():
    """Case 27."""
    game = facing("c_grave_goods", market="4 corpse")
    assert legal(game) == ["bury 0", "bury 1", "bury 2"]
    mine = me(play(game, "bury 2"))
    assert (mine.coins, mine.market, mine.bag) == (1, tiles("2 corpse"), tiles("2 corpse"))


def test_a_wake_lets_only_a_crowded_market_be_trimmed():
    """Case 27, OR-24."""
    game = facing("d_wake", market="7 corpse", others={1: {"market": "5 corpse"}})
    assert [seat.bag for seat in game.state.seats] == [("corpse",)] * 3
    assert (game.to_act, legal(game)) == ((0,), ["trim", "keep"])
    assert refusal(game, "throw_back") == "trim_only"
    mine = me(play(game, "trim"))
    assert (mine.market, mine.bag) == (tiles("5 corpse"), tiles("3 corpse"))
    assert legal(play(game, "keep")) == ["trim", "keep"]


@pytest.mark.parametrize(("cards", "total"), [((), 31), (("mass_graves",), 24)])
def test_fulfilled_cards_score_and_corpses_cost_points(cards, total):
    """Case 29."""
    mine = {"coins": 10, "goods": {"wool": 1}, "stations": "blois tours chinon", "citizens": 2}
    mine |= {"development": 10, "fulfilled": "a1 b7", "market": "2 corpse", "bag": "5 corpse"}
    rival = {"stations": "briare nevers bourges vierzon"}
    game = facing(
        "victory_over_plague", turn=18, hand="c2", plague_cards=cards, others={1: rival}, **mine
    )
    assert game.result.scores[0] == total
