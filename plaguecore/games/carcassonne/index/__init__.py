"""What is worked out once from the pack, and the questions that a state's caches answer."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from itertools import compress, starmap
from operator import attrgetter
from typing import TYPE_CHECKING

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.components import Cell, Components, FigureKind, Goods, Segment
from plaguecore.games.carcassonne.index import faces, shapes
from plaguecore.games.carcassonne.index.infestation import Infestation
from plaguecore.games.carcassonne.index.land import Land
from plaguecore.games.carcassonne.index.masks import flood, numbers
from plaguecore.games.carcassonne.index.sites import Laid as Laid
from plaguecore.games.carcassonne.index.survey import Joined as Joined
from plaguecore.games.carcassonne.options import Options
from plaguecore.kit import FrozenMap, selected

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.state import State
    from plaguecore.games.carcassonne.state.records import Figure, Outbreak

Cells = tuple[Cell, ...]

_remembered = functools.lru_cache(1 << 15)
_pick_fugitive, _flee_to = _remembered(c.PickFugitive), _remembered(c.FleeTo)
_PLACE_FLEA, _LIFT_FLEA = attrgetter("site.place_flea"), attrgetter("site.lift_flea")


class Index:
    """The components in play under some options. Tiles and segments come in the order of laying.

    Attributes:
        tiles: The designs, by id.
        faces: Each design's four rotations.
        bag: Every tile, in the pack's order, which is the order of a draw's options.
    """

    def __init__(self, components: Components, options: Options) -> None:
        sets = components.sets
        self.tiles = {
            tile.id: tile
            for tile in components.tile
            if tile.set == "base" or getattr(options, tile.set)
        }
        self.faces = {name: faces.faces(tile) for name, tile in self.tiles.items()}
        self._fits = {name: faces.fits(tile.edges) for name, tile in self.tiles.items()}
        self.bag = tuple(name for name, tile in self.tiles.items() for _ in range(tile.count))
        self.sorted_bag = sorted(self.bag)
        self.sources = frozenset(name for name, tile in self.tiles.items() if tile.plague_source)
        self.with_goods = any(city.goods for tile in self.tiles.values() for city in tile.cities)
        self.fleas = sets.plague.fleas * options.plague
        figures: dict[FigureKind, int] = {
            "follower": sets.base.followers_per_player,
            "big": sets.inns_cathedrals.big_followers_per_player * options.inns_cathedrals,
            "builder": sets.traders_builders.builders_per_player * options.traders_builders,
            "pig": sets.traders_builders.pigs_per_player * options.traders_builders,
        }
        self.supply = FrozenMap((kind, number) for kind, number in figures.items() if number)
        big = components.scoring.big_follower_strength
        self.strength = {"follower": 1, "big": big, "builder": 0, "pig": 0}
        segments = {id for turned in self.faces.values() for id in turned[0].ids}
        self.deploy = {id: {kind: c.Deploy(kind, id) for kind in figures} for id in segments}

    # The caches themselves, for pictures, hints and bots. A rule asks one of the questions below.

    def land(self, state: State) -> Land:
        return state._land

    def plague(self, state: State) -> Infestation:
        return state._plague

    # Tiles

    def anchor(self, face: faces.Face, segment: str) -> shapes.Point:
        """Where a figure stands in a picture of a tile."""
        anchors = shapes.layout(self.faces[face.tile][0]).anchors
        return shapes.turn(anchors[face.ids.index(segment)], face.rotation)

    def fits_somewhere(self, state: State, tile: str) -> bool:
        return any(state._land.survey.needs.translate(self._fits[tile]))

    def placements(self, state: State) -> tuple[c.PlaceTile, ...]:
        survey = state._land.survey
        fits = survey.needs.translate(self._fits[state.drawn or ""])
        commands: list[c.PlaceTile] = []
        for site, rotations in zip(compress(survey.border, fits), filter(None, fits)):  # noqa: B905
            commands += site.place_tile[rotations]
        return tuple(commands)

    def fitting(self, state: State) -> dict[tuple[int, int], str]:
        """The cells where the drawn tile fits, if there is one, with its rotations as digits."""
        found: dict[tuple[int, int], str] = {}
        for each in self.placements(state) if state.drawn else ():
            found[each.x, each.y] = found.get((each.x, each.y), "") + str(each.rotation)
        return found

    # Features and figures

    def feature_at(self, state: State, x: int, y: int, segment: str) -> Joined:
        return state._land.survey.features[state._land.number(x, y, segment)]

    def feature_of(self, state: State, figure: Figure) -> Joined:
        return self.feature_at(state, figure.x, figure.y, figure.segment)

    def newest_features(self, state: State) -> Iterable[tuple[str, Joined]]:
        """Each segment of the tile last placed, with its feature."""
        tile = state._land.laid[-1]
        return zip(tile.face.ids, state._land.survey.features[tile.first :])  # noqa: B905 (slow)

    def completed(self, state: State) -> tuple[Joined, ...]:
        """The features that the tile last placed completed."""
        return state._land.survey.completed

    def whereabouts(self, state: State, feature: Joined) -> tuple[Segment, Cells]:
        """A feature's oldest segment, and its tiles."""
        (oldest,) = state._land.names([min(feature.segments)])
        return Segment(*oldest), state._land.cells(feature.tiles)

    def cities_beside(self, state: State, farm: Joined) -> list[Joined]:
        """The distinct cities that a farm touches."""
        survey, cities = state._land.survey, []
        for home, place in state._land.homes(farm.segments):
            for touched in home.face.pieces[place].touches:
                if (city := survey.features[home.first + touched]) not in cities:
                    cities.append(city)
        return cities

    @staticmethod
    def goods_in(state: State, city: Joined) -> tuple[Goods, ...]:
        """The goods symbols in a city, sorted."""
        pieces = [home.face.pieces[place] for home, place in state._land.homes(city.segments)]
        return tuple(sorted(piece.goods for piece in pieces if piece.goods))

    @staticmethod
    def figures_on(state: State, feature: Joined) -> list[Figure]:
        features = state._land.survey.features
        return [
            state.figures[n] for n, post in enumerate(state._posts) if features[post] is feature
        ]

    def held(self, state: State) -> set[Joined]:
        """The features that have figures."""
        return set(map(state._land.survey.features.__getitem__, state._posts))

    @staticmethod
    def occupied(state: State) -> dict[Joined, list[Figure]]:
        """Each feature that has figures, with them."""
        features = state._land.survey.features
        found: dict[Joined, list[Figure]] = {}
        for post, figure in zip(state._posts, state.figures, strict=True):
            found.setdefault(features[post], []).append(figure)
        return found

    # The plague

    def newest_has_flea(self, state: State) -> bool:
        return state._plague.fleas >> state._land.laid[-1].number != 0

    def fugitives(self, state: State, seat: int) -> list[c.PickFugitive]:
        """Each of a seat's figures joined to a segment clear of fleas and active outbreaks."""
        links, clear, posts = state._land.survey.links, ~state._plague.blocked, state._posts
        commands: list[c.PickFugitive] = []
        for n, figure in enumerate(state.figures):
            if figure.seat == seat and links[posts[n]] & clear:
                command = _pick_fugitive(figure.kind, figure.x, figure.y, figure.segment)
                if not (posts[n - 1] == posts[n] and command in commands):  # equals are adjacent
                    commands.append(command)
        return commands

    def refuges(self, state: State, figure: Figure) -> tuple[c.FleeTo, ...]:
        land = state._land
        start = 1 << land.number(figure.x, figure.y, figure.segment)
        reached = flood(start, land.survey.links, ~state._plague.blocked) ^ start
        return tuple(starmap(_flee_to, land.names(numbers(reached))))

    def outbreaks_sharing_a_region(self, state: State) -> list[list[Outbreak]]:
        """For each region with several active outbreaks, those, oldest first."""
        plague, found = state._plague, []
        for region in plague.regions:
            if (shared := region & plague.outbreaks).bit_count() > 1:
                cells = state._land.cells(shared)
                found.append([each for each in state.outbreaks if (each.x, each.y) in cells])
        return found

    def turned_fleas(self, before: State, after: State) -> tuple[Cells, Cells]:
        """The fleas that have become active between two states, and those that have gone latent."""
        old, new, land = before._plague, after._plague, after._land
        if old.latent == new.latent:
            return (), ()
        return land.cells(old.latent & new.active), land.cells(new.latent & ~old.latent)

    def has_latent_flea(self, state: State) -> bool:
        return state._plague.latent != 0

    def latent_fleas(self, state: State) -> Iterable[Laid]:
        return selected(state._plague.latent, state._land.laid)

    def all_fleas_in_one_region(self, state: State) -> bool:
        fleas = state._plague.fleas
        return any(region & fleas == fleas for region in state._plague.regions)

    def fleas_that_leave_a_target(self, state: State) -> Iterable[Laid]:
        return selected(state._plague.spare_fleas(state._land), state._land.laid)

    def lifts(self, fleas: Iterable[Laid]) -> tuple[c.LiftFlea, ...]:
        return tuple(map(_LIFT_FLEA, fleas))

    def has_target(self, state: State) -> bool:
        return state._plague.targets != 0

    def targets(self, state: State, besides: Cell | None) -> tuple[c.PlaceFlea, ...]:
        land, targets = state._land, state._plague.targets
        if besides:
            targets &= ~(1 << land.at[besides].number)
        return tuple(map(_PLACE_FLEA, selected(targets, land.laid)))
