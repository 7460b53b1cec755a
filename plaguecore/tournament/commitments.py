"""Fair luck begins here: a table's terms are fixed, and tied to a secret, before any phrase."""

from __future__ import annotations

import json
import os
import secrets
import string
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from attrs import field, frozen

from plaguecore.audit.files import File, read_text, refusal, write_together
from plaguecore.engine import inside
from plaguecore.engine.catalogue import find_game
from plaguecore.engine.chance import Dealer, Drawn
from plaguecore.engine.codec import storable
from plaguecore.engine.codec.notation import write_value
from plaguecore.engine.entries import headers
from plaguecore.engine.entries.encoding import stored_options
from plaguecore.engine.errors import SetupError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.packs import Pack, PackSource
from plaguecore.engine.packs.loading import build_pack, open_pack
from plaguecore.engine.rules import C, E, Rules, S, revisions
from plaguecore.engine.start import new, seat_players
from plaguecore.engine.text import listed, quoted
from plaguecore.log.writing import Content
from plaguecore.tournament import listing
from plaguecore.tournament.names import table_key
from plaguecore.tournament.sections import by_name
from plaguecore.tournament.terms import Terms, Tournament, read_tournament

_FORMAT = {"format": "plaguecore-secret", "version": 1}
_STORED = {"secret": str, "commitment": str, "game": str, "revision": int, "players": list}
_STORED |= {"options": dict, "pack": str, "replace": dict}
_KINDS = {str: "text in quotes", int: "a whole number", list: "a [...] list", dict: "a {...} map"}


@frozen
class Commitment:
    """A table's terms, fixed. Publish `commitment`, then collect the players' phrases.

    Attributes:
        commitment: 64 hexadecimal digits that tie the secret to the terms, and tell neither.
        secret: What `new` and `load` take as `secret=`. Whoever has it knows the future.
        table: The table's name, if it has one.
        game: The game's id.
        revision: The revision of its rules.
        players: Their names, in seat order.
        options: Every option, defaults too.
        pack: The components.
    """

    commitment: str
    secret: str = field(repr=False)
    table: str | None
    game: str
    revision: int
    players: tuple[str, ...]
    options: Mapping[str, Any] = field(hash=False)
    pack: Pack = field(repr=False)

    def save(self, path: File, *, overwrite: bool = False, terms: File | None = None) -> None:
        """Writes the secret and the table's terms to a file that only its owner can read.

        Args:
            path: The secret's file.
            overwrite: Replace it if it exists.
            terms: An event's terms file to `publish` the table in. Both are written, or neither.
        """
        secret = secret_content(self, Path(path))
        if terms is None:
            write_together(secret, overwrite=overwrite)
        elif os.path.realpath(terms) == os.path.realpath(path):
            raise refusal(path, "the secret needs a file of its own", "usage")
        else:
            with self._added_to(terms) as longer:
                write_together(secret, longer, overwrite=overwrite)

    def publish(self, terms: File) -> None:
        """Adds the table, without its secret, to an event's terms file, which need not exist."""
        with self._added_to(terms) as longer:
            write_together(longer)

    def _added_to(self, terms: File) -> AbstractContextManager[Content]:
        def longer(text: str) -> str:
            _tournament_without(self.table, terms)
            values = {key: getattr(self, key) for key in ("game", "revision", "players", "options")}
            values["pack"] = self.pack.digest if self.pack.replace else self.pack.id
            values["commitment"] = self.commitment
            return text + listing.sections({str(self.table): values})

        return listing.changed(terms, longer)


def secret_content(made: Commitment, path: Path) -> Content:
    stored = _FORMAT | {key: getattr(made, key, None) for key in ("table", *_STORED)}
    stored |= {"pack": made.pack.id, "replace": made.pack.replace}
    text = json.dumps(stored, indent=2, ensure_ascii=False) + "\n"
    return Content(path, text.encode(), 0o600)


def event_pack(terms: Terms) -> Pack:
    """The components of terms that name a game."""
    pack = open_pack(find_game(str(terms.game)), terms.pack_source)
    if pack.digest != terms.pack:
        raise SetupError("the terms name a pack by its digest; name its file there", code="pack")
    return pack


