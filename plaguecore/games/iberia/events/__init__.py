"""Everything that can happen."""

from plaguecore.games.iberia.events.disease import *
from plaguecore.games.iberia.events.team import *
from plaguecore.games.iberia.events.turn import *

Event = TurnEvent | TeamEvent | DiseaseEvent
