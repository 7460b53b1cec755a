"""A seat learns nothing of the others' hands, nor of the seed."""

import pickle

import pytest

import plaguecore as pc
from plaguecore.bots import choose, play_out
from plaguecore.games import black_death as bd
from plaguecore.games.black_death import BlackDeath
from tests.games.black_death.positions import (
    A,
    B,
    C,
    disease,
    events,
    play,
    window,
)

HANDS = [("fire", "war"), ("war", "war"), ("mutation_or", "quarantine"), ("crusade", "physicians")]


def dealt(b, c):
    """The same game into A's first infection, with other cards for B and C."""
    game = pc.new(BlackDeath, 3, options={"markers": False}, draws=[A, B])
    game = game.play(A, "design 3").play(B, "design 2")
    game = game.play(C, "design 4", draws=["famine", b, c, A])
    games = [game, game.play(B, "pass").play(C, "rest")]
    games.append(play(games[-1], "begin", "place moskva.1", "place dimashq.1"))
    return games


def given(game, seat):
    """All that reaches a seat."""
    seen = game.seen_by(seat)
    everything = [pc.dumps(seen), pickle.dumps(seen), pc.to_dict(seen.state), seen.to_act]
    everything += [pc.text(seen), pc.svg(seen), [seen.narrate(step) for step in seen.steps]]
    everything.append(game.imagine(seat, 1).state)
    if seat is not None:
        everything += [seen.legal(seat), choose(game, seat, "greedy", 1)]
        for card in game.pack.components.cards:
            with pytest.raises(pc.IllegalCommand) as caught:
                game.play(seat, f"play_card {card} paris.9")
            everything.append((caught.value.code, str(caught.value), caught.value.nearest))
    return everything


@pytest.mark.parametrize("seat", [A, None])
def test_what_a_seat_is_given_is_the_same_whatever_the_others_hold(seat):
    for games in zip(*(dealt(*hands) for hands in HANDS), strict=True):
        assert len({game.state for game in games}) == len(HANDS)
        first, *others = (given(game, seat) for game in games)
        assert all(other == first for other in others)


def test_a_seat_sees_its_own_cards_and_the_size_of_other_hands():
    game = dealt("fire", "war")[0]
    assert [seat.hand for seat in game.view(B).seats] == [(pc.HIDDEN,), ("fire",), (pc.HIDDEN,)]
    assert [event.card for event in events(game.seen_by(B), bd.CardDrawn)] == ["?", "fire", "?"]
    assert game.rules.legal(game.view(B), C) == (bd.Pass(), bd.Rest())


def test_a_seats_game_holds_no_seed():
    seed = "a-seed-nobody-may-learn"
    game = play_out(pc.new(BlackDeath, 3, seed=seed, options={"max_turns": 2}))
    assert seed.encode() in pc.dumps(game)
    seen = game.seen_by(A)
    assert seed.encode() not in pc.dumps(seen) + pickle.dumps(seen)
    assert not any(step.draws for step in seen.steps)


def test_imagined_hands_come_from_the_cards_that_are_not_in_sight():
    game = window(disease(hand=["fire"]), disease(hand=["war"] * 2), effects=["famine"])
    cards = {card for seed in range(100) for card in game.imagine(A, seed).state.seats[B].hand}
    assert cards == set(game.pack.components.cards) - {"fire", "famine"}
