"""The small tools that games are written with."""

from typing import Literal

import pytest
from attrs import frozen

from plaguecore import kit
from plaguecore.engine.values import compact
from plaguecore.games.iberia import events


def test_sorted_tuples_stay_sorted_and_keep_their_repeats():
    assert kit.including(("a", "c"), "b") == ("a", "b", "c")
    assert kit.including(("b",), "c", "a", "b") == ("a", "b", "b", "c")
    assert kit.without(("a", "b", "b", "c"), "b", "c") == ("a", "b")
    with pytest.raises(ValueError, match="not in list"):
        kit.without(("a",), "a", "a")


@pytest.mark.parametrize("slots", [False, True])
def test_a_compacted_record_is_the_same_record(slots):
    @frozen(slots=slots)
    class Purse:
        coins: int

    purse = Purse(3)
    assert compact(purse) is purse
    assert purse == Purse(3)


def test_chances_are_shares_of_the_whole():
    assert kit.chances([1.0, 3.0, 0.0]) == [0.25, 0.75, 0.0]


def test_a_verdict_agrees_with_the_number_of_winners():
    assert kit.verdict([]) == "Nobody wins"
    assert kit.verdict(["Ana"]) == "Ana wins"
    assert kit.verdict(["Ana", "Rui"]) == "Ana and Rui share the win"


def test_an_unknown_id_is_told_short_and_harmless():
    assert kit.unknown("city", "oz", "in 1347") == (
        "unknown_city",
        "there is no city oz in 1347",
    )
    _, reason = kit.unknown("card", "\x1b" + "x" * 10_000)
    assert reason.isprintable()
    assert len(reason) < 100


def test_an_id_for_a_command_is_in_lower_case():
    kit.check_ids(["Paris"], "map")
    with pytest.raises(kit.PackError, match="map: write the id Paris in lower case"):
        kit.check_typed_ids(["Paris"], "map")


def test_a_forgotten_handler_is_named():
    handlers = kit.Handlers(int | str | bytes)
    handlers.on(int)(abs)
    with pytest.raises(TypeError, match="no handler for str and bytes"):
        handlers.complete()
    assert handlers.complete(besides=[str, bytes]) == {int: abs}


def test_a_handler_is_neither_a_second_one_nor_a_stray():
    handlers = kit.Handlers(Literal["move", "kill"])
    handlers.on("move")(abs)
    with pytest.raises(TypeError, match="for move already"):
        handlers.on("move")
    with pytest.raises(TypeError, match="no handler for mvoe"):
        handlers.on("mvoe")


@frozen
class WhichDoor:
    doors: tuple


class Notes(list):
    """Stands in for a draft."""

    state = None
    emit = list.append


@pytest.mark.parametrize(
    ("doors", "notes"),
    [((), []), ((1,), [1]), (("no",), []), ((1, 2), [("asked", WhichDoor((1, 2)))])],
)
def test_a_question_is_asked_only_if_it_has_several_answers(doors, notes):
    questions = kit.Questions(WhichDoor, asked=lambda it: ("asked", it), decline=str)
    questions.offer(WhichDoor)(lambda rules, state, question: question.doors)
    with pytest.raises(TypeError, match="WhichDoor"):
        questions.complete()
    questions.answer(WhichDoor, int)(lambda rules, draft, question, door: draft.emit(door))
    assert questions.complete() == {int, str}
    draft = Notes()
    assert questions.ask(None, draft, WhichDoor(doors)) == bool(doors)
    assert draft == notes


def test_a_mask_selects_items_in_their_order():
    assert list(kit.selected(0b1010, "abcd")) == ["b", "d"]
    assert (kit.menu("abcd")(0b0101), kit.menu("abcd")(0)) == (("a", "c"), ())


def test_equal_events_of_the_twin_are_one_object():
    twin = kit.shared(events, besides=[events.CardPlayed])
    assert twin.CardDrawn(0, "vigo") is twin.CardDrawn(0, "vigo") == events.CardDrawn(0, "vigo")
    assert twin.CardPlayed is events.CardPlayed
