"""The largest packs, long games and many undos stay in bounds, or are clearly refused."""

import pytest

import plaguecore as pc
from plaguecore.bots import next_move, play_out
from plaguecore.log import undoing
from plaguecore.viewer import frames
from tests.bounds.capped import begin, capped
from tests.bounds.largest import largest
from tests.support import GAMES, chained, entries, finished, refused


def draw(game, places):
    begin("drawing")
    assert pc.svg(largest(game, heaped=places == "heaped")).startswith("<svg")


@pytest.mark.parametrize(
    ("game", "places"), [("black-death", "apart"), ("iberia", "heaped"), ("orleans", "apart")]
)
def test_a_picture_of_the_largest_map(game, places):
    capped(draw, game, places)


def take_back(game):
    played = play_out(largest(game), "random")
    late = [step for step in played.steps[1:] if step.command.tag == "place_tile"]
    first = (late or played.steps)[-3].number
    moves = "".join(f"{step.seat} {step.command}\n" for step in played.steps[first : first + 2])
    text, times = pc.transcript(played.at(first - 1)), 4_000 if late else 300
    begin("a transcript")
    undone = pc.from_transcript(text + f"{moves}undo 2\n" * times)
    code, log, state = pc.share(undone), pc.dumps(undone), undone.state
    del played, undone
    begin("a share code")
    assert pc.from_share(code).state == state
    begin("a log")
    assert pc.validate(log).ok
    assert len(pc.loads(log).seen_by(0).undos) == times


@pytest.mark.parametrize("game", GAMES)
def test_a_late_step_with_the_largest_pack_taken_back_again_and_again(game):
    capped(take_back, game)


@pytest.mark.parametrize("game", GAMES)
def test_undone_steps_that_were_read_give_their_positions_when_asked(game):
    played = pc.new(game, seed=1)
    for number in range(1, 60):
        played = played.play(*next_move(played, "random"))
        played = played.reseed(number) if number % 11 == 0 else played
        played = played.undo(1 + number % 4) if number % 7 == 0 else played
    for read in pc.loads(pc.dumps(played)), pc.from_transcript(pc.transcript(played)):
        assert any(moment.forgotten for moment in read._now.back())
        for ours, theirs in (read.seen_by(0), played.seen_by(0)), (read, played):
            states = ([moment.state for moment in each._now.back()] for each in (ours, theirs))
            assert next(states) == next(states)


@pytest.mark.parametrize(("limit", "words"), [("MAX_EVENTS", "events"), ("MAX_STEPS", "steps")])
def test_a_text_form_takes_back_only_so_much(limit, words, monkeypatch):
    game = largest("carcassonne")
    for _ in range(4):
        game = game.play(*next_move(game, "random")).undo()
    text, code = pc.transcript(game), pc.share(game)
    monkeypatch.setattr(undoing, limit, 3)
    forms = (pc.from_transcript, text), (pc.from_share, code), (pc.transcript, game)
    for function, given in (*forms, (pc.share, game)):
        with refused("too-large", f"undone {words}", pc.LogError):
            function(given)
    assert pc.loads(pc.dumps(game)) == game


def test_a_page_of_too_many_steps_is_refused_at_once():
    log = entries(pc.dumps(finished("iberia").at(1).seen_by(None)))
    long = pc.loads(chained([*log, *[log[-1] | {"events": []}] * 10_000]))
    with refused("too-large", "more than 10,000 steps", pc.LogError):
        pc.html(long, progress=lambda *_: pytest.fail("it began to draw"))


def test_a_long_game_loses_the_views_of_its_seats_before_it_is_refused(monkeypatch):
    game = finished("black-death").at(40)
    one_view = 41 * sum(map(len, pc.panels(game).values()))
    assert len(frames.Film(game, trusted=True).data(None)["eyes"]) == len(game.players) + 2
    monkeypatch.setattr(frames, "MAX_DRAWN", 4 * one_view)
    assert [eyes["key"] for eyes in frames.Film(game, trusted=True).data(None)["eyes"]] == ["all"]
    for budget in one_view, 1.3 * one_view:  # by the estimate, and while drawing
        monkeypatch.setattr(frames, "MAX_DRAWN", budget)
        with refused("too-large", "its pictures are too large", pc.LogError):
            pc.html(game)
