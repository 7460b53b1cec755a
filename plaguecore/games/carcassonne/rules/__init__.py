"""The rules, a module a chapter. `turn` ties them together."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaguecore.games.carcassonne import evolve, invariants
from plaguecore.games.carcassonne.commands import Command
from plaguecore.games.carcassonne.components import Components
from plaguecore.games.carcassonne.events import Event
from plaguecore.games.carcassonne.index import Index
from plaguecore.games.carcassonne.options import Options
from plaguecore.games.carcassonne.rules import turn
from plaguecore.games.carcassonne.rules.dispatch import DECIDE, OFFERS, Commands, Draft, e
from plaguecore.games.carcassonne.state import State
from plaguecore.kit import Pack, Result, Rules, SetupError, Status

_DECIDE, _OFFERS, _EVOLVE = DECIDE.complete(), OFFERS.complete(), evolve.EVOLVE.complete()


class Carcassonne(Rules[State, Command, Event, Options, Components]):
    """Lay tiles and claim roads, cities, cloisters and farms, while the plague spreads."""

    id = "carcassonne"
    name = "Carcassonne"
    player_counts = range(2, 7)
    revision = 1
    oldest_revision = 1  # for good
    most_events = 8_000
    packs: ClassVar[Mapping[str, str]] = {
        "standard": "plaguecore.games.carcassonne:components.toml"
    }
    narrator = "plaguecore.games.carcassonne.text:CarcassonneNarrator"
    artist = "plaguecore.games.carcassonne.drawing:CarcassonneArtist"
    strategist = "plaguecore.games.carcassonne.bot:CarcassonneStrategist"
    importer = "plaguecore.games.carcassonne.index.jcloisterzone:read"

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
        self.index = Index(self.components, options)

    def initial(self) -> State:
        return evolve.initial(self)

    def setup(self, draft: Draft) -> None:
        draft.emit(e.StartTilePlaced(self.components.sets.base.start_tile))
        turn.begin_turn(self, draft, 0)

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.phase == "over" else (state.active,)

    def legal(self, state: State, seat: int) -> Commands:
        return _OFFERS[state.phase](self, state) if seat == state.active else ()

    def decide(self, draft: Draft, seat: int, command: Command) -> None:
        _DECIDE[type(command)](self, draft, seat, command)
        turn.advance(self, draft)

    def evolve(self, state: State, event: Event) -> State:
        return _EVOLVE[type(event)](self, state, event)  # type: ignore[no-any-return]

    def status(self, state: State) -> Status:
        return Status(state.turn, state.phase, state.scores)

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        return Result.ranked(state.scores, state.scores, "most_points")

    def check(self, state: State) -> Iterable[str]:
        return invariants.broken(self, state)

    def reindex(self, state: State) -> State:
        return evolve.reindex(self, state)
