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
        assert f"--secret {table}.secret --terms {terms} --out FOLDER/{table}.plog" in told
    terms.write_text(terms.read_text().replace("phrases = []", 'phrases = ["a", "b"]'))
    phrases = "--phrase", "a", "--phrase", "b"
    run = plague("play", "--secret", "1.secret", "--terms", terms, "--auto", "--out", "logs/1.plog")
    assert "can be checked after `plague reveal`" in run.out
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
    assert "Cy (by no-show)  proven  yes" in told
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
        ("commit --table 2 --terms e.toml", "the first line of the terms"),
        ("commit fleas --players Mary Ann,Olaf", "quotation marks"),
        ("commit fleas --terms e.toml", "needs --table"),
        ("play fleas --terms e.toml", "--terms needs --secret"),
        ("play --secret 1.secret --phrase red kite --phrase oak", '--phrase "red kite"'),
        ("validate logs/1.plog --phrase red kite", '--phrase "red kite"'),
        ("end logs/2.plog --reason no-show --nobody", "--out logs/2.plog`), type `quit`"),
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


def listed_table(folder, phrases='["salt", "Mustard"]', players="Ana,Inês"):
    """Commits to table 1, and gives the call that plays it."""
    plague("commit", "fleas", "--players", players, "--table", 1, "--terms", "e.toml")
    terms = folder / "e.toml"
    terms.write_text(terms.read_text("utf-8").replace("= []", f"= {phrases}"), "utf-8")
    return "play", "--secret", "1.secret", "--terms", "e.toml", "--out", "logs/1.plog"


def test_a_swapped_log_is_not_taken_for_a_forgotten_step(folder):
    plague("keygen")
    plague(*listed_table(folder), "--auto")
    honest = pc.load("logs/1.plog")
    closing = ("reveal", "logs", "--secret", "."), ("seal", "logs", "--key", "seal.key")
    assert honest.describe(honest.result) in [plague(*call).out for call in closing][1]
    assert plague(*closing[1]).out.endswith("1.plog: sealed already.\n")
    pc.save(honest.at(2).end([1], "resignation"), "logs/1.plog")
    found = plague(*AUDIT, "--key", "seal.pub", "--json", code=1).json["findings"]
    flags = "--key", "seal.pub", "--receipt", "0" * 64, "--json"
    found += plague("validate", "logs/1.plog", *flags, code=1).json["findings"]
    assert sorted(each["code"] for each in found) == ["missing-reveal"] * 2 + ["missing-seal"] * 2
    for each in found:
        assert "sealed before, it has been replaced: do not reveal or seal" in each["remedy"]
    assert "sealed. Ana and Inês, 2 steps. Inês wins: Ana resigned." in plague(*closing[1]).out


def test_play_takes_its_phrases_from_the_terms_and_checks_typed_ones(folder):
    play = listed_table(folder)
    run = plague(*play, "--phrase", "salt", "--phrase", "mustard", code=2)
    assert "'salt' and 'Mustard', not 'salt' and 'mustard'" in run.err
    assert not (folder / "logs/1.plog").exists()
    for typed in (), ("--phrase", "salt", "--phrase", "Mustard"):
        plague(*play, *typed, "--force")
        assert pc.validate("logs/1.plog", phrases=["salt", "Mustard"]).ok
    assert "--terms is not used" in plague(*play[:-2], "--resume", "logs/1.plog").err


def test_play_refuses_terms_that_are_not_ready_or_not_this_tables(folder):
    play = listed_table(folder, "[]")
    assert "no phrases yet" in plague(*play, code=2).err
    for table, cause in (
        (["--table", 1], "another commitment"),
        (["--table", 2], "not listed"),
        ([], "names no table"),
    ):
        plague("commit", "fleas", *table, "--out", "1.secret", "--force")
        assert cause in plague(*play, code=2).err


def test_a_misspelt_name_is_mended_as_the_messages_say(folder):
    listed_table(folder, players="Ana,Riu")
    again = "commit", "fleas", "--players", "Ana,Rui", "--table", 1, "--terms", "e.toml"
    old = pc.read_secret("1.secret")
    assert "delete that table's lines" in plague(*again, "--force", code=2).err
    (folder / "e.toml").write_text("")
    assert "voids its commitment" in plague(*again, code=2).err
    assert pc.read_secret("1.secret") == old
    assert "voids its commitment" in plague(*again, "--force").err
    assert pc.read_secret("1.secret") != old


def test_keygen_warns_before_and_after_it_replaces_a_key():
    assert plague("keygen", "--force").err == ""
    assert "voids the old key" in plague("keygen", code=2).err
    assert "voids the old key" in plague("keygen", "--force").err


def test_a_seat_needs_no_accents_unless_two_are_then_alike():
    pc.save(pc.new(Fleas, ["Inês", "Zoë", "Zoé"]), "a.plog")
    end = "end", "a.plog", "--reason", "referee", "--winner"
    assert "no seat 'Zoe'" in plague(*end, "Zoe", code=2).err
    assert "Inês wins" in plague(*end, "ines").out


def test_the_audit_words_a_sheet_as_people_keep_it(folder):
    pc.save(race(1), "logs/3.plog")
    winner = race(1).players[race(1).result.winners[0]]
    sheet = f"Table;Winner;Score\nTable 3;{winner};14-5\nTable 4;Inês;\n"
    (folder / "r.csv").write_text(sheet, "cp1252")
    assert 'choose "CSV UTF-8"' in plague(*AUDIT, "--sheet", "r.csv", code=2).err
    (folder / "r.csv").write_text(sheet, "utf-8")
    told = plague(*AUDIT, "--sheet", "r.csv", code=1).out
    assert "the columns Player 1, Score 1" in told
    assert "(table 3)" in told
    assert "lists table 4," in told


def test_a_wrong_receipt_may_be_a_typing_slip():
    pc.save(committed().reveal(), "a.plog")
    assert "Check all its digits" in plague("validate", "a.plog", "--receipt", "0" * 64, code=1).out


def test_curly_quotes_in_the_terms_are_named_as_the_cause(folder):
    play = listed_table(folder, "[“salt”, “pepper”]")
    assert "not curly ones" in plague(*play, code=2).err


def test_help_at_a_real_table_describes_each_tile_that_can_come_up():
    told = plague("play", "carcassonne", "--table", stdin="?\n").out
    assert "D  city cap with a straight road: city N, road E-W\n" in told
    assert "B  cloister\n" in told
    assert "plague source" not in told  # CA-4


def test_a_draw_is_described_only_where_the_game_has_words_for_it():
    game = pc.new("carcassonne", options={"traders_builders": True, "inns_cathedrals": True})
    for tile in game.pack.components.tile:
        words = game.describe(("bag", tile.id))
        assert ("plague source" in words) == tile.plague_source
        assert all(city.goods in words for city in tile.cities if city.goods)
    assert game.describe(("bag", "no such tile")) == ""
    assert race(1).describe(("die", 6)) == ""
