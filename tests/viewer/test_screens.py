"""A replay can be read on a phone, upright and on its side, and on a desktop.

Set PLAGUE_FULL_SWEEP=1 to look at every step of whole games.
"""

import functools
import os
from pathlib import Path

import pytest

import plaguecore as pc
from tests.support import GAMES

SCREENS = [(390, 720), (932, 430), (1280, 800)]
FULL = bool(os.environ.get("PLAGUE_FULL_SWEEP"))
SIGHT = Path(__file__).with_name("sight.js").read_text(encoding="utf-8")
REPLAYS = Path(__file__).parents[2] / "replays"


@functools.cache
def fullest(game):
    """A recorded game with the most players, and its page."""
    games = map(pc.load, sorted((REPLAYS / game).glob("[0-9]*.plog")))
    played = max(games, key=lambda each: len(each.players))
    assert len(played.players) == max(played.rules.player_counts)
    # A spectator's page has one view to draw, not up to eight.
    return played, pc.html(played if FULL else played.seen_by(None))


def chosen_steps(game):
    """The last step, and the first and last of each type of command."""
    if FULL:
        return list(range(1, len(game.steps)))
    steps = list(game.steps[1:])
    firsts, lasts = ({s.command.tag: s.number for s in each} for each in (steps[::-1], steps))
    return sorted({*firsts.values(), *lasts.values()})


@pytest.mark.parametrize(("width", "height"), SCREENS)
@pytest.mark.parametrize("game", GAMES)
def test_a_step_can_be_read_with_its_mark_and_its_sentence(game, width, height, watch):
    played, html = fullest(game)
    told = played if FULL else played.seen_by(None)
    page = watch(html, viewport={"width": width, "height": height}, reduced_motion="reduce")
    steps = chosen_steps(played)
    sights = page.evaluate(SIGHT, steps)
    followed = False
    for step, sight in zip(steps, sights, strict=True):
        followed = followed or sight["boardMark"]
        assert sight["sideways"] == [], step
        assert 11 <= sight["panelText"] < 99, step
        assert sight["boardText"] >= 11 or not followed, step
        assert False not in (sight["boardMark"], sight["panelMark"], sight["controls"]), step
        assert sight["sentence"] == told.narrate(told.steps[step])[0], step
    assert followed
    assert any(sight["panelMark"] for sight in sights)
    assert page.problems == []
