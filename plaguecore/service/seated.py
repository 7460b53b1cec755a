"""The methods that are safe for one seat to call. A subclass says where its games are kept."""

from __future__ import annotations

import base64
from typing import Annotated, Any, TypeAlias

import attrs

from plaguecore.engine.catalogue import GameInfo, list_games, load_pack
from plaguecore.engine.choices import Choices
from plaguecore.engine.dicts import to_dict
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.narrator import Label
from plaguecore.engine.start import new
from plaguecore.engine.values import FrozenMap
from plaguecore.log.plog import dumps
from plaguecore.service import parameters as p, results as r
from plaguecore.service.jsonrpc import INVALID_PARAMS, Endpoint, Fault, method
from plaguecore.service.moves import played, previewed
from plaguecore.service.views import view_of

Components: TypeAlias = Annotated[dict[str, object], "Components"]


class Seated(Endpoint):
    """What every transport offers."""

    def _game(self, table: str) -> Game:
        """The whole game at a table."""
        raise NotImplementedError

    def _keep(self, table: str, game: Game) -> None:
        """Makes this the game at a table. It is the last thing that a method does."""
        raise NotImplementedError

    def _view(self, game: Game, seat: int | None, asked: p.Showing, new_steps: int = 1) -> r.View:
        return view_of(game, seat, asked, new_steps)

    @method
    def rpc_discover(self, asked: p.Nothing) -> dict[str, object]:
        """The OpenRPC document of these methods."""
        from plaguecore.service.openrpc import document

        return document(self)

    @method
    def hello(self, asked: p.Nothing) -> r.Hello:
        """The versions, and the games with their player counts and options."""
        from importlib.metadata import version

        return r.Hello(1, version("plaguecore"), tuple(map(_plain_options, list_games())))

    @method
    def schema(self, asked: p.OfGame) -> dict[str, object]:
        """The JSON Schema of a game's commands, events, positions, options and components."""
        from plaguecore.engine.schema import schema

        return schema(self._game_or_id(asked))

    @method
    def components(self, asked: p.OfGame) -> Components:
        """The map, tiles and cards."""
        game = self._game_or_id(asked)
        pack = load_pack(game) if isinstance(game, str) else game.pack
        return to_dict(pack.components) or {}

    @method
    def labels(self, asked: p.OfGame) -> dict[str, dict[str, Label]]:
        """The name and the rules text of every id, by kind and id."""
        game = self._game_or_id(asked)
        labels = (new(game, seed=0) if isinstance(game, str) else game).labels
        return {kind: to_dict(each) for kind, each in labels.items()}

    @method
    def about(self, asked: p.AtTable) -> r.About:
        """A table's game, players and options."""
        return about(asked.table, self._game(asked.table))

    @method
    def view(self, asked: p.Viewing) -> r.View:
        """What a seat sees, and what it may do."""
        return self._view(self._game(asked.table), asked.seat, asked)

    @method
    def play(self, asked: p.Playing) -> r.View:
        """Plays all the commands or none, and gives the seat's view.

        Only the last command may draw, or turn on a secret. A batch in which an earlier one would
        is refused as `draw_in_batch`, whatever would have come up. `preview` says beforehand
        whether a command can be followed.
        """
        game = played(self._game(asked.table), asked)
        view = self._view(game, asked.seat, asked, len(asked.commands))
        self._keep(asked.table, game)
        return view

    @method
    def preview(self, asked: p.Previewing) -> r.Preview:
        """The seat's view after some commands, as far as it can know without playing them."""
        preview = previewed(self._game(asked.table), asked.seat, asked.commands)
        seen = self._view(preview.seen, asked.seat, asked, len(asked.commands))
        return r.Preview(seen, preview.complete)

    @method
    def choices(self, asked: p.Choosing) -> Choices[Any]:
        """The next field to choose on the way to a legal command, with a button for each value."""
        return self._planned(asked).choices(asked.seat, asked.chosen)

    @method
    def why_not(self, asked: p.Doubting) -> r.Refusal[Any] | None:
        """Why no legal command fits what was chosen; null if one does."""
        error = self._planned(asked).why_not(asked.seat, asked.chosen)
        return r.Refusal(error.code, error.reason, error.nearest) if error else None

    @method
    def export(self, asked: p.Exporting) -> r.Export:
        """The game as a log, a share code or a transcript. Only a seat's log holds no secret."""
        game = self._game(asked.table)
        return exported(game if asked.seat == "all" else game.seen_by(asked.seat), asked.format)

    def _planned(self, asked: p.Choosing) -> Game:
        return previewed(self._game(asked.table), asked.seat, asked.commands).seen

    def _game_or_id(self, asked: p.OfGame) -> Game | str:
        name, value = just_one(asked)
        return self._game(value) if name == "table" else value


class Link(Seated):
    """The methods for a caller who holds one seat at one table, or with None only watches.

    The caller may leave `table` and `seat` out, and cannot name any other.
    """

    def __init__(self, table: str, seat: int | None) -> None:
        self.table = table
        self.seat = seat

    def _completed(self, params: dict[str, Any], parameters: type) -> dict[str, Any]:
        fields = attrs.fields_dict(parameters)
        own = {"table": self.table, "seat": self.seat}
        own = {name: value for name, value in own.items() if name in fields}
        for name, value in own.items():
            if params.get(name, value) != value:
                raise UsageError(f"this link holds no other {name}", code="not_your_seat")
        if self.seat is None and "seat" in own and fields["seat"].type in ("int", int):
            raise UsageError("a spectator can only watch", code="not_your_seat")
        return params | own


def about(table: str, game: Game) -> r.About:
    options = FrozenMap[str, object](to_dict(game.options))
    return r.About(table, game.rules.id, game.rules.name, game.players, options, game.goal)


def exported(game: Game, format: str) -> r.Export:
    if format == "plog":
        return r.Export(base64.b64encode(dumps(game)).decode())
    if game.redacted:
        cause = "a share code or a transcript gives every secret away, so a seat has none"
        raise UsageError(cause, code="seat_game")
    from plaguecore.log.share import share
    from plaguecore.log.transcript import transcript

    return r.Export(share(game) if format == "code" else transcript(game))


def just_one(asked: Any) -> tuple[str, str]:
    """The name and the value of the one parameter that was given."""
    values = attrs.asdict(asked)
    given = [(name, value) for name, value in values.items() if value is not None]
    if len(given) != 1:
        raise Fault(INVALID_PARAMS, "data", f"give just one of: {', '.join(values)}")
    return given[0]


def _plain_options(info: GameInfo) -> GameInfo:
    """An option's values can be of any type, which the codec would pass on as they are."""
    options = (type(each)(**to_dict(attrs.asdict(each, recurse=False))) for each in info.options)
    return attrs.evolve(info, options=tuple(options))
