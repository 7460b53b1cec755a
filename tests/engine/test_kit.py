"""The small tools that games are written with."""

import pytest
from attrs import frozen

from plaguecore import engine


def test_sorted_tuples_stay_sorted_and_keep_their_repeats():
    assert engine.including(("a", "c"), "b") == ("a", "b", "c")
    assert engine.plus(("b",), ["c", "a", "b"]) == ("a", "b", "b", "c")
    assert engine.minus(("a", "b", "b", "c"), ["b", "c"]) == ("a", "b")
    with pytest.raises(ValueError, match="not in list"):
        engine.minus(("a",), ["a", "a"])


@pytest.mark.parametrize("slots", [False, True])
def test_a_compacted_record_is_the_same_record(slots):
    @frozen(slots=slots)
    class Purse:
        coins: int

    purse = Purse(3)
    assert engine.compact(purse) is purse
    assert purse == Purse(3)


def test_chances_are_shares_of_the_whole():
    assert engine.chances([1.0, 3.0, 0.0]) == [0.25, 0.75, 0.0]


def test_a_verdict_agrees_with_the_number_of_winners():
    assert engine.verdict([]) == "Nobody wins"
    assert engine.verdict(["Ana"]) == "Ana wins"
    assert engine.verdict(["Ana", "Rui"]) == "Ana and Rui share the win"


def test_an_unknown_id_is_told_short_and_harmless():
    assert engine.unknown("city", "oz", "in 1347") == (
        "unknown_city",
        "there is no city oz in 1347",
    )
    _, reason = engine.unknown("card", "\x1b" + "x" * 10_000)
    assert reason.isprintable()
    assert len(reason) < 100


def test_an_id_for_a_command_is_in_lower_case():
    engine.check_ids(["Paris"], "map")
    with pytest.raises(engine.PackError, match="map: write the id Paris in lower case"):
        engine.check_typed_ids(["Paris"], "map")
