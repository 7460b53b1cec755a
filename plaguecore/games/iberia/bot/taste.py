"""The numbers that matter most to `search`, in points, of which an action is worth about 100.

`python -m tests.benchmarks.teamwork` says which way each should move.
"""

TASTE = {
    # What is still to do for a colour: the research, each card that its collector lacks, each that
    # is not likely to be drawn, the fear of being too late, its hospital, and sharing a hand.
    "unresearched": 700,
    "missing": 170,
    "shortfall": 260,
    "doubt": 2000,
    "no_hospital": 440,
    "second_set": 420,
    "pace": 75,  # each step between a full set and its hospital
    "outbreak": 600,  # when as many are feared as are left
    "token": 0.6,  # against stopping the next hit at once
    "again": 0.41,  # a further hit on a city, against the first
    "railroad": 165,
    "appointment": 55,  # each action that a meeting still takes
    "distant": 0.31,  # of a card, for being near to a meeting that takes more than a round
    "cover": 0.2,  # of a cube, for being the pawn nearest to it
    "event": 760,  # in the hand, while there is time to use it better
}
