"""The rules, a module a chapter. `turn` ties them together."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaguecore.engine import Draft, FrozenMap, Pack, Result, Rules, SetupError, Status
from plaguecore.games.carcassonne import evolve, invariants
from plaguecore.games.carcassonne.commands import Command
from plaguecore.games.carcassonne.components import Components
from plaguecore.games.carcassonne.events import Event, StartTilePlaced
from plaguecore.games.carcassonne.options import Options
from plaguecore.games.carcassonne.rules import turn
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.tables import Tables


class Carcassonne(Rules[State, Command, Event, Options, Components]):
    """Lay tiles and claim roads, cities, cloisters and farms, while the plague spreads."""

    id = "carcassonne"
    name = "Carcassonne"
    player_counts = range(2, 7)
    most_events = 8_000
    packs: ClassVar[Mapping[str, str]] = {
        "standard": "plaguecore.games.carcassonne:components.toml"
    }
    narrator = "plaguecore.games.carcassonne.narration:CarcassonneNarrator"
    artist = "plaguecore.games.carcassonne.drawing:CarcassonneArtist"
    strategist = "plaguecore.games.carcassonne.bot:CarcassonneStrategist"

    def __init__(self, pack: Pack[Components], options: Options, players: int) -> None:
        super().__init__(pack, options, players)
        limits = self.components.players
        most = limits.inns_cathedrals.max if options.inns_cathedrals else limits.max_base
        if most < players <= limits.inns_cathedrals.max:
            raise SetupError(
                f"{players} players need the option inns_cathedrals=true", code="players"
            )
        if not limits.min <= players <= most:
            raise SetupError(
                f"this pack is for {limits.min} to {most} players, not {players}", code="players"
            )
        self._tables = Tables(self.components, options)

    def initial(self) -> State:
        tables = self._tables
        return State(
            scores=(0,) * self.players,
            supplies=(tables.supply,) * self.players,
            goods=(FrozenMap(),) * self.players,
            bag=tables.bag,
            safe_draws=tables.safe_draws,
            flea_supply=tables.fleas,
        )

    def setup(self, draft: Draft[State, Event]) -> None:
        draft.emit(StartTilePlaced(self._tables.start_tile))
        turn.begin_turn(self._tables, draft, 0)

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.phase == "over" else (state.active,)

    def legal(self, state: State, seat: int) -> tuple[Command, ...]:
        return turn.legal(self._tables, state) if seat == state.active else ()

    def decide(self, draft: Draft[State, Event], seat: int, command: Command) -> None:
        turn.DECIDE[type(command)](self._tables, draft, command)

    def evolve(self, state: State, event: Event) -> State:
        after: State = evolve.EVOLVE[type(event)](self._tables, state, event)
        return after

    def status(self, state: State) -> Status:
        return Status(state.turn, state.phase, state.scores)

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        return Result.ranked(state.scores, state.scores, "most_points")

    def check(self, state: State) -> Iterable[str]:
        return invariants.broken(self._tables, state)

    def reindex(self, state: State) -> State:
        return evolve.reindex(self._tables, state)
