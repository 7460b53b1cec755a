"""The turn: place, deploy, score, with the plague's actions at the player's moment (CA-7)."""

from plaguecore.engine import Draft, Handlers, interned
from plaguecore.games.carcassonne.commands import (
    Command,
    Deploy,
    Done,
    FleeTo,
    LiftFlea,
    Pass,
    PickFugitive,
    PlaceFlea,
    PlaceTile,
    Score,
)
from plaguecore.games.carcassonne.events import (
    DoubleTurnEarned,
    Event,
    FigureWithheld,
    SecondPartBegan,
    TilePlaced,
    TurnBegan,
)
from plaguecore.games.carcassonne.rules import figures, flight, plague, scoring, tiles
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.tables import Tables

DECIDE = Handlers()

_PASS, _SCORE, _DONE = Pass(), Score(), Done()
_turn_began = interned(TurnBegan)
_figure_withheld = interned(FigureWithheld)


def legal(tables: Tables, state: State) -> tuple[Command, ...]:
    """What the active player may do."""
    match state.phase:
        case "place":
            return tiles.placements(tables, state)
        case "figure":
            deployments = figures.deployments(state)
            return (*deployments, _PASS, *plague.spreads(state), *flight.fugitives(state))
        case "after_scoring":
            spreads = plague.spreads(state)
            # CA-10, CA-19: spreading is compulsory, but may be put off until a second part.
            if spreads and not has_second_part(state):
                return (*spreads, *flight.fugitives(state))
            return (_DONE, *spreads, *flight.fugitives(state))
        case "flight":
            return tuple(flight.destinations(state))
        case "flea":
            return tuple(plague.targets(state))
        case "before_scoring":
            return (_SCORE, *plague.spreads(state), *flight.fugitives(state))
    return ()


def has_second_part(state: State) -> bool:
    return state.double_turn and state.part == 1 and bool(state.bag)


def begin_turn(tables: Tables, draft: Draft[State, Event], seat: int) -> None:
    draft.emit(_turn_began(seat, draft.state.turn + 1))
    plague.eradicate_oldest(draft)
    _begin_part(tables, draft)


def _begin_part(tables: Tables, draft: Draft[State, Event]) -> None:
    if not tiles.draw(tables, draft):
        scoring.score_final(tables, draft)


def _end_part(tables: Tables, draft: Draft[State, Event]) -> None:
    state = draft.state
    if not state.bag:
        scoring.score_final(tables, draft)
    elif has_second_part(state):
        draft.emit(SecondPartBegan(state.active))
        _begin_part(tables, draft)
    else:
        begin_turn(tables, draft, (state.active + 1) % len(state.scores))


def _has_plague_action(state: State) -> bool:
    return plague.can_spread(state) or flight.can_flee(state)


def _run_on(tables: Tables, draft: Draft[State, Event]) -> None:
    """Passes the moments before and after scoring, unless there is something to decide."""
    state = draft.state
    if state.phase == "before_scoring":
        if state._land.survey.completed and _has_plague_action(state):  # CA-8
            return
        scoring.score_completed(tables, draft)
        state = draft.state
    if state.phase == "after_scoring" and not _has_plague_action(state):
        _end_part(tables, draft)


@DECIDE.on(PlaceTile)
def _place_tile(tables: Tables, draft: Draft[State, Event], command: PlaceTile) -> None:
    seat, tile = draft.state.active, draft.state.drawn or ""
    draft.emit(TilePlaced(seat, tile, command.x, command.y, command.rotation))
    state = draft.state
    if state.part == 1 and "builder" in tables.supply and figures.extends_builder(state):  # CA-5
        draft.emit(DoubleTurnEarned(seat))
    if tile in tables.sources:
        plague.break_out(draft)


@DECIDE.on(Deploy)
def _deploy(tables: Tables, draft: Draft[State, Event], command: Deploy) -> None:
    figures.deploy(draft, command)
    _run_on(tables, draft)


@DECIDE.on(Pass)
def _pass(tables: Tables, draft: Draft[State, Event], command: Pass) -> None:
    draft.emit(_figure_withheld(draft.state.active))
    _run_on(tables, draft)


@DECIDE.on(Score)
def _score(tables: Tables, draft: Draft[State, Event], command: Score) -> None:
    scoring.score_completed(tables, draft)
    _run_on(tables, draft)


@DECIDE.on(Done)
def _done(tables: Tables, draft: Draft[State, Event], command: Done) -> None:
    _end_part(tables, draft)


@DECIDE.on(LiftFlea)
def _lift_flea(tables: Tables, draft: Draft[State, Event], command: LiftFlea) -> None:
    plague.lift_flea(draft, command)


@DECIDE.on(PlaceFlea)
def _place_flea(tables: Tables, draft: Draft[State, Event], command: PlaceFlea) -> None:
    plague.place_flea(draft, command)
    _run_on(tables, draft)


@DECIDE.on(PickFugitive)
def _pick_fugitive(tables: Tables, draft: Draft[State, Event], command: PickFugitive) -> None:
    flight.pick_fugitive(draft, command)


@DECIDE.on(FleeTo)
def _flee_to(tables: Tables, draft: Draft[State, Event], command: FleeTo) -> None:
    flight.flee(draft, command)
    _run_on(tables, draft)
