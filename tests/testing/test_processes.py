import io
import pickle
from importlib.metadata import EntryPoint

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.engine import catalogue
from plaguecore.testing import LawBroken, check_game, fuzz, shrink
from plaguecore.testing.fuzzing.trials import Campaign, Trial
from plaguecore.testing.scripts import script_of
from plaguecore.testing.shrinking import processes
from tests.testing import fleas
from tests.toy import Fleas


def test_the_order_of_legal_commands_is_compared_and_the_shrinker_keeps_the_failure():
    report = fuzz(fleas.ListsFromASet, 50, seed=1, effort=1000)
    (failure,) = report.failures
    assert failure.cause.startswith("law 2: the game differs under another PYTHONHASHSEED")
    assert failure.steps == 2  # the third turn begins
    assert "depend on the process" in report.stopped
    with pytest.raises(LawBroken, match="law 2"):
        check_game(pc.from_share(failure.share_code, fleas.ListsFromASet))


def test_a_code_whose_events_differ_here_still_shows_its_failure(monkeypatch):
    point = EntryPoint("fleas", "tests.testing.fleas:DealsFromASet", "plaguecore.games")
    monkeypatch.setattr(catalogue, "_entry_points", lambda: {"fleas": point})
    monkeypatch.setattr(catalogue, "_load", lambda _: point.load())
    # The same terms with other events, as another process would have shared them.
    codes = (pc.share(pc.new(Fleas, 4, seed=seed)) for seed in range(100))
    code = next(code for code in codes if not replays(code))
    shrunk = shrink(code, effort=200)
    assert shrunk.message.startswith("law 2 is broken at step 0")
    assert "check_game(game)" in shrunk.as_test()


def replays(code):
    try:
        return pc.from_share(code)
    except pc.LogError:
        return None


@pytest.fixture
def witnesses():
    yield
    for helper in processes._witnesses():
        helper.__exit__()
    processes._witnesses.cache_clear()


def test_what_a_helper_does(witnesses):
    """Here in this process, so that a mistake in it can be seen."""
    assert processes.compare(script_of(play_out(pc.new(Fleas, 2, seed=1))), 0) is None
    table = pc.new(Fleas, 2, draws=["rat", "tick"]).play(0, "roll", draws=[4])
    assert processes.compare(script_of(table), 0) is None
    campaign = Campaign(fleas.ListsFromASet, pc.load_pack(Fleas), "1", None, 1, 1, 300)
    assert campaign.compare(Trial(0, 2, {})).steps == 2
    with pytest.raises(pc.RulesError) as caught:
        play_out(pc.new(fleas.CrashesInLegal, 2, seed=1))
    assert processes.compare(script_of(caught.value), 0) is None  # it crashes alike everywhere
    with pytest.raises(ZeroDivisionError):
        processes._witnesses()[0].call(divmod, 1, 0)


def test_a_helper_answers_each_request():
    requests = [pickle.dumps((divmod, (7, 2))), pickle.dumps((int, ("x",))), b"cnowhere\nf\n."]
    answers = io.BytesIO()
    processes.serve(io.BytesIO(b"".join(map(pickle.dumps, requests))), answers)
    answers.seek(0)
    result, error, unknown = (pickle.load(answers) for _ in requests)
    assert (result, type(error), type(unknown)) == ((3, 1), ValueError, ImportError)
