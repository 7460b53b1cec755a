"""The name of everything that has an id, and what it does."""

from __future__ import annotations

from plaguecore.games.black_death.components import Card, Marker, read_fate
from plaguecore.games.black_death.index.board import Board
from plaguecore.games.black_death.rules import BlackDeath
from plaguecore.games.black_death.state import State, Target
from plaguecore.kit import Label, Labels, Narrator, count, house_note, listed, printable, stopped

Words = Narrator[BlackDeath]

_NUMERALS = {0: "", 1: " II", 2: " III"}
_PHASES = {
    "marker": Label("Picking a marker", "A disease takes a marker, which has a small power."),
    "design": Label("Choosing ratings", "A disease splits its points between its two ratings."),
    "window": Label("Before the phase", "Anyone can play cards before the dice are rolled."),
    "place": Label("First outbreak", "A new disease places its first units at the east edge."),
    "luck": Label("Luck", "One die goes to infection, and the other to movement."),
    "infect": Label("Infection", "The disease rolls to put new units on the map."),
    "move": Label("Movement", "The disease spends its points on moving anyone's units."),
    "move_to": Label("Moving a unit", "The unit that was picked up goes to its new square."),
    "kill": Label("Deaths", "The disease chooses which of its units die, and scores them."),
    "ruin": Label("Catastrophic Kill", "A square where a unit died falls into ruin."),
    "cure": Label("Cure", "The next player takes some of the disease's units off the map."),
    "over": Label("Game over"),
}
_COMMANDS = {
    "pick_marker": Label("Pick a marker", "Take one of the markers that are left."),
    "design": Label("Choose ratings", "Split your points between Virulence and Mortality."),
    "rest": Label("Pass until your phase", "You are not asked for cards again before then."),
    "begin": Label("Begin your phase", "The time for cards before your phase then ends."),
    "place": Label("Place a unit", "Put a unit on a free square at the east edge."),
    "assign": Label("Assign the dice", "Give one die to infection, and the other to movement."),
    "infect": Label("Infect", "Roll to put a new unit on a square in reach."),
    "pick_unit": Label("Move a unit", "Pick up the unit that moves next."),
    "move_to": Label("Move to a square", "Put the unit down on a free square."),
    "move_off": Label("Move off the map", "The unit goes back to its owner's stock."),
    "remove": Label("Remove a unit", "Take off the map a unit that dies or is cured."),
    "ruin": Label("Ruin a square", "Choose among the squares where your units have just died."),
    "play_card": Label("Play a card", "You can do so in your own phase or in another's."),
}
_LASTS = {
    "owner": "It binds every disease until its player's next phase.",
    "phase": "It binds the disease whose phase it is, for that phase.",
    "instant": "",
}


def labels(rules: BlackDeath) -> Labels:
    index, board, pack = rules.index, rules.index.board, rules.pack
    on_map, in_table = house_note(pack, "map"), house_note(pack, "drt")
    cells = (cell for row in rules.components.drt.rows for cell in row)
    return {
        "region": {
            id: Label(region.name, _region(board, id) + on_map)
            for id, region in board.regions.items()
        },
        "square": {id: _square(board, id, on_map) for id in board.squares},
        "card": {
            id: Label(card.name, _card(rules, card) + house_note(pack, f"cards.{id}"))
            for id, card in index.cards.items()
        },
        "marker": {
            id: Label(marker.name, _marker(marker) + house_note(pack, "markers", id))
            for id, marker in index.markers.items()
        },
        "fate": {cell: _fate(rules, cell, in_table) for cell in cells},
        "phase": _PHASES,
        "command": _COMMANDS,
    }


def signed(number: int) -> str:
    return f"{number:+d}"


def reborn(name: str, drop_outs: int) -> str:
    """Such as "Scrofula II", for a player's second disease."""
    return name + _NUMERALS.get(drop_outs, " IV")


def disease_name(words: Words, view: State, seat: int) -> str:
    return reborn(words.names[seat], view.seats[seat].drop_outs)


def rating(own: int, now: int) -> str:
    """A rating with the cards in play and, if that differs, without them."""
    return str(own) if own == now else f"{now} ({own})"


def shift(changes: tuple[int, int]) -> str:
    """Such as "Virulence +1 and Mortality -1"."""
    pairs = zip(("Virulence", "Mortality"), changes, strict=True)
    return listed(f"{name} {signed(change)}" for name, change in pairs if change) or "no change"


def played(words: Words, card: str, target: Target) -> str:
    """A card with what it names, such as "War! on Paris"."""
    name = words.name("card", card)
    if isinstance(target, tuple):
        return f"{name} for {shift(target)}"
    if target is None:
        return name
    place = words.label("region", target) or words.label("square", target)
    return f"{name} on {place.name if place else printable(target)}"


