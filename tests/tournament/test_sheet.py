import pytest

import plaguecore as pc
from tests.audit.events import audit, found, won
from tests.toy import Fleas

CLEAN = "Table,Player,Score,Place\n1,Inês,4,1\n1,Rui,2,2\n2,Bo,3,1\n2,Cy,4,1\n3,Di,4,1\n"
DUE = [("2.plog", "wrong-result"), ("results.csv", "missing-log")]


@pytest.fixture
def logs(here):
    return {"1": won([4, 2], ["Inês", "Rui"]), "2": won([3, 3], ["Bo", "Cy"])}


RESAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "title": 'The "Winter Open, round 1,,\n,,,\n' + CLEAN,
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "upper case": CLEAN.upper(),
    "no accents": CLEAN.replace("ê", "e"),
    "decomposed accents": CLEAN.replace("ê", "e\u0302"),
    "spaces": CLEAN.replace(",", " , ").replace("\n", "\u00a0\n"),
    "quotes": '"' + CLEAN.replace(",", '", "').replace("\n", '"\n"')[:-1],
    "empty columns": "," + CLEAN.replace("\n", ",,\n,"),
    "decimals": CLEAN.replace(",", ";").replace(";4;", ";4,00;").replace("\n1;", "\n1.0;"),
    "exponents": CLEAN.replace("\n1,", "\n1E+00,").replace(",4,", ",4.00E+00,"),
    "rules and fences": "```\n" + CLEAN.replace("Place\n", "Place\n-,,-,-\n") + "```",
    "ordinals": CLEAN.replace(",1\n", ",1st\n").replace(",2\n", ",2.\n"),
    "merged cells": CLEAN.replace("1,Rui", ",Rui").replace("2,Cy", ",Cy"),
    "headings again": CLEAN.replace("2,Bo", "Table,Player,Score,Place\n2,Bo"),
    "notes": CLEAN.replace("Place", "Place,Notes").replace("4,1\n1", '4,1,"late,\nbut won"\n1'),
    "a row a game": "Table,Winner\n1,Inês\n2,Cy\n3,Di",
    "side by side": "Table #,Player 1,Score 1,Player 2,Player 2 score\n"
    "1,Rui,2,Inês,4\n2,Bo,3,Cy,4\n3,Di,4,,",
    "ticks": "Table,Name,Winner\n1,Inês,x\n1,Rui,\n2,Bo,no\n2,Cy,yes\n3,Di,x",
    "words": "File,Player,Result\n1.plog,Inês,Won\n1.plog,Rui,lost\n2,Bo,L\n2,Cy,W\n3,Di,",
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_sheet_as_spreadsheets_save_it_gives_the_same_verdicts(logs, form):
    assert found(audit(logs, sheet=RESAVED[form])) == DUE


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("", "no row holds the headings"),
        ("1,Inês\n2,Cy", "no row holds the headings"),
        ("Table,Player\n1,Rui", "it holds no results"),
        ("Table,Player,Score,Points\n", "'Score' and 'Points' mean the same"),
        (CLEAN.encode("cp1252"), "UTF-8"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        (CLEAN.replace("Rui", '"Rui'), "line 3 has a quotation mark"),
        (CLEAN.replace("4,1\n1", "1.000,1\n1"), "line 2: the score '1.000' is not a plain whole"),
        (CLEAN + "Printed on 1 March,,,", "line 7 has only 'Printed on 1 March'"),
        (CLEAN + "4,,3,", "line 7 has a score or a place without a player"),
        (CLEAN + "1,rui,2,2", "lines 3 and 7 are both about table '1'"),
        ("Table,Winner\n2,Bo, Cy", "line 2 has more cells"),
        ("Table,Winner\n1,Rui\n,Bo", "line 3 names no table"),
        ("Table,Player,Result\n1,Rui,2-0", "line 2: write won or lost"),
    ],
)
def test_an_ambiguous_sheet_is_refused_with_the_cause(logs, sheet, cause):
    with pytest.raises(pc.UsageError, match=f"results.csv: .*{cause}"):
        audit(logs, sheet=sheet)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1,Ana,3,,", "gives Ana a score of 3, but it was 4"),
        ("1,Ana,,2,", "puts Ana in place 2, but it was place 1"),
        ("1,Rui,,,yes", "says that Rui won, but Ana won"),
        ("1,Anna,4,1,", "names Anna, but the players were Ana, Rui and Bo"),
        ("1,Ana,4,,\n1,Rui,2,,", "leaves out Bo"),
        ("1,Ana,,,", "gives no result, but Ana won"),
    ],
)
def test_each_difference_is_named(here, rows, cause):
    game = won([4, 2, 3], ["Ana", "Rui", "Bo"])
    outcome = audit({"1": game}, sheet=f"Table,Player,Score,Place,Won\n{rows}")
    (finding,) = outcome.findings
    assert finding.message == f"The result is not as reported. The sheet {cause}."


