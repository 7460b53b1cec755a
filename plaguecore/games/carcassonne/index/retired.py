"""A stand-in for the caches in pickles of version 1.0. The engine indexes such a state afresh."""

import sys


class Retired:
    """Takes whatever a pickle gives it, and keeps nothing."""

    def __init__(self, *_: object) -> None: ...

    def __setstate__(self, _: object) -> None: ...


Land = Site = Laid = Face = Piece = Survey = Joined = Infestation = Retired
for _old in ("land", "sites", "tables", "survey", "infestation"):
    sys.modules[f"plaguecore.games.carcassonne.{_old}"] = sys.modules[__name__]
