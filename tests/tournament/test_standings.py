"""Each figure of a ranking, ties, rulings and names, on events small enough to add up by hand."""

import pytest

import plaguecore as pc
from plaguecore.tournament.names import near_same
from tests.audit.events import audit, found, won
from tests.support import finished
from tests.toy import Fleas

pytestmark = pytest.mark.usefixtures("here")


def lines(outcome):
    ranking = outcome.ranking
    return [(s.place, s.player, *(s.figures[name] for name in ranking)) for s in outcome.standings]


def five_players(terms):
    """Ana wins twice. Rui, Bo and Ed win once, Ed by a bye, and Di's bye is her only win."""
    logs = {
        "R1-T1": won([4, 2], ["Ana", "Rui"]),
        "R1-T2": won([4, 3], ["Bo", "Di"]),
        "R2-T1": won([2, 3], ["Bo", "Ana"]),
        "R2-T2": won([4, 2], ["Rui", "Ed"]),
    }
    byes = 'byes = [{ round = 1, player = "Ed" }, { round = 2, player = "Di" }]\n'
    return audit(logs, byes + terms)


@pytest.mark.parametrize(
    ("figure", "values"),
    [
        ("wins", [2, 1, 1, 1, 1]),
        ("score", [7, 6, 3, 2, 6]),
        ("difference", [3, 0, -1, -2, 0]),
        ("buchholz", [2, 3, 2, 2, 3]),
        ("buchholz-cut-1", [1, 2, 1, 1, 2]),
        ("head-to-head", [2, 1, 0, 0, 1]),
    ],
)
def test_each_figure(figure, values):
    by_name = sorted(five_players(f'ranking = ["{figure}"]').standings, key=lambda s: s.player)
    assert [line.figures[figure] for line in by_name] == values


def test_head_to_head_counts_only_those_who_are_still_level():
    outcome = five_players('ranking = ["wins", "head-to-head", "difference"]')
    level = [(2, "Bo", 1, 1, 0), (2, "Rui", 1, 1, 0), (4, "Di", 1, 0, -1), (5, "Ed", 1, 0, -2)]
    assert lines(outcome) == [(1, "Ana", 2, 0, 3), *level]


def test_the_disqualified_have_no_place_and_the_withdrawn_keep_theirs():
    ruling = '[[rulings]]\nplayer = "{}"\nout = "{}"\nreason = "=1+1"\n'
    outcome = five_players(ruling.format("ana", "disqualified") + ruling.format("Bo", "withdrawn"))
    assert outcome.standings_csv().splitlines() == [
        '"Place","Player","Wins","Score","Games","Byes","Left out","Ruling"',
        '1,"Bo",1,6,2,0,0,"Withdrawn: =1+1"',
        '1,"Rui",1,6,2,0,0,""',
        '3,"Di",1,3,1,1,0,""',
        '4,"Ed",1,2,1,1,0,""',
        '"","Ana",2,7,2,0,0,"Disqualified: =1+1"',
    ]


def test_a_name_is_no_formula_in_the_standings():
    assert '"\'=1+1"' in audit({"1": won([4, 2], ["=1+1", "Bo"])}).standings_csv()


def test_points_for_places_with_a_bye_as_a_first_place():
    game = finished("carcassonne", 2)
    terms = 'ranking = ["places"]\nplace_points = [5, 3]\nbyes = { round = 1, player = "Zoe" }'
    points = [{1: 5, 2: 3}.get(place, 0) for place in game.result.places]
    assert 0 in points
    due = dict(zip(game.players, points, strict=True)) | {"Zoe": 5}
    assert {name: figure for _, name, figure in lines(audit({"1": game}, terms))} == due


@pytest.fixture
def drawn(monkeypatch):
    """A game that its rules call a draw."""
    monkeypatch.setattr(Fleas, "result", lambda *_: pc.Result((0, 1), (1, 1), (9, 9), "goal"))
    return pc.new(Fleas, ["Ana", "Rui"])


