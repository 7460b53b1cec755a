import tomllib

import pytest

import plaguecore as pc
from tests.audit.events import Corrected, audit, found, race, won

CLEAN = """\
game = "fleas"
chance = "seeded"
[options]
goal = 9
[tables.1]
players = ["Ana", "Rui"]
[tables.2]
"""


@pytest.mark.parametrize(
    "terms",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "  \r\n\r\n"),
        CLEAN.upper(),
        "# The Winter Open\n" + CLEAN.replace('"', "'").replace("9", '"9"'),
        CLEAN.replace("tables.1", 'Tables."Table 01"').replace("\n", "\n\t"),
    ],
)
def test_terms_as_people_save_them_give_the_same_verdicts(here, terms):
    outcome = audit({"1": race(1, options={"goal": 9}), "2": race(2)}, terms)
    assert found(outcome) == [("2.plog", "wrong-terms")]


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ('game = "iberia"', "a game of fleas, not of iberia"),
        ('game = "fleas"', "the option goal is 9, not 20"),
        ('game = "fleas"\nrevision = "2"\nfree_options = "Goal"', "revision 1 of the rules, not 2"),
        (f'game = "fleas"\noptions.goal = 9\npack = "{"a" * 64}"', "components that are not"),
        ('chance = "committed"', "came from a seed, not from a commitment"),
        ("seed = 2", "another seed"),
        ('seed = 1\n[tables.1]\nchance = "table"', "not from real dice"),
        ('[tables.1]\nplayers = ["Rui", "Ana"]', "seats Ana and Rui, in that order, not Rui and"),
    ],
)
def test_each_wrong_term_is_named(here, terms, cause):
    (finding,) = audit({"1": race(1, options={"goal": 9})}, terms).findings
    assert finding.code == "wrong-terms"
    assert cause.lower() in finding.message.lower()


def test_a_table_adds_to_the_events_options_unless_it_plays_another_game(here):
    terms = """
        game = "fleas"
        options = { goal = 9 }
        tables.1.options = { cards = false }
        tables.2 = { game = "corrected", revision = 2 }
    """
    logs = {
        "1": race(1, options={"goal": 9, "cards": False}),
        "2": pc.new(Corrected).end([0], "no-show"),
    }
    assert audit(logs, terms).ok


def test_an_owners_pack_passes_only_where_the_terms_name_it(here):
    text = pc.pack_text("carcassonne").replace("count = 2", "count = 3", 1)
    text = text.replace("tiles = 72", "tiles = 73", 1)
    (here / "mine.toml").write_text(text, "utf-8")
    made = pc.commit("carcassonne", pack=tomllib.loads(text), table=1)
    made.save("1.secret")
    made.publish("published.toml")
    logs = {"1": pc.new_committed("1.secret", ["a", "b"]).end([0], "no-show").reveal()}
    assert "An owner's components" in " ".join(audit(logs).cautions)
    assert found(audit(logs, 'game = "carcassonne"')) == [("1.plog", "wrong-terms")]
    assert audit(logs, 'game = "carcassonne"\npack = "mine.toml"').ok
    assert pc.commit(None, table=2, terms="event.toml").pack == made.pack
    assert audit(logs, (here / "published.toml").read_text("utf-8")).ok


def test_any_of_the_events_keys_will_do(here):
    keys = [pc.keygen(f"{name}.key") for name in ("a", "b", "c")]
    logs = {name: pc.seal(race(name), f"{name}.key") for name in "abc"}
    terms = f'keys = ["a.pub", "{keys[1]}"]'
    assert found(audit(logs, terms)) == [("c.plog", "missing-seal")]
    assert audit(logs, terms, keys=["c.pub"]).ok


def test_a_published_table_without_a_log_is_missed(here):
    outcome = audit({"1": race(1)}, "[tables.1]\n[tables.2]")
    assert found(outcome) == [("event.toml", "missing-log")]


def test_a_waiver_covers_one_code_of_one_game(here):
    def waiver(place, code, step=""):
        return f'[[waivers]]\n{place}\ncode = "{code}"\n{step}\nreason = "Agreed."\n'

    reseeded = {n: won([4, 2]).at(2).reseed(n).end([0], "time") for n in "1234"}
    terms = waiver("table = 1", "reseed") + waiver('file = "2.PLOG"', "Reseed", "step = 2")
    terms += waiver("table = 3", "reseed", "step = 1") + waiver("table = 4", "undo-draw")
    outcome = audit(reseeded, terms)
    assert [game.counted for game in outcome.games] == [True, True, False, False]
    assert [each.waived for each in outcome.findings] == ["Agreed.", "Agreed.", None, None]
    assert sum("applies to no finding" in caution for caution in outcome.cautions) == 2


def test_no_waiver_counts_a_game_without_a_result(here):
    log = pc.dumps(race(1)) + b"\xc4\x20" + bytes(40)
    outcome = audit({"1": log}, '[waivers]\ntable = 1\ncode = "damaged"\nreason = "Rain."')
    assert (outcome.ok, [line.games for line in outcome.standings]) == (False, [0, 0])


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ("The Winter Open\n" + CLEAN, "not valid TOML.*line 1"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        ('gaem = "fleas"', "unknown key 'gaem'; did you mean game"),
        ('game = "fleas"\nGame = "iberia"', "given twice"),
        ('game = "ibera"', "did you mean iberia"),
        ("[options]\ngoal = 9", "options needs a game"),
        ('game = "fleas"\nfree_options = "gaol"', "did you mean goal"),
        ('game = "fleas"\npack = "gone.toml"', "gone.toml"),
        ('keys = ["gone.pub"]', "gone.pub"),
        ('chance = "fair"', "chance cannot be 'fair'"),
        ('shared_deal = "yes"', "shared_deal must be true or false"),
        ("[tables.1]\nshared_deal = true", "table '1': shared_deal belongs at the top"),
        ('phrases = ["a"]', "phrases belongs to a table"),
        ("[tables.1]\nphrases = [1, 2]", "phrases must be a list of texts"),
        ('[tables.1]\ncommitment = "abc"', "a commitment is 64"),
        ('seed = 1\n[tables.1]\nphrases = ["a"]', "both committed and seeded"),
        ("[tables.1]\n[tables.01]", "the same table as '1'"),
        ("tables.1 = 3", "expected a section"),
        ('[[waivers]]\ncode = "reseed"\nreason = "x"', "waiver 1: it must name either a table"),
        ('[[waivers]]\ntable = 1\ncode = "resead"', "did you mean reseed"),
        ('[[waivers]]\ntable = 1\ncode = "reseed"\nreason = " "', "it must give a reason"),
    ],
)
def test_unclear_terms_are_refused_with_the_cause(here, terms, cause):
    with pytest.raises(pc.UsageError, match=f"event.toml: .*{cause}"):
        audit({"1": b""}, terms)
