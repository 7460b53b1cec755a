"""The SVG definitions of the tiles, drawn from their segments, and of the tokens."""

import functools
from collections.abc import Iterator

from plaguecore.drawing import INK, Svg, element, group
from plaguecore.games.carcassonne.index import Index, shapes
from plaguecore.games.carcassonne.index.faces import Face, Piece

FIELD, CITY, WALL, ROAD, ROOF = "#a9c97a", "#dfb27a", "#86592f", "#fdf8ea", "#7a6a5c"
PLAGUE, LATENT = "#8c1220", "#f3c9d0"

_SQUARE = "M-50-50H50V50H-50Z"
# Each shape begins on the north side. A city is its area and its walls.
_CITIES = {
    "one": ("M-50-50Q0-2 50-50", "M-50-50Q0-2 50-50"),
    "thin": ("M-50-50Q0-24 50-50", "M-50-50Q0-24 50-50"),  # leaves a field beside a band
    "corner": ("M-50-50Q10-10 50 50V-50", "M-50-50Q10-10 50 50"),
    "across": ("M-50-50Q14 0-50 50H50Q-14 0 50-50", "M-50-50Q14 0-50 50M50 50Q-14 0 50-50"),
    "three": ("M-50-50Q8 0-50 50H50V-50", "M-50-50Q8 0-50 50"),
    "four": (_SQUARE, ""),
}
_ROADS = {
    "one": "M0-50V0",
    "corner": "M0-50Q0 0 50 0",
    "across": "M0-50V50",
    "three": "M0-50V50M0 0H50",
    "four": "M0-50V50M-50 0H50",
}
_SYMBOLS = {
    "pennant": ("M-8-8H8V2Q8 8 0 11Q-8 8-8 2Z", "#2f5fb3"),
    "wine": ("M-8-9H8Q8 1 1 2V7H6V10H-6V7H-1V2Q-8 1-8-9Z", "#7c1f52"),
    "grain": ("M0-12Q8-4 2 3L6 11H-6L-2 3Q-8-4 0-12Z", "#f7dc4a"),
    "cloth": ("M-9-6Q-4-11 0-6T9-6V6Q4 11 0 6T-9 6Z", "#3aa6b8"),
    "inn": ("M-10 9V-2L0-11L10-2V9Z", "#e0701a"),
    "cathedral": ("M-20 20V-12L-13-28L-6-12V-4H6V-12L13-28L20-12V20Z", "#6d6a7c"),
    "cloister": ("M-19 19V-3L-2-14V-18H-6V-22H-2V-26H2V-22H6V-18H2V-14L19-3V19Z", ROOF),
    "house": ("M-8-8H8V8H-8Z", ROOF),
}
# Where a city shows its symbol, clear of its figure.
_SYMBOL_AT = {"one": (-22, -41), "corner": (-4, -38), "across": (0, -34), "three": (30, -30)}


def use(name: str, at: shapes.Point = (0, 0), quarters: int = 0) -> Svg:
    """One of the definitions, moved or turned."""
    turned = f"rotate({90 * quarters})" if quarters else None
    x, y = at
    return element("use", href=f"#carcassonne-{name}", x=x or None, y=y or None, transform=turned)


def _road(path: str, quarters: int = 0, name: str | None = None) -> Svg:
    return group(
        element("path", d=path, stroke="#7d7a5c", stroke_width=12),
        element("path", d=path, stroke=ROAD, stroke_width=8),
        fill="none",
        transform=f"rotate({90 * quarters})" if quarters else None,
        id=name,
    )


def _flea(name: str, body: str, disc: str, haze: float) -> Svg:
    legs = "M-15-9L15 9M-17 0H17M-15 9L15-9"
    return group(
        element("path", d=_SQUARE, fill=PLAGUE, opacity=haze),
        element("circle", r=25, fill=disc, stroke=body, stroke_width=3),
        element("path", d=legs, stroke=body, stroke_width=3),
        element("ellipse", rx=8, ry=12, cy=2, fill=body),
        element("circle", cy=-13, r=5, fill=body),
        id=f"carcassonne-{name}",
    )


