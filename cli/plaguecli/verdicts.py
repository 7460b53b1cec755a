"""What `validate` found, in words and as JSON."""

from typing import Any

import plaguecore as pc
from plaguecli import telling
from plaguecli.output import count, say, say_wrapped

_LUCK = {
    "proven": "The luck is proven to follow from the commitment and the phrases.",
    "seeded": "Every draw follows from the seed, which someone could have chosen.",
    "possible": "Every draw is possible, but nothing proves that it was fair.",
}
_UNREVEALED = "Every draw is possible. That it was fair can be checked after `plague reveal`."


def tell_verdict(label: str, report: pc.Report, *, with_result: bool = True) -> None:
    label, game = pc.printable(label), report.game
    if not report.ok or game is None:
        say(f"{label}: NOT VALID", bold=True, colour="red")
        for finding in report.findings:
            place = "" if finding.step is None else f"step {finding.step}: "
            say_wrapped(f"{place}{finding.message} [{finding.code}]", "  ")
            tell_remedy(finding, "    ")
        _tell_revision(report)
        return
    steps = count(telling.last_step(game), "step")
    unfinished = "" if report.finished else " so far"
    say(f"{label}: valid. {steps} of {game.rules.name}{unfinished}, all legal.", colour="green")
    if with_result:
        say_wrapped(telling.standing(game), "  ")
    unrevealed = game.mode == "committed" and report.luck == "possible"
    say_wrapped(_UNREVEALED if unrevealed else _LUCK[report.luck], "  ")
    _tell_revision(report)
    for key in report.seals:
        say(f"  Sealed by the key {key}.")
    if report.receipt_step is not None:
        say(f"  The receipts vouch for the game up to step {report.receipt_step}.")


def _tell_revision(report: pc.Report) -> None:
    if report.corrections:
        since = pc.printable("; ".join(report.corrections))
        played = f"It was played under revision {report.revision} of the rules."
        say_wrapped(f"{played} Corrected since: {since}.", "  ")


def tell_remedy(finding: pc.Finding | pc.AuditFinding, indent: str = "  ") -> None:
    say_wrapped(finding.remedy, f"{indent}What to do: ")
    if finding.show:
        say(f"{indent}To see it: {finding.show}")


def verdict_data(label: str, report: pc.Report) -> dict[str, Any]:
    return {"file": label, "ok": report.ok, **pc.to_dict(report)}
