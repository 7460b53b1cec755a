"""The rules: who decides, between what, and which chapter takes it from there."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaguecore.engine import Pack, Result, Rules, Status, interned
from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.commands import Command
from plaguecore.games.iberia.components import Components, EventCard
from plaguecore.games.iberia.events import Event
from plaguecore.games.iberia.evolve import EVOLVE
from plaguecore.games.iberia.invariants import broken
from plaguecore.games.iberia.options import Options
from plaguecore.games.iberia.rules import event_cards, setup, turn
from plaguecore.games.iberia.rules.actions import ACTIONS, actions
from plaguecore.games.iberia.rules.asking import ANSWERS, Commands, GameOver, Step, answer
from plaguecore.games.iberia.rules.movement import discard
from plaguecore.games.iberia.rules.turn import over_limit
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.tables import board_of

_END_ACTIONS: Commands = (c.EndActions(),)
_CONTINUE: Commands = (c.Continue(),)
_discard = interned(c.Discard)


class Iberia(Rules[State, Command, Event, Options, Components]):
    """Work together to research four diseases before they overrun the peninsula of 1848."""

    id = "iberia"
    name = "Pandemic Iberia"
    player_counts = range(2, 6)
    cooperative = True
    _most_events = 8_000
    _longest_list = 400  # the most regions
    packs: ClassVar[Mapping[str, str]] = {"standard": "plaguecore.games.iberia:components.toml"}
    narrator = "plaguecore.games.iberia.narration:IberiaNarrator"
    artist = "plaguecore.games.iberia.drawing:IberiaArtist"
    strategist = "plaguecore.games.iberia.bot:IberiaStrategist"

    def __init__(self, pack: Pack[Components], options: Options, players: int) -> None:
        super().__init__(pack, options, players)
        setup.check_terms(self)
        box = self.components
        self.board = board_of(pack)
        self.colours = box.pieces.colours
        self.hand_limit = box.turn.hand_limit
        self.most_cubes = box.turn.max_cubes_per_colour_in_city
        self.event_cards: dict[str, EventCard] = dict(box.events.items())
        self._empty_table = setup.empty_table(self)

    def initial(self) -> State:
        return self._empty_table

    def setup(self, draft: Step) -> None:
        setup.set_up(self, draft)
        self._start_when_ready(draft)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.question:
            return (state.question.seat,)
        if state.ending:
            return ()
        if state.mobilizing:
            return state.mobilizing
        if not state.turn:
            return tuple(seat for seat, city in enumerate(state.pawns) if city is None)
        if over_limit(self, state):
            return tuple(n for n, hand in enumerate(state.hands) if len(hand) > self.hand_limit)
        return (state.active,)

    def legal(self, state: State, seat: int) -> Commands:
        if question := state.question:
            return ANSWERS[type(question)](self, state, question) if seat == question.seat else ()
        if state.ending:
            return ()
        if state.mobilizing:
            return event_cards.free_moves(self, state, seat) if seat in state.mobilizing else ()
        if not state.turn:
            return setup.starts(self, state, seat)
        plays = event_cards.plays(self, state, seat)
        if over_limit(self, state):
            hand = state.hands[seat]
            return (*map(_discard, hand), *plays) if len(hand) > self.hand_limit else plays
        if seat != state.active:
            return plays
        if state.actions_left:
            return actions(self, state, seat) + plays + _END_ACTIONS
        return plays + (_CONTINUE if state.window else _END_ACTIONS)

    def decide(self, draft: Step, seat: int, command: Command) -> None:
        state = draft.state
        try:
            if state.question:
                answer(self, draft, state.question, command)
            elif state.mobilizing:
                event_cards.mobilize(self, draft, seat, command)
            elif action := ACTIONS.get(type(command)):
                action(self, draft, seat, command)
            elif isinstance(command, c.PlayCard):
                event_cards.play(self, draft, seat, command.card)
            elif isinstance(command, c.Discard):
                discard(draft, seat, command.card, "hand_limit")
            elif isinstance(command, c.Start):
                setup.place_pawn(draft, seat, command)
            else:
                turn.go_on(self, draft)
            if state.turn:
                turn.advance(self, draft)
            else:
                self._start_when_ready(draft)
        except GameOver:
            return

    def _start_when_ready(self, draft: Step) -> None:
        """Play begins once every pawn stands, and the Nurse has placed her token."""
        if all(draft.state.pawns):
            turn.advance(self, draft)
            if not draft.state.question:
                setup.begin_play(self, draft)

    def evolve(self, state: State, event: Event) -> State:
        return EVOLVE[type(event)](state, event)  # type: ignore[no-any-return]

    def status(self, state: State) -> Status:
        return Status(state.turn, state.phase, (len(state.researched),) * self.players)

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        winners = range(self.players) if state.ending == "all_researched" else ()
        return Result.declared(winners, self.status(state).scores, state.ending)

    def check(self, state: State) -> Iterable[str]:
        return broken(self, state)
