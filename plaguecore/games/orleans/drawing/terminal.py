"""The position as plain lines."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from plaguecore import drawing as d
from plaguecore.games.orleans.components import Deed, Place
from plaguecore.games.orleans.components.names import FOLLOWERS, TRACKS, WORKS_AS, Follower, Piece
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.rules import planning
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.text import effects
from plaguecore.games.orleans.text.labels import Words
from plaguecore.kit import HIDDEN, Result, count, listed, verdict

Row = Callable[[str, Iterable[str]], list[str]]
Parts = Iterator[tuple[int, list[str]]]

COLOURS = {
    rf"(?<![^\[\d ]){letter}\*?(?=[\] ,]|$)(?! [a-z]{{2}})": colour
    for letter, colour in zip(
        "BCTKSM", ("blue", "yellow", "cyan", "red", "grey", "magenta"), strict=True
    )
} | {r"^> [^:]*": "green"}
_WIDTH = 80
_SIGNS = {"corpse": "x", "doctor": "D", "technology": "@", "any": "?", "neutral": "n"}
_KEY = (
    "Farmer Boatman Craftsman Trader Knight Scholar Monk Doctor",
    *("* own", "x corpse", "@ technology", "lower case: an empty slot (n neutral; ? any)"),
)


def sign(piece: str) -> str:
    """A piece in one letter, with a star for an own follower."""
    return _SIGNS.get(piece) or WORKS_AS[piece][0].upper() + "*" * piece.startswith("own_")


def _signs(tiles: Iterable[str]) -> str:
    counted = Counter(map(sign, tiles)).items()
    return " ".join(each if n == 1 else f"{n}{each}" for each, n in counted) or "empty"


def _slots(place: Place, pieces: Sequence[Piece | None]) -> str:
    shown = (sign(p) if p else sign(s).lower() for p, s in zip(pieces, place.slots, strict=True))
    return f"{place.name}[{' '.join(shown)}]" if pieces else place.name


def _card(index: Index, card: str) -> str:
    """With its number, by which a player names it."""
    return f"{card.upper()} {effects.condition(index, card)} ({index.cards[card].points})"


def planned_board(state: State, seat: int) -> tuple[dict[str, list[Piece | None]], list[Piece]]:
    """A seat's places and its market, with as much of its plan carried out as can be seen."""
    places = {place: list(pieces) for place, pieces in state.seats[seat].places.items()}
    for placement in state.plans[seat]:
        if placement is not HIDDEN:
            places[placement.place][placement.slot] = placement.follower
    return places, planning.unplanned(state, seat)


def _open_spaces(index: Index, state: State, deed: Deed) -> list[Follower]:
    return [
        follower
        for follower in FOLLOWERS
        for _ in range(deed.spaces.get(follower, 0) - state.deeds[deed.id].count(follower))
    ]


def outcome(result: Result, names: Sequence[str]) -> str:
    """Who has won, and with how many points."""
    winners = verdict(_short(names[seat]) for seat in result.winners)
    return f"{winners} with {count(result.scores[result.winners[0]], 'point')}."


def _short(who: str) -> str:
    return who if len(who) <= 24 else f"{who[:23]}…"


def picture(words: Words, state: State, line: str, *, over: bool) -> str:
    """`line` says what the game waits for or how it ended, and `over` that it was broken off."""
    parts = _parts(words, state, line, over, None, _WIDTH)
    return "\n".join(each for _, lines in parts for each in lines)


def close_up(
    words: Words, state: State, line: str, over: bool, seat: int, columns: int, rows: int
) -> str:
    return d.abridged(_parts(words, state, line, over, seat, columns), rows)


def chart(words: Words, state: State, around: str, columns: int, rows: int) -> str:
    index, seats = words.rules.index, list(enumerate(state.seats))
    places = {}
    for id, town in index.towns.items():
        notes = [f"@{seat}" for seat, mine in seats if mine.town == id]
        notes += [f"s{seat}" for seat, mine in seats if id in mine.stations]
        places[id] = (town.lon, -town.lat), id + f"[{' '.join(notes)}]" * bool(notes)
    routes = sorted(index.routes.values(), key=lambda route: route.by)
    lines = [(it.a, it.b, "~" if it.by == "water" else "·") for it in routes]
    seated = ", ".join(f"{seat} {_short(who)}" for seat, who in enumerate(words.names))
    key = f"· road  ~ water  @ merchant  s station  Seats: {seated}"
    return f"{d.text_map(places, lines, around, columns, rows - 1)}\n{key}"


