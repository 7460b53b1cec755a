"""A game in words and as JSON, the same for every command that tells one."""

import json
from collections.abc import Iterable
from typing import Any

import plaguecore as pc
from plaguecli.output import call, count, say, say_wrapped
from plaguecore.kit import listed


def name(game: pc.Game, seat: int) -> str:
    return pc.printable(game.players[seat])


def names(game: pc.Game, seats: Iterable[int]) -> str:
    """Such as "Ana, Rui and Bo"."""
    return listed(name(game, seat) for seat in seats) or "nobody"


def last_step(game: pc.Game) -> int:
    return len(game.steps) - 1


def typed(value: object) -> str:
    """An option's value as `--option` takes it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple | list | frozenset):
        return ",".join(map(typed, pc.to_dict(value))) or "-"
    return "-" if value is None else str(value)


def brief(value: object, limit: int = 60) -> str:
    """Any plain value on one short line."""
    text = pc.printable(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    return text if len(text) <= limit else f"{text[: limit - 3]}..."


def tell_terms(game: pc.Game) -> None:
    """Which game, who plays, and what is not as usual."""
    say(f"{game.rules.name}: {names(game, range(len(game.players)))}", bold=True)
    changed = [
        f"{option.name}={typed(game.options[option.name])}"
        for option in pc.game_info(type(game.rules)).options
        if game.options[option.name] != option.default
    ]
    if changed:
        say(f"Options: {', '.join(changed)}")
    blocks = game.pack.blocks
    if own := [block.name for block in blocks if block.provenance == "owner"]:
        say_wrapped(f"With the owner's own components: {', '.join(own)}.")
    if removed := removed_blocks(game.pack, pc.load_pack(type(game.rules), game.pack.id)):
        say_wrapped(f"Without these components: {', '.join(removed)}.")
    if any(block.provenance == "house" for block in blocks):
        which = call("games", game.rules.id)
        say_wrapped(f"Some components are house content, not the printed ones: see `{which}`.")


def removed_blocks(pack: pc.Pack, builtin: pc.Pack) -> list[str]:
    """The built-in blocks that a pack takes away. The rows of a replaced list do not count."""
    kept = {block.name for block in pack.blocks}
    gone = (block.name for block in builtin.blocks if block.name not in kept)
    lists = kept - {block.name for block in builtin.blocks}
    return [name for name in gone if name.rpartition(".")[0] not in lists]


def tell_steps(game: pc.Game, steps: Iterable[pc.Step]) -> None:
    """The sentences of each step, under its number."""
    for step in steps:
        for index, sentence in enumerate(game.narrate(step)):
            say_wrapped(sentence, f"{'' if index else step.number:>5}  ")


def standing(game: pc.Game) -> str:
    """One sentence: who won, or whom the game waits for."""
    if game.result:
        return game.describe(game.result)
    return f"Turn {game.status.turn}: waiting for {names(game, game.to_act)}."


def tell_standing(game: pc.Game) -> None:
    result = game.result
    say(standing(game), bold=True)
    scores = game.status.scores if result is None else result.scores
    order = sorted(range(len(scores)), key=lambda s: result.places[s] if result else -scores[s])
    line = ", ".join(f"{name(game, seat)} {scores[seat]}" for seat in order)
    say(f"Scores after {count(last_step(game), 'step')}: {line}.")


def summary(game: pc.Game) -> dict[str, Any]:
    """A game's terms and standing, for `--json`."""
    return {
        "game": game.rules.id,
        "players": list(game.players),
        "options": pc.to_dict(game.options),
        "pack": {"id": game.pack.id, "digest": game.pack.digest},
        "meta": game.meta,
        "step": last_step(game),
        "status": pc.to_dict(game.status),
        "to_act": list(game.to_act),
        "result": pc.to_dict(game.result),
    }
