"""Law 7: what a move picker is told agrees with what the rules do, and gives no secret away."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from typing import Any

from plaguecore.engine import inside, secrecy
from plaguecore.engine.codec.kinds import ids_in
from plaguecore.engine.dicts import to_dict
from plaguecore.engine.errors import IllegalCommand
from plaguecore.engine.game import Game
from plaguecore.engine.narrator import narrator_of
from plaguecore.engine.pictures import text
from plaguecore.testing.broken import LawBroken


def check_picker(game: Game, twin: Game | None, seat: int, tried: list[Any]) -> None:
    """`twin` looks the same to the seat, and `tried` are commands of which any can be illegal."""
    luck, legal = random.Random(inside.last_step(game)), game.legal(seat)
    previewed = luck.sample(legal, min(len(legal), 2))
    partial = [{"type": tag} for tag in game.rules.command_types]
    for form in map(to_dict, (*tried, *previewed)):
        partial += [form, dict(list(form.items())[: luck.randint(1, len(form))])]

    def told(each: Game) -> list[Any]:
        previews = [each.preview(seat, [command]) for command in previewed]
        return [
            each.prompt(seat),
            list(_walk(each, seat, {})),
            [_facts(each.why_not(seat, chosen)) for chosen in partial],
            [(it.complete, it.seen.steps[-1].events, it.seen.state) for it in previews],
        ]

    prompt, answers, refusals, _ = facts = told(game)
    if bool(prompt) != bool(legal):
        raise LawBroken(7, "a seat has a legal command and no prompt, or the reverse", game)
    reached = [answer.command for answer in answers if answer.command is not None]
    if len(reached) != len(legal) or set(reached) != set(legal):
        raise LawBroken(7, "the choices do not lead to just the legal commands", game)
    if not all(answer.label for answer in answers):
        raise LawBroken(7, "an answer has no label", game)
    forms = to_dict(legal)
    for chosen, refusal in zip(partial, refusals, strict=True):
        if (refusal is None) != any(all(it.get(k) == v for k, v in chosen.items()) for it in forms):
            raise LawBroken(7, f"why_not is wrong about {chosen['type']}", game)
    _check_labels(game, (*legal, *inside.now(game).events))
    for command in previewed:
        _check_preview(game, twin, seat, command, luck)
    if twin and told(twin) != facts:
        raise LawBroken(7, "a prompt, a choice, a reason or a preview depends on a secret", game)


def _facts(refusal: IllegalCommand | None) -> Any:
    return refusal and to_dict(refusal)


def _walk(game: Game, seat: int, chosen: dict[str, Any]) -> Iterator[Any]:
    choices = game.choices(seat, chosen)
    for answer in choices.answers:
        yield answer
        if answer.command is None and choices.field not in chosen:
            yield from _walk(game, seat, chosen | {choices.field: answer.value})


def _check_labels(game: Game, records: Iterable[Any]) -> None:
    label = narrator_of(inside.now(game).table).label
    named = [(("phase",), game.status.phase), *(it for each in records for it in ids_in(each))]
    for kinds, id in dict.fromkeys(named):
        if not any(inside.ask(game, label, kind, id) for kind in kinds):
            raise LawBroken(7, f"a {kinds[0]} has no label: {id}", game)


def _check_preview(
    game: Game, twin: Game | None, seat: int, command: Any, luck: random.Random
) -> None:
    preview = game.preview(seat, [command])
    known = preview.seen.steps[-1].events
    dealer = (lambda _, options: luck.choice(options)) if game.mode == "table" else None
    after = game.play(seat, command, draws=dealer)
    step, real = inside.now(after), _seen_events(after, seat)
    if real[: len(known)] != known or (preview.complete and real != known):
        raise LawBroken(7, f"the preview of {command.tag} is not what happens", game)
    secret = secrecy.showed_its_mover(step) or (
        twin
        and any(_seen_events(it.play(seat, command), seat) != real for it in _twins(twin, seat))
    )
    if not preview.complete and not step.draws and not secret:
        raise LawBroken(7, f"the preview of {command.tag} stops for no reason", game)
    if preview.complete and step.draws:
        raise LawBroken(7, f"the preview of {command.tag} misses a draw", game)
    preview.seen.narrate(preview.seen.steps[-1])
    text(preview.seen)


def _twins(game: Game, seat: int) -> Iterator[Game]:
    return (game.imagine(seat, seed) for seed in range(8))


def _seen_events(game: Game, seat: int) -> tuple[Any, ...]:
    return tuple(game.rules.redact(event, seat) for event in inside.now(game).events)
