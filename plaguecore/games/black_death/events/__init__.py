"""What can happen. `seat` is always the disease that acts, or that it happens to."""

from plaguecore.games.black_death.events.cards import (
    CardDiscarded,
    CardDrawn,
    CardExpired,
    CardPlayed,
    DeckRemade,
    UnitBurnt,
)
from plaguecore.games.black_death.events.deaths import (
    CatastropheStruck,
    CureFound,
    DiseaseMutated,
    MilestoneReached,
    MortalityRolled,
    OrderFixed,
    SquareRuined,
    UnitCured,
    UnitDied,
)
from plaguecore.games.black_death.events.spread import (
    DutyMet,
    InfectionBegan,
    InfectionFailed,
    LuckAssigned,
    LuckRolled,
    MovementBegan,
    PlacingBegan,
    SquareInfected,
    UnitConverted,
    UnitMoved,
    UnitMovedOff,
    UnitPicked,
    UnitPlaced,
)
from plaguecore.games.black_death.events.turn import (
    DesignBegan,
    DiseaseDesigned,
    DraftOrdered,
    DroppedOut,
    GameEnded,
    MarkerPicked,
    Passed,
    PhaseBegan,
    PhaseEnded,
    TurnBegan,
    WindowOpened,
)

__all__ = [
    "CardDiscarded",
    "CardDrawn",
    "CardExpired",
    "CardPlayed",
    "CatastropheStruck",
    "CureFound",
    "DeckRemade",
    "DesignBegan",
    "DiseaseDesigned",
    "DiseaseMutated",
    "DraftOrdered",
    "DroppedOut",
    "DutyMet",
    "Event",
    "GameEnded",
    "InfectionBegan",
    "InfectionFailed",
    "LuckAssigned",
    "LuckRolled",
    "MarkerPicked",
    "MilestoneReached",
    "MortalityRolled",
    "MovementBegan",
    "OrderFixed",
    "Passed",
    "PhaseBegan",
    "PhaseEnded",
    "PlacingBegan",
    "SquareInfected",
    "SquareRuined",
    "TurnBegan",
    "UnitBurnt",
    "UnitConverted",
    "UnitCured",
    "UnitDied",
    "UnitMoved",
    "UnitMovedOff",
    "UnitPicked",
    "UnitPlaced",
    "WindowOpened",
]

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
