"""All that an audit can tell from one log alone. This is the work that is done in parallel."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from attrs import field, frozen

from plaguecore.audit.findings import Finding, capped, shown
from plaguecore.audit.judge import looks
from plaguecore.audit.proofs import NO_REVEAL
from plaguecore.audit.validate import Report, Trial, report_on
from plaguecore.engine.chance import digest
from plaguecore.engine.codec import storable
from plaguecore.engine.codec.notation import write_value
from plaguecore.engine.entries.encoding import stored_options
from plaguecore.engine.errors import NotALog
from plaguecore.engine.history import Moment, Reseed, Table, Undo
from plaguecore.engine.outcome import Result
from plaguecore.engine.text import count, listed
from plaguecore.log import files
from plaguecore.log.chain import link
from plaguecore.tournament import clocks, deciding, slips
from plaguecore.tournament.claims import Entry, differences
from plaguecore.tournament.roster import Roster
from plaguecore.tournament.rulings import Award
from plaguecore.tournament.terms import NOTED, Terms
from plaguecore.tournament.verdicts import Decision, Verdict, finding

# Two honest games do not share this many steps, or this many first draws, by chance.
_TELLING_STEPS = 20
_TELLING_DRAWS = 40
_MAX_CLAUSES = 10
_MODES = {"committed": "a commitment", "seeded": "a seed", "table": "real dice and cards"}


@frozen
class Job:
    path: Path
    file: str
    table: str
    terms: Terms
    entry: Entry | None
    typed: str  # the path as the caller would type it
    roster: Roster  # with only the aliases and the teams, which is all that one log needs
    award: Award | None
    shared_deal: bool
    by_merit: bool
    data: bytes | None = None  # the log, for a worker that has another disk


class Turned(NamedTuple):
    """One die or card, and when it came up."""

    value: str | int
    step: int
    turn: int


@frozen
class Record:
    """A verdict so far, and digests by which the log is compared with the others.

    Attributes:
        log: The same for copies, whatever seals or reveal each has.
        play: The same for the same moves and draws, under any names.
        deals: One is shared by games whose luck is the same.
        own_pack: Whether it was played with an owner's components.
        old_rules: A sentence on its revision of the rules, if that is not the newest.
        slips: A sentence on the referee's corrections, if the event's seal excuses any.
        event: The name of the event that its header gives.
        unclocked: Whether the terms set a clock, and the log holds no figure of one.
        merits: Its figures in the order of merit, as a lost game and as a won one.
        draws: On a shared deal, what came up in each stream.
    """

    verdict: Verdict
    log: bytes | None = None
    play: bytes | None = None
    deals: tuple[bytes, ...] = ()
    own_pack: bool = False
    old_rules: str | None = None
    slips: str | None = None
    event: str | None = None
    unclocked: bool = False
    merits: tuple[Mapping[str, int], ...] = ()
    draws: Mapping[str, list[Turned]] = field(factory=dict)


def examine(job: Job) -> Record:
    try:
        return _examine(job)
    except NotALog as error:
        return failed(job, "not-a-log", error.reason)
    except Exception as error:  # its text could hold a secret
        return failed(job, "check-failed", f"the check failed with {type(error).__name__}")


def failed(job: Job, code: str, detail: str) -> Record:
    return _void(job, [Finding(code, None, detail)], None)


def expected_players(terms: Terms, entry: Entry | None) -> tuple[str, ...]:
    return terms.players or (entry.players if entry else ())


def _void(job: Job, found: Sequence[Finding], table: Table | None) -> Record:
    """A log from which nothing is taken. All that follows from its fault would only bury that."""
    game = table.rules.id if table else None
    players = table.header.players if table else expected_players(job.terms, job.entry)
    return Record(_verdict(job, found, game=game, players=players, void=True))


def _examine(job: Job) -> Record:
    terms, trial = job.terms, Trial(files.read(job.path) if job.data is None else job.data, None)
    phrases = terms.phrases or None
    report = report_on(trial, job.typed, None, terms.receipts, terms.commitment, phrases)
    found, now = list(report.findings), trial.now
    codes = {each.code for each in found}
    sealed = not terms.keys.isdisjoint(report.seals)
    vouched = sealed if terms.keys else report.seals
    if now is None or trial.fault or trial.seats_log or ("bad-seal" in codes and not vouched):
        return _void(job, found, trial.table)
    rules, header = now.table.rules, now.table.header
    found += (
        Finding("wrong-terms", None, detail) for detail in _other_terms(now, terms, job.roster)
    )
    clocked = terms.clock is not None and clocks.has_figures(now)
    timing = clocks.clock_faults(now, terms.clock) if terms.clock and clocked else ()
    corrected = slips.corrections(now) if sealed else []
    found += capped(chain(_take_backs(now, terms, {each.tick for each in corrected}), timing))
    tie = None
    if report.result and terms.tie == "last-seat" and not (rules.cooperative or now.table.ending):
        tie = deciding.later_seats_first(header.players, report.result)
    if report.finished:
        found += _omissions(job, report, now, sealed, codes)
        found += _misreported(job, header.players, report.result, tie)
    elif codes <= {"missing-reveal"}:
        cause = "it is still running, was abandoned, or its log was cut short"
        others = (each for each in found if each.code != "missing-reveal")
        found = [Finding("unfinished", now.number, cause), *others]
    found = [shown(each, job.typed, now.number) for each in found]
    published = (terms.commitment, terms.phrases) == (header.commitment, header.phrases)
    verdict = _verdict(
        job,
        found,
        game=rules.id,
        players=header.players,
        result=report.result,
        declared=now.table.ending is not None,
        luck=report.luck,
        published=published and header.mode == "committed",
        sealed=sealed if terms.keys else None,
        decision=tie,
    )
    log = digest(link(now.reopened()), repr(now.table.ending))
    old = f"Revision {report.revision} of the rules of {rules.name} was used. Corrected since: "
    since = old + "; ".join(report.corrections) if report.corrections else None
    return Record(
        *(verdict, log, _play(now, verdict), _deals(now), bool(rules.pack.replace), since),
        slips=slips.told(corrected),
        event=_event(now),
        unclocked=terms.clock is not None and not clocked and now.number > 0,
        merits=tuple(rules.merit(now.state, won) for won in (False, True) if job.by_merit),
        draws=_draws(now) if job.shared_deal else {},
    )


def _event(now: Moment) -> str | None:
    notes = storable.unpack_meta(now.table.header.meta).get(NOTED)
    return str(notes.get("event")) if isinstance(notes, dict) else None


def _draws(now: Moment) -> dict[str, list[Turned]]:
    streams = defaultdict(list)
    for moment in now.line():
        for stream, value in moment.draws:
            turn = now.table.rules.status(moment.state_before).turn if moment.number else 0
            streams[stream].append(Turned(value, moment.number, turn))
    return dict(streams)


def _verdict(job: Job, found: Sequence[Finding], **facts: Any) -> Verdict:
    findings = []
    for each in found:
        detail = each.message + (" (this step was undone)" if each.entry else "")
        findings.append(finding(job.file, job.table, each.code, detail, each.step, each.show))
    return Verdict(job.table, job.file, tuple(findings), **facts)


def _other_terms(now: Moment, terms: Terms, roster: Roster) -> Iterator[str]:
    rules, header = now.table.rules, now.table.header
    # A commitment that is missing is a finding already.
    if terms.chance not in (None, header.mode) and terms.commitment is None:
        yield f"its luck came from {_MODES[header.mode]}, not from {_MODES[str(terms.chance)]}"
    elif terms.seed not in (None, header.seed):
        yield "its luck came from another seed"
    seats = [roster.seat(name, header.players) for name in terms.players]
    if seats and seats != list(range(rules.players)):
        yield f"it seats {listed(header.players)}, in that order, not {listed(terms.players)}"
    if terms.game is None:
        return
    if terms.game != rules.id:
        yield f"it is a game of {rules.id}, not of {terms.game}"
        return
    if terms.revision and (others := {header.revision, now.table.revision} - {terms.revision}):
        yield f"it was played under revision {min(others)} of the rules, not {terms.revision}"
    for name, value in stored_options(rules.options).items():
        if (due := terms.options.get(name, value)) != value:
            yield f"the option {name} is {write_value(value)}, not {write_value(due)}"
    if terms.pack != rules.pack.digest:
        whose = "an owner's" if rules.pack.replace else "built-in"
        yield f"it was played with {whose} components that are not the event's"


def _take_backs(now: Moment, terms: Terms, excused: set[int]) -> Iterator[Finding]:
    names = now.table.header.players
    committed = now.table.header.mode == "committed"  # `validate` reports its reseeds and draws
    for moment in now.entries():
        note, step = moment.note, moment.number
        if isinstance(note, Reseed) and not committed:
            yield Finding("reseed", step, f"a new seed was set after step {step}")
        if not isinstance(note, Undo) or moment.tick in excused:
            continue
        assert moment.previous is not None
        undone = moment.previous.line(note.to + 1)
        who = "someone" if note.seat is None else names[note.seat]
        took = f"{who} took back {count(len(undone), 'move')}"
        if terms.undo == "none":
            yield Finding("undo-forbidden", step + 1, took)
        if not committed and any(each.draws for each in undone):
            yield Finding("undo-draw", step + 1, f"{took}, going back past a die or a card")
        yield from () if committed else looks(undone)
        # If the log does not say who asked, it can have been only the one who moved first.
        asker = undone[0].seat if note.seat is None else note.seat
        if others := sorted({m.seat for m in undone if m.seat is not None} - {asker}):
            whose = listed(names[seat] for seat in others if seat is not None)
            yield Finding(
                "undo-other-seat", step + 1, f"{took}, going back past what {whose} had played"
            )


def _omissions(
    job: Job, report: Report, now: Moment, sealed: bool, codes: set[str]
) -> Iterator[Finding]:
    """What a finished game still owes: its secret and its seal."""
    table = now.table
    if table.header.mode == "committed" and not table.revealed and "missing-reveal" not in codes:
        yield Finding("missing-reveal", None, NO_REVEAL)
    if job.terms.keys and not sealed:
        has = "only seals by other keys than the event's" if report.seals else "no valid seal"
        yield Finding("missing-seal", None, f"the log has {has}")


def _misreported(
    job: Job, players: tuple[str, ...], result: Result | None, tie: Decision | None
) -> Iterator[Finding]:
    """A sheet may give the game's own result, or the one that the terms put in its place."""
    if job.entry is None or result is None:
        return
    results = [result, *([tie.result] if tie else [])]
    if job.award:
        ruled = deciding.awarded(job.award.winners, players, results[-1], job.roster)
        results += [ruled] if ruled else []
    clauses = [list(differences(job.entry, players, each, job.roster)) for each in results]
    if all(clauses):
        told = islice(dict.fromkeys(clauses[0]), _MAX_CLAUSES)
        yield Finding("wrong-result", None, "; ".join(told))


def _play(now: Moment, verdict: Verdict) -> bytes:
    header = now.table.header
    steps = [(each.seat, str(each.command), each.draws) for each in now.line()]
    if len(steps) > _TELLING_STEPS or (verdict.result and not verdict.declared):
        return digest(verdict.game, steps)
    # Every no-show is the same game, unless more than its moves is the same.
    return digest(verdict.game, steps, header.players, header.seed or verdict.table)


def _deals(now: Moment) -> tuple[bytes, ...]:
    table = now.table
    deals = [digest("secret", table.revealed)] if table.revealed else []
    if table.header.commitment:
        deals.append(digest("commitment", table.header.commitment))
    if table.header.seed:
        deals.append(digest("seed", table.rules.id, table.header.seed))
    # This one survives retyping the game as if it had been played with real dice.
    draws = list(islice(chain.from_iterable(m.draws for m in now.line()), _TELLING_DRAWS))
    if len(draws) == _TELLING_DRAWS:
        deals.append(digest("draws", table.rules.id, draws))
    return tuple(deals)
