"""Bookkeeping: the state after each event."""

from __future__ import annotations

from bisect import insort

from plaguecore.engine import HIDDEN, FrozenMap, Handlers, Hidden, including, put, replace, without
from plaguecore.games.black_death import events as e
from plaguecore.games.black_death.caches import reckoned, reindex
from plaguecore.games.black_death.state import NOT_MOVED, Effect, Seat, State
from plaguecore.games.black_death.tables import Tables

EVOLVE = Handlers()


def initial(tables: Tables) -> State:
    state = State(
        goal=tables.goal,
        unit_limit=tables.game.units_per_player,
        seats=(Seat(),) * tables.players,
        units=((),) * tables.players,
        deck_size=tables.deck_size,
        spare_colours=tables.game.colours - tables.players,
    )
    return reindex(tables, state)


def _need(fits: bool) -> None:
    """A forged log is refused as it is read, rather than when it is told or drawn."""
    if not fits:
        raise ValueError("the event does not fit")


def _seated(state: State, seat: int, disease: Seat) -> State:
    return replace(state, seats=put(state.seats, seat, disease))


def _unit_added(tables: Tables, state: State, seat: int, square: str, spent: int) -> State:
    """`spent` is the attempts that it took."""
    bit = tables.board.bit[square]
    return replace(
        state,
        attempts=state.attempts - spent,
        attempted=spent > 0,
        units=put(state.units, seat, including(state.units[seat], square)),
        _free=state._free & ~bit,
    )


def _unit_taken(tables: Tables, state: State, seat: int, square: str) -> State:
    units = put(state.units, seat, without(state.units[seat], square))
    return replace(state, units=units, _free=state._free | tables.board.bit[square])


def _card_taken(state: State, seat: int, card: str) -> State:
    disease = state.seats[seat]
    hand = without(disease.hand, HIDDEN if HIDDEN in disease.hand else card)
    return _seated(state, seat, replace(disease, hand=hand))


# Setup and turns


@EVOLVE.on(e.DraftOrdered)
def _draft_ordered(tables: Tables, state: State, event: e.DraftOrdered) -> State:
    _need(tuple(sorted(event.order)) == tables.round_from[0])
    return replace(state, order=event.order)


@EVOLVE.on(e.DesignBegan)
def _design_began(tables: Tables, state: State, event: e.DesignBegan) -> State:
    return replace(state, active=event.seat, phase="marker" if event.picks_marker else "design")


@EVOLVE.on(e.MarkerPicked)
def _marker_picked(tables: Tables, state: State, event: e.MarkerPicked) -> State:
    disease = replace(state.seats[event.seat], marker=tables.markers[event.marker].id)
    return replace(_seated(state, event.seat, disease), phase="design")


@EVOLVE.on(e.DiseaseDesigned, e.DiseaseMutated)
def _rated(tables: Tables, state: State, event: e.DiseaseDesigned | e.DiseaseMutated) -> State:
    disease = replace(state.seats[event.seat], virulence=event.virulence, mortality=event.mortality)
    return reckoned(tables, _seated(state, event.seat, disease))


@EVOLVE.on(e.TurnBegan)
def _turn_began(tables: Tables, state: State, event: e.TurnBegan) -> State:
    _need(tuple(sorted(event.order)) == tables.round_from[0])
    return replace(state, turn=event.turn, order=event.order, next_order=())


@EVOLVE.on(e.OrderFixed)
def _order_fixed(tables: Tables, state: State, event: e.OrderFixed) -> State:
    _need(tuple(sorted(event.order)) == tables.round_from[0])
    return replace(state, next_order=event.order)


@EVOLVE.on(e.PhaseBegan)
def _phase_began(tables: Tables, state: State, event: e.PhaseBegan) -> State:
    disease = state.seats[event.seat]
    if disease.resting:
        state = _seated(state, event.seat, replace(disease, resting=False))
    return replace(state, active=event.seat, phase="window")


@EVOLVE.on(e.PhaseEnded)
def _phase_ended(tables: Tables, state: State, event: e.PhaseEnded) -> State:
    disease = state.seats[event.seat]
    if disease.fresh:
        state = _seated(state, event.seat, replace(disease, fresh=False))
    return replace(
        state,
        dice=(),
        move_points=0,
        moved=NOT_MOVED,
        duties=(),
        remover=None,
        skull=False,
        vacated=(),
    )


@EVOLVE.on(e.WindowOpened)
def _window_opened(tables: Tables, state: State, event: e.WindowOpened) -> State:
    _need(tables.seats.issuperset(event.waiting))
    return replace(state, waiting=event.waiting)


