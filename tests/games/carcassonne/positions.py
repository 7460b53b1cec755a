"""Positions written as text: `U(1..8,0,0)` is tile U on (1, 0) to (8, 0), unturned."""

import itertools
import re

import pytest

import plaguecore as pc
from plaguecore.games.carcassonne import Carcassonne, Cell, Figure, Outbreak, PlacedTile
from plaguecore.kit import without
from plaguecore.testing import position

EVERYTHING = {"traders_builders": True, "inns_cathedrals": True}

# With the start tile, a block of 11 by 2. One open road runs along y = 0, with a farm on each side.
STRIP = "U(1..8,0,0) D(9..10,0,0) B(0..3,1,0) E(4..8,1,2) A(9..10,1,0)"


def _values(word):
    if word[0].isalpha():
        return [word]
    ends = word.split("..")
    return range(int(ends[0]), int(ends[-1]) + 1)


def spots(text):
    """Such as "(3..4,0,r1) (7,0,r1)" as a list of tuples, each led by its label if it has one."""
    return [
        (label, *values) if label else values
        for label, inside in re.findall(r"([\w:]*)\((.*?)\)", text)
        for values in itertools.product(*map(_values, inside.split(",")))
    ]


class Table:
    """A position of two players with every expansion, at the start of seat 0's turn.

    `draw` is what comes out of the bag first. The safe draws are over.
    """

    def __init__(self, tiles="", *, draw, fleas="", figures="", eradicated=(), bag=None):
        game = pc.new(Carcassonne, 2, seed=0, options=EVERYTHING)
        state = game.rules.initial()
        placed = [PlacedTile(*each) for each in spots(f"D(0,0,0) {tiles}")]
        left = state.bag
        for each in placed:
            left = without(left, each.tile)
        kept = left if bag is None else tuple(bag.split())
        for tile in kept:
            left = without(left, tile)
        supplies, standing = list(state.supplies), []
        for label, *where in spots(figures):
            seat, kind = int(label[0]), label[2:]
            supplies[seat] = supplies[seat].add(kind, -1)
            standing.append(Figure(seat, kind, *where, {"follower": 1, "big": 2}.get(kind, 0)))
        sources = enumerate((each for each in placed if each.tile.startswith("PL")), 1)
        state = pc.replace(
            state,
            tiles=tuple(placed),
            bag=kept,
            discards=left,
            safe_draws=0,
            supplies=tuple(supplies),
            figures=tuple(standing),
            outbreaks=tuple(Outbreak(n, t.x, t.y, n not in eradicated) for n, t in sources),
            fleas=tuple(sorted(map(Cell._make, spots(fleas)))),
            flea_supply=18 - len(spots(fleas)),
            active=1,
            phase="after_scoring",
            spread_done=True,
        )
        self.game = position(game, state)
        self.play("done", draw=draw)

    def play(self, commands, draw=""):
        """Plays commands, which are parted by semicolons. Any draw past `draw` brings a V."""
        draws = draw.split()

        def dealer(stream, options):
            return draws.pop(0) if draws else "V" if "V" in options else options[0]

        self.events = []
        for command in commands.split(";"):
            self.game = self.game.play(self.state.active, command, draws=dealer)
            self.events += self.game.steps[-1].events
            assert list(self.game.rules.check(self.state)) == []
        assert not draws
        return self

    def refuses(self, command):
        """The code with which a command is refused."""
        with pytest.raises(pc.IllegalCommand) as refusal:
            self.game.play(self.state.active, command, draws=[])
        return refusal.value.code

    def hint(self, command):
        return self.game.hint(self.state.active, command)

    def offers(self, tag, expected):
        """Checks the whole list of legal commands of one kind."""
        legal = [each for each in self.game.legal(self.state.active) if each.tag == tag]
        assert sorted(tuple(pc.to_dict(each).values())[1:] for each in legal) == sorted(
            spots(expected)
        )

    def has_figures(self, expected):
        found = [(f"{f.seat}:{f.kind}", f.x, f.y, f.segment) for f in self.state.figures]
        assert sorted(found) == sorted(spots(expected))

    def has_plague(self, active, latent=""):
        assert [each.number for each in self.state.outbreaks if each.active] == active
        assert list(self.state.latent_fleas) == sorted(spots(latent))

    def told(self):
        """The sentences for what the last `play` brought about."""
        return [self.game.describe(event) for event in self.events]

    def emitted(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def state(self):
        return self.game.state
