"""The organiser's commands: commit, reveal, keygen, seal, end and audit."""

import pytest

import plaguecore as pc
from tests.audit.events import codes, committed, forged, race, secret
from tests.cli.running import plague
from tests.toy import Fleas

AUDIT = "audit", "logs", "--workers", 1


@pytest.fixture(autouse=True)
def logs(folder):
    (folder / "logs").mkdir()


def test_an_event_from_start_to_finish(folder):
    key = plague("keygen", "--json").json["key"]
    terms = folder / "event.toml"
    terms.write_text('game = "fleas"\nkeys = ["seal.pub"]')
    for table, players in (1, "Ana,Rui"), (2, "Bo,Cy"):
        told = plague("commit", "--players", players, "--table", table, "--terms", terms).out
        assert pc.read_secret(f"{table}.secret") not in told + terms.read_text()
        assert f"plague play --secret {table}.secret --phrase" in told
    terms.write_text(terms.read_text().replace("phrases = []", 'phrases = ["a", "b"]'))
    phrases = "--phrase", "a", "--phrase", "b"
    plague("play", "--secret", "1.secret", *phrases, "--auto", "--out", "logs/1.plog")
    plague("play", "--secret", "2.secret", *phrases, "--out", "logs/2.plog")
    assert "Cy wins" in plague("end", "logs/2.plog", "--loser", "bo", "--reason", "no-show").out
    assert {each["code"] for each in plague(*AUDIT, "--json", code=1).json["findings"]} == {
        "missing-reveal"
    }
    plague("reveal", "logs", "--secret", ".")
    plague("seal", "logs", "--key", "seal.key")
    assert pc.validate("logs/2.plog", key=key).ok
    told = plague(*AUDIT, "--terms", terms, "--csv", "a.csv", "--html", "a.html").out
    assert "2 of 2 games count. No findings." in told
    assert "Cy (no-show)  proven  yes" in told
    assert (folder / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert "Cy" in (folder / "a.html").read_text("utf-8")


def test_commit_shares_a_deal_and_loses_no_secret():
    first = plague("commit", "fleas", "--json").json
    plague("commit", "fleas", code=2)
    plague("commit", "fleas", "--players", 3, "--secret", "fleas.secret", "--table", "../b")
    assert pc.read_secret("b.secret") == pc.read_secret("fleas.secret")
    again = pc.commit(Fleas, secret=pc.read_secret(first["secret_file"]))
    assert again.commitment == first["commitment"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("commit", "name the game"),
        ("commit fleas --terms e.toml", "needs --table"),
        ("commit fleas --out -", "a file of its own"),
        ("keygen --out -", "never printed"),
        ("reveal logs --secret logs", "no .secret file"),
        ("reveal logs/1.plog --secret logs/1.plog", "not a secret's file"),
        ("seal logs --key logs/1.plog", "not a key file"),
        ("end logs/1.plog --reason x", "say who won"),
        ("end logs/1.plog --reason x --winner Zed", "no seat 'Zed'"),
        ("end logs/1.plog --reason x --nobody", "over already"),
        ("audit gone --workers 1", "no such folder"),
        ("audit logs --sheet a.csv --csv a.csv --force", "named twice"),
        ("audit logs --html logs/1.plog", "exists"),
        ("audit logs --csv -", "a file's name"),
    ],
)
def test_a_wrong_call_gets_a_sentence(call, cause):
    pc.save(race(1), "logs/1.plog")
    assert cause in plague(*call.split(), code=2).err
    assert pc.load("logs/1.plog") == race(1)


def test_reveal_leaves_alone_what_it_should_and_goes_on(folder):
    (folder / "a.secret").write_text(secret(1))
    pc.save(committed(), "logs/running.plog")
    pc.save(committed(2).end([0], "time"), "logs/other.plog")
    pc.save(committed().end([0], "time"), "logs/own.plog")
    pc.save(race(1), "logs/seeded.plog")
    run = plague("reveal", "logs", "--secret", "a.secret", "--json", code=2)
    assert [each["ok"] for each in run.json] == [False, True, False]
    assert "fits this game's commitment" in run.err
    assert "plague end" in run.err
    assert not pc.load("logs/running.plog").closed
    plague("reveal", "logs/running.plog", "--secret", "a.secret", "--force")
    assert "revealed already" in plague("reveal", "logs/running.plog", "--secret", "a.secret").out


def test_seal_refuses_a_forged_log_unless_forced(folder):
    plague("keygen")
    log = forged(race(1), lambda log: log[1]["draws"].pop())
    (folder / "a.plog").write_bytes(log)
    assert "--force" in plague("seal", "a.plog", "--key", "seal.key", code=1).err
    assert (folder / "a.plog").read_bytes() == log
    plague("seal", "a.plog", "--key", "seal.key", "--force")
    assert "missing-seal" not in codes(pc.validate("a.plog", key="seal.pub"))


def test_end_keeps_the_whole_steps_of_a_real_tables_log(folder):
    game = pc.new(Fleas, 3, draws=["rat", "rat", "flea"]).play(0, "roll", draws=[6])
    (folder / "a.plog").write_bytes(pc.dumps(game.play(1, "creep 1"))[:-40])
    run = plague("end", "a.plog", "--winner", 1, "--winner", "cleo", "--reason", "referee")
    assert "a.plog.torn" in run.err
    assert pc.load("a.plog") == game.end([1, 2], "referee")


def test_one_loser_loses_a_cooperative_game_for_all():
    pc.save(pc.new("iberia"), "a.plog")
    run = plague("end", "a.plog", "--loser", 0, "--reason", "resignation", "--json")
    assert run.json["result"]["winners"] == []
