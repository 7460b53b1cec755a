"""Asking a person for a move, and answering all else that they may type."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import plaguecore as pc
from plaguecli import arguments, telling
from plaguecli.output import count, say, say_table, say_wrapped, sentence
from plaguecli.playing import limits, looking_up, menu
from plaguecli.playing.dealing import mark, play
from plaguecli.playing.keyboard import Keyboard, Line, ask
from plaguecli.playing.screen import Screen
from plaguecli.sharing import share_code
from plaguecore.bots import choose

_HELP = {
    "NUMBER": "Play that choice. Its text will do too, or a part that only one choice has.",
    "WORDS": "List the choices that have these words, with what each would do.",
    "list": "List every choice.",
    "look": "Show the whole position.",
    "map PLACE": "Draw the board as a map: all of it, or the part around a place.",
    "route A to B": "Find the shortest way between two places; with one, from where you stand.",
    "help NAME": "Tell what a card, role, place, tile or command is.",
    "log": "Tell the last steps again; `log 100` tells more.",
    "rules": "The goal, and every kind of command.",
    "hint": "What the search bot would play. It is off in a committed game.",
    "undo": "Take back the last move typed, and all that followed it.",
    "correct": "At a real table, take back the last step because you mistyped it.",
    "as NAME": "Give the keyboard to another person, who may play out of turn.",
    "chances all|new|none": "When bots wait for you to play out of turn: before their every move, "
    "once a turn, or never.",
    "share": "Print a line for a bug report, marked at this step. It shows the hidden cards.",
    "close": "End the game here with a result: a resignation, or a referee's word.",
    "quit": "Stop. Every move is already saved, also if you press Ctrl-C.",
    "/WORD": "Any of these words, such as `/share`, also where the game has a move of that name.",
}


class Prompt:
    """The dialogue with the people at the keyboard."""

    extra_help: tuple[tuple[str, str], ...] = ()

    def __init__(self, screen: Screen, people: Sequence[int], keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._screen = screen
        self._people = people
        self._chances: str | None = None
        self._offered: defaultdict[tuple[int, int], set[str]] = defaultdict(set)

    def ask_awaited(self, game: pc.Game) -> pc.Game:
        """The game after a person's move. Whoever has the keyboard keeps it while they can."""
        awaited = [seat for seat in game.to_act if seat in self._people]
        while True:
            seat = next((s for s in awaited if s == self._screen.seat), awaited[0])
            if (after := self._ask(game, seat)) is not None:
                return after

    def offer_chances(self, game: pc.Game) -> pc.Game | None:
        """The game after a move out of turn; None if nobody wants one."""
        # Among several people, even the question would tell the others what one of them holds.
        chances = self._chances or ("none" if self._screen.has_secrets(game) else "new")
        for seat in self._people if chances != "none" else ():
            chance = set(map(_gist, game.legal(seat)))
            known = self._offered[game.status.turn, seat] if chances == "new" else set()
            if chance - known and (after := self._ask(game, seat)) is not None:
                return after
        return None

    def _ask(self, game: pc.Game, seat: int) -> pc.Game | None:
        """Asks until the game changes, or a seat that is not awaited lets its chance go."""
        offered = self._open(game, seat)
        while True:
            seat = self._seat
            line = ask(f"{game.players[seat]}> ", partial(menu.matching, offered, whole_words=True))
            if not line.text and seat not in game.to_act:
                return None
            try:
                after = self._answer(game, line, offered)
            except pc.UsageError as error:
                say(sentence(error), colour="red")
                continue
            if after is not None:
                return after
            if seat != self._seat:
                offered = self._open(game, self._seat)

    @property
    def _seat(self) -> int:
        assert self._screen.seat is not None
        return self._screen.seat

    def _open(self, game: pc.Game, seat: int) -> list[menu.Choice]:
        self._screen.hand_to(game, seat)
        self._screen.update(game)
        self._note_offer(game, seat)
        offered = menu.choices(game.seen_by(seat), seat, aids=limits.has_aids(game))
        self._show(game, offered)
        return offered

    def _note_offer(self, game: pc.Game, seat: int) -> None:
        self._offered[game.status.turn, seat] |= set(map(_gist, game.legal(seat)))

    def _show(self, game: pc.Game, offered: Sequence[menu.Choice]) -> None:
        seat, name = self._seat, telling.name(game, self._seat)
        if seat in game.to_act:
            only = " (Enter takes it)" if len(offered) == 1 else ""
            say(f"\n{name}, your choice{only}:", bold=True)
        elif offered:
            say(f"\n{name}, you may play out of turn, or press Enter to go on:", bold=True)
        else:
            say(f"\n{name} has nothing to play now. Press Enter to go on.", bold=True)
        menu.show(offered)

    def _answer(self, game: pc.Game, typed: Line, offered: list[menu.Choice]) -> pc.Game | None:
        line, word = typed.text, (typed.request or "").partition(" ")[0]
        rest = line.partition(" ")[2].strip()
        if line.startswith("/"):
            return self._request(game, word, rest, offered)
        if line.isdecimal() and len(line) < 9:
            if not 1 <= int(line) <= len(offered):
                raise pc.UsageError(f"there is no choice {line}; there are {len(offered)}")
            return self._play(game, offered[int(line) - 1].command)
        if not line:
            if len(offered) == 1:
                return self._play(game, offered[0].command)
            say("Type a choice's number or its text, or `help`.")
            return None
        try:
            return self._play(game, line)
        except pc.IllegalCommand as error:
            refusal = error
        # With more words, `share` is an attempt at a game's own command.
        if refusal.code == "malformed" and word in REQUESTS and not (word == "share" and rest):
            return self._request(game, word, rest, offered)
        found = menu.matching(offered, line, whole_words=True)
        if len(found) == 1 and refusal.code == "malformed":
            return self._play(game, found[0].command)
        found = found or menu.matching(offered, line, whole_words=False)
        if refusal.code != "malformed" or not found:
            say(sentence(refusal.reason), colour="red")
        nearest = [choice for choice in offered if choice.command in refusal.nearest]
        if found or nearest:
            say(f"{count(len(found), 'choice')} like that:" if found else "The nearest choices:")
            menu.show(found or nearest, fold=len(found) > 200)
        return None

    def _play(self, game: pc.Game, command: Any) -> pc.Game | None:
        if (after := play(game, self._seat, command, self._keyboard)) is None:
            say("That move is taken back.")
        return after

    def _request(
        self, game: pc.Game, word: str, rest: str, offered: list[menu.Choice]
    ) -> pc.Game | None:
        """Carries out one of the words of `_HELP`."""
        if word not in REQUESTS:
            raise pc.UsageError(f"there is no request `/{word[:40]}`; `help` lists them")
        seen = self._screen.seen(game)
        match word:
            case "undo" | "correct":
                return self._undo(game, correcting=word == "correct")
            case "map":
                looking_up.show_map(seen, self._seat, rest)
            case "route":
                looking_up.show_route(seen, self._seat, rest)
            case "help" | "?" if rest:
                own = [row for row in _HELP.items() if row[0].split()[0] == rest.casefold()]
                if own and rest.casefold() not in game.rules.command_types:
                    say_table(("", ""), own)
                else:
                    looking_up.explain(seen, self._seat, rest)
            case "close" | "resign":
                return _close(game, "referee" if game.mode == "table" else "resignation")
            case "list":
                menu.show(offered, fold=False)
            case "look":
                say(pc.text(seen).rstrip())
                self._show(game, offered)
            case "log":
                steps = int(rest) if rest.isdecimal() and len(rest) < 9 else 20
                telling.tell_steps(seen, seen.steps[-max(steps, 1) :])
            case "rules":
                say_wrapped(game.goal)
                kinds = pc.game_info(type(game.rules)).commands
                say_table(("", ""), ((kind.usage, kind.description) for kind in kinds))
            case "share":
                self._share(game)
            case "hint":
                if not limits.has_aids(game):
                    raise pc.UsageError("the event's terms allow no hints")
                if game.mode == "committed":
                    raise pc.UsageError("a committed game gives no hints: the moves must be yours")
                command = choose(self._chooser(game), self._seat, "search") if offered else None
                say("The search bot would wait." if command is None else "The search bot likes:")
                menu.show([choice for choice in offered if choice.command == command])
            case "as":
                seat = arguments.read_seat(game, rest)
                if seat not in self._people:
                    raise pc.UsageError(f"a bot plays {telling.name(game, seat)}")
                self._screen.hand_to(game, seat)
            case "chances":
                if rest.casefold() not in ("all", "new", "none"):
                    raise pc.UsageError("type `chances all`, `chances new` or `chances none`")
                self._chances = rest.casefold()
                say("Noted.")
            case _:
                say_table(("", ""), [*_HELP.items(), *self.extra_help])
        return None

    def _share(self, game: pc.Game) -> None:
        later = "After the game, use `plague share` on its log."
        if game.mode == "committed":
            say(f"No code now: it would expose a committed game. {later}", colour="red")
        elif self._screen.has_secrets(game):
            say(f"No code now: it would show the others' hidden cards. {later}", colour="red")
        else:
            say(share_code(game, telling.last_step(game)))

    def _chooser(self, game: pc.Game) -> pc.Game:
        """The game in which a bot is asked for a hint."""
        return game

    def _was_typed(self, game: pc.Game, step: pc.Step) -> bool:
        return True

    def _undo(self, game: pc.Game, *, correcting: bool) -> pc.Game:
        if correcting and game.mode != "table":
            raise pc.UsageError("`correct` is for the referee of a real table; try `undo`")
        moves = (step for step in reversed(game.steps) if step.seat in self._people)
        if (step := next((step for step in moves if self._was_typed(game, step)), None)) is None:
            raise pc.UsageError("there is no move of yours to take back")
        steps = len(game.steps) - step.number
        if not correcting:
            limits.check_undo(game, self._seat, steps)
        after = game.undo(steps, None if correcting else self._seat)
        own = step.seat == self._seat or not self._screen.has_secrets(game)
        move = f"`{step.command}`" if own else "the last move"
        say(f"Took back {move}: the game stands after step {step.number - 1}.")
        self._screen.rewind(after)
        self._offered.clear()
        return after


REQUESTS = {"help", "?", "resign", *(usage.split()[0] for usage in _HELP if usage[0].islower())}


def _gist(command: Any) -> str:
    """A chance without its details: another target for the same card is no news."""
    return " ".join(str(command).split()[:2])


def _close(game: pc.Game, reason: str) -> pc.Game | None:
    names = {name.casefold() for name in game.players}
    question = "Who won? Names or seats with commas, `nobody`, or Enter to play on> "
    answer = ask(question, lambda typed: typed in names)
    if not answer.text:
        return None
    named = [] if answer.request == "nobody" else answer.text.split(",")
    winners = sorted({arguments.read_seat(game, each) for each in named})
    reason = ask(f"Why? Enter says `{reason}`> ", bool).text or reason
    return game.end(winners, reason, meta=mark(game))
