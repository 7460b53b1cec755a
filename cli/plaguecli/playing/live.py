"""The prompt at a real terminal, which asks less and shows more than the one for a pipe."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import attrs

import plaguecore as pc
from plaguecli import telling
from plaguecli.output import count, say, say_wrapped, sentence, wrapped
from plaguecli.playing import limits, looking_up, menu
from plaguecli.playing.dealing import play
from plaguecli.playing.keyboard import Keyboard, Leave, Line, Question
from plaguecli.playing.prompt import REQUESTS, Prompt
from plaguecli.playing.screen import Screen
from plaguecli.playing.sparing import Plan, only_move

_NAMED = 30  # a longer list has no room for sentences


class LivePrompt(Prompt):
    """The dialogue with the people at a terminal."""

    extra_help = (
        ("A; B; C", "Several moves on one line. It stops at the first that cannot be played."),
        ("clear WORDS", "Take these moves out of a plan that is not sent; `clear` takes all."),
        ("Tab, Up", "Complete a word, or bring back an earlier line."),
    )

    def __init__(self, screen: Screen, people: Sequence[int], keyboard: Keyboard) -> None:
        super().__init__(screen, people, keyboard)
        self._plans = {seat: Plan(seat) for seat in people}
        self._listed: list[menu.Choice] = []  # what the numbers on the last typed line meant
        self._typed_at = -1, -1
        self._narrowed: Sequence[menu.Choice] = ()

    def _ask(self, game: pc.Game, seat: int) -> pc.Game | None:
        own_turn = self._typed_at == (seat, game.status.turn) and seat in game.to_act
        if not own_turn and game.mode != "table":
            self._keyboard.forget()
        if (after := self._spare(game, seat)) is not None:
            return after
        try:
            return self._converse(game, seat)
        except (Leave, KeyboardInterrupt):
            if any(plan.runs for plan in self._plans.values()):
                say("A plan that was not sent is not saved.")
            raise

    def _only_move(self, game: pc.Game, seat: int) -> Any:
        return only_move(game, seat, self._people, secrets=self._screen.has_secrets(game))

    def _spare(self, game: pc.Game, seat: int) -> pc.Game | None:
        """Plays the only move. If that was typed ahead, it must not answer the next question."""
        if self._plans[seat].runs or (command := self._only_move(game, seat)) is None:
            return None
        ahead, only = self._keyboard.ahead, menu.choices(game.seen_by(seat), seat, aids=False)
        if ahead and not ahead[0].isdecimal() and self._meant(game, seat, ahead[0], only):
            ahead.popleft()
        if game.mode == "table":
            self._screen.tell_news(game)
        return play(game, seat, command, self._keyboard)

    def _converse(self, game: pc.Game, seat: int) -> pc.Game | None:
        while True:
            self._screen.hand_to(game, seat)
            self._screen.tell_news(game)
            self._note_offer(game, seat)
            seen = self._plans[seat].seen(game)
            offered = self._choices(game, seen, seat)
            if not self._keyboard.ahead:
                self._listed, self._typed_at = offered, (seat, game.status.turn)
            line = self._keyboard.ask(self._question(game, seen, seat, offered))
            narrowed, self._narrowed = self._narrowed, ()
            if not line.text and narrowed:
                continue
            if not line.text and seat not in game.to_act:
                return None
            try:
                if (after := self._take(game, seen, line, offered)) is not None:
                    return after
            except pc.UsageError as error:
                say_wrapped(sentence(error), colour="red")
                self._keyboard.forget()
            seat = self._seat

    def _choices(self, game: pc.Game, seen: pc.Game, seat: int) -> list[menu.Choice]:
        """The game's shortcuts, each with a tuple for its command, and then every legal move."""
        runs = pc.artist(seen).narrator.shortcuts(seen.state, seat) if seen.legal(seat) else {}
        found = [menu.Choice(0, tuple(run), it.name, it.text, "") for it, run in runs.items()]
        moves = menu.choices(seen, seat, aids=limits.has_aids(game))
        found += map(partial(_named, seen, seat), moves) if len(moves) <= _NAMED else moves
        return [attrs.evolve(choice, number=number) for number, choice in enumerate(found, 1)]

    def _question(
        self, game: pc.Game, seen: pc.Game, seat: int, offered: list[menu.Choice]
    ) -> Question:
        def answers(typed: str, rows: int) -> list[str]:
            fitting = () if typed.isdecimal() else menu.matching(offered, typed, whole_words=False)
            return menu.fitted(fitting or self._narrowed or offered, rows)

        def preview(typed: str) -> tuple[pc.Game | None, list[str]]:
            if not (choice := self._meant(seen, seat, typed, offered)):
                return None, []
            shown = seen.preview(seat, choice.run)
            steps = shown.seen.steps[-len(choice.run) :]
            told = [it for step in steps if step.events for it in shown.seen.narrate(step)]
            lines = wrapped(menu.hinted(choice.sentence, choice.hint), f"Enter: {choice.text}  ")
            lines += wrapped(" ".join(told), "Then:  ") if told else []
            return shown.seen if shown.complete else None, lines

        planned = len(self._plans[seat].commands)
        heading = f"{telling.name(game, seat)}: {seen.prompt(seat) or 'You have nothing to play.'}"
        if planned:
            heading += f" ({count(planned, 'move')} not sent: `undo`, `clear`)"
        return Question(
            f"{game.players[seat]}> ",
            partial(menu.matching, offered, whole_words=True),
            heading=heading + " Enter goes on." * (seat not in game.to_act),
            answers=answers,
            preview=preview,
            phrases=lambda: [
                *(choice.text for choice in offered),
                *sorted(REQUESTS - {"?"}),
                *looking_up.phrases(seen, seat),
            ],
            game=seen if planned else self._screen.seen(game),
            seat=seat,
        )

    def _meant(
        self, seen: pc.Game, seat: int, text: str, offered: list[menu.Choice]
    ) -> menu.Choice | None:
        """The one choice that a line stands for, as its number, its text or words of its own."""
        if text.isdecimal():
            listed = (it.text for it in self._listed if str(it.number) == text)
            text = next(listed, "")
        if not text or text.startswith("/"):
            return None
        if (refusal := seen.why_not(seat, text)) is None:
            command = seen.preview(seat, [text]).seen.steps[-1].command
            return next(choice for choice in offered if choice.command == command)
        if refusal.code != "malformed":
            return None
        found = menu.matching(offered, text, whole_words=True)
        # `map` asks for the map, whatever a move's sentence may say.
        if not found and text.split()[0].casefold() not in (*REQUESTS, "clear"):
            found = menu.having(offered, text)
        found = [choice for choice in found if choice.is_shortcut] or found
        return found[0] if len(found) == 1 else None

    def _take(
        self, game: pc.Game, seen: pc.Game, line: Line, offered: list[menu.Choice]
    ) -> pc.Game | None:
        seat, text = self._seat, line.text
        word, _, rest = (line.request or "").partition(" ")
        if choice := self._meant(seen, seat, text, offered):
            return self._choose(game, seen, choice.run)
        if not text and len(offered) == 1:
            return self._choose(game, seen, offered[0].run)
        if not text:
            return None
        if word == "clear" or (word in ("undo", "correct") and self._plans[seat].runs):
            self._change_plan(word, rest)
            return None
        refusal = seen.why_not(seat, text.removeprefix("/"))
        own = refusal and refusal.code == "malformed" and not (word == "share" and rest)
        if text.startswith("/") or (word in REQUESTS and own):
            after = self._request(game, word, text.partition(" ")[2].strip(), offered)
            if after is None:
                self._keyboard.page()
            return after
        if text.isdecimal():
            raise pc.UsageError(f"there is no choice {text[:20]} now")
        assert refusal is not None
        found = menu.matching(offered, text, whole_words=True)
        found = found or menu.matching(offered, text, whole_words=False)
        self._narrowed = found
        if refusal.code != "malformed" or not found:
            say_wrapped(sentence(refusal.reason), colour="red")
        if found:
            say(f"{count(len(found), 'choice')} like that. Enter shows all again.")
        elif nearest := [it for it in offered if it.command in refusal.nearest]:
            say_wrapped(f"The nearest: {'  '.join(f'{it.number}) {it.text}' for it in nearest)}")
        self._keyboard.forget()
        return None

    def _choose(self, game: pc.Game, seen: pc.Game, run: tuple[Any, ...]) -> pc.Game | None:
        plan = self._plans[self._seat]
        if plan.holds(seen, run):
            plan.runs.append(run)
            return None
        for command in plan.commands:
            game = play(game, self._seat, command, self._keyboard) or game
        self._keyboard.ahead.extendleft(map(str, reversed(run[1:])))
        if (after := self._play(game, run[0])) is not None:
            plan.runs.clear()
        return after

    def _change_plan(self, word: str, rest: str) -> None:
        plan = self._plans[self._seat]
        moves = [menu.Choice(0, it, str(it), "", "") for it in plan.commands]
        named = menu.matching(moves, rest, whole_words=False) if rest else moves
        gone = [it.command for it in named] if word == "clear" else plan.runs[-1]
        if not gone:
            raise pc.UsageError("no move like that is waiting to be sent")
        kept = (tuple(it for it in run if it not in gone) for run in plan.runs)
        plan.runs[:] = filter(None, kept)
        say_wrapped(f"Taken out of your plan: {'; '.join(map(str, gone))}.")

    def _show(self, game: pc.Game, offered: Sequence[menu.Choice]) -> None:
        """The choices are on every screen."""

    def _chooser(self, game: pc.Game) -> pc.Game:
        plan = self._plans[self._seat]
        return plan.seen(game).imagine(self._seat, game.tick) if plan.runs else game

    def _was_typed(self, game: pc.Game, step: pc.Step) -> bool:
        assert step.seat is not None
        dealt = game.mode == "table" and bool(step.draws)
        return dealt or self._only_move(game.at(step.number - 1), step.seat) is None

    def _undo(self, game: pc.Game, *, correcting: bool) -> pc.Game:
        if game.mode == "table" and not correcting:
            label = "Did you mistype (`typo`), or does a player take a move back (`player`)? "
            whose = self._keyboard.ask(Question(label, game=game, seat=self._seat)).request or "?"
            if not ("typo".startswith(whose) or "player".startswith(whose)):
                raise pc.UsageError("nothing is taken back")
            correcting = "typo".startswith(whose)
        after = super()._undo(game, correcting=correcting)
        for plan in self._plans.values():
            plan.runs.clear()
        return after


def _named(seen: pc.Game, seat: int, choice: menu.Choice) -> menu.Choice:
    """With its button's words, where those say more: the "second road" is the one to the north."""
    *chosen, (field, value) = pc.to_dict(choice.command).items()
    asked = seen.choices(seat, dict(chosen))
    label = next(
        (it.label for it in asked.answers if asked.field == field and it.value == value), ""
    )
    if not chosen or set(menu.spaced(label).split()) <= set(menu.spaced(choice.sentence).split()):
        return choice
    return attrs.evolve(
        choice, sentence=f"{choice.sentence.rstrip('.')} ({label.rpartition(': ')[2].lower()})"
    )