@EVOLVE.on(e.Passed)
def _passed(tables: Tables, state: State, event: e.Passed) -> State:
    if event.resting:
        state = _seated(state, event.seat, replace(state.seats[event.seat], resting=True))
    return replace(state, waiting=without(state.waiting, event.seat))


@EVOLVE.on(e.DroppedOut)
def _dropped_out(tables: Tables, state: State, event: e.DroppedOut) -> State:
    seat = event.seat
    _need(len(event.squares) <= len(state.units[seat]))
    disease = replace(state.seats[seat], body_count=0, fresh=True, drop_outs=event.drop_outs)
    state = replace(_seated(state, seat, disease), units=put(state.units, seat, ()))
    if event.abandoned:
        abandoned = tuple(sorted(state.abandoned + event.squares))
        state = replace(state, abandoned=abandoned, spare_colours=state.spare_colours - 1)
    return reindex(tables, state)


@EVOLVE.on(e.MilestoneReached)
def _milestone_reached(tables: Tables, state: State, event: e.MilestoneReached) -> State:
    return state


@EVOLVE.on(e.GameEnded)
def _game_ended(tables: Tables, state: State, event: e.GameEnded) -> State:
    return replace(state, phase="over", ending=event.reason, waiting=())


# Luck and infection


@EVOLVE.on(e.PlacingBegan)
def _placing_began(tables: Tables, state: State, event: e.PlacingBegan) -> State:
    return replace(state, phase="place")


@EVOLVE.on(e.UnitPlaced)
def _unit_placed(tables: Tables, state: State, event: e.UnitPlaced) -> State:
    return _unit_added(tables, state, event.seat, event.square, spent=0)


@EVOLVE.on(e.LuckRolled)
def _luck_rolled(tables: Tables, state: State, event: e.LuckRolled) -> State:
    return replace(state, phase="luck", dice=event.dice)


@EVOLVE.on(e.LuckAssigned)
def _luck_assigned(tables: Tables, state: State, event: e.LuckAssigned) -> State:
    return replace(state, dice=(event.infection, event.movement))


@EVOLVE.on(e.InfectionBegan)
def _infection_began(tables: Tables, state: State, event: e.InfectionBegan) -> State:
    sources = state.units[event.seat]
    return replace(
        state, phase="infect", attempts=event.attempts, entering=event.entering, sources=sources
    )


@EVOLVE.on(e.InfectionFailed)
def _infection_failed(tables: Tables, state: State, event: e.InfectionFailed) -> State:
    return replace(state, attempts=state.attempts - 1 - event.boosted, attempted=True)


@EVOLVE.on(e.SquareInfected)
def _square_infected(tables: Tables, state: State, event: e.SquareInfected) -> State:
    return _unit_added(tables, state, event.seat, event.square, 1 + event.boosted)


@EVOLVE.on(e.UnitConverted)
def _unit_converted(tables: Tables, state: State, event: e.UnitConverted) -> State:
    if event.owner is None:
        state = replace(state, abandoned=without(state.abandoned, event.square))
    else:
        state = _unit_taken(tables, state, event.owner, event.square)
    return _unit_added(tables, state, event.seat, event.square, 1 + event.boosted)


# Movement


@EVOLVE.on(e.MovementBegan)
def _movement_began(tables: Tables, state: State, event: e.MovementBegan) -> State:
    return replace(
        state,
        phase="move",
        move_points=event.points,
        duties=event.duties,
        attempts=0,
        attempted=False,
        entering=False,
        sources=(),
    )


@EVOLVE.on(e.UnitPicked)
def _unit_picked(tables: Tables, state: State, event: e.UnitPicked) -> State:
    _need(event.square in tables.board.bit)
    return replace(state, phase="move_to", picked=event.square)


@EVOLVE.on(e.UnitMoved)
def _unit_moved(tables: Tables, state: State, event: e.UnitMoved) -> State:
    owner, origin, square = event.owner, event.origin, event.square
    both = tables.board.bit[origin] | tables.board.bit[square]
    moved, before = state.moved, state.moved.get(origin, 0)
    if before:
        moved = moved.without(origin)
    units = list(state.units[owner])
    units.remove(origin)
    insort(units, square)
    return replace(
        state,
        phase="move",
        picked=None,
        move_points=state.move_points - event.cost,
        moved=moved.set(square, before + 1),
        units=put(state.units, owner, tuple(units)),
        _free=state._free ^ both,
    )


@EVOLVE.on(e.UnitMovedOff)
def _unit_moved_off(tables: Tables, state: State, event: e.UnitMovedOff) -> State:
    return replace(
        _unit_taken(tables, state, event.owner, event.origin),
        phase="move",
        picked=None,
        move_points=state.move_points - event.cost,
        moved=_forgotten(state.moved, event.origin),
    )


