"""A new game, from the flags of `plague play`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import typer
from attrs import frozen

import plaguecore as pc
from plaguecli import exits
from plaguecli.arguments import QUOTE_PHRASES, read_pairs, read_players
from plaguecli.output import say, say_wrapped
from plaguecli.playing.dealing import Attempt, deal
from plaguecli.playing.keyboard import Keyboard, Leave
from plaguecli.playing.seating import SEATING, Seating


@frozen
class Chance:
    """The flags that say where the luck comes from."""

    seed: str | None
    table: bool
    secret: Path | None
    phrases: tuple[str, ...]
    terms: Path | None

    def __attrs_post_init__(self) -> None:
        if (self.seed is not None) + self.table + (self.secret is not None) > 1:
            raise pc.UsageError("give only one of --seed, --table and --secret")
        if self.phrases and self.secret is None:
            raise pc.UsageError("--phrase needs --secret, the file that `plague commit` wrote")


def begin(
    game: str | None,
    players: str | None,
    options: list[str] | None,
    pack: str | None,
    meta: list[str] | None,
    chance: Chance,
    asked: Callable[[Seating, pc.Game], Seating],
    keyboard: Keyboard,
    revision: int | None = None,
) -> pc.Game:
    """Sets the game up. `asked` turns the usual seating into the one that the flags ask for."""
    seats, chosen = read_players(players), read_pairs(options, "--option") or None
    notes: dict[str, Any] = read_pairs(meta, "--meta")
    if game is not None and chance.phrases:
        _check_is_game(game)
    if chance.terms and chance.secret is None:
        if "table" not in notes:
            raise pc.UsageError(
                "--terms needs --secret, the file that `plague commit` wrote; or, for a table "
                "without one, its name, as in --meta table=R1-T1"
            )
        if game or players or options or pack or chance.seed:
            raise pc.UsageError("the terms give the game, its players, options, pack and seed")

    def start(draws: Any = None) -> pc.Game:
        terms: dict[str, Any] = {"options": chosen, "pack": pack, "meta": notes or None}
        terms["revision"] = revision
        if chance.secret is not None:
            return pc.new_committed(
                chance.secret, chance.phrases, game, seats, terms=chance.terms, **terms
            )
        if chance.terms is not None:
            return pc.new_listed(chance.terms, notes["table"], draws=draws, meta=notes)
        if game is None:
            raise pc.UsageError("name a game, or give --resume FILE; `plague games` lists them")
        return pc.new(game, seats, seed=chance.seed, draws=draws, **terms)

    # A trial game checks the terms and names the seats, before anyone types in a card.
    trial = start((lambda _, options: options[0]) if chance.table and chance.terms else None)
    usual = Seating.usual(trial, table=chance.table)
    seating = asked(usual, trial)
    if seating.people and seating != usual:
        notes[SEATING] = seating.stored()
    return _set_up_table(trial, start, keyboard) if chance.table else start()


def _check_is_game(word: str) -> None:
    """The second word of a phrase without quotation marks arrives as GAME."""
    try:
        pc.game_info(word)
    except pc.UsageError as error:
        raise pc.UsageError(f"{error}\n{QUOTE_PHRASES}") from None


def _set_up_table(trial: pc.Game, start: Attempt, keyboard: Keyboard) -> pc.Game:
    say_wrapped("Set the game up, and type each die and card as it is asked for. ? gives help.")
    code = exits.FINE
    try:
        if (game := deal(trial, start, keyboard)) is not None:
            return game
    except Leave:
        pass
    except KeyboardInterrupt:
        say()
        code = exits.INTERRUPTED
    say("The setup was not finished, so nothing is saved.")
    raise typer.Exit(code)
