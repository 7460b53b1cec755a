"""`pair`: the files that it reads and writes, and when it refuses."""

import os
import tomllib
from itertools import combinations
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.tournament.listing import fill_in, pairings
from plaguecore.tournament.terms import read_tournament
from tests.support import refused
from tests.tournament.championship import append

NAMES = ["Ana", "Rui", "Inês Sá", "Bo", "Cy"]
FIVE = 'game = "fleas"\nentrants = ["Ana", "Rui", "Inês Sá", "Bo", "Cy"]\n'
OUT = '[[rulings]]\nplayer = "Cy"\nout = "withdrawn"\nreason = "Ill."\n'
pytestmark = pytest.mark.usefixtures("here")


def pair(terms=None, given=None, **more):
    if terms is not None:
        Path("event.toml").write_bytes(terms.encode())
    if given is not None:
        Path("pairings.csv").write_bytes(given.encode())
        more["pairings"] = "pairings.csv"
    return pc.pair("logs", "event.toml", **more)


def finish(paired):
    fill_in("event.toml", phrases={each.table: each.players for each in paired.tables})
    for each in paired.tables:
        game = pc.new_committed(each.secret_file, terms="event.toml")
        pc.save(game.end([0], "time").reveal(), f"logs/{each.table}.plog")
    return paired


def seating(paired):
    return {each.table: each.players for each in paired.tables}, paired.byes


def test_the_organisers_text_stays_byte_for_byte_and_the_secrets_are_private():
    terms = "\ufeff# Ours\r\n" + FIVE.replace("\n", "  # so\r\n") + "[Tables.old]  # kept\r\n"
    terms += '[[rulings]]\r\ntable = "old"\r\nwinners = []\r\nreason = "Void."\r\n'
    terms = terms.replace("# kept\r\n", '# kept\r\nplayers = ["Ana", "Bo"]\r\n')
    paired = finish(pair(terms))
    fill_in("event.toml", receipts={"r1t1": ["A" * 64]})
    fill_in("event.toml", receipts={"R1-T1": ["a" * 64, "b" * 64]})
    text = Path("event.toml").read_bytes().decode()
    assert text.startswith(terms)
    assert "\n" not in text.replace("\r\n", "")
    assert "fill in" not in text
    tournament = read_tournament("event.toml")
    assert tournament.tables["r 1 t 1"][1].receipts == ("a" * 64, "b" * 64)
    assert pairings("event.toml", tournament)[1:] == list(paired.tables)
    for each in paired.tables:
        assert pc.read_secret(each.secret_file) not in text
        assert os.name != "posix" or os.stat(each.secret_file).st_mode & 0o077 == 0


def test_a_phrase_is_only_text_and_never_changes():
    pair(FIVE)
    phrases = ['"]\n[[waivers]]\r\n\x1b\\', "“é” # \x7f"]
    fill_in("event.toml", phrases={"R1-T1": phrases})
    fill_in("event.toml", phrases={"R1-T1": phrases})
    before = Path("event.toml").read_text("utf-8")
    assert tomllib.loads(before)["tables"]["R1-T1"]["phrases"] == phrases
    for table, said, code in (
        ("R1-T1", "ab", "phrases"),
        ("R9", "ab", "table"),
        ("R1T2", "a", "phrases"),
    ):
        with refused(code):
            fill_in("event.toml", phrases={"R1-T2": ["c", "d"], table: list(said)})
    assert Path("event.toml").read_text("utf-8") == before


def test_the_same_terms_give_the_same_pairing_but_old_secrets_are_kept():
    first = pair(FIVE)
    secret = Path(first.tables[0].secret_file).read_bytes()
    with refused("exists", "--force"):
        pair(FIVE)
    assert Path(first.tables[0].secret_file).read_bytes() == secret
    assert Path("event.toml").read_text("utf-8") == FIVE
    assert seating(pair(overwrite=True)) == seating(first)


def test_a_result_in_doubt_stops_the_next_round_until_it_is_waived_or_ruled():
    first = pair(FIVE)
    with refused("in_doubt", "tables R1-T1 (missing-log) and R1-T2 (missing-log)"):
        pair()
    append("event.toml", '[[waivers]]\ntable = "R1-T1"\ncode = "missing-log"\nreason = "Rain."\n')
    with refused("in_doubt", "table R1-T2 (missing-log)."):
        pair()
    winner = first.tables[1].players[1]
    append("event.toml", f'[[rulings]]\ntable = "R1-T2"\nwinners = "{winner}"\nreason = "Came."\n')
    standings = pc.audit_folder("logs", terms="event.toml").standings
    assert {line.player for line in standings if line.wins} == {winner, *first.byes}
    assert pair().number == 2


def test_a_round_robin_ends_when_all_have_met_and_goes_on_past_a_withdrawal():
    played = [finish(pair(FIVE + 'pairing = "Round robin"\n'))]
    append("event.toml", OUT)
    while len(played) < 5:
        played.append(finish(pair()))
    met = [frozenset(each.players) for paired in played for each in paired.tables]
    stayed = set(map(frozenset, combinations(NAMES[:4], 2)))
    assert (set(met) >= stayed, len(set(met))) == (True, len(met))
    assert not any("Cy" in each.players for paired in played[1:] for each in paired.tables)
    with refused("complete"):
        pair()


def test_a_rematch_is_pointed_out():
    finish(pair('game = "fleas"\nentrants = ["Ana", "Rui"]\n'))
    assert "1 pair meets again" in pair().cautions[0]