@pytest.mark.parametrize(
    ("winners", "right", "wrong"),
    [
        ([0], ["Lee, Ann", "LEE,  ANN"], ["Ann", "", "all", "Lee, Ann and Zed"]),
        ([1, 2], ["Ann & =1+1", "=1+1, ann", "Ann and =1+1"], ["Ann", "Anna, =1+1"]),
        ([0, 1, 2], ["all", "Draw", "Ann; Lee, Ann; =1+1"], ["nobody"]),
        ([], ["", "-", "Nobody"], ["Ann", "all"]),
    ],
)
def test_the_winners_cell(here, winners, right, wrong):
    game = pc.new(Fleas, ["Lee, Ann", "Ann", "=1+1"]).end(winners, "referee")
    for cell in *right, *wrong:
        assert audit({"1": game}, sheet=f'Table,Winners\n1,"{cell}"').ok == (cell in right), cell


def test_columns_that_are_not_compared_are_named(here):
    outcome = audit({"1": won([4, 2])}, sheet="Round,Table,Winner,Score\n1,1,Ana,9-0")
    assert outcome.ok
    assert "not compared: Round and Score." in outcome.cautions[-1]


KEPT = {
    "two columns": "Round,Table,Player A,Points A,Player B,Points B\n"
    "1,1,Ana,4,Rui,2\n1,2,Cy,,bye,\n2,1,Cy,W,Ana,DNF\n,bye,Rui,,,\nTotal,,,4,,2",
    "one column": "Table;Player A;Player B;Points A;Points B\n"
    "R1T1;Ana;Rui;4;2\nR2T1;Cy;Ana;w;L\nR2T2;Rui;;BYE;\n;Totals:;;4;2",
    "merged rounds": "Round,Table,Player,Result\n"
    "Round 1,T1,Ana,W\n,,Rui,L\nRound 2,T1,Cy,won\n,,Ana,DNF\n,,Rui,bye",
}


@pytest.mark.parametrize("names", [("R1-T1", "R2-T1"), ("round1/1", "round2/1"), ("1-1", "2-1")])
@pytest.mark.parametrize("form", KEPT)
def test_a_sheet_as_organisers_keep_it(here, form, names):
    if form == "one column" and names[0] != "R1-T1":
        names = "r1t1", "r2 t1"
    first, honest, other = won([4, 2]), won([3, 2], ["Cy", "Ana"]), won([2, 3], ["Cy", "Ana"])
    outcome = audit(dict(zip(names, (first, honest), strict=True)), sheet=KEPT[form])
    assert outcome.ok
    assert "The sheet gives Rui a bye" in " ".join(outcome.cautions)
    outcome = audit({names[1]: other}, sheet=KEPT[form])
    assert found(outcome) == [(f"{names[1]}.plog", "wrong-result")]


@pytest.mark.parametrize("date", ["5-Feb", "Feb-05", "02/05/2026", "2026-02-05", "05. Feb"])
def test_tables_that_became_dates_are_named_as_the_cause(here, date):
    with pytest.raises(pc.UsageError, match="line 2: the spreadsheet turned a table's name into"):
        audit({"2-5": won([4, 2])}, sheet=f"Table,Winner\n{date},Ana")


def test_a_real_table_or_player_may_have_a_word_of_the_sheets_as_its_name(here):
    logs = {"5-Feb": won([4, 2], ["Bye", "Rui"]), "Total": won([4, 2])}
    assert audit(logs, sheet="Table,Winner\n5-Feb,Bye\nTotal,Ana").ok


def test_rounds_and_totals_are_passed_over_where_the_tables_need_neither(here):
    sheet = "Notes,Round,Table,Player,Score\n,1,1,Ana,4\n,2,1,Rui,2\nTotal,,3,Di,4"
    assert found(audit({"1": won([4, 2])}, sheet=sheet)) == [("results.csv", "missing-log")]
