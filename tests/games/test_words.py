"""Across the recorded games, what people read holds names, never ids or Python's own words."""

import re
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.engine.codec.kinds import ids_in
from tests.support import GAMES

LOGS = sorted((Path(__file__).parents[2] / "replays").glob("*/*.plog"))
PYTHON = re.compile(r"\w_\w|[{}\[\]<>=`]|\b(?:None|True|False|HIDDEN)\b|\b[A-Z][a-z]+[A-Z]|'\?'")


def raw_ids(game):
    """The ids that no one would take for a word: they hold a digit, or are not their own name."""
    return {
        id
        for kind, labels in game.labels.items()
        for id in labels
        if isinstance(id, str) and re.search(r"[0-9.]", id) and not id.isdecimal()
    }


def check(text, ids):
    assert text
    assert not PYTHON.search(text), text
    assert not ids & {word.rstrip(".") for word in re.findall(r"[\w.]+", text)}, text


def check_sentence(text, ids):
    check(text, ids)
    assert text[0] == text[0].upper(), text
    assert text.rstrip(")").endswith((".", "!", "?")), text


def answers(game, seat, chosen):
    choices = game.choices(seat, chosen)
    assert len({each.label for each in choices.answers}) == len(choices.answers), choices
    yield from choices.answers
    deeper = next((each for each in choices.answers if each.command is None), None)
    if deeper:
        yield from answers(game, seat, chosen | {choices.field: deeper.value})


@pytest.fixture(
    params=LOGS,
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def game(request):
    return pc.load(request.param)


def test_every_step_has_a_sentence_for_every_pair_of_eyes(game):
    ids = raw_ids(game)
    for seen in {game.rules.has_secrets: game.seen_by(0), False: game}.values():
        for step in seen.steps:
            sentences = seen.narrate(step)
            assert sentences
            for sentence in (*sentences, *map(seen.describe, step.events)):
                check_sentence(sentence, ids)
    check_sentence(game.describe(game.result), ids)


def test_prompts_buttons_and_reasons_are_in_words(game):
    ids = raw_ids(game)
    for step in game.steps[1::3]:
        seen = game.at(step.number - 1).seen_by(step.seat)
        check_sentence(seen.prompt(step.seat), ids)
        check_sentence(seen.describe(step.command), ids)
        for answer in answers(seen, step.seat, {}):
            check(answer.label, ids)
            check(answer.hint or "no hint", ids)
        for tag in list(game.rules.command_types)[step.number % 4 :: 4]:
            if refusal := seen.why_not(step.seat, {"type": tag}):
                check(refusal.reason, ids)


def test_labels_are_in_words_and_tell_things_apart(game):
    ids = raw_ids(game)
    for kind, labels in game.labels.items():
        assert len({label.name for label in labels.values()}) == len(labels), kind
        for label in labels.values():
            check(label.name, ids)
            if label.text:
                check_sentence(label.text, ids)
    for number in range(0, len(game.steps), 7):
        assert game.at(number).status.phase in game.labels["phase"]
    named = {kinds[0] for step in game.steps for e in step.events for kinds, _ in ids_in(e)}
    assert named <= set(game.labels)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_free_word_in_a_command_or_an_event_says_what_it_names(game_id):
    definitions, seen = pc.schema(game_id)["$defs"], set()

    def unmarked(shape, place):
        if isinstance(shape, list):
            for part in shape:
                yield from unmarked(part, place)
        elif not isinstance(shape, dict):
            return
        elif "$ref" in shape:
            if (name := shape["$ref"].rpartition("/")[2]) not in seen:
                seen.add(name)
                for field, part in definitions[name]["properties"].items():
                    yield from unmarked(part, f"{name}.{field}")
        elif "x-kind" in shape:
            assert shape["description"]
        elif shape.get("type") in ("string", "integer" if place.endswith(".seat") else "string"):
            yield place
        else:
            yield from unmarked(list(shape.values()), place)

    assert list(unmarked([definitions["Command"], definitions["Event"]], "")) == []
