"""Across the recorded games: the panels can be read, mark each step, and lead to each command."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import plaguecore as pc
from plaguecore import drawing
from plaguecore.engine.codec.kinds import ids_in
from plaguecore.engine.codec.notation import write_value
from tests.support import GAMES

REPLAYS = Path(__file__).parents[2] / "replays"
LOGS = [path for game in GAMES for path in sorted((REPLAYS / game).glob("*.plog"))]
recorded = pytest.mark.parametrize("path", LOGS, ids=lambda it: f"{it.parent.name}/{it.name}")


def meets(command, target):
    """The rule of the frontend guide."""
    named = {
        str(it)
        for value in command.values()
        for it in (value if isinstance(value, list) else [value])
    }
    return all(
        named >= set(value.split())
        if key == "id"
        else write_value(command.get(key, "none")) == value
        for key, value in target.items()
    )


def targets(panels, seat):
    """A page offers those of the shared panels and of the seat's own, and any card or seat."""
    for name, picture in panels.items():
        for part in ElementTree.fromstring(picture).iter():
            target = {k.removeprefix("data-"): v for k, v in part.items() if k.startswith("data-")}
            foreign = name.startswith("seat-") and name != f"seat-{seat}"
            if target and (not foreign or target.keys() <= {"card", "seat"}):
                yield target


@recorded
def test_every_step_that_changes_the_view_is_marked(path):
    game = pc.load(path).seen_by(len(path.name) % 2)
    for step in game.steps[1:]:
        after = game.at(step.number)
        if after.state != game.at(step.number - 1).state:
            assert any('class="last-step' in each for each in pc.panels(after).values()), step


@recorded
def test_every_command_that_names_something_can_be_pointed_at(path):
    game, met = pc.load(path), set()
    for step in game.steps[1:]:
        seen = game.at(step.number - 1).seen_by(step.seat)
        legal = seen.legal(step.seat)
        kinds = (seen.status.phase, frozenset(map(type, legal)))
        if kinds in met and step.number % 25:
            continue
        met.add(kinds)
        found = list(targets(pc.panels(seen), step.seat))
        for command in legal:
            form = pc.to_dict(command)
            if "x" in form or any(ids_in(command)):
                assert any(meets(form, target) for target in found), (step.number, command)


@recorded
def test_the_panels_fit_a_phone(path):
    game = pc.load(path)
    for number in range(0, len(game.steps), 40):
        panels = pc.panels(game.at(number))
        assert list(panels)[:2] == ["board", "status"]
        assert list(panels)[-len(game.players) :] == [f"seat-{n}" for n in range(len(game.players))]
        for name, picture in list(panels.items())[1:]:
            root = ElementTree.fromstring(picture)
            assert float(root.get("viewBox").split()[2]) == drawing.PANEL_WIDTH
            assert min(float(part.get("font-size", 12)) for part in root.iter()) >= 12, name


@pytest.mark.parametrize("game_id", GAMES)
def test_after_a_resignation_the_pictures_say_so_and_wait_for_nobody(game_id):
    game = pc.load(REPLAYS / game_id / "table.plog").at(30)
    ended = game.end(range(1, len(game.players)), "resignation")
    sentence = ended.describe(ended.result)
    assert f"{game.players[0]} resigned" in sentence
    status = " ".join(ElementTree.fromstring(pc.panels(ended)["status"]).itertext())
    assert sentence in " ".join(status.split())
    assert sentence in " ".join(pc.text(ended).split())
    mover = f"seat-{game.to_act[0]}"
    assert pc.panels(ended)[mover] != pc.panels(game)[mover]