def direction(words: Words, card: str) -> str:
    """Where a card's duty sends a unit."""
    return printable(_direction(words.rules, words.rules.index.cards.get(card)))


def card_effects(words: Words, card: str) -> str:
    """What a card does, without when and for how long."""
    return printable(_effects(words.rules, words.rules.index.cards[card]))


def _sentences(*parts: object) -> str:
    return " ".join(part for part in parts if isinstance(part, str) and part)


def _direction(rules: BlackDeath, card: Card | None) -> str:
    if not card or not card.duty:
        return "nowhere"
    name = next(it.name for it in rules.components.map.regions if it.id == card.duty.region)
    return f"towards {name}" if card.duty.direction == "towards" else f"away from {name}"


def _effects(rules: BlackDeath, card: Card) -> str:
    """From its figures, so that an owner's cards are explained too."""
    effects = _sentences(
        card.virulence and f"Virulence gets {signed(card.virulence)}.",
        card.mortality and f"Mortality gets {signed(card.mortality)}.",
        card.attempts and f"The die for infection attempts gets {signed(card.attempts)}.",
        card.move_points and f"The die for movement gets {signed(card.move_points)}.",
        card.drt_die and f"The roll for deaths gets {signed(card.drt_die)}.",
        card.moves_per_unit and f"Each unit can make {card.moves_per_unit + 1} moves.",
        card.closed and "No unit or infection enters or leaves the region.",
        card.infect_into and f"Attempts on the region's squares get {signed(card.infect_into)}.",
        card.infect_out_of and f"Attempts out of the region get {signed(card.infect_out_of)}.",
        card.border_cost and f"A move into or out of the region costs {card.border_cost} more.",
        card.ruin and "A square falls into ruin, and a unit on it dies and scores for its owner.",
        card.shifts and f"Its player chooses {'; or '.join(map(shift, card.shifts))}.",
        card.duty and f"Movement must start with a move {_direction(rules, card)}, if it can.",
    )
    return effects or "It does nothing."


def _card(rules: BlackDeath, card: Card) -> str:
    timing = card.timing == "window" and "It can be played only before a phase begins."
    return _sentences(_effects(rules, card), _LASTS[card.lasts], timing)


def _marker(marker: Marker) -> str:
    if marker.text:
        return stopped(marker.text)
    lines, convert = listed(marker.ease_lines, "or"), marker.first_convert_bonus
    powers = _sentences(
        lines and f"A negative {lines} line counts 1 less against your attempts.",
        marker.ease_squares and "A negative square counts 1 less against your attempts.",
        convert and f"Your first attempt of a phase gets {signed(convert)} if it is to convert.",
        marker.min_attempts and f"Your die for infection counts as at least {marker.min_attempts}.",
        marker.move_points and f"Your die for movement gets {signed(marker.move_points)}.",
        marker.cure_relief and f"The units that a cure takes get {signed(-marker.cure_relief)}.",
    )
    return powers or "It has no power."


def _region(board: Board, region: str) -> str:
    near = listed(
        board.regions[other].name + f" ({signed(line.mod)})" * bool(line.mod)
        for other, line in board.lines[region].items()
    )
    return _sentences(
        f"A region of {count(len(board.squares_in[region]), 'square')}.",
        near and f"It is joined to {near}.",
        region in board.starts and "New diseases start here.",
        region in board.entrances and "A disease with no units can enter here.",
        region in board.exits and "Units can be moved off the map from here.",
    )


def _square(board: Board, square: str, note: str) -> Label:
    """It is "Paris 1", but "Geneve" where there is only one."""
    region, mod = board.regions[board.region_of[square]], board.mod[square]
    several = len(board.squares_in[region.id]) > 1
    name = f"{region.name} {square.rpartition('.')[2]}" if several else region.name
    text = f"Attempts to infect this square get {signed(mod)}." if mod else "A plain square."
    return Label(name, text + note)


def _fate(rules: BlackDeath, cell: str, note: str) -> Label:
    fate, cured = read_fate(cell), rules.index.cured
    if fate.cure:
        share = f"{cured.numerator}/{cured.denominator}"
        return Label(
            "a cure", f"Nobody dies, and the next player removes {share} of the units.{note}"
        )
    if not fate.numerator:
        return Label("no deaths", f"Nobody dies.{note}")
    share = f"{fate.numerator}/{fate.denominator}"
    text = f"Of the disease's units, {share} die, rounded down."
    if fate.skull:
        return Label(f"{share} with a skull", f"{text} One of their squares may be ruined.{note}")
    return Label(share, text + note)