def test_a_tie_is_shared_or_goes_to_the_last_seat_and_the_sheet_may_say_either(drawn):
    assert lines(audit({"1": drawn})) == [(1, "Ana", 1, 9), (1, "Rui", 1, 9)]
    for winner in "draw", "Rui":
        outcome = audit({"1": drawn}, 'tie = "last-seat"', f"Table,Winner\n1,{winner}")
        assert lines(outcome) == [(1, "Rui", 1, 9), (2, "Ana", 0, 9)]
        assert outcome.games[0].result.winners == (0, 1)
    assert not audit({"1": drawn}, 'tie = "last-seat"', "Table,Winner\n1,Ana").ok


def test_a_declared_draw_is_not_broken():
    assert [s.wins for s in audit({"1": won([3, 3])}, 'tie = "last-seat"').standings] == [1, 1]


RULING = """
[tables.1]
players = ["Ana", "Rui"]
[[rulings]]
table = 1
winners = ["rui"]
reason = "A <b>phone</b>."
"""


@pytest.mark.parametrize("reported", ["Ana", "Rui"])
def test_a_ruling_counts_and_is_shown_beside_the_logs_result(reported):
    outcome = audit({"1": won([4, 2])}, RULING, f"Table,Winner\n1,{reported}")
    assert (outcome.ok, lines(outcome)) == (True, [(1, "Rui", 1, 2), (2, "Ana", 0, 4)])
    (row,) = outcome.rows()
    assert (row["verdict"], row["winners"]) == ("ruled", "Ana")
    assert row["decision"] == "Ruled a win for Rui. A <b>phone</b>."
    assert "A &lt;b&gt;phone" in outcome.to_html()


def test_a_ruling_takes_no_score_and_no_name_from_a_bad_log_and_hides_no_finding():
    outcome = audit({"1": won([4, 2], ["Zed", "Rui"])}, RULING)
    assert (outcome.ok, found(outcome)) == (False, [("1.plog", "wrong-terms")])
    assert [line.figures["score"] for line in outcome.standings] == [0, 0]
    assert [(line.player, line.wins) for line in outcome.standings] == [("Rui", 1), ("Ana", 0)]


def test_a_ruling_settles_an_unfinished_game_and_counts_once_among_copies():
    game = pc.new(Fleas, ["Ana", "Rui"], meta={"table": 1})
    assert audit({"1": game}, RULING).ok
    assert [line.games for line in audit({"copy": game}, RULING).standings] == [1, 1]


def test_a_ruling_that_reaches_nothing_is_pointed_out():
    terms = '[[rulings]]\ntable = 9\nwinners = []\nreason = "x"\n'
    terms += '[[rulings]]\nplayer = "Zed"\nout = "withdrawn"\nreason = "x"'
    cautions = " ".join(audit({"1": won([4, 2])}, terms).cautions)
    assert "Zed applies to no player" in cautions
    assert "table 9 applies to no game" in cautions


def test_a_second_spelling_is_pointed_out_and_an_alias_joins_it():
    logs = {"1": won([4, 2], ["Jürgen Müller", "Bo"]), "2": won([4, 2], ["Juergen Mueller", "Cy"])}
    assert "Jürgen Müller and Juergen Mueller are nearly" in " ".join(audit(logs).cautions)
    terms = 'entrants = ["Jürgen Müller", "Bo", "Cy", "Late"]\n'
    (finding,) = audit(logs, terms).findings
    assert "did you mean Jürgen Müller?" in finding.message
    terms += '[aliases]\n"Juergen Mueller" = "Jürgen Müller"\n'
    terms += '[tables.1]\n[tables.2]\nplayers = ["Jürgen Müller", "Cy"]'
    outcome = audit(logs, terms, "Table,Winner\n1,Juergen Mueller\n2,Jürgen Müller")
    assert lines(outcome)[0] == (1, "Jürgen Müller", 2, 8)
    assert (outcome.ok, len(outcome.standings)) == (True, 4)
    assert "nearly" not in " ".join(outcome.cautions)


@pytest.mark.parametrize(
    ("one", "other", "near"),
    [
        ("Ana", "Anna", True),
        ("Lee, Ann", "Ann Lee", True),
        ("Søren Holm", "Soeren Holm", True),
        ("Katarzyna", "Katarzina", True),
        ("O'Brien", "OBrien", True),
        ("Ana", "Ada", False),
        ("Mario", "Maria", False),
        ("Player 1", "Player 2", False),
        ("Thomas B", "Thomas K", False),
    ],
)
def test_near_names(one, other, near):
    assert bool(list(near_same([one, other]))) == near
