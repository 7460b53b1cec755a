"""A host's clock figures, by the rules under "Clocks" in the formats page."""

import pytest

import plaguecore as pc
from plaguecore.tournament.clocks import Clock, read_clock
from tests.audit.events import audit
from tests.toy import Fleas

TERMS = 'clock = "10s+2s"'


@pytest.mark.parametrize(
    ("text", "clock"),
    [("15m", Clock(900)), ("15 Min + 10 sec", Clock(900, 10)), ("1h30m+0s", Clock(5400))],
)
def test_a_clock_as_it_is_typed(text, clock):
    assert read_clock(text) == clock


@pytest.mark.parametrize("text", ["", "15", "15+10", "0m", "1m+", "1m+1s+1s", "-1m", "1.5h"])
def test_an_unclear_clock_is_refused(text):
    with pytest.raises(pc.UsageError, match="15m"):
        read_clock(text)


def timed(*entries, reason="resignation", game=None):
    """Each entry is a move's clocks, or "undo". The last is the end's, which Ana wins."""
    game = game or pc.new(Fleas, ["Ana", "Rui"], seed=1)
    for clocks in entries[:-1]:
        if clocks == "undo":
            game = game.undo(seat=game.steps[-1].seat)
        else:
            seat = game.to_act[0]
            move = "creep 1" if game.rules.id == "fleas" else game.legal(seat)[0]
            game = game.play(seat, move, meta=clocks and {"clocks": clocks})
    return game.end([0], reason, meta=entries[-1] and {"clocks": entries[-1]})


@pytest.mark.parametrize(
    ("entries", "reason", "cause"),
    [
        ([[12000, 10000], [12000, 3000], [500, 3000]], "resignation", None),
        ([[9000, 10000], [9000, 0]], "time-out", None),
        ([[9000, 10000], "undo", [8000, 9500], [8000, 9000]], "resignation", None),
        ([[12001, 10000], [12001, 9000]], "resignation", "Ana has 1 ms more"),
        ([[9000, 9000], [9000, 9000]], "resignation", "Rui lost 1000 ms while"),
        ([[9000, 10000], "undo", [11000, 10000], [11000, 10000]], "resignation", "2000 ms more"),
        ([[9000, 10000], [9000, 1]], "time-out", "no loser's time had run out"),
        ([[0, 10000], [0, 9000], [2000, 9000], [2000, 1]], "resignation", "Ana moved with no"),
        ([None, [9000, 9000]], "resignation", "This step lacks"),
        ([[9000.0, 10000], [9000, 9000]], "resignation", "This step lacks"),
        ([[9000, 10000], [9000]], "resignation", "The end lacks"),
    ],
)
def test_figures_that_disagree_are_a_finding(here, entries, reason, cause):
    findings = audit({"1": timed(*entries, reason=reason)}, TERMS).findings
    assert [(f.code, cause in f.message) for f in findings] == [("wrong-clock", True)] * bool(cause)


@pytest.mark.parametrize(("second", "ok"), [(12000, True), (14000, False)])
def test_a_turn_of_two_steps_gives_one_increment(here, second, ok):
    game = pc.new("carcassonne", ["Ana", "Rui"], seed=1)
    game = timed([12000, 10000], [second, 10000], [second, 10000], game=game)
    assert [step.seat for step in game.steps[1:]] == [0, 0]
    assert audit({"1": game}, TERMS).ok == ok


def test_a_log_without_figures_counts_with_a_caution(here):
    outcome = audit({"1": timed(None, None)}, TERMS)
    assert outcome.ok
    assert "the log holds no times" in " ".join(outcome.cautions)