def commit(
    game: str | type[Rules] | None,
    players: int | Sequence[str] | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    table: str | int | None = None,
    secret: str | None = None,
    terms: File | None = None,
    revision: int | None = None,
) -> Commitment:
    """Fixes a table's terms and makes its secret. The first four arguments are those of `new`.

    Args:
        game: Its id or its class; None for the one that `terms` names.
        players: Their names in seat order, or their number.
        options: Those that differ from the defaults.
        pack: An owner's components.
        table: The table's name, by which an audit knows the game.
        secret: Another table's secret, to share its deal. By default 32 random bytes.
        terms: An event's terms file, whose game, revision, options and pack are the defaults.
        revision: As for `new`.
    """
    name = None if table is None else str(table).strip()
    if name is not None and not storable.is_name(name):
        raise SetupError(f"a table's name is 1 to {storable.MAX_NAME} characters", code="table")
    common = (Tournament() if terms is None else _tournament_without(name, terms)).common
    if (game := game or common.game) is None:
        where = "" if terms is None else ', or make game = "iberia" the first line of the terms'
        raise SetupError(f"name the game, as in `plague commit iberia`{where}", code="game")
    if find_game(game).id == common.game:
        options = {**common.options, **by_name(options or {})}
        pack = common.pack_source if pack is None else pack
        revision = common.revision if revision is None else revision
    rules, names = seat_players(game, players, options, pack, revision)
    if rules.id == common.game and pack is None and rules.pack.digest != common.pack:
        raise SetupError("the terms name a pack by its digest; give that pack's file", code="pack")
    secret = secrets.token_hex(32) if secret is None else headers.read_secret(secret)
    promise = headers.commitment(secret, rules, names)
    chosen = stored_options(rules.options)
    return Commitment(promise, secret, name, rules.id, rules.revision, names, chosen, rules.pack)


def _tournament_without(table: str | None, terms: File) -> Tournament:
    """The event that a table is about to join."""
    if table is None:
        raise refusal(terms, "a table needs a name to be listed here", "table")
    tournament = read_tournament(terms) if os.path.exists(terms) else Tournament()
    if table_key(table) in tournament.tables:
        cause = (
            f"table {quoted(table)} is listed already. For another game, use another name. To mend "
            "a slip before play, delete that table's lines from this file and commit again; then "
            "publish the new commitment and collect new phrases"
        )
        raise refusal(terms, cause, "table")
    if tournament.common.chance not in (None, "committed"):
        raise refusal(terms, f"the event's chance is {tournament.common.chance}", "terms")
    return tournament


def _read(path: File) -> dict[str, Any]:
    """What a secret's file holds: all that `save` writes, or the bare secret."""
    text = read_text(path, "a secret's file", "wrong_secret", "; save it as UTF-8")
    if headers.is_hex(digits := text.strip().lower()):
        return {"secret": digits}
    try:
        stored: dict[str, Any] = json.loads(text)
        cause = _fault(stored)
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}, column {error.colno} is not JSON"
    except (ValueError, RecursionError):
        cause = "it holds a huge value"
    if cause is None:
        return stored
    if set(digits) <= set(string.hexdigits):
        cause = f"it holds {len(digits)} hexadecimal digits, not 64" if digits else "it is empty"
    cause = f"this is not a secret's file as `plague commit` writes it: {cause}"
    raise refusal(path, cause, "wrong_secret")


def _fault(stored: object) -> str | None:
    """What is wrong with the JSON of a secret's file. It quotes no value: one may be the secret."""
    if not isinstance(stored, dict):
        return "it holds no {...} map"
    for key in (*_FORMAT, *_STORED):
        if key not in stored:
            return f'the key "{key}" is missing'
        if key in _FORMAT and stored[key] != _FORMAT[key]:
            newer = "; for a later one, upgrade plaguecore" * (key == "version")
            return f'"{key}" must be {json.dumps(_FORMAT[key])}{newer}'
        if key in _STORED and type(stored[key]) is not _STORED[key]:
            return f'"{key}" must be {_KINDS[_STORED[key]]}'
    if not headers.is_hex(stored["secret"]):
        return '"secret" must be 64 hexadecimal digits, in lower case'
    return None


def read_secret(path: File) -> str:
    """The secret in a file that `Commitment.save` wrote, or that holds its 64 digits alone."""
    if headers.pasted_hex(path):
        raise refusal("the secret", "give the name of its file, not its digits", "wrong_secret")
    secret: str = _read(path)["secret"]
    return secret


