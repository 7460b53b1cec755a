"""`plague simulate`."""

import csv
import io
from typing import Annotated

import attrs
import typer

import plaguecore as pc
from plaguecli import arguments, cluster
from plaguecli.output import count, emit, progress, say, say_json, say_table
from plaguecore.bots import Simulation, simulate


def command(
    game: arguments.GameId,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 100,
    players: arguments.Players = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="random, greedy (the default) or search: once for all seats, or once for each.",
        ),
    ] = None,
    seed: arguments.Seed = None,
    option: arguments.Options = None,
    pack: arguments.PackFile = None,
    workers: arguments.Workers = 1,
    scheduler: cluster.Scheduler = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a row of CSV a seat.")] = False,
    as_json: arguments.Json = False,
) -> None:
    """Play many games between bots, and count the wins by seat, the lengths and the endings.

    A shared win counts for each winner. The margin of error is that of a 95% Wilson interval. The
    same --seed gives the same figures with any number of workers.
    """
    if as_csv and as_json:
        raise pc.UsageError("give --csv or --json, not both")
    bots = [name.strip().lower() for names in bot or ["greedy"] for name in names.split(",")]
    seats, options = arguments.read_players(players), arguments.read_pairs(option, "--option")
    if seats is None and len(bots) == 1:  # two, as in `plague play`
        counts = pc.game_info(game).player_counts
        seats = 2 if 2 in counts else counts[0]
    with cluster.workplace(workers, scheduler) as pool, progress(game, games) as tick:
        result = simulate(
            game,
            games,
            players=seats,
            bots=bots[0] if len(bots) == 1 else bots,
            seed=seed,
            options=options,
            pack=pack,
            executor=pool,
            progress=tick,
        )
    if as_json:
        say_json(pc.to_dict(result))
    elif as_csv:
        emit(_as_csv(result))
    else:
        _tell(result)


def _tell(result: Simulation) -> None:
    seed = pc.printable(result.seed)
    say(f"{result.game}: {count(result.games, 'game')} with --seed {seed}\n", bold=True)
    say_table(
        ["Seat", "Bot", "Wins", "Win rate", "95% interval", "Mean score"],
        (
            (
                *(seat.seat, seat.bot, f"{seat.wins:,}"),
                f"{seat.win_rate:.1%} ± {seat.margin:.1%}",
                f"{seat.low:.1%} to {seat.high:.1%}",
                f"{seat.mean_score:.1f}",
            )
            for seat in result.seats
        ),
    )
    say()
    lengths = {"Steps": result.steps, "Turns": result.turns}
    say_table(
        ["Length", "Shortest", "Median", "Mean", "Longest"],
        (
            (name, n.shortest, f"{n.median:g}", f"{n.mean:.1f}", n.longest)
            for name, n in lengths.items()
        ),
    )
    say()
    endings = sorted(result.endings.items(), key=lambda ending: -ending[1])
    say_table(
        ["Ending", "Games", "Share"],
        ((reason, f"{n:,}", f"{n / result.games:.1%}") for reason, n in endings),
    )


def _as_csv(result: Simulation) -> str:
    # A spreadsheet would run a seed that looks like a formula.
    seed = pc.printable(result.seed)
    run = {"game": result.game, "seed": f"'{seed}" if seed.lstrip()[:1] in "=+-@" else seed}
    totals = {"games": result.games}
    for name, lengths in ("steps", result.steps), ("turns", result.turns):
        totals |= {f"{name}_{key}": value for key, value in attrs.asdict(lengths).items()}
    totals |= {f"ended_{reason}": number for reason, number in result.endings.items()}
    rows = [run | attrs.asdict(seat) | totals for seat in result.seats]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
