"""What can happen. `seat` is always the disease that acts, or that it happens to."""

from plaguecore.games.black_death.events.cards import *
from plaguecore.games.black_death.events.deaths import *
from plaguecore.games.black_death.events.spread import *
from plaguecore.games.black_death.events.turn import *

Event = (
    DraftOrdered
    | DesignBegan
    | MarkerPicked
    | DiseaseDesigned
    | TurnBegan
    | PhaseBegan
    | WindowOpened
    | Passed
    | DroppedOut
    | PlacingBegan
    | UnitPlaced
    | LuckRolled
    | LuckAssigned
    | InfectionBegan
    | InfectionFailed
    | SquareInfected
    | UnitConverted
    | MovementBegan
    | UnitPicked
    | UnitMoved
    | UnitMovedOff
    | DutyMet
    | MortalityRolled
    | UnitDied
    | CatastropheStruck
    | SquareRuined
    | OrderFixed
    | CureFound
    | UnitCured
    | MilestoneReached
    | DiseaseMutated
    | PhaseEnded
    | CardDrawn
    | DeckRemade
    | CardPlayed
    | UnitBurnt
    | CardExpired
    | CardDiscarded
    | GameEnded
)
