"""Planning commutes, and no seat learns another's cards or plan (OR-3)."""

import random

import pytest
from hypothesis import given, settings, strategies as st

import plaguecore as pc
from plaguecore.bots import choose
from plaguecore.games.orleans import Orleans, Placement
from tests.games.orleans.positions import facing, plagued, planning, play


def simultaneous_phases(players, seed):
    """The start of each phase that waits for several seats, in the first rounds of a game."""
    game, phase = pc.new(Orleans, players, seed=seed, options={"plague": seed % 3 > 0}), None
    while game.status.turn < 6:
        if phase != game.state.phase and len(game.to_act) > 1:
            yield game
        phase, seat = game.state.phase, game.to_act[0]
        game = game.play(seat, choose(game, seat))


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(players=st.integers(2, 5), seed=st.integers(0, 10**6))
def test_or_3_commands_of_different_seats_commute(players, seed):
    luck = random.Random(seed)
    for start in simultaneous_phases(players, seed):
        game, scripts = start, {seat: [] for seat in start.to_act}
        while (game.state.phase, game.state.turn) == (start.state.phase, start.state.turn):
            seat = game.to_act[0]
            scripts[seat].append(luck.choice(game.legal(seat)))
            game = game.play(seat, scripts[seat][-1])
        arrivals = [seat for seat, script in scripts.items() for _ in script]
        for cut in (len(arrivals), luck.randrange(len(arrivals))):
            luck.shuffle(arrivals)
            states = set()
            for order in (arrivals[:cut], sorted(arrivals[:cut]), arrivals[:cut][::-1]):
                replayed, queues = start, {seat: iter(script) for seat, script in scripts.items()}
                for seat in order:
                    replayed = replayed.play(seat, next(queues[seat]))
                states.add(replayed.state)
            assert len(states) == 1
            assert cut < len(arrivals) or states == {game.state}


def test_the_order_within_one_plan_does_not_matter_either():
    game, plan = planning(market="farmer knight"), ["place farmer ship 0", "place knight wagon 2"]
    assert play(game, *plan).state == play(game, *plan[::-1]).state


def given_to(game, seat):
    """All that a seat can find out: its log, its pictures, its choices and its refusals."""
    seen = game.seen_by(seat)
    tries = ["fulfil a1", "fulfil c3", "take_card c3", "place own_farmer ship 0", "act ship"]
    refusals = []
    for command in tries if seat is not None else ():
        try:
            game.play(seat, command)
        except pc.IllegalCommand as error:
            refusals.append((error.code, str(error), error.nearest))
    choices = game.legal(seat) if seat is not None else ()
    told = [seen.narrate(step) for step in seen.steps]
    return (
        pc.dumps(seen),
        seen.state,
        game.to_act,
        game.status,
        choices,
        refusals,
        told,
        pc.text(seen),
        pc.svg(seen),
    )


def begun(cards):
    """A game in planning, in which seat 0 was dealt these cards."""
    wanted = cards.split()
    game = pc.new(
        Orleans, 2, draws=lambda _, can: wanted.pop(0) if wanted and wanted[0] in can else can[-1]
    )
    return game.play(0, "draw 0", draws=[]).play(1, "draw 0", draws=[])


@pytest.mark.parametrize("seat", [1, None])
def test_what_a_seat_is_given_does_not_depend_on_anothers_cards_or_plan(seat):
    one = play(begun("a1 b1"), "place own_farmer ship 0", "place own_boatman ship 1", "done")
    other = play(begun("a4 b7"), "place own_trader castle 2", "place own_farmer wagon 0", "done")
    assert given_to(one, seat) == given_to(other, seat)
    assert one.view(seat).plans[0] == one.view(seat).hands[0] == (pc.HIDDEN, pc.HIDDEN)
    assert given_to(one, 0) != given_to(other, 0)
    revealed = play(one, "done", seat=1).view(seat)
    assert revealed.seats[0].places["ship"] == ("own_farmer", "own_boatman", None)


@pytest.mark.parametrize("hand", ["a1", "a4", "c2"])
def test_a_seat_is_asked_about_its_cards_whatever_they_are(hand):
    assert play(plagued(hand=hand, on={"brewery": "monk"}), "act brewery").to_act == (0,)
    assert facing("a_income", hand=hand).to_act == (0,)


def test_a_drawn_card_is_hidden_and_a_taken_one_is_not():
    game = play(plagued(hand="a1", on={"infirmary": "monk"}, display=("c9",)), "act infirmary")
    one, other = (play(game, "draw_card", draws=card).seen_by(1) for card in ("c1", "c2"))
    assert (one.state, one.steps[-1].events) == (other.state, other.steps[-1].events)
    taken = play(game, "take_card c9", draws="c1")
    assert taken.view(1).hands[0] == ("c9", pc.HIDDEN)
    imagined = {taken.imagine(1, seed).state.hands[0] for seed in range(20)}
    assert {(hand[0][0], hand[1]) for hand in imagined} == {("a", "c9")}
    assert len(imagined) > 4


def test_an_imagined_plan_is_as_long_as_the_real_one_even_if_only_one_fits():
    on = dict.fromkeys(("farm_house", "scriptorium", "town_hall"), "knight knight")
    on |= dict.fromkeys(
        ("village", "university", "castle", "ship", "wagon"), "farmer boatman trader"
    )
    on |= {"monastery": "- trader", "guildhall": "farmer - knight"}
    game = planning(market="monk scholar boatman", on=on)
    game = play(game, "place monk guildhall 1", "place scholar monastery 0")
    plans = {game.imagine(1, seed).state.plans[0] for seed in range(12)}
    assert plans == {(Placement("monk", "guildhall", 1), Placement("scholar", "monastery", 0))}
