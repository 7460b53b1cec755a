"""What can happen, in the past tense."""

from plaguecore.games.orleans.events.course import *
from plaguecore.games.orleans.events.followers import *
from plaguecore.games.orleans.events.holdings import *
from plaguecore.games.orleans.events.plague import *

Event = CourseEvent | FollowerEvent | HoldingEvent | PlagueEvent
