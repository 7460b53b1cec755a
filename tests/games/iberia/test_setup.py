"""The setup, the options and the end of the game."""

import pytest

import plaguecore as pc
from plaguecore.games.iberia import Iberia, PlayerDeck
from tests.games.iberia.positions import board, changed, cubes, offered, play, table, words

SEEDED = "vigo leon jaen teruel soria cadiz porto palma toledo"


def dealt(hands, roles="politician agronomist sailor railwayman", **options):
    players = len(hands)
    draws = [*SEEDED.split(), *roles.split()[:players], *" ".join(hands).split()]
    return pc.new(Iberia, players, options=options, draws=draws)


def test_pawns_start_in_a_city_of_their_hand_and_the_oldest_city_begins():
    """Case 1."""
    hands = ["madrid vigo", "sevilla girona", "huelva bilbao", "good_season new_rails"]
    game = dealt(hands, epidemics=5)
    assert game.to_act == (0, 1, 2, 3)
    assert offered(game, "start") == {"madrid", "vigo"}
    assert len(offered(game, "start", seat=3)) == 48
    for seat, city in [(3, "palma"), (0, "vigo"), (2, "bilbao"), (1, "girona")]:
        game = play(game, f"start {city}", seat=seat)
        assert not offered(game, "start", seat)
    state = game.state
    assert (game.to_act, state.pawns) == ((2,), ("vigo", "girona", "bilbao", "palma"))
    assert state.hands[0] == ("madrid", "vigo")
    assert (len(state.deck.cities), state.deck.event_slots) == (42, 4)
    assert [pile.cards + pile.epidemic for pile in state.deck.piles] == [11, 10, 10, 10, 10]


@pytest.mark.parametrize(
    ("players", "epidemics", "hand", "events", "piles"),
    [
        (2, 6, 4, 4, [9, 9, 8, 8, 8, 8]),
        (3, 4, 3, 5, [12, 12, 12, 12]),
        (4, 4, 2, 6, [13, 13, 12, 12]),
        (5, 5, 2, 8, [11, 10, 10, 10, 10]),
    ],
)
def test_the_hands_the_events_and_the_piles_depend_on_the_number_of_players(
    players, epidemics, hand, events, piles
):
    """Case 1."""
    game = pc.new(Iberia, players, seed=1, options={"epidemics": epidemics})
    while not game.state.turn:
        game = game.play(game.to_act[0], game.legal(game.to_act[0])[0])
    state = game.state
    assert [len(cards) for cards in state.hands] == [hand] * players
    assert 15 - len(state.deck.events) + state.deck.event_slots == events
    assert [pile.cards + pile.epidemic for pile in state.deck.piles] == piles


def test_setup_places_eighteen_cubes_whatever_the_diseases():
    """IB-3."""
    diseases = "cholera,malaria,typhus,yellow_fever"
    game = dealt(
        ["madrid vigo leon jaen", "sevilla girona soria cadiz"], historical_diseases=diseases
    )
    expected = "vigo 3, leon 3, jaen 3, teruel 2, soria 2, cadiz 2, porto 1, palma 1, toledo 1"
    assert board(game) == cubes(expected)
    assert set(game.state.infection_discards) == words(SEEDED)
    assert game.state.diseases == tuple(diseases.split(","))


def test_a_seat_with_one_city_card_is_not_asked_and_the_nurse_chooses_last():
    hands = ["burgos good_season new_rails", "vigo leon jaen", "soria ships_arrive one_more_day"]
    game = dealt(hands, roles="nurse sailor politician")
    assert game.to_act == (1,)
    game = play(game, "start leon", seat=1)
    assert offered(game) == {"protect r03", "protect r07", "protect r11"}
    game = play(game, "protect r07")
    assert (game.to_act, game.state.prevention) == ((1,), "r07")  # Jaén, 231 BC


@pytest.mark.parametrize("number", range(5))
def test_diseases_are_drawn_by_number(number):
    game = pc.new(Iberia, seed=5, options={"historical_diseases": number})
    assert len(set(game.state.diseases)) == number


def test_roles_can_be_chosen_for_the_first_seats():
    game = pc.new(Iberia, 5, seed=5, options={"roles": "Sailor, Rural Doctor"})
    assert game.state.roles[:2] == ("sailor", "rural_doctor")
    assert len(set(game.state.roles)) == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"roles": "nurse,nurse"}, "nurse is named twice"),
        ({"roles": "nurse,sailor,politician"}, "3 for 2 players"),
        ({"historical_diseases": 5}, "0 to 4"),
        ({"historical_diseases": "typhus,typhus"}, "typhus is named twice"),
        ({"epidemics": 7}, "epidemics"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, cause):
    with pytest.raises(pc.SetupError, match=cause):
        pc.new(Iberia, 2, options=options)


def last_cards(game, *cards):
    return changed(game, deck=PlayerDeck((), (), 0, known=cards))


def test_the_player_deck_runs_out():
    """Case 11c."""
    game = play(last_cards(table(), "vigo", "leon"), "end_actions", draws="jaen soria")
    assert (game.result, game.state.hands[0]) == (None, ("leon", "vigo"))
    for cards in [("vigo",), ()]:
        lost = last_cards(table(), *cards).play(0, "end_actions", draws=[])
        assert (lost.result.winners, lost.result.reason) == ((), "out_of_cards")
        assert (lost.to_act, lost.legal(0)) == ((), ())


def test_the_fourth_research_wins_at_once():
    """Case 11c."""
    game = table(
        at="porto",
        hand="porto braga evora lisboa coimbra",
        hospitals="porto",
        researched=("black", "red", "yellow"),
        actions_left=1,
    )
    won = play(last_cards(game), "research")
    assert won.result == pc.Result((0, 1), (1, 1), (4, 4), "all_researched")
    assert won.describe(won.result) == "The team wins: all four diseases are researched."


def test_turns_go_round_the_table():
    game = table(players=3, active=2, second_line_built=True)
    state = play(game, "end_actions", seat=2, draws="vigo leon jaen soria").state
    assert (state.turn, state.active, state.actions_left) == (2, 0, 4)
    assert not state.second_line_built
