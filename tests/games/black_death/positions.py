"""Positions for examples of play: seats A, B and C, no markers, A to play."""

import pytest

import plaguecore as pc
from plaguecore.games.black_death import BlackDeath, Effect, Seat
from plaguecore.testing import position

A, B, C = 0, 1, 2
STARTS = [
    *(f"al_qahirah.{n}" for n in (1, 2, 3, 4)),
    *("yerushalayim.1", "yerushalayim.2", "dimashq.1", "dimashq.2", "dimashq.3"),
    *("moskva.1", "moskva.2"),
]
# Regions of one square in both eras, where no skull can strike.
VILLAGES = [
    f"{region}.1"
    for region in (
        *("famagusta", "konya", "trapezous", "smolensk", "riga", "vilnius", "bergen", "kobenhavn"),
        *("buda", "beograd", "tarnovo", "athinai", "candia", "ragusa", "nurnberg", "york"),
        *("dublin", "tarabulus"),
    )
]


def disease(units=(), ratings=(3, 3), *, hand=(), fresh=False, **fields):
    """A seat and its units: their squares, or their number where the place does not matter."""
    squares = VILLAGES[:units] if isinstance(units, int) else units
    squares = squares.split() if isinstance(squares, str) else squares
    virulence, mortality = ratings
    seat = Seat(
        virulence=virulence, mortality=mortality, hand=tuple(sorted(hand)), fresh=fresh, **fields
    )
    return seat, tuple(sorted(squares))


def window(*diseases, players=3, options=None, pack=None, effects=(), **fields):
    """The window before A's phase in turn 2, in table mode. Effects are C's unless stated."""
    options = {"markers": False, **(options or {})}
    game = pc.new(BlackDeath, list("ABCDEF"[:players]), seed=0, options=options, pack=pack)
    seats, units = zip(*diseases, *[disease()] * (players - len(diseases)), strict=True)
    effects = tuple(Effect(C, each) if isinstance(each, str) else each for each in effects)
    out = sum(len(seat.hand) for seat in seats) + len(effects) + len(fields.get("discards", ()))
    fields = {"turn": 2, "order": tuple(range(players)), "active": A, "phase": "window", **fields}
    state = pc.replace(
        game.state, seats=seats, units=units, effects=effects, deck_size=game.state.deck_size - out
    )
    return position(game, pc.replace(state, **fields))


def infecting(*diseases, attempts=3, points=3, **more):
    game = window(*diseases, **more).play(A, "begin", draws=[attempts, points])
    return (
        game
        if attempts == points
        else game.play(A, f"assign {'high' if attempts > points else 'low'}")
    )


def moving(*diseases, points=3, **more):
    return infecting(*diseases, points=points, **more).play(A, "done")


def rolled(*diseases, roll, then=(), **more):
    """Just after A's roll on the Death Results Table."""
    return moving(*diseases, **more).play(A, "done", draws=[roll, *then])


def play(game, *commands, seat=A):
    for command in commands:
        game = game.play(seat, command)
    return game


def choices(game, tag="", seat=A):
    return {str(command) for command in game.legal(seat) if str(command).startswith(tag)}


def squares(game, tag, seat=A):
    return {command.square for command in game.legal(seat) if command.tag == tag}


def events(game, kind):
    return [event for event in game.steps[-1].events if isinstance(event, kind)]


def need(game, target):
    return game.play(A, f"infect {target}", draws=[6]).steps[-1].events[0].need


def cost(game, origin, square):
    after = play(game, f"pick_unit {origin}", f"move_to {square}")
    return game.state.move_points - after.state.move_points


def refused(game, command, seat=A):
    """The code with which a command is refused."""
    with pytest.raises(pc.IllegalCommand) as caught:
        game.play(seat, command)
    return caught.value.code


def designed(players=3, first=A, virulence=3, **options):
    """A whole setup in table mode, with the first card that is offered dealt each time."""

    def dealer(stream, offered):
        return first if stream == "first-seat" else offered[0]

    game = pc.new(BlackDeath, players, options={"markers": False, **options}, draws=dealer)
    for seat in range(players):
        game = game.play(seat, f"design {virulence}", draws=dealer)
    return game
