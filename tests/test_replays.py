"""The recorded games in replays/, which every release must open. See the README there."""

import functools
import pickle
import pickletools
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.bots import next_move, play_out
from tests.support import GAMES

REPLAYS = Path(__file__).parents[1] / "replays"
LOGS = sorted(REPLAYS.glob("*/*.plog"))
load = functools.cache(pc.load)


def name(path):
    return f"{path.parent.name}/{path.name}"


def games_of(game_id):
    return [load(path) for path in LOGS if path.parent.name == game_id]


@pytest.mark.parametrize("path", LOGS, ids=name)
def test_a_recorded_log_opens_whole_and_validates(path):
    game = load(path)
    assert pc.dumps(game) == path.read_bytes()
    report = pc.validate(path)
    assert report.findings == ()
    assert report.finished
    assert game.describe(game.result)
    assert all(sentence for step in game.steps for sentence in game.narrate(step))


@pytest.mark.parametrize("game_id", GAMES)
def test_they_hold_every_event_type_and_option(game_id):
    games, info = games_of(game_id), pc.game_info(game_id)
    events = {event.tag for game in games for step in game.steps for event in step.events}
    assert set(games[0].rules.event_types) - events == set()
    for option in info.options:
        values = {game.options[option.name] for game in games}
        assert values >= set(option.choices)
        assert len(values) > 1
    assert max(len(game.players) for game in games) == info.player_counts[-1]


@pytest.mark.parametrize("game_id", GAMES)
def test_they_hold_each_kind_of_log(game_id):
    folder = REPLAYS / game_id
    assert load(folder / "table.plog").mode == "table"
    assert load(folder / "own-pack.plog").pack.replace
    assert pc.load_pack(game_id, folder / "own-pack.toml") == load(folder / "own-pack.plog").pack
    report = pc.validate(folder / "sealed.plog", key=REPLAYS / "organiser.pub")
    assert report.seals
    assert report.luck == "proven"
    assert pc.load(folder / "sealed.plog", secret=pc.read_secret(folder / "sealed.secret")).closed
    assert pc.load(folder / "seats" / "table-seat-0.plog").state == load(
        folder / "table.plog"
    ).view(0)


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(
    ("text", "read", "log"),
    [
        ("table.txt", pc.from_transcript, "table.plog"),
        ("own-pack.code", pc.from_share, "own-pack.plog"),
    ],
)
def test_a_recorded_text_form_replays(game_id, text, read, log):
    folder = REPLAYS / game_id
    game, recorded = read((folder / text).read_text("utf-8")), load(folder / log)
    assert (game.steps, game.rules.revision) == (recorded.steps, recorded.rules.revision)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_revision_is_kept_explained_and_recorded(game_id):
    rules = type(pc.new(game_id).rules)
    assert rules.oldest_revision == 1
    assert set(rules.corrections) == set(range(2, rules.revision + 1))
    assert {game.rules.revision for game in games_of(game_id)} == {1, *rules.corrections}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_pickled_game_opens_with_its_secret(game_id):
    game = pickle.loads((REPLAYS / game_id / "pickles" / "sealed.pickle").read_bytes())
    recorded = load(REPLAYS / game_id / "sealed.plog")
    assert (game, game.state) == (recorded, recorded.state)
    step = recorded.steps[20]
    assert game.at(19).play(step.seat, step.command).steps[20].events == step.events


@pytest.mark.parametrize("game_id", GAMES)
def test_a_pickled_imagined_game_opens_and_plays_on(game_id):
    (path,) = (REPLAYS / game_id / "pickles").glob("imagined-at-*.pickle")
    game = pickle.loads(path.read_bytes())
    again = load(REPLAYS / game_id / "sealed.plog").at(int(path.stem.split("-")[-1])).imagine(0, 7)
    for _ in range(3):
        again = again.play(*next_move(again, "random"))
    assert game == again
    assert play_out(game).steps == play_out(again).steps


@pytest.mark.parametrize("game_id", GAMES)
def test_a_pickled_imagined_game_names_no_class_but_its_rules(game_id):
    game = load(REPLAYS / game_id / "sealed.plog").at(20).imagine(0, 7)
    game = game.play(*next_move(game, "random"))
    pickled = pickle.dumps(game, protocol=2)
    named = [name for code, name, _ in pickletools.genops(pickled) if code.name == "GLOBAL"]
    ours = [name.split()[1] for name in named if name.startswith("plaguecore")]
    assert ours == ["_unpickle", type(game.rules).__name__]
    again = pickle.loads(pickled)
    assert again == game
    assert play_out(again).steps == play_out(game).steps
    with pytest.raises(pc.UsageError, match="imagined"):
        pc.dumps(again)


def test_each_way_to_end_iberia_is_there():
    reasons = {game.result.reason for game in games_of("iberia") if not game.closed}
    assert len(reasons) == 4