def _forgotten(moved: FrozenMap[str, int], square: str) -> FrozenMap[str, int]:
    return moved.without(square) if square in moved else moved


@EVOLVE.on(e.DutyMet)
def _duty_met(tables: Tables, state: State, event: e.DutyMet) -> State:
    return replace(state, duties=without(state.duties, event.card))


# Mortality


@EVOLVE.on(e.MortalityRolled)
def _mortality_rolled(tables: Tables, state: State, event: e.MortalityRolled) -> State:
    return replace(
        state,
        phase="kill",
        removals=event.deaths,
        remover=event.seat,
        skull=event.skull,
        move_points=0,
        moved=NOT_MOVED,
        duties=(),
    )


def _scored(state: State, event: e.UnitDied | e.UnitBurnt) -> tuple[Seat, ...]:
    disease = replace(state.seats[event.seat], body_count=event.body_count)
    return put(state.seats, event.seat, disease)


@EVOLVE.on(e.UnitDied)
def _unit_died(tables: Tables, state: State, event: e.UnitDied) -> State:
    return replace(
        _unit_taken(tables, state, event.seat, event.square),
        seats=_scored(state, event),
        removals=state.removals - 1,
        vacated=including(state.vacated, event.square),
    )


@EVOLVE.on(e.CatastropheStruck)
def _catastrophe_struck(tables: Tables, state: State, event: e.CatastropheStruck) -> State:
    return replace(state, phase="ruin")


@EVOLVE.on(e.SquareRuined)
def _square_ruined(tables: Tables, state: State, event: e.SquareRuined) -> State:
    bit = tables.board.bit[event.square]
    ruins = including(state.ruins, event.square)
    return replace(state, ruins=ruins, _ruined=state._ruined | bit, _free=state._free & ~bit)


@EVOLVE.on(e.CureFound)
def _cure_found(tables: Tables, state: State, event: e.CureFound) -> State:
    _need(event.remover in tables.seats)
    return replace(state, phase="cure", removals=event.units, remover=event.remover)


@EVOLVE.on(e.UnitCured)
def _unit_cured(tables: Tables, state: State, event: e.UnitCured) -> State:
    _need(event.remover == state.remover)
    state = _unit_taken(tables, state, event.seat, event.square)
    return replace(state, removals=state.removals - 1)


# Cards


@EVOLVE.on(e.CardDrawn)
def _card_drawn(tables: Tables, state: State, event: e.CardDrawn) -> State:
    _need(state.deck_size > 0 and (event.card is HIDDEN or event.card in tables.cards))
    disease = state.seats[event.seat]
    hand: tuple[str | Hidden, ...] = including(disease.hand, event.card)
    state = _seated(state, event.seat, replace(disease, hand=hand))
    return replace(state, deck_size=state.deck_size - 1)


@EVOLVE.on(e.DeckRemade)
def _deck_remade(tables: Tables, state: State, event: e.DeckRemade) -> State:
    _need(event.cards == len(state.discards))
    return replace(state, deck_size=event.cards, discards=())


@EVOLVE.on(e.CardPlayed)
def _card_played(tables: Tables, state: State, event: e.CardPlayed) -> State:
    card = tables.cards[event.card]
    _need(event.active == state.active)
    _need(card.ruin or event.target in tables.card_targets[event.card])
    state = _card_taken(state, event.seat, event.card)
    if card.lasts == "instant":
        return replace(state, discards=including(state.discards, event.card))
    effect = Effect(event.seat, event.card, event.target)
    return reckoned(tables, replace(state, effects=(*state.effects, effect)))


@EVOLVE.on(e.UnitBurnt)
def _unit_burnt(tables: Tables, state: State, event: e.UnitBurnt) -> State:
    return replace(
        _unit_taken(tables, state, event.seat, event.square),
        seats=_scored(state, event),
        moved=_forgotten(state.moved, event.square),
        sources=tuple(square for square in state.sources if square != event.square),
    )


@EVOLVE.on(e.CardExpired)
def _card_expired(tables: Tables, state: State, event: e.CardExpired) -> State:
    effects = without(state.effects, Effect(event.seat, event.card, event.target))
    discards = including(state.discards, event.card)
    return reckoned(tables, replace(state, effects=effects, discards=discards))


@EVOLVE.on(e.CardDiscarded)
def _card_discarded(tables: Tables, state: State, event: e.CardDiscarded) -> State:
    state = _card_taken(state, event.seat, event.card)
    return replace(state, discards=including(state.discards, event.card))
