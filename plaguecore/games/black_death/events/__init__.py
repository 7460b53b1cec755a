"""What can happen. `seat` is always the disease that acts, or that it happens to."""

from plaguecore.games.black_death.events.cards import (
    CardDiscarded as CardDiscarded,
    CardDrawn as CardDrawn,
    CardExpired as CardExpired,
    CardPlayed as CardPlayed,
    DeckRemade as DeckRemade,
    UnitBurnt as UnitBurnt,
)
from plaguecore.games.black_death.events.deaths import (
    CatastropheStruck as CatastropheStruck,
    CureFound as CureFound,
    DiseaseMutated as DiseaseMutated,
    MilestoneReached as MilestoneReached,
    MortalityRolled as MortalityRolled,
    OrderFixed as OrderFixed,
    SquareRuined as SquareRuined,
    UnitCured as UnitCured,
    UnitDied as UnitDied,
)
from plaguecore.games.black_death.events.spread import (
    DutyMet as DutyMet,
    InfectionBegan as InfectionBegan,
    InfectionFailed as InfectionFailed,
    LuckAssigned as LuckAssigned,
    LuckRolled as LuckRolled,
    MovementBegan as MovementBegan,
    PlacingBegan as PlacingBegan,
    SquareInfected as SquareInfected,
    UnitConverted as UnitConverted,
    UnitMoved as UnitMoved,
    UnitMovedOff as UnitMovedOff,
    UnitPicked as UnitPicked,
    UnitPlaced as UnitPlaced,
)
from plaguecore.games.black_death.events.turn import (
    DesignBegan as DesignBegan,
    DiseaseDesigned as DiseaseDesigned,
    DraftOrdered as DraftOrdered,
    DroppedOut as DroppedOut,
    GameEnded as GameEnded,
    MarkerPicked as MarkerPicked,
    Passed as Passed,
    PhaseBegan as PhaseBegan,
    PhaseEnded as PhaseEnded,
    TurnBegan as TurnBegan,
    WindowOpened as WindowOpened,
)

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
