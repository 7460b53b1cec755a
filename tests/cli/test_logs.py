"""The commands that read a log and write another."""

import os
import subprocess
import sys
import textwrap
import tomllib

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from tests.cli.running import plague
from tests.support import GAMES
from tests.toy import Fleas

pytestmark = pytest.mark.usefixtures("folder")

SEVEN = "play", "black-death", "--players", "3", "--seed", "7", "--auto"


@pytest.fixture
def game(folder):
    played = play_out(pc.new(Fleas, ["Ana", "Rui"], seed=1, options={"goal": 40}))
    pc.save(played, "a.plog")
    return played


def test_play_validate_fork_resume_and_diff():
    out = plague(*SEVEN, "--out", "a.plog").out
    a = pc.load("a.plog")
    assert a.narrate(a.steps[-1])[0] in out
    assert out.rindex(a.describe(a.result)) < out.index("a.plog: valid")
    assert a.result.winners
    plague("validate", "a.plog")
    plague("fork", "a.plog", "--at", 40, "--seed", 8, "--out", "b.plog")
    plague("play", "--resume", "b.plog", "--auto")
    b = pc.load("b.plog")
    step = next(x.number for x, y in zip(a.steps, b.steps, strict=False) if x != y)
    assert step > 40
    assert b.result
    out = plague("diff", "a.plog", "b.plog", code=1).out
    assert f"part at step {step}." in out
    assert all(f"`{side.steps[step].command}`" in out for side in (a, b))


def test_a_seed_gives_the_same_bytes_under_any_hash_seed(folder):
    for hashing in "012":
        call = [sys.executable, "-m", "plaguecli", *SEVEN, "--out", f"{hashing}.plog"]
        subprocess.check_output(call, env=os.environ | {"PYTHONHASHSEED": hashing})
    assert len({(folder / f"{hashing}.plog").read_bytes() for hashing in "012"}) == 1


def test_bots_go_on_after_a_break_as_they_would_have_without_it():
    whole = plague("play", "fleas", "--seed", 3, "--auto", "--out", "a.plog", "--json").json
    plague("fork", "a.plog", "--at", 2, "--out", "b.plog")
    plague("play", "--resume", "b.plog", "--auto")
    assert whole["ok"]
    assert plague("diff", "a.plog", "b.plog", "--json").json["same"]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_person_can_play_each_game_by_numbers(game_id):
    plague("play", game_id, "--seed", 1, "--bot", "random", "--out", "a.plog", stdin="1\n" * 12)
    assert sum(step.seat == 0 for step in pc.load("a.plog").steps) == 12


@pytest.mark.parametrize("game_id", GAMES)
def test_games_shows_options_commands_and_house_content(game_id):
    info, out = pc.game_info(game_id), plague("games", game_id).out
    assert game_id in plague("games").out
    assert all(option.name in out for option in info.options)
    assert all(command.usage in out for command in info.commands)
    house = [block.name for block in pc.load_pack(game_id).blocks if block.provenance == "house"]
    assert all(name in out.partition("House content")[2] for name in house)
    assert plague("games", game_id, "--json").json in plague("games", "--json").json


@pytest.mark.parametrize("game_id", GAMES)
def test_the_printed_pack_is_a_good_pack(game_id, folder):
    (folder / "mine.toml").write_bytes(plague("pack", game_id, encoding="ascii").data)
    assert "changes no table" in plague("pack", game_id, "--check", "mine.toml").out
    assert plague("pack", game_id, "--check", "mine.toml", "--json").json["ok"]
    assert plague("pack", game_id, "--json").json == tomllib.loads(pc.pack_text(game_id))


def test_replay_tells_every_step_and_the_result(game):
    out = plague("replay", "a.plog").out
    assert all(f"{step.number}  {game.narrate(step)[0]}" in out for step in game.steps)
    assert game.describe(game.result) in out


def test_replay_shows_one_moment(game):
    assert pc.text(game.at(3)) in plague("replay", "a.plog", "--at", 3).out
    step = plague("replay", "a.plog", "--turn", 3, "--json").json["step"]
    assert (game.at(step - 1).status.turn, game.at(step).status.turn) == (2, 3)


@pytest.mark.parametrize(("seat", "hidden"), [("rui", [0]), ("0", [1]), ("spectator", [0, 1])])
def test_a_seat_is_shown_only_its_own(game, seat, hidden):
    for data in (
        plague("replay", "a.plog", "--seat", seat, "--json").json,
        plague("export", "a.plog", "--seat", seat, "--json").json,
    ):
        assert [e["seat"] for e in data["steps"][0]["events"] if e.get("card") == "?"] == hidden


