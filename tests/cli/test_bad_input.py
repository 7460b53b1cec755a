"""Each mistake gets one message with its cause and place and an exit code, and harms no file."""

import functools

import pytest

import plaguecore as pc
from plaguecore.bots import next_move
from tests.cli.running import plague
from tests.support import chained, entries

pytestmark = pytest.mark.usefixtures("folder")


@functools.cache
def game():
    played = pc.new("black-death", ["Ana", "Rui"], seed=1)
    for _ in range(12):
        played = played.play(*next_move(played, "random"))
    return played


def refused(folder, *call, code):
    """What a refused call said."""
    before = {path: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    run = plague(*call, code=code)
    after = {path: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    assert after == before
    assert "Traceback" not in run.err
    assert run.err.count("plague: ") + run.out.count("NOT VALID") == 1
    return run.out + run.err


def with_header(**changes):
    header, *rest = entries(pc.dumps(game()))
    return chained([header | changes, *rest])


def with_a_changed_byte_in_step_5():
    data = bytearray(pc.dumps(game()))
    data[len(pc.dumps(game().at(4))) + 20] ^= 1
    return bytes(data)


FILES = {
    "empty": (lambda: b"", 2, ["empty"]),
    "not a log": (lambda: b"\x89PNG\r\n" * 50, 2, ["not a plaguecore log"]),
    "a transcript": (lambda: pc.transcript(game()).encode(), 2, ["plague import"]),
    "cut off in the header": (lambda: pc.dumps(game())[:100], 1, ["cut off"]),
    "a later version": (lambda: with_header(version=2), 1, ["version 2"]),
    "an unknown game": (lambda: with_header(game="chess"), 1, ["'chess', which is not installed"]),
    "a name past the limit": (lambda: with_header(players=["A" * 201, "B"]), 1, ["200"]),
    "an entry past the limit": (lambda: with_header(meta={"a": "x" * 2**20}), 1, ["1 MiB"]),
    "a changed byte": (with_a_changed_byte_in_step_5, 1, ["step 5"]),
}
READERS = [
    "validate bad.plog",
    "replay bad.plog",
    "export bad.plog",
    "share bad.plog",
    "diff bad.plog bad.plog",
    "fork bad.plog --at 0 --out new.plog",
    "play --resume bad.plog --auto",
]


@pytest.mark.parametrize("call", READERS)
@pytest.mark.parametrize("kind", FILES)
def test_a_bad_file(folder, kind, call):
    make, code, causes = FILES[kind]
    (folder / "bad.plog").write_bytes(make())
    said = refused(folder, *call.split(), code=code)
    assert all(cause in said for cause in ["bad.plog", *causes]), said


def test_a_file_past_the_limit(folder):
    with (folder / "big.plog").open("wb") as file:
        file.write(pc.dumps(game()))
        file.truncate(65 << 20)
    assert "64 MiB" in plague("validate", "big.plog", code=1).out


def test_a_log_cut_off_in_a_step_is_a_finding_and_is_read_as_far_as_it_goes(folder):
    (folder / "cut.plog").write_bytes(pc.dumps(game())[:-40])
    said = refused(folder, "validate", "cut.plog", code=1)
    assert "step 12" in said
    assert "cut off" in said
    run = plague("replay", "cut.plog", "--json")
    assert run.json["step"] == 11
    assert "cut off" in run.err


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("pley", "did you mean play?"),
        ("play", "name a game"),
        ("play black-deth", "did you mean black-death?"),
        ("play black-death --sed 1", "--seed"),
        ("play black-death --option gaol=long", "'gaol'; did you mean goal?"),
        ("play black-death --option goal=short", "option goal: 'short'"),
        ("play black-death --option max_turns=0", "max_turns"),
        ("play black-death --option goal", "KEY=VALUE"),
        ("play black-death --meta a=1 --meta a=2", "twice"),
        ("play black-death --players 7", "2 to 6"),
        ("play black-death --players Ana", "2 to 6"),
        ("play black-death --players Ana,ana", "two players are named"),
        ("play black-death --human 2", "no seat '2'"),
        ("play black-death --human 0 --auto", "--human"),
        ("play black-death --bot clever", "greedy"),
        ("play black-death --json", "--auto"),
        ("play black-death --table --seed 1", "only one of"),
        ("play black-death --phrase hello", "--secret"),
        ("play black-death --secret a.plog --phrase a --phrase b", "a.plog"),
        ("play black-death --pack none.toml", "none.toml"),
        ("play black-death --out a.plog", "--resume a.plog"),
        ("play black-death --out no/b.plog", "no folder"),
        ("play black-death --out -", "must be a file"),
        ("play --resume a.plog --seed 2", "--seed"),
        ("play --resume none.plog", "none.plog"),
        ("play --resume -", "plague fork"),
        ("validate none.plog", "none.plog"),
        ("validate .", "directory"),
        ("replay a.plog --at 13", "0 to 12"),
        ("replay a.plog --at x", "--at"),
        ("replay a.plog --turn 99", "no turn 99"),
        ("replay a.plog --at 1 --turn 1", "not both"),
        ("replay a.plog --seat Bo", "0 (Ana), 1 (Rui)"),
        ("fork a.plog --at 1", "--out"),
        ("fork a.plog --at 1 --out a.plog", "--force"),
        ("fork a.plog --at 1 --out . --force", "folder"),
        ("export a.plog --out a.plog", "--force"),
        ("export a.plog --seat Ana --format text", "secret"),
        ("export a.plog --json --format text", "not both"),
        ("import none.txt --out b.plog", "none.txt"),
        ("import a.plog --out b.plog", "no transcript"),
        ("pack black-death --check none.toml", "none.toml"),
        ("games chess", "unknown game"),
    ],
)
def test_a_wrong_call(folder, call, cause):
    pc.save(game(), "a.plog")
    assert cause in refused(folder, *call.split(), code=2)


def test_force_overwrites(folder):
    pc.save(game(), "a.plog")
    plague("fork", "a.plog", "--at", 1, "--out", "a.plog", "--force")
    assert pc.load("a.plog") == game().at(1)
    plague("export", "a.plog", "--format", "text", "--out", "a.plog", "--force")
    assert (folder / "a.plog").read_text() == pc.transcript(game().at(1))


@pytest.mark.parametrize(("call", "code"), [("pack --check", 1), ("play --pack", 2)])
def test_a_pack_with_a_line_to_nowhere(folder, call, code):
    text = pc.pack_text("black-death").replace('b = "yerushalayim"', 'b = "atlantis"', 1)
    (folder / "mine.toml").write_text(text, "utf-8")
    said = refused(folder, *call.split(), "mine.toml", "black-death", code=code)
    assert all(part in said for part in ("mine.toml", "map.lines", "atlantis")), said


def test_a_transcript_with_a_typo(folder):
    lines = pc.transcript(game()).splitlines()
    number = next(n for n, line in enumerate(lines) if " design " in line)
    lines[number] = lines[number].replace("design", "desing")
    (folder / "game.txt").write_text("\n".join(lines))
    said = refused(folder, "import", "game.txt", "--out", "b.plog", code=1)
    assert f"game.txt, line {number + 1}, step 2" in said
    assert "did you mean design?" in said


def test_a_damaged_share_code(folder):
    code = pc.share(game())
    assert "damaged" in refused(folder, "replay", code[:-9], code=1)
    assert "version 2" in refused(folder, "replay", code.replace("plague1", "plague2"), code=1)
