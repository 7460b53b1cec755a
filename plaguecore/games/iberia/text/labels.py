"""The name of everything that has an id, and what it does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from plaguecore.games.iberia.components import EPIDEMIC, City
from plaguecore.games.iberia.rules import Iberia
from plaguecore.kit import Label, Labels, Narrator, count, house_note, listed

Words = Narrator[Iberia]

_PHASES = {
    "setup": Label("Setup", "Each player chooses a starting city."),
    "actions": Label("Actions", "The player whose turn it is spends their actions."),
    "patients": Label("Moving patients", "Each hospital draws the nearest patient a step closer."),
    "draw": Label("Drawing cards", "The player draws Player cards, and minds the hand limit."),
    "epidemic": Label("Epidemic", "A new city is infected, and the old ones come round again."),
    "infect": Label("Infections", "Infection cards put cubes on the board."),
    "over": Label("Game over"),
}


def labels(rules: Iberia) -> Labels:
    box, index, pack = rules.components, rules.index, rules.pack
    cities = {id: Label(city.name, _city(city)) for id, city in index.cities.items()}
    cards = {id: Label(it.name, f"A {it.colour} City card.") for id, it in index.cities.items()}
    cards[EPIDEMIC] = Label(
        "Epidemic",
        "The infection rate moves on, the bottom Infection card brings "
        f"{count(box.turn.epidemic_cubes, 'cube')}, and the discarded ones go back on top.",
    )
    roles, events, diseases = (
        {id: Label(it.name, it.effect + house_note(pack, f"{block}.{id}")) for id, it in rows}
        for block, rows in (
            ("roles", box.roles.items()),
            ("events", box.events.items()),
            ("diseases", box.diseases.items()),
        )
    )
    return {
        "city": cities,
        "region": _regions(index.cycles, cities),
        "card": cards | events,
        "colour": {colour: Label(colour) for colour in index.colours},
        "role": roles,
        "disease": diseases,
        "phase": _PHASES,
    }


def _city(city: City) -> str:
    return f"A {city.colour} port." if city.port else f"A {city.colour} city inland."


def _regions(
    cycles: Mapping[str, tuple[str, ...]], cities: Mapping[str, Label]
) -> dict[str, Label]:
    """The board names no region, so each goes by three of its corners, or else by all of them."""
    first = {id: it.name.partition("-")[0] for id, it in cities.items()}  # of a name in two tongues
    around = {id: [first[city] for city in cycle] for id, cycle in cycles.items()}
    short = {id: sorted(it[n * len(it) // 3] for n in range(3)) for id, it in around.items()}
    uses = Counter(map(tuple, short.values()))
    return {
        id: Label(
            "–".join(short[id] if uses[tuple(short[id])] == 1 else names),
            f"The region between {listed(sorted(names))}.",
        )
        for id, names in around.items()
    }