def new_committed(
    secret_file: File,
    phrases: Sequence[str] = (),
    game: str | type[Rules] | None = None,
    players: int | Sequence[str] | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    meta: Mapping[str, Any] | None = None,
    terms: File | None = None,
    revision: int | None = None,
) -> Game:
    """Like `new`, on the terms in a secret's file, so that none is typed twice.

    A game, players, options, pack or revision that are given too must be those committed to. The
    table's name goes into `meta`.

    Args:
        secret_file: The file that `Commitment.save` wrote. One with a bare secret needs `game`.
        phrases: One from each seat in order, and optionally a public last one.
        game: Its class, for a game without an entry point.
        players: As for `new`.
        options: As for `new`.
        pack: As for `new`.
        meta: As for `new`.
        terms: The event's terms file, to take the table's phrases from. Any `phrases` that are
            given too must be the same.
        revision: As for `new`. A bare secret needs it once the rules have been corrected.
    """
    secret, stored = read_secret(secret_file), _read(secret_file)
    if terms is not None:
        tournament = read_tournament(terms)
        phrases = _published_phrases(terms, tournament, stored, phrases)
        meta = tournament.meta(str(stored["table"])) | {"table": stored["table"], **(meta or {})}
    if "game" not in stored:
        if game is None:
            raise refusal(secret_file, "it holds a secret but no terms; name the game", "game")
        given: dict[str, Any] = {"options": options, "pack": pack, "revision": revision}
        return new(game, players, **given, meta=meta, secret=secret, phrases=phrases)
    chosen = ", ".join(f"{key}={write_value(value)}" for key, value in stored["options"].items())
    other_terms = refusal(
        secret_file,
        f"these are not the terms committed to: {stored['game']} in revision {stored['revision']} "
        f"for {listed(stored['players'])}, with {chosen or 'no options'} and "
        f"{'an owner’s' if stored['replace'] else 'the built-in'} components",
        "wrong_terms",
    )
    if (cls := find_game(game or stored["game"])).id != stored["game"]:
        raise other_terms
    players = stored["players"] if players in (None, len(stored["players"])) else players
    options = stored["options"] | by_name(options or {})
    pack = build_pack(cls, stored["pack"], stored["replace"]) if pack is None else pack
    fixed: dict[str, Any] = {"options": options, "pack": pack, "secret": secret}
    kept = revision is None and stored["revision"] in revisions(cls)
    fixed["revision"] = stored["revision"] if kept else revision
    if commit(cls, players, **fixed).commitment != stored["commitment"]:
        raise other_terms
    table = {"table": stored["table"]} if stored.get("table") else {}
    return new(cls, players, **fixed, phrases=phrases, meta={**table, **(meta or {})})


def _published_phrases(
    terms: File, tournament: Tournament, stored: dict[str, Any], typed: Sequence[str]
) -> Sequence[str]:
    """The phrases that an audit will demand of the table whose secret's file this is."""
    tables = tournament.tables
    if not stored.get("table"):
        raise refusal(terms, "the secret's file names no table to look up here", "table")
    name = str(stored["table"])
    if table_key(name) not in tables:
        raise refusal(terms, f"table {quoted(name)} is not listed", "table")
    _, own = tables[table_key(name)]
    if own.commitment not in (None, stored.get("commitment")):
        cause = f"table {quoted(name)} has another commitment here than in the secret's file"
        raise refusal(terms, cause, "wrong_terms")
    if not own.phrases:
        cause = f'table {quoted(name)} has no phrases yet; fill in its line: phrases = ["a", "b"]'
        raise refusal(terms, cause, "phrases")
    if typed and tuple(typed) != own.phrases:
        has, given = (listed(map(quoted, each)) for each in (own.phrases, typed))
        raise refusal(terms, f"table {quoted(name)} has the phrases {has}, not {given}", "phrases")
    return own.phrases


def new_listed(
    terms: File,
    table: str | int,
    *,
    draws: Iterable[Drawn] | Dealer | None = None,
    meta: Mapping[str, Any] | None = None,
) -> Game:
    """Like `new`, for a table of an event that is played with real dice or from a seed.

    Args:
        terms: The event's terms file, which gives the game, players, options, pack and seed.
        table: The table's name in it.
        draws: As for `new`.
        meta: As for `new`.
    """
    tournament, name = read_tournament(terms), str(table)
    if table_key(name) not in tournament.tables:
        raise refusal(terms, f"table {quoted(name)} is not listed", "table")
    _, own = tournament.tables[table_key(name)]
    if own.chance == "committed":
        raise refusal(terms, f"table {quoted(name)} is committed; give its secret's file", "terms")
    if own.chance == "table" and draws is None:
        cause = "is played with real dice and cards, which `plague play --table` asks for"
        raise refusal(terms, f"table {quoted(name)} {cause}", "terms")
    if own.game is None or not own.players:
        raise refusal(terms, f"table {quoted(name)} needs a game and its players", "terms")
    return new(
        own.game,
        own.players,
        seed=own.seed,
        options=own.options,
        pack=event_pack(own),
        revision=own.revision,
        meta=tournament.meta(name) | dict(meta or {}),
        draws=draws,
    )


def reveal(game: Game[S, C, E], secrets: str | Iterable[str]) -> Game[S, C, E]:
    """Like `Game.reveal`, for a game that was loaded without its secret.

    Args:
        game: A committed game. One that is revealed already comes back as it is.
        secrets: Its secret, or a whole round's, among which its own is found.
    """
    table = inside.now(game).table
    header = table.header
    if header.mode != "committed":
        raise UsageError("only a committed game has a secret", code="not_committed")
    if header.redacted:
        raise UsageError("a seat's game cannot be revealed, only the host's", code="seat_game")
    if table.revealed:
        return game
    for secret in map(headers.read_secret, [secrets] if isinstance(secrets, str) else secrets):
        if headers.opens(secret, table):
            return Game(inside.now(game), secret).reveal()
    raise UsageError("no secret that was given fits this game's commitment", code="wrong_secret")