@pytest.mark.parametrize(
    "given",
    [
        "Table,Player 1,Player 2\n1,Rui,Ana\n2,Bo,Inês Sá\n3,Cy,BYE",
        "Round 1 pairings\n\nWhite;Black\nrui;ANA\n;\nBo;Ines  Sa\nCy;bye\n",
        "Table\tPlayer B\tPlayer A\tResult\nR1T2\tInês Sá\tBo\t\nR1T1\tAna\tRui\t\nbye\t\tCy\t",
        "Round,Table,Name\n1,1,Rui\n,,Ana\n,2.0,Bo\n,,Inês Sá\n,Bye,Cy\n2,1,Cy\n,,Ana",
    ],
)
def test_another_programs_pairings(given):
    tables = {"R1-T1": ("Rui", "Ana"), "R1-T2": ("Bo", "Inês Sá")}
    assert seating(pair(FIVE, given)) == (tables, ("Cy",))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1,Anna,Rui", "line 2: 'Anna' is not an entrant; did you mean Ana?"),
        ("1,Ana,Rui\n2,Bo,Ana", "line 3: 'Ana' is in line 2 too"),
        ("1,Ana,Rui\n1,Bo,Inês Sá", "line 3 is about table 1 again"),
        ("1,Ana,Cy", "'Cy' is withdrawn"),
        ("1,Ana,", "'Ana' has no opponent"),
        ("1-Feb,Ana,Rui", "into the date '1-Feb'"),
        ("R2-T1,Ana,Rui", "no table of round 1"),
    ],
)
def test_unclear_pairings_are_refused_and_nothing_is_written(rows, cause):
    with refused("pairings", cause):
        pair(FIVE + OUT, f"Table,Player 1,Player 2\n{rows}")
    assert sorted(os.listdir()) == ["event.toml", "logs", "pairings.csv"]


def test_whoever_the_pairings_leave_out_is_named():
    assert "leave out Bo, Cy and Inês Sá" in pair(FIVE, "Player 1,Player 2\nAna,Rui").cautions[0]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.txt", "\ufeffAna\r\nRui \r\n# late\r\nInês  Sá\r\nBo\r\nCy\r\n\r\n"),
        ("a.txt", "The Winter Open\n\nName\nAna\nRui\n\nInês Sá\nBo\nCy"),
        ("a.csv", "No;Player;Team\n1;Ana;x\n2;Rui;x\n3;Inês Sá;\n;;\n4;Bo;y\n5;Cy;y\nTotal;5;"),
        ("a.csv", "Surname,First name\n,Ana\n,Rui\nSá,Inês\n,Bo\n,Cy"),
    ],
)
def test_entrants_from_a_file(file, text):
    Path(file).write_bytes(text.encode())
    Path("event.toml").write_text(f'game = "fleas"\nentrants = "{file}"')
    roster = read_tournament("event.toml").roster
    assert (list(roster.entrants.values()), roster.teams) == (NAMES, {})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("The Winter Open\n\nAna\nRui\nBo\nCy", "'The Winter Open' may be a title"),
        ("Ana,Lisbon\nRui,Porto", "has several columns"),
        ("Name\nAna\nPrinted: 1 March", "reads like a note"),
        ("Name,Club\nAna,x\n,y", "line 3 names no player"),
        ("Name\nAna\nANA", "'ANA' stands twice"),
        ("Name\n", "it holds no name"),
        ("\n".join(map("p{}".format, range(1025))), "at most 1024 entrants"),
    ],
    ids=range(7),
)
def test_an_unclear_list_of_entrants_is_refused(text, cause):
    Path("a.csv").write_text(text)
    with refused("terms", cause):
        pair('game = "fleas"\nentrants = "a.csv"')


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ('entrants = ["Ana", "Rui"]', "name the game"),
        ('game = "fleas"', "name the entrants"),
        ('game = "iberia"\nentrants = ["Ana", "Rui"]', "[teams]"),
        (FIVE + 'pairing = "swis"', "did you mean swiss"),
        (FIVE + "seats = 7", "seats must be from 2 to"),
        (FIVE + 'ranking = ["bucholz"]', "did you mean buchholz"),
        (FIVE + 'ranking = ["places"]', "need each other"),
        (FIVE + 'ranking = ["survival"]', "needs a cooperative game"),
        (FIVE + "clock = 15", 'write it as "15m"'),
        (FIVE + "undo = false", "undo must be text"),
        (FIVE + '[aliases]\nAnna = "Anne"', "'Anne' is not an entrant"),
        (FIVE + '[aliases]\nRui = "Ana"', "'Rui' is an entrant too"),
        (FIVE + '[aliases]\nAnna = "Ana"\ntie = "last-seat"', "tie belongs at the top"),
        (FIVE + OUT.replace("Cy", "Cyd"), "ruling 1: 'Cyd' is not an entrant; did you mean Cy?"),
        (FIVE + OUT + OUT, "ruling 2: an earlier ruling"),
        (FIVE + OUT.replace("Ill.", ""), "must give a reason"),
        (FIVE + '[[rulings]]\ntable = 1\nreason = "x"', "either table and winners"),
        (FIVE + "[tables.1]\n[[rulings]]\ntable = 2\nwinners = []", "table '2' is not listed"),
    ],
)
def test_terms_that_cannot_be_paired_are_refused_with_the_cause(terms, cause):
    with refused("terms", cause):
        pair(terms)
