"""Taking flight from the plague: once a turn, any one figure, along its own feature."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.components import Segment
from plaguecore.games.carcassonne.rules.dispatch import DECIDE, OFFERS, Draft, e
from plaguecore.games.carcassonne.state import State

if TYPE_CHECKING:
    from plaguecore.games.carcassonne.rules import Carcassonne


def fugitives(rules: Carcassonne, state: State) -> list[c.PickFugitive]:
    """Once a turn from the first outbreak on (CA-20), the player's figures that have a refuge.

    A cloister is joined to nothing, so a monk has none. Equal figures on a segment are one choice.
    """
    if not state.outbreaks or state.flight_done:
        return []
    return rules.index.fugitives(state, state.active)


@DECIDE.on(c.PickFugitive)
def _pick_fugitive(rules: Carcassonne, draft: Draft, seat: int, command: c.PickFugitive) -> None:
    where = command.x, command.y, command.segment
    feature = rules.index.feature_at(draft.state, *where)
    draft.emit(e.FugitivePicked(seat, command.kind, *where, feature.kind))


@OFFERS.on("flight")
def refuges(rules: Carcassonne, state: State) -> tuple[c.FleeTo, ...]:
    """Every other segment to which a chain of joined segments leads, however far (CA-21).

    No segment of the chain is on a tile with a flea, active or latent, or with an active outbreak.
    Figures do not bar the way, and nor does an eradicated source (CA-22).
    """
    assert state.fugitive is not None
    return rules.index.refuges(state, state.fugitive)


@DECIDE.on(c.FleeTo)
def _flee(rules: Carcassonne, draft: Draft, seat: int, command: c.FleeTo) -> None:
    figure, where = draft.state.fugitive, (command.x, command.y, command.segment)
    assert figure is not None
    feature = rules.index.feature_at(draft.state, *where)
    origin = Segment(figure.x, figure.y, figure.segment)
    draft.emit(e.FigureFled(seat, figure.kind, *where, feature.kind, origin))
