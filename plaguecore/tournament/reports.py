"""The outcome of an audit, and its forms for a spreadsheet and for a browser."""

from __future__ import annotations

import csv
import io
from collections.abc import Mapping, Sequence
from importlib import resources

from attrs import frozen

from plaguecore.engine.text import count, listed, printable
from plaguecore.tournament.verdicts import AuditFinding, Decision, Standing, Verdict


@frozen
class Audit:
    """The verdict on a whole folder. `to_dict` gives it as JSON-ready data.

    Attributes:
        name: The event's name in the terms, or else the folder's.
        games: A verdict for each log, and for each listed table without one, in table order.
        standings: From the games that count.
        strays: The files that were not read as logs.
        cautions: Sentences on what this audit could not check. They are no findings.
        ranking: The figures that the standings go by, in order.
        partings: On a shared deal, a sentence for each table whose luck parted from the others'.
    """

    name: str
    games: tuple[Verdict, ...]
    standings: tuple[Standing, ...]
    strays: tuple[str, ...]
    cautions: tuple[str, ...]
    ranking: tuple[str, ...] = ("wins", "score")
    partings: tuple[str, ...] = ()

    @property
    def findings(self) -> tuple[AuditFinding, ...]:
        """Every finding, waived ones too."""
        return tuple(each for game in self.games for each in game.findings)

    @property
    def ok(self) -> bool:
        """Whether every finding, if there is one, is waived, and no log is void."""
        return all(game.ok for game in self.games)

    @property
    def summary(self) -> str:
        """The outcome in a sentence or two."""
        counted, findings = sum(game.counted for game in self.games), self.findings
        waived = sum(bool(each.waived) for each in findings)
        found = count(len(findings), "finding") if findings else "No findings"
        out = sum(bool(game.still_out) for game in self.games)
        despite = f" {count(out, 'game stays', 'games stay')} out despite a waiver." if out else ""
        return (
            f"{counted} of {count(len(self.games), 'game')} count{'s' * (counted == 1)}. "
            f"{found}{f', {waived} of them waived' if waived else ''}.{despite}"
        )

    def rows(self) -> list[dict[str, str]]:
        """Each game in words, as the reports show it: the columns of `to_csv`."""
        rows = [_row(game) for game in self.games]
        unused = [key for key in ("decision", "merit") if not any(row[key] for row in rows)]
        return [{key: cell for key, cell in row.items() if key not in unused} for row in rows]

    def standings_rows(self) -> list[dict[str, str | int]]:
        """The standings as the reports show them, by the columns' headings."""
        lines = self.standings
        figures = dict.fromkeys([*self.ranking, "wins", "score"])
        byes, out = any(line.byes for line in lines), any(line.out for line in lines)
        rows: list[dict[str, str | int]] = []
        for line in lines:
            known = {"wins": line.wins, "score": line.score, **line.figures}
            row: dict[str, str | int] = {"Place": "" if line.out == "disqualified" else line.place}
            row["Team" if "survival" in self.ranking else "Player"] = printable(line.player)
            row |= {name.capitalize(): known[name] for name in figures}
            row |= {"Games": line.games} | ({"Byes": line.byes} if byes else {})
            row["Left out"] = line.excluded
            if out:
                row["Ruling"] = printable(f"{line.out.title()}: {line.reason}") if line.out else ""
            rows.append(row)
        return rows

    def to_csv(self) -> str:
        """A row for each game. Save it as `utf-8-sig`, which spreadsheets recognise."""
        return csv_of(self.rows())

    def standings_csv(self) -> str:
        """The standings, with a column for each figure. Save it as `to_csv` is saved."""
        return csv_of(self.standings_rows())

    def to_html(self) -> str:
        """One self-contained page, with the verdicts and the standings."""
        import jinja2

        environment = jinja2.Environment(
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            finalize=lambda value: printable(value) if type(value) is str else value,
        )
        page = resources.files("plaguecore.tournament").joinpath("report.html").read_text("utf-8")
        games = list(zip(self.games, self.rows(), strict=True))
        return environment.from_string(page).render(
            audit=self, games=games, standings=self.standings_rows()
        )


def csv_of(rows: Sequence[Mapping[str, str | int]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(rows[:1])
    writer.writerows([_inert(c) if isinstance(c, str) else c for c in r.values()] for r in rows)
    return text.getvalue()


def _decided(decision: Decision | None) -> str:
    if decision is None:
        return ""
    winners = listed(decision.players[seat] for seat in decision.result.winners) or "nobody"
    return f"{'Ruled' if decision.ruled else 'Counted as'} a win for {winners}. {decision.reason}"


def _row(game: Verdict) -> dict[str, str]:
    result, names = game.result, game.players
    scores = zip(names, result.scores, strict=True) if result else ()
    unpublished = game.luck == "proven" and not game.published
    unmended = (each for each in game.findings if not (each.waived and game.ok))
    verdict = "out" if not game.counted else "waived" if game.findings else "ok"
    row = {
        "table": game.table,
        "file": game.file or "",
        "verdict": "ruled" if game.decision and game.decision.ruled else verdict,
        "game": game.game or "",
        "players": ", ".join(names),
        "winners": (listed(names[seat] for seat in result.winners) or "nobody") if result else "",
        "scores": ", ".join(f"{name} {score}" for name, score in scores),
        "declared": result.reason if result and game.declared else "",
        "luck": "" if game.game is None else "unpublished" if unpublished else game.luck,
        "sealed": {True: "yes", False: "no", None: "unchecked"}[game.sealed] if game.game else "",
        "codes": " ".join(dict.fromkeys(each.code for each in game.findings)),
        "findings": " ".join(filter(None, [*map(_told, game.findings), game.still_out])),
        "remedies": " ".join(dict.fromkeys(each.remedy for each in unmended)),
        "show": " && ".join(dict.fromkeys(each.show for each in game.findings if each.show)),
        "decision": _decided(game.decision),
        "merit": game.merit or "",
    }
    return {column: printable(cell) for column, cell in row.items()}


def _told(finding: AuditFinding) -> str:
    step = "" if finding.step is None else f"Step {finding.step}: "
    return step + finding.message + (f" Waived: {finding.waived}" if finding.waived else "")


def _inert(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula, also if it splits lines at semicolons."""
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part
        for part in cell.split(";")
    )
