import csv
import io
import json

import pytest

import plaguecore as pc
from tests.audit.events import audit, won
from tests.browser import HOSTILE
from tests.cli.running import plague

NAMES = ["=1+1", HOSTILE, "[red]:skull:[/x]", "\x1b[2J\u202e;@SUM(A1)"]


@pytest.fixture
def hostile(here):
    logs = {
        "1": won([4, 2, 2, 2], NAMES, meta={"table": "+cmd"}),
        "<b>\x1b.plog": won([2, 2, 2, 4], NAMES, meta={"table": HOSTILE}),
        "<script>\x07.txt": b"",
    }
    terms = f"""name = '{HOSTILE}'
        waivers = [{{ table = "+cmd", code = "wrong-result", reason = '{HOSTILE}' }}]"""
    return audit(logs, terms, f"Table,Winner\n+cmd,{HOSTILE}\n{HOSTILE},=1+1\n-2+3,x")


def test_json_lists_each_finding_with_its_file_and_code(planted):
    outcome, expected = planted
    data = json.loads(json.dumps(pc.to_dict(outcome)))
    assert sorted((each["file"], each["code"]) for each in data["findings"]) == expected
    assert data["ok"] is False


def test_the_csv_has_a_row_for_each_game(here):
    outcome = audit({"1": won([4, 2]), "2": won([2, 3])}, sheet="Table,Winner\n1,Ana\n2,Ana")
    rows = list(csv.DictReader(io.StringIO(outcome.to_csv())))
    assert [(r["file"], r["verdict"], r["winners"], r["scores"], r["codes"]) for r in rows] == [
        ("1.plog", "ok", "Ana", "Ana 4, Rui 2", ""),
        ("2.plog", "out", "Rui", "Ana 2, Rui 3", "wrong-result"),
    ]


@pytest.mark.parametrize("delimiter", ",;")
def test_names_stay_text_in_the_csv(hostile, delimiter):
    text = hostile.to_csv()
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert "'=1+1" in text
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]
    assert "\x1b" not in text


def test_names_stay_text_in_the_terminal(hostile):
    out = plague(
        "audit", "logs", "--terms=event.toml", "--sheet=results.csv", "--workers=1", code=1
    )
    assert all(name in out.out for name in (*NAMES[:3], r"\x1b[2J\u202e"))
    assert not {"\x1b", "\x07", "\u202e"} & set(out.out)


def test_names_stay_text_in_the_page(hostile, here, visit):
    (here / "report.html").write_text(hostile.to_html(), "utf-8")
    page = visit(here / "report.html")
    assert page.inner_text("h1") == HOSTILE
    players = page.locator("#standings tbody th").all_inner_texts()
    assert sorted(players) == sorted([*NAMES[:3], r"\x1b[2J\u202e;@SUM(A1)"])
    assert page.locator("script, img").count() == 0
    assert (page.problems, page.fetched) == ([], [])


def test_the_page_shows_every_finding_and_the_standings(planted, tmp_path, visit):
    outcome, expected = planted
    (tmp_path / "report.html").write_text(outcome.to_html(), "utf-8")
    page = visit(tmp_path / "report.html", viewport={"width": 390, "height": 800})
    assert page.inner_text("#summary").startswith("5 of ")
    shown = page.locator("#findings code").all_inner_texts()
    assert sorted(shown) == sorted(code for _, code in expected)
    assert page.locator("#standings tbody").count() == len(outcome.standings)
    assert page.locator("#games .badge.ok").count() == 4
    page.locator("#games a.waived").click()
    assert "misclick" in page.inner_text(":target")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert (page.problems, page.fetched) == ([], [])
