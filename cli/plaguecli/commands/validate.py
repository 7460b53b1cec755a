"""`plague validate`."""

import os
from typing import Annotated

import typer
from typer import Option

import plaguecore as pc
from plaguecli import arguments, exits
from plaguecli.files import label, locate
from plaguecli.output import say, say_json, say_wrapped, warn
from plaguecli.verdicts import tell_verdict, verdict_data

_UNCOMPARED = "It is fair if those are the published ones: --commitment and --phrase compare them."


def command(
    logs: Annotated[
        list[str], typer.Argument(metavar="LOG", help="Files, share codes, or - for stdin.")
    ],
    key: Annotated[
        str | None, Option(metavar="FILE", help="Demand a seal by this public key.")
    ] = None,
    receipts: Annotated[
        list[str] | None,
        Option(
            "--receipt", metavar="RECEIPT", help="A receipt, or a file of them; may be repeated."
        ),
    ] = None,
    commitment: Annotated[
        str | None, Option(metavar="HEX", help="The commitment that was published.")
    ] = None,
    phrases: Annotated[
        list[str] | None,
        Option("--phrase", metavar="TEXT", help="Each phrase that was published, in order."),
    ] = None,
    as_json: arguments.Json = False,
) -> None:
    """Check that logs were played by the rules.

    Every move is played again, and its dice, cards and events are compared with the log. A game
    that is not finished can be valid. With --json, one LOG gives an object and several a list.

    A log is judged under the revision of the rules that it was played under. If that is not the
    newest, it also tells the first step that the corrections since would have changed.
    """
    codes, verdicts, changes = [], [], []
    for log in logs:
        try:
            source = locate(log)
            data = pc.dumps(pc.from_share(source)) if isinstance(source, str) else source
            report = pc.validate(
                data, key=key, receipts=receipts or (), commitment=commitment, phrases=phrases
            )
        except pc.LogError as error:  # one bad input does not stop the rest
            error.file = error.file or label(log)
            codes.append(exits.report(error))
            finding = pc.Finding(error.code, error.step, error.reason)
            if os.path.isfile(log) and finding.remedy:
                typer.echo(f"  What to do: {finding.remedy}", err=True)
            if phrases and isinstance(error, pc.NotALog) and not os.path.lexists(log):
                warn(arguments.QUOTE_PHRASES)
            unread = pc.Report((finding,), "possible", None, None)
            verdicts.append(verdict_data(label(log), unread) | {"luck": None, "would_change": None})
            continue
        codes.append(exits.FINE if report.ok else exits.FINDING)
        old = report.game if report.ok and report.corrections else None
        change = pc.would_change(old) if old else None
        changes += [change] if old else []
        verdicts.append(verdict_data(label(log), report) | {"would_change": pc.to_dict(change)})
        if not as_json:
            tell_verdict(label(log), report)
            if change:
                changed = f"The corrections would have changed step {change.step}"
                say_wrapped(f"{changed}: {change.message.rstrip('.')}.", "  ")
            elif old:
                say("  The corrections would not have changed this game.")
            if report.ok and report.luck == "proven" and not (commitment and phrases):
                say_wrapped(_UNCOMPARED, "  ")
    if as_json:
        say_json(verdicts if len(logs) > 1 else verdicts[0])
    elif len(logs) > 1:
        say(f"\n{codes.count(exits.FINE)} of {len(logs)} are valid.", bold=True)
        if changes:
            say(f"Corrections of the rules would have changed {sum(map(bool, changes))} of them.")
    raise typer.Exit(max(codes))