def _parts() -> Iterator[Svg]:
    yield element("path", id="carcassonne-field", d=_SQUARE, fill=FIELD)
    for shape, (area, wall) in _CITIES.items():
        yield group(
            element("path", d=area, fill=CITY),
            element("path", d=wall, fill="none", stroke=WALL, stroke_width=4) if wall else None,
            id=f"carcassonne-city-{shape}",
        )
    for shape, path in _ROADS.items():
        yield _road(path, name=f"carcassonne-road-{shape}")
    for name, (path, colour) in _SYMBOLS.items():
        yield element(
            "path", id=f"carcassonne-{name}", d=path, fill=colour, stroke="#fff", stroke_width=2
        )
    yield element("circle", id="carcassonne-source", r=17, fill=INK, stroke=PLAGUE, stroke_width=7)
    yield _flea("flea", "#fff", PLAGUE, 0.26)
    yield _flea("latent", "#9a6670", LATENT, 0.1)


def _roads(face: Face) -> Iterator[Svg]:
    """A gate's road runs on under its city, which is drawn later."""
    gates = dict(shapes.layout(face).gates)
    ends = [p.sides[0] for p in face.pieces if p.kind == "road" and len(p.sides) == 1]
    for piece in face.pieces:
        if piece.kind != "road":
            continue
        if (side := piece.sides[0]) in gates:
            yield _to_gate(side, face.pieces[gates[side]])
        elif len(piece.sides) == 1 and gates:  # it bridges the gate's road, and ends at a house
            yield _road("M0-50V22", side)
            yield use("house", shapes.turn((0, 24), side))
        else:
            shape, quarters = shapes.outline(piece.sides)
            yield use(f"road-{shape}", quarters=quarters)
    if ends and not gates:
        if face.edges in ("CRCR", "RCRC"):  # a village from wall to wall
            yield _road("M0-30V30", face.edges.index("C"))
        yield use("house")


def _to_gate(side: int, city: Piece) -> Svg:
    left, right = (side - 1) % 4 in city.sides, (side + 1) % 4 in city.sides
    if left and right:
        return use("road-one", quarters=side)
    path = "M0-50Q0-20 40-20" if right else "M0-50Q0-20-40-20" if left else "M0-50V40"
    return _road(path, side)


def _symbols(face: Face) -> Iterator[Svg]:
    for piece in face.pieces:
        if piece.kind == "cloister":
            yield use("cloister")
        if not piece.sides:
            continue
        shape, quarters = shapes.outline(piece.sides)
        if piece.kind == "road":
            if piece.landmark:
                yield use("inn", shapes.turn((-18, -34) if shape == "one" else (18, -40), quarters))
            continue
        if piece.landmark:
            yield use("cathedral")
        x, y = _SYMBOL_AT.get(shape, (-30, -30))
        if piece.pennants:
            yield use("pennant", shapes.turn((x, y), quarters))
        if piece.goods:
            yield use(piece.goods, shapes.turn((x + 18 * piece.pennants, y), quarters))


def _spur(face: Face, corner: int) -> Svg:
    """A wedge from the tile's first city to a corner."""
    x, y = shapes.layout(face).anchors[0]
    (dx, dy), tip = shapes.turn((10, 10), corner), shapes.turn((50, -50), corner)
    points = ((x - dx, y - dy), tip, (x + dx, y + dy))
    return element("polyline", points=points, fill=CITY, stroke=WALL, stroke_width=4)


def design(face: Face) -> Svg:
    """The definition of an unturned tile, which needs those of `shared`."""
    cities = [shapes.outline(piece.sides) for piece in face.pieces if piece.kind == "city"]
    cap = "thin" if "across" in dict(cities) else "one"
    return group(
        use("field"),
        _roads(face),
        (_spur(face, corner) for corner in shapes.layout(face).spurs),
        (use(f"city-{cap if shape == 'one' else shape}", quarters=n) for shape, n in cities),
        use("source") if face.source else None,
        id=f"carcassonne-t{face.tile}",
    )


@functools.lru_cache(maxsize=1024)
def tile(face: Face) -> tuple[Svg, ...]:
    """A tile as it is turned, about the origin, with its symbols upright."""
    return use(f"t{face.tile}", quarters=face.rotation), *_symbols(face)


@functools.lru_cache(maxsize=16)
def definitions(index: Index) -> tuple[Svg, Svg]:
    """All that a picture of any tiles in play refers to."""
    return shared(), element("defs", (design(faces[0]) for faces in index.faces.values()))


@functools.cache
def shared() -> Svg:
    """The parts of tiles, their symbols, and the tokens `flea` and `latent`."""
    return element("defs", _parts())
