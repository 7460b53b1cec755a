"""`map`, `route` and `help WORDS`: what a player may look up without making a move."""

import heapq
import shutil
from collections.abc import Iterator

import plaguecore as pc
from plaguecli.output import count, say, say_wrapped, sentence
from plaguecli.playing.menu import spaced
from plaguecore.kit import listed

_TOLD = 12


class Atlas:
    """The places of a game, and the ways between them, as one seat sees them."""

    def __init__(self, seen: pc.Game, seat: int) -> None:
        self._seen = seen
        self.ways = pc.artist(seen).narrator.ways_from(seen.state, seat)

    def find(self, typed: str) -> list[str]:
        """The place with this id or name, or else all whose names begin so."""
        names = {(place, spaced(place)) for place in self.ways} | {
            (str(id), spaced(label.name))
            for labels in self._seen.labels.values()
            for id, label in labels.items()
            if id in self.ways
        }
        exact = {place for place, name in names if name == spaced(typed)}
        return sorted(exact or {place for place, name in names if spaced(typed)[:-1] in name})

    def place(self, typed: str) -> str:
        if len(found := self.find(typed)) == 1:
            return found[0]
        if found:
            raise pc.UsageError(f"{typed[:40]!r} can be {listed(found[:_TOLD], 'or')}")
        raise pc.UsageError(f"there is no place {typed[:40]!r}; `map` shows them all")

    def ends(self, typed: str) -> tuple[str, str]:
        """Two places, or one and the place where the seat stands."""
        words = [word for word in typed.split()[:20] if word.casefold() not in ("from", "to")]
        if not words:
            raise pc.UsageError("type `route PLACE`, or `route PLACE to PLACE`")
        if len(words) == 1 or len(self.find(" ".join(words))) == 1:
            return next(iter(self.ways)), self.place(" ".join(words))
        pairs = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
        start, end = max(pairs, key=lambda pair: sum(len(self.find(it)) == 1 for it in pair))
        return self.place(start), self.place(end)

    def cheapest(self, start: str, end: str) -> tuple[str, ...] | None:
        """The moves of a cheapest route, in words. Among equals, it is the briefest to tell."""
        queue: list[tuple[int, int, str, tuple[str, ...]]] = [(0, 0, start, ())]
        reached = set()
        while queue:
            cost, letters, here, moves = heapq.heappop(queue)
            if here == end:
                return moves
            if here not in reached:
                reached.add(here)
                for to, price, how in self.ways[here]:
                    entry = cost + price, letters + len(how), to, (*moves, f"{to} {how}")
                    heapq.heappush(queue, entry)
        return None


def show_map(seen: pc.Game, seat: int, typed: str) -> None:
    atlas, (columns, rows) = Atlas(seen, seat), shutil.get_terminal_size((100, 45))
    around = atlas.place(typed) if typed and atlas.ways else typed
    picture = pc.artist(seen).text_map(seen.state, around, max(columns - 1, 40), max(rows - 3, 12))
    if not picture:
        raise pc.UsageError(f"there is no map {f'around {typed[:40]!r}' if typed else 'to show'}")
    say(picture)


def show_route(seen: pc.Game, seat: int, typed: str) -> None:
    if not (atlas := Atlas(seen, seat)).ways:
        raise pc.UsageError(f"{seen.rules.name} has no routes")
    start, end = atlas.ends(typed)
    if start == end:
        raise pc.UsageError(f"that route begins and ends in {end}")
    if (moves := atlas.cheapest(start, end)) is None:
        raise pc.UsageError(f"no route leads from {start} to {end} now")
    say_wrapped(f"From {start} in {count(len(moves), 'move')}: {'; '.join(moves)}.")


def explain(seen: pc.Game, seat: int, typed: str) -> None:
    """Tells of everything that has this id or name, or else has these words in its name."""
    everything = [
        (kind, id, label) for kind, labels in seen.labels.items() for id, label in labels.items()
    ]
    wanted = spaced(typed)
    found = [it for it in everything if wanted in (spaced(str(it[1])), spaced(it[2].name))] or [
        (kind, id, label)
        for kind, id, label in everything
        if all(f" {word}" in spaced(f"{kind} {id} {label.name}") for word in wanted.split())
    ]
    if not found:
        kinds = listed((kind.replace("_", " ") for kind in seen.labels), "or")
        raise pc.UsageError(f"nothing is called {typed[:40]!r}; `help` tells of any {kinds}")
    if len(found) > 3 * _TOLD:
        say_wrapped(
            f"Ask for one of these: {', '.join(dict.fromkeys(str(it[1]) for it in found))}."
        )
        return
    ways, artist = Atlas(seen, seat).ways, pc.artist(seen)
    for kind, id, label in found:
        say_wrapped(f"{label.name} ({kind.replace('_', ' ')} {id}). {label.text}")
        if len(found) <= 3 and (picture := artist.text_of_draw(kind, id)):
            say(picture)
    for place in dict.fromkeys(id for _, id, _ in found if id in ways and len(found) <= 3):
        moves = "; ".join(f"{to} {how}" for to, _, how in ways[place])
        say_wrapped(sentence(f"from {place}: {moves or 'no way is open'}"))


def phrases(seen: pc.Game, seat: int) -> Iterator[str]:
    """What can be looked up, for completion."""
    yield from (f"help {id}" for labels in seen.labels.values() for id in labels)
    for place in Atlas(seen, seat).ways:
        yield from (f"map {place}", f"route {place}")
