"""Positions for examples of play, played in table mode."""

import functools

import pytest

import plaguecore as pc
from plaguecore.games.iberia import Iberia, Pile, PlayerDeck
from plaguecore.testing import position

# Seat 0's role only adds actions, so it interferes with nothing.
ROLES = ("politician", "agronomist", "railwayman", "rural_doctor", "sailor")
SPARE_EVENT = "travel_day_and_night"  # always playable, so it holds a window open


@functools.cache
def _terms(players, options):
    return pc.new(Iberia, players, seed=0, options=dict(options))


INDEX = _terms(2, ()).rules.index


def cubes(text):
    """`lisboa 3, madrid 1 yellow` as a map from city and colour to count."""
    found = {}
    for entry in filter(None, text.split(", ")):
        city, count, *colour = entry.split()
        found[city, colour[0] if colour else INDEX.colour[city]] = int(count)
    return found


def board(game):
    return {(city, c): n for city, held in game.state.cubes.items() for c, n in held.items()}


def table(infected="", *, players=2, role=None, at="madrid", hand="", options=None, **given):
    """Seat 0's first action, on a board that holds only what is given.

    `at` and `hand` are seat 0's, or tuples for the first seats. Supplies and decks hold the rest.
    """
    game = _terms(players, tuple((options or {}).items()))
    start = game.rules.initial()
    roles = (role,) if isinstance(role, str) else role or ()
    roles = (*roles, *(it for it in ROLES if it not in roles))[:players]
    pawns = (*((at,) if isinstance(at, str) else at), *["girona"] * players)[:players]
    hands = (*((hand,) if isinstance(hand, str) else hand), *[""] * players)[:players]
    hands = tuple(tuple(sorted(cards.split())) for cards in hands)
    discards = tuple(sorted(given.pop("discards", "").split()))
    lines = frozenset(tuple(it.split("-")) for it in given.pop("railroads", "").split())
    tokens = pc.FrozenMap(given.pop("tokens", {}))
    hospitals = {INDEX.colour[city]: city for city in given.pop("hospitals", "").split()}
    released = [colour for colour in hospitals if colour in start.hospital_tokens]
    on_board, supply = {}, start.cube_supply
    for (city, colour), count in cubes(infected).items():
        on_board[city] = on_board.get(city, pc.FrozenMap()).set(colour, count)
        supply = supply.set(colour, supply[colour] - count)
    fields = {
        "turn": 1,
        "phase": "actions",
        "actions_left": 4,
        "roles": roles,
        "pawns": pawns,
        "hands": hands,
        "discards": discards,
        "deck": _deck(start.deck, {*discards, *(card for cards in hands for card in cards)}),
        "cubes": pc.FrozenMap(on_board),
        "cube_supply": supply,
        "railroads": lines,
        "railroad_supply": start.railroad_supply - len(lines),
        "tokens": tokens,
        "token_supply": start.token_supply + 2 * len(released) - sum(tokens.values()),
        "hospitals": pc.FrozenMap(hospitals),
        "hospital_tokens": start.hospital_tokens.without(*released),
    }
    return position(game, pc.replace(start, **fields | given))


def _deck(full, seen):
    cities = tuple(card for card in full.cities if card not in seen)
    events = tuple(card for card in full.events if card not in seen)
    slots = full.event_slots - len(full.events) + len(events)
    piles = (Pile(len(cities) + slots - 30, True), *[Pile(10, True)] * 3)
    return PlayerDeck(cities, events, slots, piles)


def changed(game, **fields):
    return position(game, pc.replace(game.state, **fields))


def play(game, *commands, seat=0, draws=""):
    """The game after these commands. The draws are the last one's."""
    faults = list(game.rules.check(game.state))  # a case may leave out where the other pieces are
    for number, command in enumerate(commands, 1):
        game = game.play(seat, command, draws=draws.split() if number == len(commands) else [])
        assert set(game.rules.check(game.state)) <= set(faults)
    return game


def infect(card, infected="", **given):
    """The game after the last Infection card of seat 0's turn."""
    cards = card.split()
    now = {"phase": "infect", "window": "between_infections", "infections_left": len(cards)}
    return play(table(infected, actions_left=0, **now, **given), "continue", draws=card)


def epidemic(card, infected="", **given):
    """The game after an Epidemic in a city, paused before the infections."""
    now = {"phase": "epidemic", "window": "between_epidemics", "epidemics_due": 1}
    game = table(
        infected, actions_left=0, drawn=("epidemic",), hand=("", SPARE_EVENT), **now, **given
    )
    deck = game.state.deck
    piles = (Pile(deck.piles[0].cards, False), *deck.piles[1:])
    return play(changed(game, deck=pc.replace(deck, piles=piles)), "continue", draws=card)


def offered(game, tag=None, seat=0):
    """The legal commands as text; with a tag, only what follows it."""
    texts = [str(command) for command in game.legal(seat) if tag in (None, command.tag)]
    return {text.removeprefix(tag or "").strip() for text in texts}


def happened(game, kind):
    return [event for step in game.steps for event in step.events if isinstance(event, kind)]


def refusal(game, command, seat=0):
    with pytest.raises(pc.IllegalCommand) as caught:
        game.play(seat, command, draws=[])
    return caught.value


def words(text):
    return set(text.split())
