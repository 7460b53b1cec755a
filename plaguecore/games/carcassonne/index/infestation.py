"""The index of the plague: its regions, kept up as fleas and outbreaks come and go."""

from attrs import define

from plaguecore.games.carcassonne.index.land import Land
from plaguecore.games.carcassonne.index.masks import beside, flood, numbers
from plaguecore.games.carcassonne.index.sites import Laid


@define(eq=False)
class Infestation:
    """Where the plague is. All but `blocked` are masks of tiles."""

    fleas: int
    sources: int  # eradicated or not
    outbreaks: int  # the active ones
    regions: list[int]
    active: int  # the regions that have an active outbreak
    latent: int  # the fleas outside those
    targets: int  # the tiles beside an active region that can take a flea
    blocked: int  # the segments on tiles with a flea or an active outbreak

    def with_tile(self, land: Land) -> "Infestation":
        """After the land's newest tile was laid."""
        if not land.neighbours[-1] & self.active:
            return self
        kept = self.fleas, self.sources, self.outbreaks, self.regions, self.active, self.latent
        return Infestation(*kept, self.targets | 1 << land.laid[-1].number, self.blocked)

    def with_flea(self, land: Land, tile: Laid) -> "Infestation":
        fleas = self.fleas | 1 << tile.number
        return self._grown(land, tile, fleas, self.sources, self.outbreaks)

    def with_outbreak(self, land: Land, tile: Laid) -> "Infestation":
        bit = 1 << tile.number
        return self._grown(land, tile, self.fleas, self.sources | bit, self.outbreaks | bit)

    def without(self, land: Land, tile: Laid) -> "Infestation":
        """After the tile's flea was lifted or its outbreak eradicated, which may split a region."""
        bit = 1 << tile.number
        regions = [region for region in self.regions if not region & bit]
        rest = (self.fleas | self.outbreaks) - sum(regions) - bit
        # Each part of what is left holds a neighbour of the tile, so the last needs no search.
        ends = land.neighbours[tile.number] & rest
        while ends:
            end = ends & -ends
            part = rest if end == ends else flood(end, land.neighbours, rest)
            regions.append(part)
            rest ^= part
            ends &= rest
        fleas, outbreaks = self.fleas & ~bit, self.outbreaks & ~bit
        return self._now(
            land, fleas, self.sources, outbreaks, regions, self.blocked ^ tile.segments
        )

    def _grown(
        self, land: Land, tile: Laid, fleas: int, sources: int, outbreaks: int
    ) -> "Infestation":
        if self.blocked & tile.segments or self.sources >> tile.number & 1:
            raise ValueError("the tile already has a flea or an outbreak")
        regions, merged, adjacent = [], 1 << tile.number, land.neighbours[tile.number]
        for region in self.regions:
            if region & adjacent:
                merged |= region
            else:
                regions.append(region)
        regions.append(merged)
        return self._now(land, fleas, sources, outbreaks, regions, self.blocked | tile.segments)

    def _now(
        self, land: Land, fleas: int, sources: int, outbreaks: int, regions: list[int], blocked: int
    ) -> "Infestation":
        active = 0
        for region in regions:
            if region & outbreaks:
                active |= region
        if self.active & ~active:
            rim = beside(active, land.neighbours)
        else:
            rim = self.targets | beside(active ^ self.active, land.neighbours)
        latent, targets = fleas & ~active, rim & ~(fleas | sources)
        return Infestation(fleas, sources, outbreaks, regions, active, latent, targets, blocked)

    def spare_fleas(self, land: Land) -> int:
        """The fleas without any one of which an outbreak still reaches one of the targets."""
        # A flea that is further from the outbreak than some target cannot cut the way to it.
        near = self._before_a_target(land, self.fleas)
        if near is None:
            return 0
        bits = [1 << number for number in numbers(near)]
        vital = [bit for bit in bits if self._before_a_target(land, self.fleas ^ bit) is None]
        return self.fleas - sum(vital)

    def _before_a_target(self, land: Land, fleas: int) -> int | None:
        """Those of `fleas` nearer to the outbreaks than any target; None if they lead to none."""
        passed, ring = 0, self.outbreaks
        while ring:
            ring = beside(ring, land.neighbours)
            if ring & self.targets:
                return passed
            ring &= fleas & ~passed
            passed |= ring
        return None


HEALTHY = Infestation(0, 0, 0, [], 0, 0, 0, 0)
