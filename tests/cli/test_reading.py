"""Share codes, packs and secrets, as people paste and save them."""

import json
import tomllib

import pytest

import plaguecore as pc
from tests.cli.running import plague
from tests.support import refused
from tests.toy import crept

CODE = pc.share(crept(3))


@pytest.mark.parametrize("start", ["Plague1-", "plague1\N{NON-BREAKING HYPHEN}", "plague1%2D"])
def test_a_changed_code_is_read_as_an_argument_and_from_a_file(folder, start):
    changed = CODE.replace("plague1-", start)
    (folder / "mail.txt").write_text(f"Game: ours\n{changed}", "utf-8")
    for log in (changed, "mail.txt"):
        assert plague("share", log).out.strip() == CODE


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", [CODE, pc.transcript(crept(3))], ids=["code", "transcript"])
def test_text_that_is_not_utf_8_is_told_how_to_be_saved(folder, encoding, text):
    (folder / "a.txt").write_text(f"# Orléans\n{text}", encoding)
    for command in ("validate", "replay"):
        assert "a.txt: it is not UTF-8 text" in (said := plague(command, "a.txt", code=2).err)
        assert "save it as UTF-8" in said


def test_a_log_or_a_transcript_may_mention_a_code(folder):
    pc.save(pc.new("fleas", seed=1, meta={"from": CODE}), "a.plog")
    plague("validate", "a.plog")
    (folder / "a.txt").write_text(f"plague2-night\n{pc.transcript(crept(3))}")
    assert "plague import" in plague("replay", "a.txt", code=2).err


def test_a_pack_that_takes_a_block_away_says_so(folder):
    (folder / "mine.toml").write_text("[cards]\nrefugees = false\n")
    check = ("pack", "black-death", "--check", "mine.toml")
    assert plague(*check).out.splitlines()[1:-1] == ["It takes away: cards.refugees."]
    assert plague(*check, "--json").json["removed"] == ["cards.refugees"]
    pc.save(pc.new("black-death", pack="mine.toml"), "a.plog")
    assert "Without these components: cards.refugees." in plague("replay", "a.plog").out


def test_a_pack_that_only_reorders_a_block_says_why_its_digest_differs(folder):
    war = tomllib.loads(pc.pack_text("black-death"))["cards"]["war"]
    lines = [f"{key} = {json.dumps(value)}" for key, value in war.items()]
    for order, said in ((lines, "It changes no table."), (lines[::-1], "only the order")):
        (folder / "mine.toml").write_text("\n".join(["[cards.war]", *order]))
        assert said in plague("pack", "black-death", "--check", "mine.toml").out


def changed(**values):
    return lambda text: json.dumps(json.loads(text) | values)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.replace('"version": 1,', '"version": 1'), "line 4"),
        (lambda text: text.replace('"players"', '"Players"'), 'the key "players" is missing'),
        (lambda text: " \n", "it is empty"),
        (lambda text: json.loads(text)["secret"][1:], "63 hexadecimal digits"),
        (lambda text: "[1]", "no {...} map"),
        (changed(format="other"), '"format" must be "plaguecore-secret"'),
        (changed(version=2), "upgrade plaguecore"),
        (changed(revision="1"), '"revision" must be a whole number'),
        (changed(secret="ab" * 31), '"secret" must be 64 hexadecimal digits'),
    ],
)
def test_a_refused_secret_names_its_key_or_line_but_never_its_digits(folder, spoil, cause):
    pc.commit("fleas", secret="ab" * 32).save(path := folder / "a.secret")
    path.write_text(spoil(path.read_text()))
    with refused("wrong_secret", cause) as caught:
        pc.read_secret(path)
    assert "abab" not in str(caught.value)
