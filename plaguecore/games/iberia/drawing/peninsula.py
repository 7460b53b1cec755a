"""The map: what never changes, and what stands on each city, line and region."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Iterator

from plaguecore import drawing as d
from plaguecore.drawing import Box, Point, Svg
from plaguecore.games.iberia.components import Colour, Line
from plaguecore.games.iberia.drawing import style
from plaguecore.games.iberia.drawing.marks import Marks
from plaguecore.games.iberia.index import Index
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.text.labels import Words

AREA = Box(0, 0, 1120, 900)
_LAND = Box(58, 52, 1010, 806)
_SEA = "#cfe2e4"
_LABEL = 13
_FEW_CORNERS = 1500  # of all regions; with more, the search for their middles is coarser

# A freehand coast, in the units of the printed board. An owner's map is drawn without it.
_COAST = (
    *(1020, 20, 1000, 150, 951, 176, 880, 190, 825, 172, 720, 188, 620, 168, 515, 172, 400, 160),
    *(280, 140, 220, 160, 178, 198, 110, 240, 120, 310, 146, 390, 150, 470, 160, 548, 150, 660),
    *(112, 790, 84, 870, 100, 916, 150, 960, 150, 1060, 120, 1150, 208, 1156, 290, 1160),
    *(360, 1132, 404, 1170, 428, 1230, 480, 1290, 538, 1290, 590, 1240, 650, 1210, 760, 1210),
    *(876, 1196, 930, 1180, 970, 1100, 1046, 1082, 1070, 1020, 1108, 964, 1160, 900, 1118, 795),
    *(1160, 690, 1215, 630, 1242, 578, 1330, 560, 1408, 526, 1510, 460, 1520, 380, 1490, 290),
    *(1560, 200, 1700, 180, 1700, 20),
)
_MALLORCA = (1400, 790, 1360, 772, 1410, 722, 1462, 712, 1490, 756, 1446, 816)


class Peninsula:
    """Where everything lies, for one board."""

    def __init__(self, index: Index) -> None:
        self.index = index
        xs, ys = zip(*((city.x, city.y) for city in index.cities.values()), strict=True)
        self._corner = min(xs), min(ys)
        self._scale = (
            _LAND.width / (max(xs) - min(xs) or 1),
            _LAND.height / (max(ys) - min(ys) or 1),
        )
        self.at = {name: self._place(city.x, city.y) for name, city in index.cities.items()}
        self._outlines = {name: [self.at[it] for it in ring] for name, ring in index.cycles.items()}
        grid = 12 if sum(map(len, index.cycles.values())) <= _FEW_CORNERS else 4
        self.middle = {name: _roomiest(it, grid) for name, it in self._outlines.items()}
        self.city = functools.lru_cache(maxsize=4096)(self._city)
        self.region = functools.lru_cache(maxsize=1024)(self._region)
        self.railroad = functools.cache(self._railroad)

    def _place(self, x: float, y: float) -> Point:
        return (
            round(_LAND.x + (x - self._corner[0]) * self._scale[0]),
            round(_LAND.y + (y - self._corner[1]) * self._scale[1]),
        )

    def backdrop(self, words: Words) -> Svg:
        """The sea, the land, the regions and the lines."""
        index, blocks = self.index, words.rules.pack.blocks
        own_map = any(it.name == "cities" and it.provenance == "owner" for it in blocks)
        return d.group(
            None if own_map else self._coast(),
            d.group(
                [self._empty_region(it, words.name("region", it)) for it in index.regions],
                fill="transparent",
            ),
            _key(),
            self._lines(index.solid),
            self._lines(index.dashed, stroke_dasharray=(5, 5)),
            d.group(map(self._grip, index.solid), stroke="transparent", stroke_width=14),
        )

    def _coast(self) -> Svg:
        lands = []
        for outline in (_COAST, _MALLORCA):
            corners = map(self._place, outline[::2], outline[1::2])
            inside = [(min(x, AREA.width), max(y, 0)) for x, y in corners]
            lands.append(d.element("polygon", points=inside, fill=d.PAPER, stroke="#a9c3c6"))
        return d.group(d.rect(AREA, fill=_SEA), lands, stroke_width=3)

    def _empty_region(self, region: str, name: str) -> Svg:
        outline = d.element(
            "polygon",
            points=self._outlines[region],
        )
        return d.target(outline, id=region, tip=name)

    def _path(self, lines: Iterable[Line]) -> str:
        return "".join("M{} {} {} {}".format(*self.at[a], *self.at[b]) for a, b in lines)

    def _lines(self, lines: Iterable[Line], **look: object) -> Svg:
        return d.element("path", d=self._path(lines), stroke="#8a7a5e", stroke_width=2, **look)

    def _grip(self, ends: Line) -> Svg:
        """A line is thin, so what takes the click is wider."""
        return d.target(d.element("path", d=self._path([ends])), id=ends)

    def labels(self, words: Words) -> Svg:
        names = {city: short(words.name("card", city)) for city in self.at}
        boxes = d.place_labels(
            {city: Box(x - 30, y - 30, 60, 44) for city, (x, y) in self.at.items()},
            {city: (d.text_width(it, _LABEL, bold=True), _LABEL + 2) for city, it in names.items()},
            AREA,
            avoid=[Box(x - 12, y - 17, 24, 42) for x, y in self.middle.values()],
            # Above the room for cubes, a name would seem to belong to no city.
            lines=[((x - 24, y - 40), (x + 24, y - 40)) for x, y in self.at.values()],
        )
        return d.group(
            [d.target(d.text(names[it], *box.centre, _LABEL), id=it) for it, box in boxes.items()],
            text_anchor="middle",
            font_weight="bold",
            stroke=d.PAPER,
            stroke_width=3,
            paint_order="stroke",
        )

    def pieces(self, view: State, marks: Marks, labels: Svg) -> Iterator[Svg]:
        """Everything that stands on the map, each place as a part of its own."""
        for region in sorted({*view.tokens, view.prevention or ""} - {""}):
            yield self.region(region, view.tokens.get(region, 0), region == view.prevention)
        for a, b in sorted(view.railroads):
            yield self.railroad((a, b), f"{a}-{b}" in marks.places)
        for origin, to in dict.fromkeys(marks.journeys):
            yield d.arrow(self.at[origin], self.at[to])
        yield labels
        hospitals = set(view.hospitals.values())
        cubes = {city: tuple(sorted(there.items())) for city, there in view.cubes.items()}
        pawns: dict[str | None, tuple[int, ...]] = {}
        for seat, there in enumerate(view.pawns):
            pawns[there] = (*pawns.get(there, ()), seat)
        for city in self.at:
            seats, hospital = pawns.get(city, ()), city in hospitals
            yield self.city(city, cubes.get(city, ()), hospital, seats, view.active in seats)
        for place in sorted(marks.places | marks.spared):
            if place in self.at:
                spared = place in marks.spared
                box = Box.around(self.at[place], 22, 22)
                yield d.mark(box, round=True, kind="failed" if spared else None)
            elif place in self.middle:
                yield d.mark(Box.around(self.middle[place], 38, 44), round=True)

    def _region(self, region: str, tokens: int, protected: bool) -> Svg:
        x, y = self.middle[region]
        return d.target(
            d.element(
                "polygon",
                points=self._outlines[region],
                fill="#2e8b4f" if protected else style.WATER,
                opacity=0.2,
            ),
            style.drop(x, y + 11, tokens) if tokens else None,
            style.shield(x - 22 * bool(tokens), y + 12) if protected else None,
            id=region,
        )

    def _railroad(self, ends: Line, new: bool) -> Svg:
        rails = functools.partial(d.element, "path", d=self._path([ends]))
        return d.target(
            rails(stroke=d.MARK, stroke_width=13, class_="last-step") if new else None,
            rails(stroke=style.RAIL, stroke_width=7),
            rails(stroke="#fff", stroke_width=3, stroke_dasharray=7),
            id=ends,
        )

    def _city(
        self,
        name: str,
        cubes: tuple[tuple[Colour, int], ...],
        hospital: bool,
        seats: tuple[int, ...],
        treatable: bool,
    ) -> Svg:
        city, (x, y) = self.index.cities[name], self.at[name]
        pawns = [
            d.target(style.pawn(seat, x + across, y + down), seat=seat)
            for seat, (across, down) in zip(seats, _PAWNS, strict=False)
        ]
        return d.target(
            style.harbour(x, y) if city.port else None,
            (style.hospital if hospital else style.town)(city.colour, x, y),
            _cubes(name, cubes, x, y - 22, treatable),
            pawns,
            id=name,
        )


def _key() -> Svg:
    signs = (
        ("no rails", d.element("path", d="M-16 0H16", stroke="#8a7a5e", stroke_dasharray=5)),
        ("port", d.group(style.harbour(0, 0), style.town("blue", 0, 0))),
        ("hospital", style.hospital("blue", 0, 0)),
        ("purified", style.drop(0, 0, 2)),
        ("prevented", style.shield(0, 0)),
    )
    return d.group(
        d.group(sign, d.text(words, 0, 26, 12, anchor="middle"), at=(800 + 68 * place, 850))
        for place, (words, sign) in enumerate(signs)
    )


_PAWNS = ((-23, 1), (23, 1), (-46, 1), (46, 1), (0, 24))


def _cubes(
    city: str, cubes: tuple[tuple[Colour, int], ...], x: float, y: float, treatable: bool
) -> Iterator[Svg]:
    """Up to four in a row. More than that are shown as a number for each colour."""
    total = sum(abs(count) for _, count in cubes)
    crowded = total > 4
    left = x - 15 * ((len(cubes) if crowded else total) - 1) // 2
    for colour, count in cubes:
        if crowded:
            shapes = [d.badge(count, left, y, style.PAINT[colour], 12)]
        else:
            shapes = [style.cube(colour, left + 15 * index, y) for index in range(count)]
        left += 15 * len(shapes)
        part = d.target(shapes, id=(city, colour))
        yield d.target(part, type="treat", colour=colour) if treatable else part


def _roomiest(outline: list[Point], grid: int) -> Point:
    """The spot in an outline that is farthest from its edges and clear of its cities' cubes."""
    edges = list(zip(outline, outline[1:] + outline[:1], strict=True))
    (left, *_, right), (top, *_, bottom) = map(sorted, zip(*outline, strict=True))
    spots = [
        (round(left + (right - left) * across / grid), round(top + (bottom - top) * down / grid))
        for across in range(1, grid)
        for down in range(1, grid)
    ]
    cube_rows = [Box(x - 30, y - 30, 60, 16) for x, y in outline]

    def merit(spot: Point) -> tuple[bool, bool, float]:
        clearance, tokens = _clearance(spot, edges), Box(spot[0] - 11, spot[1] - 16, 22, 41)
        return clearance > 0, not any(map(tokens.overlap, cube_rows)), clearance

    return max(spots, key=merit)


def _clearance(spot: Point, edges: list[tuple[Point, Point]]) -> float:
    """The squared distance to the nearest edge, and below zero outside the edges."""
    (x, y), nearest, inside = spot, math.inf, False
    for (ax, ay), (bx, by) in edges:
        dx, dy = bx - ax, by - ay
        along = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
        off_x, off_y = ax + along * dx - x, ay + along * dy - y
        nearest = min(nearest, off_x * off_x + off_y * off_y)
        inside ^= (ay > y) != (by > y) and x < ax + (y - ay) * dx / dy
    return nearest if inside else -nearest


def short(name: str) -> str:
    """Such as "Bilbao" for "Bilbao-Bilbo": the ids are made of these."""
    return name.partition("-")[0].partition(" de ")[0].partition(" la ")[0] or name


peninsula = functools.lru_cache(maxsize=32)(Peninsula)
