"""`pc.replace`, on every kind of class that a game or a test may be written with."""

import dataclasses
from functools import cached_property

import pytest
from attrs import field, frozen, validators

import plaguecore as pc

either = pytest.mark.parametrize("slots", [False, True])


@either
def test_a_copy_has_the_changes_and_the_original_has_not(slots):
    @frozen(slots=slots)
    class Purse:
        coins: int
        owner: str = "Ana"

    purse = Purse(3, "Rui")
    assert (pc.replace(purse, coins=4), purse) == (Purse(4, "Rui"), Purse(3, "Rui"))


def test_a_misspelt_field_is_refused():
    with pytest.raises(TypeError, match=r"State has no field 'phaze'; did you mean phase\?"):
        pc.replace(pc.new("carcassonne", seed=1).state, phaze="over")


@either
def test_what_was_worked_out_from_the_old_fields_is_worked_out_again(slots):
    @frozen(slots=slots, cache_hash=True)
    class Purse:
        coins: int
        double: int = field(init=False)
        triple: int = field(init=False)

        @double.default
        def _double(self):
            return 2 * self.coins

        def __attrs_post_init__(self):
            object.__setattr__(self, "triple", 3 * self.coins)

        @cached_property
        def square(self):
            return self.coins**2

    purse = Purse(3)
    assert (purse.square, purse in {Purse(3)}) == (9, True)
    richer = pc.replace(purse, coins=5)
    assert (richer.double, richer.triple, richer.square) == (10, 15, 25)
    assert richer in {Purse(5)}


@either
def test_a_cached_property_is_not_copied(slots):
    @frozen(slots=slots)
    class Purse:
        coins: int

        @cached_property
        def square(self):
            return self.coins**2

    purse = Purse(3)
    assert (purse.square, pc.replace(purse, coins=5).square) == (9, 25)


def test_a_game_keeps_its_private_fields_in_step_itself():
    @frozen(slots=False)
    class State:
        turn: int = 0
        _seen: int = 0
        _free: int = field(init=False, default=0)

    state = pc.replace(pc.replace(State(), _seen=1, _free=2), turn=3)
    assert (state.turn, state._seen, state._free) == (3, 1, 2)
    assert pc.replace(state, seen=4)._seen == 4  # the name that a type checker asks for


def test_values_are_stored_as_given_so_that_a_view_can_hide_any():
    @frozen(slots=False)
    class Hand:
        cards: tuple = field(converter=tuple)
        coins: int = field(validator=validators.instance_of(int))

        def __attrs_post_init__(self):
            assert self.coins >= 0

    view = pc.replace(Hand(["war"], 1), cards=pc.HIDDEN, coins=pc.HIDDEN)
    assert (view.cards, view.coins) == (pc.HIDDEN, pc.HIDDEN)


def test_a_dataclass_is_copied_too():
    @dataclasses.dataclass(frozen=True)
    class Purse:
        coins: int

        @cached_property
        def square(self):
            return self.coins**2

    purse = Purse(3)
    assert (purse.square, pc.replace(purse, coins=5).square) == (9, 25)
    with pytest.raises(TypeError, match="no field 'coin'"):
        pc.replace(purse, coin=5)
