"""What can happen, in the past tense."""

from plaguecore.games.orleans.events.course import (
    ActionBegan,
    ActionEnded,
    ClearingBegan,
    Declined,
    DrawingBegan,
    EventMet,
    EventResolved,
    EventShielded,
    GameEnded,
    GoodsDealt,
    GoodsRemoved,
    Passed,
    PhaseBegan,
    PlaceTilesOffered,
    PlaceTilesRemoved,
    PlagueCardDrawn,
    QuestionAnswered,
    QuestionAsked,
    RoundBegan,
    RouteCleared,
    StationsRemoved,
    SupplyReduced,
    TurnBegan,
)
from plaguecore.games.orleans.events.followers import (
    FollowerForfeited,
    FollowerLost,
    FollowerPlaced,
    FollowerPlanned,
    FollowerRecalled,
    FollowerRecruited,
    FollowerSent,
    FollowersReturned,
    MarketResized,
    PlanFinished,
    PlansRevealed,
    TilesDrawn,
    TilesPutBack,
    TilesSetAside,
)
from plaguecore.games.orleans.events.holdings import (
    Cause,
    CitizenGained,
    CoinsGained,
    CoinsPaid,
    DevelopmentMoved,
    GoodForfeited,
    GoodGained,
    GoodsGiven,
    MerchantMoved,
    PlaceTileLost,
    PlaceTileTaken,
    StationBuilt,
    StationForfeited,
    TechnologyGained,
    TechnologyLost,
    TechnologyPlaced,
    Tortured,
    TrackAdvanced,
)
from plaguecore.games.orleans.events.plague import (
    CardDrawn,
    CardFulfilled,
    CardTaken,
    CardTurnedUp,
    CorpseArrived,
    CorpseLaidOut,
    CorpsesBuried,
    CorpsesDealt,
    CorpsesKept,
    CorpsesThrownBack,
    DoctorArrived,
    DoctorReadied,
)

__all__ = [
    "ActionBegan",
    "ActionEnded",
    "CardDrawn",
    "CardFulfilled",
    "CardTaken",
    "CardTurnedUp",
    "Cause",
    "CitizenGained",
    "ClearingBegan",
    "CoinsGained",
    "CoinsPaid",
    "CorpseArrived",
    "CorpseLaidOut",
    "CorpsesBuried",
    "CorpsesDealt",
    "CorpsesKept",
    "CorpsesThrownBack",
    "Declined",
    "DevelopmentMoved",
    "DoctorArrived",
    "DoctorReadied",
    "DrawingBegan",
    "Event",
    "EventMet",
    "EventResolved",
    "EventShielded",
    "FollowerForfeited",
    "FollowerLost",
    "FollowerPlaced",
    "FollowerPlanned",
    "FollowerRecalled",
    "FollowerRecruited",
    "FollowerSent",
    "FollowersReturned",
    "GameEnded",
    "GoodForfeited",
    "GoodGained",
    "GoodsDealt",
    "GoodsGiven",
    "GoodsRemoved",
    "MarketResized",
    "MerchantMoved",
    "Passed",
    "PhaseBegan",
    "PlaceTileLost",
    "PlaceTileTaken",
    "PlaceTilesOffered",
    "PlaceTilesRemoved",
    "PlagueCardDrawn",
    "PlanFinished",
    "PlansRevealed",
    "QuestionAnswered",
    "QuestionAsked",
    "RoundBegan",
    "RouteCleared",
    "StationBuilt",
    "StationForfeited",
    "StationsRemoved",
    "SupplyReduced",
    "TechnologyGained",
    "TechnologyLost",
    "TechnologyPlaced",
    "TilesDrawn",
    "TilesPutBack",
    "TilesSetAside",
    "Tortured",
    "TrackAdvanced",
    "TurnBegan",
]

Event = (
    GoodsRemoved
    | GoodsDealt
    | PlaceTilesOffered
    | PlagueCardDrawn
    | SupplyReduced
    | RouteCleared
    | PlaceTilesRemoved
    | StationsRemoved
    | RoundBegan
    | DrawingBegan
    | PhaseBegan
    | ClearingBegan
    | TurnBegan
    | ActionBegan
    | ActionEnded
    | Passed
    | EventMet
    | EventShielded
    | EventResolved
    | QuestionAsked
    | QuestionAnswered
    | Declined
    | GameEnded
    | FollowerRecalled
    | TilesDrawn
    | FollowerPlanned
    | PlanFinished
    | PlansRevealed
    | FollowersReturned
    | FollowerRecruited
    | TilesSetAside
    | FollowerPlaced
    | FollowerLost
    | TilesPutBack
    | FollowerSent
    | FollowerForfeited
    | MarketResized
    | CoinsGained
    | CoinsPaid
    | Tortured
    | GoodGained
    | GoodsGiven
    | GoodForfeited
    | TrackAdvanced
    | DevelopmentMoved
    | CitizenGained
    | MerchantMoved
    | StationBuilt
    | StationForfeited
    | PlaceTileTaken
    | PlaceTileLost
    | TechnologyGained
    | TechnologyPlaced
    | TechnologyLost
    | CorpsesDealt
    | CorpseArrived
    | CorpseLaidOut
    | CorpsesBuried
    | CorpsesThrownBack
    | CorpsesKept
    | DoctorArrived
    | DoctorReadied
    | CardDrawn
    | CardTurnedUp
    | CardTaken
    | CardFulfilled
)
