"""JCloisterZone's names for tiles and segments, and the order in which it draws."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Mapping

from attrs import define

from plaguecore.games.carcassonne.components import HALVES, SIDES, Tile
from plaguecore.games.carcassonne.index.faces import Face
from plaguecore.kit import LogError, quoted

# Our id, then theirs, and then that of the copy which has a garden in the second edition.
_TABLE = """
    A=BA/LR  B=BA/L  C=BA/Cccc+  D=BA/RCr  E=BA/C,BA/CG  F=BA/CFc+  G=BA/CFc.1
    H=BA/CFC.2,BA/CFCG  I=BA/CC.2,BA/CCG  J=BA/CRr  K=BA/RrC  L=BA/CRRR  M=BA/Cc+,BA/Cc+G
    N=BA/Cc.1,BA/CcG  O=BA/CcRr+  P=BA/CcRr  Q=BA/Ccc+  R=BA/Ccc,BA/CccG  S=BA/CccR+  T=BA/CccR
    U=BA/RFr,BA/RFrG  V=BA/Rr,BA/RrG  W=BA/RRR  X=BA/RRRR  IC01=IC/Rr.i  IC02=IC/RFr.i,IC/RFr.iG
    IC03=IC/RRR.i  IC04=IC/RrC.i  IC05=IC/RCc.i  IC06=IC/CcRr+.i  IC07=IC/Cccc.c  IC08=IC/LRFR
    IC09=IC/RrRr  IC10=IC/C!  IC11=IC/CFR  IC12=IC/CcR  IC13=IC/CRCR  IC14=IC/CRcR+
    IC15=IC/CCc+  IC16=IC/CCC  IC17=IC/CCCC,IC/CCCCG  TB01=TB/Cc.w  TB02=TB/CFc.w  TB03=TB/CRc.w
    TB04=TB/CRcR.w  TB05=TB/CCc.w  TB06=TB/CcCc.w  TB07=TB/CcR!.w  TB08=TB/CcRR.w,TB/CcRR.wG
    TB09=TB/CccR.w  TB10=TB/Cc.g  TB11=TB/Ccc.g  TB12=TB/CRc.g  TB13=TB/RCc.g  TB14=TB/RCc!.g
    TB15=TB/CcRC.g  TB16=TB/CcR.c,TB/CcR.cG  TB17=TB/CcRC.c  TB18=TB/CcRR!.c  TB19=TB/CCc.c
    TB20=TB/CcCC.c  TB21=TB/CR  TB22=TB/RRC  TB23=TB/LRRR  TB24=TB/RRrr
"""
THEIRS = {
    ours: theirs.split(",") for ours, _, theirs in (row.partition("=") for row in _TABLE.split())
}
OURS = {name: ours for ours, theirs in THEIRS.items() for name in theirs}
START = "BA/RCr"

_FEATURES = {"City": "city", "Road": "road", "Field": "farm", "Monastery": "cloister"}
_HALVES = [half.replace("1", "L").replace("2", "R") for half in HALVES]


def segment(face: Face, feature: str, location: str) -> str:
    """The segment at a location, which names sides or halves as the tile lies on the board."""
    if location == "I":
        wanted = []
    elif feature == "Field":
        wanted = location.split(".")
    elif location in [f"_{side}" for side in SIDES]:
        wanted = [side for side in SIDES if side not in location]
    else:
        wanted = list(location)
    for piece in face.pieces:
        reached = [*(SIDES[n] for n in piece.sides), *(_HALVES[n] for n in piece.halves)]
        if location and piece.kind == _FEATURES.get(feature) and sorted(reached) == sorted(wanted):
            return piece.id
    raise LogError(f"the tile has no {quoted(feature)} at {quoted(location)}")


def every_tile(designs: Iterable[Tile], editions: Mapping[str, int]) -> tuple[str, ...]:
    """The tiles of a full bag, under their ids and in their order."""
    names = []
    for design in designs:
        plain, *gardens = THEIRS[design.id]
        gardens = gardens if editions[design.set] == 2 else []
        names += [plain] * (design.count - len(gardens)) + gardens
    names.remove(START)
    return tuple(sorted(names))


def next_random(random: float) -> float:
    """One turn of Java's generator, seeded with the bits of the number before."""
    bits = int.from_bytes(struct.pack(">d", random))
    return (25214903917 * bits + 11) % 2**48 / 2**48


@define
class Bag:
    """Deals as JCloisterZone does, which is the only way to learn what it discarded."""

    tiles: tuple[str, ...]
    forced: tuple[str, ...]  # a test file's first draws
    random: float
    moves_on: bool  # whether a draw changes `random`, as it does from version 5.9
    drawn: str = ""

    def __call__(self, stream: str, options: object) -> str:
        if not self.forced:
            place = int(self.random * len(self.tiles))
            self.random = next_random(self.random) if self.moves_on else self.random
        elif self.forced[0] in self.tiles:
            place, self.forced = self.tiles.index(self.forced[0]), self.forced[1:]
        else:
            cause = f"drawOrder names {quoted(self.forced[0])}, which is not in the bag"
            raise LogError(cause, code="wrong-draws")
        self.drawn, self.tiles = self.tiles[place], self.tiles[:place] + self.tiles[place + 1 :]
        return OURS[self.drawn]
