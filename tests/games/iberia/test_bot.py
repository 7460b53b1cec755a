"""The bots go for the win."""

import pytest

import plaguecore as pc
from plaguecore.bots import choose, next_move, play_out
from plaguecore.games import iberia as ib
from plaguecore.games.iberia import Iberia
from plaguecore.games.iberia.bot import IberiaStrategist
from tests.games.iberia.positions import INDEX, SPARE_EVENT, play, table

SET = "porto braga evora lisboa coimbra"
FOUR = "porto braga evora lisboa"


def moves(game, count, bot="greedy"):
    made = []
    for _ in range(count):
        if made:  # the last one is not played, since it may end the turn
            game = play(game, made[-1], seat=game.to_act[0])
        made.append(str(choose(game, game.to_act[0], bot)))
    return made


def test_it_takes_a_full_set_to_the_hospital_and_researches():
    game = table(at="leon", hand=(SET, SPARE_EVENT), hospitals="vigo", actions_left=3)
    assert moves(game, 3) == ["carriage ourense", "carriage vigo", "research"]


def test_it_hands_a_card_to_the_seat_that_collects_its_colour():
    game = table(role="sailor", at=("vigo", "vigo"), hand=("vigo", "porto braga evora lisboa"))
    assert moves(game, 1) == ["share 1"]


def test_it_treats_a_full_city_whose_card_is_due():
    deck = (("palma",), tuple(city for city in INDEX.cities if city != "palma"))
    assert moves(table("palma 3", at="palma", infection_deck=deck), 1) == ["treat yellow"]


@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("travel_day_and_night", ["choose_pawn 0", "choose_city albufeira"]),
        ("ships_arrive", ["choose_city albufeira", "choose_pawn 0", "done"]),
        ("hospital_founding", ["choose_city salamanca"]),
    ],
)
def test_it_plays_an_event_out_of_turn_to_help_a_research(card, answers):
    game = table(at="zaragoza", hand=(SET, card), hospitals="albufeira")
    assert choose(table(hand=("", card)), 1) is None
    assert choose(game, 1) == ib.PlayCard(card)
    assert moves(play(game, ib.PlayCard(card), seat=1), len(answers)) == answers


def test_it_telegraphs_the_missing_card():
    game = table(players=3, hand=("porto braga evora lisboa", "vigo jaen", "telegraph_message"))
    assert choose(game, 2) == ib.PlayCard("telegraph_message")
    assert moves(play(game, "play_card telegraph_message", seat=2), 2) == ["send vigo", "give 0"]


def test_it_puts_an_epidemic_last():
    game = table(role="royal_academy_scientist")
    assert moves(play(game, "peek", draws="epidemic vigo jaen"), 1) != ["put_next epidemic"]


def test_its_evaluation_rises_with_progress_and_falls_with_danger():
    games = [
        table("vigo 3, porto 3", outbreaks=6),
        table("vigo 3, porto 3"),
        table(),
        table(hospitals="vigo"),
        table(hospitals="vigo", hand=SET),
        table(hospitals="vigo", researched=("blue",)),
    ]
    chances = [IberiaStrategist(game.rules).evaluate(game.state)[1] for game in games]
    assert chances == sorted(set(chances))
    assert 0 < chances[0] < chances[-1] < 1


def test_it_wins_some_games():
    games = (play_out(pc.new(Iberia, 4, seed=seed), "greedy") for seed in range(24))
    assert any(game.result.winners for game in games)


def test_search_goes_by_ship_to_research_the_last_disease():
    others = ("red", "black", "yellow")
    game = table(at="girona", hand=f"{SET} vigo", hospitals="albufeira", researched=others)
    game = play(game, "carriage barcelona", "build_railroad tarragona")
    assert str(choose(game, 0, "search")) == "ship albufeira"


def test_search_takes_the_fifth_card_on_its_way_to_the_hospital():
    game = table(at=("santiago", "vigo"), hand=(FOUR, "vigo"), hospitals="braga")
    assert moves(game, 4, "search") == ["carriage vigo", "share 1", "carriage braga", "research"]


def test_search_waits_where_the_next_seat_can_fetch_its_fifth_card():
    spent = "a_coruna albufeira caceres coimbra salamanca santiago vigo"  # so none can be drawn
    places, hands = ("leon", "braga"), ("ourense", FOUR)
    game = table(
        role=("sailor", "agronomist"),
        at=places,
        hand=hands,
        hospitals="vigo",
        discards=spent,
        actions_left=1,
    )
    assert moves(game, 1, "search") == ["carriage ourense"]


def test_search_treats_the_full_city_that_is_due_and_not_the_one_at_the_bottom():
    for due, other in (("girona", "palma"), ("palma", "girona")):
        deck = ((due,), tuple(city for city in INDEX.cities if city != due))
        game = table(f"{due} 3, {other} 3", at="barcelona", infection_deck=deck, actions_left=2)
        assert moves(game, 2, "search") == [f"carriage {due}", "treat yellow"]


def test_search_wins_by_having_the_ships_bring_two_seats_to_the_city_of_a_fifth_card():
    hands, places = (FOUR, "vigo", "ships_arrive"), ("girona", "granada")
    others = ("red", "black", "yellow")
    game = table(players=3, at=places, hand=hands, hospitals="vigo", researched=others)
    while not game.result and game.state.actions_left:
        game = game.play(*next_move(game, "search"))
    assert game.state.ending == "all_researched"


def test_search_does_not_break_a_full_set_to_keep_a_second_one():
    game = table(hand=f"{FOUR} madrid soria burgos", hospitals="vigo", actions_left=1)
    game = play(game, "end_actions", draws="coimbra jaen")
    game = play(game, moves(game, 1, "search")[0])
    assert moves(game, 1, "search")[0] in ("discard madrid", "discard soria", "discard burgos")