def _parts(
    words: Words, state: State, line: str, over: bool, viewer: int | None, columns: int
) -> Parts:
    def row(label: str, items: Iterable[str]) -> list[str]:
        return d.text_row(label, items, columns, 10)

    rules, index = words.rules, words.rules.index
    phase = words.name("phase", "over" if over else state.phase)
    yield 0, [f"Orléans, round {state.turn} of {index.box.game.rounds}: {phase}"]
    yield 4, d.text_row("", [line], columns, 0)
    if state.event and not over and state.phase != "over":
        event = f"{words.name('event', state.event)}: {effects.of_event(index, state.event)}"
        yield 1, row("Event", [event])
    lasting = (index.plague_cards[card] for card in state.plague_cards)
    yield 3, row("Plague", [card.text.rstrip(".") for card in lasting if card.when == "game"])
    yield 2, row("Places", (_slots(it, [None] * len(it.slots)) for it in index.board.values()))
    stock = [
        f"{state.supply[item]}{sign(item)}"
        for item in (*FOLLOWERS, "technology", "corpse")
        if index.totals[item]
    ]
    goods = (f"{state.goods_market[good]} {effects.good_name(good)}" for good in index.goods)
    yield 3, row("Supply", [" ".join(stock), *goods])
    deeds = (
        f"{deed.name}[{''.join(sign(space).lower() for space in spaces)}]"
        for deed in index.deeds.values()
        if (spaces := _open_spaces(index, state, deed))
    )
    yield 4, row("Deeds", deeds)
    yield 4, row("Display", (_card(index, card) for card in state.display))
    scores, awaited = rules.status(state).scores, () if over else rules.to_act(state)
    for seat, who in enumerate(words.names):
        starts = " (starts)" if seat == state.start_seat else ""
        arrow, points = ">" if seat in awaited else "-", count(scores[seat], "point")
        yield 1, [f"{arrow} {_short(who)}{starts}: {points}"]
        for rank, lines in _seat(index, state, seat, row):
            yield 0 if seat == viewer else rank, lines
        travels = seat in awaited and state.phase in ("planning", "actions", "event")
        if travels and viewer in (seat, None):
            yield 3, row("  routes", _exits(index, state, state.seats[seat].town))
    yield 5, row("Key", _KEY)


def _exits(index: Index, state: State, town: str) -> Iterator[str]:
    for (to, by), route in index.exits[town].items():
        way, goods = f"{index.towns[to].name} by {by}", effects.goods(state.routes[route.id])
        yield f"{way} ({goods})" if goods else way


def _seat(index: Index, state: State, seat: int, row: Row) -> Parts:
    mine = state.seats[seat]
    places, market = planned_board(state, seat)
    holdings = [
        count(mine.coins, "coin"),
        *(
            f"{mine.goods[good]} {effects.good_name(good)}"
            for good in index.goods
            if good in mine.goods
        ),
        *([count(mine.citizens, "citizen")] if mine.citizens else []),
        *([f"{mine.technology} technology"] if mine.technology else []),
        "tracks " + " ".join(f"{sign(track)}{mine.tracks[track]}" for track in TRACKS),
        f"development {mine.development} (status {mine.status})",
    ]
    secret = state.plans[seat].count(HIDDEN)
    tiles = [
        f"{_signs(market)} ({mine.market_spaces} spaces)",
        f"bag {_signs(mine.bag)}",
        *([f"drawn {_signs(mine.drawn)}"] if mine.drawn else []),
        *([f"{mine.cemetery}x in the cemetery"] if mine.cemetery else []),
        *([f"{secret} placed in secret"] if secret else []),
    ]
    in_use = (
        p for p in index.places.values() if p.id in mine.place_tiles or any(places.get(p.id, ()))
    )
    built = listed(index.towns[town].name for town in mine.stations)
    stations = [f"stations in {built}"] if built else []
    hand = [_card(index, card) for card in state.hands[seat] if card is not HIDDEN]
    if hidden := state.hands[seat].count(HIDDEN):
        hand.append(f"{hidden} face down")
    if mine.fulfilled:
        hand.append(f"fulfilled {' '.join(mine.fulfilled).upper()}")
    yield 6, row("  has", holdings)
    yield 9, row("  market", tiles)
    yield 7, row("  board", (_slots(place, places[place.id]) for place in in_use))
    yield 8, row("  map", [f"merchant in {index.towns[mine.town].name}", *stations])
    yield 9, row("  cards", hand)
