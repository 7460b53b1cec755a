import pkgutil

import pytest

import plaguecore as pc
from plaguecore import testing
from plaguecore.bots import play_out
from plaguecore.testing import LawBroken, check_laws, position
from tests.testing import fleas
from tests.toy import Fleas


def crept(rules, steps, players=3):
    game = pc.new(rules, players, seed=1, options={"goal": 3})
    for _ in range(steps):
        game = game.play(game.to_act[0], "creep 1")
    return game


@pytest.mark.parametrize(
    ("rules", "steps", "law", "step", "reason"),
    [
        (fleas.HoldsAWrongType, 0, 1, 0, "does not survive its dict: view.discards"),
        (fleas.ForgetsInReindex, 0, 1, 0, "does not survive its dict"),
        (fleas.EmitsAWrongType, 1, 1, 1, "own log does not load"),
        (fleas.ChangesStateDirectly, 2, 1, 1, "do not fold to the state"),
        (fleas.CountsItsCalls, 1, 1, 1, "a loaded game plays on differently"),
        (fleas.EndsLate, 7, 3, 7, "over, yet a seat may still act"),
        (fleas.WaitsForNobody, 2, 3, 2, "waits for nobody"),
        (fleas.HasADeadEnd, 2, 3, 2, "has no legal command"),
        (fleas.ListsTwice, 0, 3, 0, "different commands"),
        (fleas.CannotBeTyped, 0, 4, 0, "play_card does not survive its text"),
        (fleas.RedactsNothing, 0, 5, 0, "do not fold to its view"),
        (fleas.LeaksInStatus, 0, 5, 0, "depends on a secret"),
        (fleas.ImaginesNoCards, 0, 5, 0, "not sound: a card was lost"),
        (fleas.ImaginesOwnCard, 0, 5, 0, "a view changes"),
        (fleas.ImaginesAtRandom, 0, 5, 0, "imagine different games"),
    ],
)
def test_a_broken_law_is_named_with_its_step(rules, steps, law, step, reason):
    with pytest.raises(LawBroken, match=reason) as caught:
        check_laws(crept(rules, steps), probes=None)
    assert (caught.value.law, caught.value.step) == (law, step)
    assert len(caught.value.game.steps) == step + 1


def test_a_state_that_went_astray_is_found_after_its_step_has_let_go_of_it():
    game = pc.new(fleas.ChangesStateDirectly, 2, seed=1, options={"goal": 999})
    for _ in range(30):
        game = game.play(game.to_act[0], "creep 1")
    with pytest.raises(LawBroken, match="at step 1: the events do not fold"):
        check_laws(game, probes=None)


def test_a_broken_invariant_is_law_6():
    game = pc.new(fleas.LosesLice, 2, draws=["louse", "rat"]).play(0, "play_card louse")
    with pytest.raises(LawBroken, match="law 6 is broken at step 1: a card was lost"):
        check_laws(game)


def test_rules_with_a_memory_break_law_2():
    with pytest.raises(LawBroken, match=r"law 2 .* other events"):
        check_laws(crept(fleas.CountsItsCalls, 1), probes=1)


def test_a_state_that_can_change_breaks_law_1():
    game = pc.new(fleas.HoldsAList, 2, seed=1)
    with pytest.raises(LawBroken, match="holds a list"):
        check_laws(position(game, game.state, seed=1))


def test_sound_games_pass_with_any_kind_of_past():
    seeded = crept(Fleas, 3).undo(2).reseed(5)
    table = pc.new(Fleas, 2, draws=["rat", "tick"]).play(0, "roll twice", draws=[2, 5])
    committed = pc.new(Fleas, 2, secret="ab" * 32, phrases=["a", "b"])
    ended = seeded.end([0], "resigned")
    for game in play_out(seeded), table, play_out(committed), ended, seeded.imagine(0, 1):
        assert check_laws(game, probes=None) is None


def test_no_module_hides_a_public_function_of_the_testing_tools():
    modules = {module.name for module in pkgutil.iter_modules(testing.__path__)}
    assert "laws" in modules
    assert modules.isdisjoint(testing.__all__)
