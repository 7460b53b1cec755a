"""One event, whoever hosts it: 16 players, 4 Swiss rounds of Carcassonne, and five mishaps.

`standings` works the table out from the definitions alone, and uses nothing of plaguecore.
"""

import csv
import json
import tomllib
from pathlib import Path
from typing import NamedTuple

import plaguecore as pc

NAMES = (
    *("Ana", "Rui", "Bo", "Inês", "Jürgen Müller", "Maëlle", "Tomás", "Yusuf"),
    *("Cleo", "Dev", "Eva", "Finn", "Greta", "Hiro", "Ifeoma", "Kasia"),
)
ROUNDS = 4
TERMS = f"""\
# The only file that is written by hand.
name = "The Winter Open"
game = "carcassonne"
entrants = {json.dumps(NAMES, ensure_ascii=False)}
pairing = "swiss"
ranking = ["wins", "buchholz-cut-1", "difference"]  # as at the World Championship
tie = "last-seat"
clock = "15m"
undo = "none"
aids = false
keys = ["seal.pub"]
"""
NO_SHOW = "R1-T3"  # its second seat never comes
TIME_OUT = "R2-T2"  # its first seat runs out of time
WITHDRAWN, LEAVES_AFTER = "Bo", 2
RULED = "R3-T1"  # the referee gives it to the loser
SWAPPED = "R4-T2"  # its loser puts a false resignation in place of the sealed log


class Played(NamedTuple):
    """A game as the players saw it. `winner` is a seat, and None if it was played to the end."""

    players: tuple
    scores: tuple
    winner: int | None = None


def winner_of(game):
    by_score = 0 if game.scores[0] > game.scores[1] else 1
    return by_score if game.winner is None else game.winner


def append(terms, text):
    with Path(terms).open("a", encoding="utf-8") as file:
        file.write(text)


def withdraw(terms):
    append(terms, f'\n[[rulings]]\nplayer = "{WITHDRAWN}"\nout = "withdrawn"\nreason = "Ill."\n')


def overrule(terms, games):
    """Writes the ruling, and changes `games` to match."""
    seat = 1 - winner_of(games[RULED])
    games[RULED] = games[RULED]._replace(winner=seat)
    name = games[RULED].players[seat]
    append(terms, f'\n[[rulings]]\ntable = "{RULED}"\nwinners = ["{name}"]\nreason = "A phone."\n')


def swap(log, games):
    """Replaces the file as a player could, and gives the true one's bytes."""
    true, loser = Path(log).read_bytes(), 1 - winner_of(games[SWAPPED])
    Path(log).write_bytes(pc.dumps(pc.loads(true).at(3).end([loser], "resignation")))
    return true


def byes(terms):
    return [each["player"] for each in tomllib.loads(Path(terms).read_text("utf-8"))["byes"]]


def standings(games, rested):
    """Each player's place, wins, Buchholz without the lowest, and difference."""
    wins = {name: rested.count(name) for name in NAMES}
    for game in games:
        wins[game.players[winner_of(game)]] += 1
    figures = {}
    for name in NAMES:
        own = [(game, game.players.index(name)) for game in games if name in game.players]
        met = [wins[game.players[1 - seat]] for game, seat in own]
        met += [wins[name]] * rested.count(name)
        difference = sum(game.scores[seat] - game.scores[1 - seat] for game, seat in own)
        figures[name] = wins[name], sum(met) - min(met), difference
    return {
        name: (1 + sum(other > own for other in figures.values()), *own)
        for name, own in figures.items()
    }


def saved_standings(path):
    """The same, from the file that `plague audit --standings` wrote."""
    columns = "Place", "Wins", "Buchholz-cut-1", "Difference"
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return {r["Player"]: tuple(int(r[c]) for c in columns) for r in csv.DictReader(file)}
