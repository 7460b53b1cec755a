"""Setting a game up."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, overload

from attrs import evolve

from plaguecore.engine import chance
from plaguecore.engine.catalogue import find_game
from plaguecore.engine.chance import Dealer, Drawn
from plaguecore.engine.codec import storable
from plaguecore.engine.entries import headers
from plaguecore.engine.entries.encoding import header_bytes
from plaguecore.engine.errors import RulesError, SetupError
from plaguecore.engine.game import Game
from plaguecore.engine.history import Header, Moment, Table
from plaguecore.engine.options import read_options
from plaguecore.engine.packs import PackSource
from plaguecore.engine.packs.loading import open_pack
from plaguecore.engine.playing import Crash, played
from plaguecore.engine.rules import C, E, Rules, S, bind, check_players, check_revision


def seat_players(
    game: str | type[Rules],
    players: int | Sequence[str] | None,
    options: Mapping[str, Any] | None,
    pack: PackSource,
    revision: int | None = None,
) -> tuple[Rules, tuple[str, ...]]:
    """The rules and the names that a caller's terms come to."""
    cls = find_game(game)
    names = players if isinstance(players, Sequence) and not isinstance(players, str) else None
    number: Any = cls.player_counts[0] if players is None else players
    number = number if names is None else len(names)
    check_players(cls, number)
    check_revision(cls, revision := cls.revision if revision is None else revision)
    components, chosen = open_pack(cls, pack), read_options(cls.options_type, options)
    rules = bind(cls, components, chosen, number, revision)
    return rules, headers.check_names(names or rules.default_names())


@overload
def new(
    game: type[Rules[S, C, E]],
    players: int | Sequence[str] | None = None,
    *,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    meta: Mapping[str, Any] | None = None,
    draws: Iterable[Drawn] | Dealer | None = None,
    secret: str | None = None,
    phrases: Sequence[str] | None = None,
    revision: int | None = None,
) -> Game[S, C, E]: ...
@overload
def new(
    game: str,
    players: int | Sequence[str] | None = None,
    *,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    meta: Mapping[str, Any] | None = None,
    draws: Iterable[Drawn] | Dealer | None = None,
    secret: str | None = None,
    phrases: Sequence[str] | None = None,
    revision: int | None = None,
) -> Game: ...
def new(
    game: str | type[Rules],
    players: int | Sequence[str] | None = None,
    *,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    meta: Mapping[str, Any] | None = None,
    draws: Iterable[Drawn] | Dealer | None = None,
    secret: str | None = None,
    phrases: Sequence[str] | None = None,
    revision: int | None = None,
) -> Game:
    """Sets a game up, as far as its first decision.

    Args:
        game: Its id, or its class for exact types.
        players: Their names in seat order, or their number. By default the fewest allowed.
        seed: Fixes all luck; by default 128 random bits. A short seed can be guessed from a dozen
            dice, so give none where players must not know the future.
        options: Those that differ from the defaults. Text is read as typed: "5", "off", "a,b".
        pack: An owner's TOML file, or its tables as a map, to lay over the built-in components.
        meta: JSON values to store in the header. No rule reads them.
        draws: Starts table mode: what the setup rolled and drew, or a function to ask for each.
        secret: Starts committed mode: the secret behind the published commitment.
        phrases: With `secret`, one from each seat in order, and optionally a public last one.
        revision: An earlier revision of the rules, such as a commitment's. By default the newest.
    """
    rules, names = seat_players(game, players, options, pack, revision)
    committed = secret is not None or phrases is not None
    if (seed is not None) + (draws is not None) + committed > 1:
        raise SetupError("give only one of a seed, draws, and a secret with phrases", code="chance")
    header = Header(rules.revision, names, "table", meta=storable.pack_meta(meta))
    source: bytes | Dealer
    if committed:
        secret, said = headers.read_secret(secret), headers.check_phrases(phrases, len(names))
        promise = headers.commitment(secret, rules, names)
        header = evolve(header, mode="committed", commitment=promise, phrases=said)
        source = chance.committed_key(secret, said)
    elif draws is None:
        seed = secrets.token_hex(16) if seed is None else chance.seed_text(seed)
        header = evolve(header, mode="seeded", seed=seed)
        source = chance.seeded_key(seed)
    else:
        source = draws if callable(draws) else chance.Supplied(draws)
    table = Table.open(rules, header)
    if header.meta:
        storable.check_room(header_bytes(table))
    return Game(set_up(table, source), secret)


def set_up(table: Table, source: bytes | Dealer) -> Moment:
    rules = table.rules
    try:
        moment = played(table, None, None, None, source, None)
    except Crash as crash:
        # The empty table carries the terms, which is all that a report needs.
        empty = Game(Moment.beginning(table, rules._empty))
        cause = f"{rules.name} failed with {type(crash.error).__name__} in the setup"
        raise RulesError(cause, game=empty, draws=crash.draws) from crash.error
    if isinstance(source, chance.Supplied):
        source.finish()
    return moment
