"""What the last step did on the board."""

from collections.abc import Iterable, Iterator, Sequence

from plaguecore import drawing as d
from plaguecore.drawing import Box, Point, Svg
from plaguecore.games.carcassonne import events as e
from plaguecore.games.carcassonne.components import Segment
from plaguecore.games.carcassonne.drawing import signs
from plaguecore.games.carcassonne.drawing.board import PITCH, RADIUS, TYPE, cell, spot
from plaguecore.games.carcassonne.index import Index
from plaguecore.games.carcassonne.index.faces import STEPS
from plaguecore.games.carcassonne.state import State


def on_the_board(index: Index, view: State, events: Sequence[e.Event]) -> Iterable[Svg]:
    marks = [mark for event in events for mark in _of_event(index, view, event)]
    return dict.fromkeys([*marks, *_points(index, view, events)])


def _round(at: Point) -> Box:
    return Box.around(at, 2.6 * RADIUS, 2.6 * RADIUS)


def _of_event(index: Index, view: State, event: e.Event) -> Iterator[Svg]:
    match event:
        case e.StartTilePlaced():
            yield d.mark(cell(0, 0).grown(-3))
        case e.TilePlaced() | e.OutbreakEradicated() | e.FleaPlaced():
            here = cell(event.x, event.y)
            yield d.mark(here.grown(-3))
            if isinstance(event, e.FleaPlaced) and event.origin:
                yield d.arrow(cell(*event.origin).centre, here.centre)
        case e.FleaLifted():
            yield d.mark(cell(event.x, event.y).grown(-3), kind="from")
        case e.FleasCutOff(tiles) | e.FleasRevived(tiles):
            yield from (d.mark(cell(*each).grown(-14), round=True) for each in tiles)
        case e.FigureDeployed() | e.FugitivePicked() | e.FigureFled():
            at = spot(index, view, event.x, event.y, event.segment)
            yield d.mark(_round(at), round=True)
            if isinstance(event, e.FigureFled):
                yield d.arrow(spot(index, view, *event.origin), at)
        case e.FigureReturned():
            at = spot(index, view, event.x, event.y, event.segment)
            ghost = signs.figure(event.seat, event.kind, *at, RADIUS)
            yield d.group(ghost, opacity=0.5, pointer_events="none")
            yield d.mark(_round(at), round=True, kind="from")
        case e.FeatureScored(complete=True):
            yield _outline(event.tiles)
        case e.FeatureScored():  # at the end, so many outlines would hide each other
            scorers = [award.seat for award in event.awards]
            for it in index.figures_on(view, index.feature_at(view, *event.segment)):
                if it.seat in scorers:
                    at = spot(index, view, it.x, it.y, it.segment)
                    yield d.mark(_round(at), round=True, kind="scored")


def _outline(tiles: Sequence[tuple[int, int]]) -> Svg:
    """A mark of the kind `scored`, round all the tiles of a feature."""
    half, inside = PITCH // 2, set(tiles)
    path = "".join(
        f"M{x * PITCH + (dx + dy) * half} {y * PITCH + (dy + dx) * half}"
        f"l{-dy * PITCH} {-dx * PITCH}"
        for x, y in tiles
        for dx, dy in STEPS
        if (x + dx, y + dy) not in inside
    )
    return d.group(
        d.element("path", d=path, stroke="#fff", stroke_width=7),
        d.element("path", d=path, stroke=d.MARK, stroke_width=4),
        class_="last-step scored",
        stroke_linecap="round",
        pointer_events="none",
    )


def _points(index: Index, view: State, events: Sequence[e.Event]) -> Iterator[Svg]:
    """Each award in its seat's colour, on a tile's upper or lower side, clear of the figures."""
    if not (scored := [it for it in events if isinstance(it, e.FeatureScored)]):
        return
    stood = [(it.seat, Segment(it.x, it.y, it.segment)) for it in view.figures]
    for it in events:
        if isinstance(it, e.FigureReturned):
            stood.append((it.seat, Segment(it.x, it.y, it.segment)))
    spots, taken = [spot(index, view, *where) for _, where in stood], set()

    def hides_a_figure(at: Point) -> bool:
        return any(abs(x - at[0]) < PITCH / 2 and abs(y - at[1]) < TYPE for x, y in spots)

    for event in scored:
        feature = index.feature_at(view, *event.segment)
        on_it = [(seat, at[:2]) for seat, at in stood if index.feature_at(view, *at) is feature]
        for award in event.awards:
            cells = [at for seat, at in on_it if seat == award.seat]
            sides = [
                (x * PITCH, (y + half) * PITCH)
                for x, y in (*cells, *event.tiles)
                for half in (-0.5, 0.5)
            ]
            if free := [at for at in sides if at not in taken]:
                taken.add(at := min(free[:4], key=hides_a_figure))
                badge = d.badge(f"+{award.points}", *at, d.seat_colour(award.seat), TYPE)
                yield d.group(badge, class_="last-step scored", pointer_events="none")