def test_a_seats_log_replays_and_cannot_be_validated_or_played_on(game):
    plague("fork", "a.plog", "--at", 2, "--out", "b.plog")
    plague("export", "b.plog", "--seat", "Rui", "--out", "rui.plog")
    assert pc.load("rui.plog") == game.at(2).seen_by(1)
    plague("replay", "rui.plog")
    assert "seat-log" in plague("validate", "rui.plog", code=1).out
    assert "seat's" in plague("play", "--resume", "rui.plog", code=2).err


def test_a_transcript_comes_back_as_the_same_game(game):
    text = plague("export", "a.plog").out
    plague("import", "-", "--out", "b.plog", stdin="\ufeff" + text.replace("\n", "\r\n"))
    assert pc.load("b.plog") == game


def test_logs_go_through_pipes(game):
    forked = plague("fork", "-", "--at", 2, "--out", "-", stdin=pc.dumps(game)).data
    assert forked == pc.dumps(game.at(2))
    assert "standard input: valid" in plague("validate", "-", stdin=forked).out
    plague("export", "a.plog", "--format", "plog", terminal=True, code=2)


def test_a_named_pipe_is_written_to_and_never_replaced(game, folder):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    plague("fork", "a.plog", "--at", 1, "--out", "pipe", "--force")
    assert os.read(reader, 9999) == pc.dumps(game.at(1))
    os.close(reader)
    plague("play", "fleas", "--out", "pipe", "--force", code=2)
    assert (folder / "pipe").is_fifo()


def test_diff_says_when_one_game_only_goes_on_or_only_the_terms_differ(game):
    pc.save(game.at(2), "b.plog")
    assert "b.plog: no such step" in plague("diff", "a.plog", "b.plog", code=1).out
    pc.save(game.at(2).end([0], "timeout"), "c.plog")
    assert "timeout" in plague("diff", "b.plog", "c.plog", code=1).out
    assert "the same" in plague("diff", "a.plog", "a.plog").out


def test_validate_goes_on_after_a_bad_file_and_exits_with_the_worst(game, folder):
    (folder / "torn.plog").write_bytes(pc.dumps(game)[:-5])
    assert "1 of 2 are valid" in plague("validate", "torn.plog", "a.plog", code=1).out
    verdicts = plague("validate", "none.plog", "torn.plog", "a.plog", "--json", code=2).json
    assert [[f["code"] for f in v["findings"]] for v in verdicts] == [["not-a-log"], ["torn"], []]
    assert verdicts[0].keys() == verdicts[2].keys()


def test_validate_demands_a_seal_by_a_key(game):
    key = pc.keygen("host.key")
    assert "missing-seal" in plague("validate", "a.plog", "--key", key, code=1).out
    pc.save(pc.seal(game, "host.key"), "a.plog")
    assert f"Sealed by the key {key}" in plague("validate", "a.plog", "--key", key).out


@pytest.mark.parametrize(
    "mangle",
    [
        str,
        "`{}`".format,
        '"{}"'.format,
        lambda code: "\r\n".join(f"> {line}" for line in textwrap.wrap(code, 30)),
    ],
)
def test_a_share_code_is_a_log_however_it_arrives(game, mangle):
    shared = plague("share", "a.plog")
    assert not shared.err
    pasted = mangle(shared.out.strip())
    steps = pc.to_dict(game.steps)
    assert plague("export", pasted, "--json").json["steps"] == steps
    assert plague("export", "-", "--json", stdin=pasted).json["steps"] == steps
    assert "the share code: valid" in plague("validate", pasted).out


def test_a_code_is_replayed_and_forked_at_its_mark(game):
    code = plague("share", "a.plog", "--at", 3, "--json").json["code"]
    assert "After step 3 " in plague("replay", code).out
    assert plague("replay", code, "--whole", "--json").json["result"]
    assert plague("fork", code, "--out", "b.plog", "--json").json["step"] == 3
    plague("play", "--resume", "b.plog", "--auto")
    assert plague("replay", "b.plog", "--json").json["result"]  # the mark was the code's alone


def test_sharing_a_running_game_warns(game):
    run = plague("share", "-", stdin=pc.dumps(game.at(2)))
    assert "hidden cards and its future" in run.err
    assert len(run.out.splitlines()) == 1


def test_a_code_that_no_longer_replays_is_opened_as_far_as_it_does(game, monkeypatch):
    code = pc.share(game)
    legal = Fleas.legal
    fewer = lambda rules, state, seat: legal(rules, state, seat) if state.turn < 3 else ()  # noqa: E731
    monkeypatch.setattr(Fleas, "legal", fewer)
    run = plague("replay", code, "--json")
    assert run.json["status"]["turn"] == 3
    assert f"as far as it replays, to step {run.json['step']}" in run.err
    plague("validate", code, code=1)
