"""A seat's view. All of it but `may_undo` is made from that seat's game, and so holds no secret."""

from __future__ import annotations

import functools

from plaguecore.engine import inside
from plaguecore.engine.codec.records import encode_again
from plaguecore.engine.game import Game
from plaguecore.engine.history import Undo
from plaguecore.engine.narrator import Narrator, narrator_of
from plaguecore.engine.pictures import panels
from plaguecore.service.parameters import Showing
from plaguecore.service.results import Offer, ToldStep, View


def view_of(game: Game, seat: int | None, asked: Showing, new_steps: int = 1) -> View:
    """What a seat, or with None a spectator, is sent. Without `since`, it tells the new steps."""
    seen = game.seen_by(seat)
    if asked.at is not None:
        seen = seen.at(asked.at)
    may_undo = seat is not None and asked.at is None and not game.redacted and game.may_undo(seat)
    last, result = inside.last_step(seen), seen.result
    first = last + 1 - new_steps if asked.since is None else _first_after(seen, asked.since)
    steps = tuple(map(_told, inside.games(seen, first)))
    return View(
        tick=seen.tick,
        step=last,
        to_act=seen.to_act,
        status=steps[-1].status if steps else seen.status,
        result=result,
        outcome=seen.describe(result) if result else "",
        prompt="" if seat is None else seen.prompt(seat),
        may_undo=may_undo,
        legal=() if seat is None else inside.ask(seen, _offers, seen, seat),
        steps=steps,
        state=encode_again(seen.state) if asked.state else None,
        panels={name: str(svg) for name, svg in panels(seen).items()} if asked.pictures else None,
    )


def _offers(seen: Game, seat: int) -> tuple[Offer[object], ...]:
    narrator, legal = narrator_of(inside.now(seen).table), seen.legal(seat)
    view = seen.state
    return tuple([Offer(it, _label(narrator, it), narrator.hint(view, seat, it)) for it in legal])


@functools.lru_cache(1 << 14)
def _label(narrator: Narrator, command: object) -> str:
    """Most commands are offered again and again."""
    return narrator.command(command)


def _told(seen: Game) -> ToldStep[object, object]:
    step = seen.steps[-1]
    sentences = seen.narrate(step)
    return ToldStep(step.number, step.seat, step.command, step.events, sentences, seen.status)


def _first_after(seen: Game, tick: int) -> int:
    """The first step that someone who last looked at that tick has not seen as it is now."""
    if tick > seen.tick:  # they looked at some other game
        return 0
    first = inside.last_step(seen) + 1
    for moment in inside.now(seen).back():
        if moment.tick <= tick:
            break
        if isinstance(moment.note, Undo):
            first = min(first, moment.note.to + 1)
        elif not moment.note:
            first = min(first, moment.number)
    return first
