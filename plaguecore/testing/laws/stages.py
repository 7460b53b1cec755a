"""The seven laws that every game obeys, checked on a game that was played."""

from __future__ import annotations

import random
from functools import reduce

from plaguecore.engine import inside
from plaguecore.engine.errors import IllegalCommand, LogError
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment, Reseed, Revision, Undo
from plaguecore.engine.start import new
from plaguecore.log.plog import dumps, loads
from plaguecore.testing.broken import LawBroken
from plaguecore.testing.laws.probes import check_notation, probe


def check_laws(game: Game, probes: int | None = 8) -> None:
    """Raises `LawBroken` if a game, finished or not, shows a law to be broken.

    Every step is checked for the invariants, a way on, saving and loading, repeatability and
    redaction. At some steps, the last always among them, it also plays every legal command, tries
    illegal ones and deals the secrets afresh. A crash in the game's code is a `RulesError`.

    Args:
        game: The game, with all its secrets.
        probes: At how many steps to make the costly checks; None for all.
    """
    for stage in STAGES:
        stage(game, probes)


def _probed(game: Game, probes: int | None) -> list[int]:
    last = inside.last_step(game)
    earlier = list(range(last))
    if probes is not None and probes <= last:
        earlier = random.Random(last).sample(earlier, max(probes - 1, 0))
    return [*sorted(earlier), last]


def check_steps(game: Game, _: int | None, since: int = 0) -> None:
    for here in inside.games(game.at(-1), since):
        inside.ask(here, _check_step, here)


def _check_words(game: Game, _: int | None) -> None:
    """Every command can be typed, and everything that happened has a sentence."""
    line = inside.line(game)
    commands = dict.fromkeys(moment.command for moment in line[1:])
    check_notation(game, commands)
    for value in commands | dict.fromkeys(event for moment in line for event in moment.events):
        game.describe(value)
    if result := game.result:
        game.describe(result)


def _check_positions(game: Game, probes: int | None) -> None:
    line = inside.line(game)
    for number in _probed(game, probes):
        here = game.at(number)
        inside.ask(here, probe, here, line[number + 1] if number + 1 < len(line) else None)


def _check_step(game: Game) -> None:
    rules, moment = game.rules, inside.now(game)
    state = moment.state
    for broken in rules.check(state):
        raise LawBroken(6, broken, game)
    awaited, over = rules.to_act(state), rules.result(state) is not None
    if over and (awaited or any(map(game.legal, range(rules.players)))):
        raise LawBroken(3, "the game is over, yet a seat may still act", game)
    if not over and not awaited:
        raise LawBroken(3, "the game is not over, yet it waits for nobody", game)
    if not all(map(game.legal, awaited)):
        raise LawBroken(3, "the game waits for a seat that has no legal command", game)
    if rules.has_secrets and moment.events:
        # Each seat where a secret is in play; otherwise the seats take turns.
        viewers: list[int | None] = [*range(rules.players), None]
        if moment.draws or any(rules.redact(event, None) is not event for event in moment.events):
            _check_redaction(game, viewers)
        else:
            _check_redaction(game, [viewers[moment.number % len(viewers)]])


def _check_redaction(game: Game, viewers: list[int | None]) -> None:
    rules, moment = game.rules, inside.now(game)
    before = moment.state_before
    for seat in viewers:
        events = [rules.redact(event, seat) for event in moment.events]
        if reduce(rules.evolve, events, rules.view(before, seat)) != rules.view(moment.state, seat):
            raise LawBroken(5, "a seat's redacted events do not fold to its view", game)


def _replayed(game: Game, step: Moment) -> Game:
    draws = [value for _, value in step.draws] if game.mode == "table" else None
    assert step.seat is not None
    return game.play(step.seat, step.command, draws=draws)


def _check_loading(game: Game, probes: int | None) -> None:
    if inside.header(game).imagined:
        return
    try:
        loaded = loads(dumps(game), type(game.rules), secret=inside.secret(game))
    except LogError as error:
        place = game.at(min(error.step or 0, inside.last_step(game)))
        raise LawBroken(1, f"the game's own log does not load: {error.reason}", place) from error
    line = inside.line(game)
    for own, read in zip(line, inside.line(loaded), strict=True):
        if (own.command, own.events) != (read.command, read.events):
            raise LawBroken(1, "a step is not the same once saved", game.at(own.number))
    # A state that went astray stays astray, so the steps between need not be compared.
    for number in _probed(game, probes):
        if line[number].state != inside.now(loaded).at(number).state:
            raise LawBroken(1, "the events do not fold to the state", game.at(number))
        if number + 1 < len(line):
            step = line[number + 1]
            again = inside.now(_replayed(loaded.at(number), step))
            if again.events != step.events:
                raise LawBroken(1, "a loaded game plays on differently", game.at(number + 1))
            # An older step's state may itself have been folded again, but this one was played.
            if again.state != inside.now(loaded).at(number + 1).state:
                raise LawBroken(1, "the events do not fold to the state", game.at(number + 1))


def _check_repeating(game: Game, _: int | None) -> None:
    """Plays the game again, under other names and with `meta`."""
    if inside.header(game).imagined:
        return
    first, *later = inside.now(game).entries()
    rules, seed = game.rules, first.table.header.seed
    again = new(
        type(rules),
        [f"Twin {seat}" for seat in range(rules.players)],
        seed=seed,
        draws=[value for _, value in first.draws] if seed is None else None,
        options=game.options,
        pack=game.pack,
        meta={"twin": True},
        revision=first.table.rules.revision,
    )
    for moment in (first, *later):
        note = moment.note
        if isinstance(note, Undo):
            again = again.at(note.to)
        elif isinstance(note, Reseed):
            again = again.reseed(note.seed)
        elif note is None:
            if (revision := moment.table.rules.revision) > again.rules.revision:
                again = inside.noted(again, Revision(revision))
            try:
                again = again if moment is first else _replayed(again, moment)
            except IllegalCommand:
                raise LawBroken(2, "a command is legal only sometimes", Game(moment)) from None
            if (inside.now(again).draws, inside.now(again).events) != (moment.draws, moment.events):
                raise LawBroken(2, "the same seed and commands gave other events", Game(moment))


STAGES = (check_steps, _check_words, _check_loading, _check_repeating, _check_positions)
"""Apart, so that the shrinker need repeat only the one that failed."""

WITHOUT_REPLAYS = (check_steps, _check_positions)
