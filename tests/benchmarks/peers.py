"""The same jobs for python-chess, catanatron and eventsourcing."""

import random

import catanatron
import chess
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


def chess_game(seed, plies=300):
    """Random play, with no test for a draw: that would slow the peer."""
    luck, board = random.Random(seed), chess.Board()
    for _ in range(plies):
        if not (moves := list(board.legal_moves)):
            break
        board.push(luck.choice(moves))
    return board


def chess_plies(seed):
    return len(chess_game(seed).move_stack)


def catan_decisions(seed):
    seats = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    luck, game = random.Random(seed), catanatron.Game(seats, seed=seed + 1)
    while game.winning_color() is None and game.state.num_turns < 1000:
        game.execute(luck.choice(game.state.playable_actions))
    return len(game.state.actions)


class Tally(Aggregate):
    """About the least that an aggregate can do with an event."""

    def __init__(self):
        self.cubes = {}

    @event("CubePlaced")
    def place(self, city: str, colour: str):
        self.cubes[city] = colour


def replay_from_memory(events=5000):
    """A job that decodes and replays an aggregate from eventsourcing's in-memory store."""
    application, tally = Application(), Tally()
    for number in range(events - 1):
        tally.place(f"city{number % 48}", "red")
    application.save(tally)
    return lambda: application.repository.get(tally.id).version
