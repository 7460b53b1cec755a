"""The loop of `plague play`: whose move it is, and recording each one."""

import os
import sys
from collections.abc import Sequence
from typing import Any

import plaguecore as pc
from plaguecli import telling
from plaguecli.output import say
from plaguecli.playing.dealing import play
from plaguecli.playing.keyboard import Keyboard, Leave
from plaguecli.playing.live import LivePrompt
from plaguecli.playing.prompt import Prompt
from plaguecli.playing.screen import Screen
from plaguecli.playing.seating import Seating
from plaguecore.bots import next_move


def keyboard_for(*, asking: bool) -> Keyboard:
    """Only a person at a terminal gets whole screens, and only then is prompt_toolkit loaded."""
    if asking and sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from plaguecli.playing.console import Console

        return Console()
    return Keyboard()


class Session:
    """One sitting at a game.

    Attributes:
        game: The game as far as it is recorded.
    """

    def __init__(
        self, game: pc.Game, recorder: pc.Recorder, seating: Seating, keyboard: Keyboard
    ) -> None:
        self.game = game
        self.seating = seating
        self._recorder = recorder
        self._keyboard = keyboard
        seats = range(len(game.players))
        self._bots = [None if seat in seating.people else seating.bot for seat in seats]

    def run(self, *, quietly: bool) -> None:
        """Plays to the end, unless someone leaves."""
        if self.seating.people:
            self._play(self.seating.people)
        else:
            self._watch(quietly)

    def _watch(self, quietly: bool) -> None:
        if not quietly and telling.last_step(self.game) == 0:
            telling.tell_steps(self.game, self.game.steps)
        while move := next_move(self.game, self._bots):
            self._play_bot(*move)
            if not quietly:
                telling.tell_steps(self.game, self.game.steps[-1:])

    def _play(self, people: Sequence[int]) -> None:
        # Whoever types in the cards of a real table has seen them all.
        screen = Screen(self.game, people, open_cards=self.game.mode == "table")
        prompt = (LivePrompt if self._keyboard.framed else Prompt)(screen, people, self._keyboard)
        while self.game.to_act:
            game = self.game
            bots_only = not any(seat in people for seat in game.to_act)
            if bots_only and (after := prompt.offer_chances(game)) is not None:
                self._record(after)
            elif move := next_move(game, self._bots):
                if game.mode == "table":
                    screen.tell_news(game)
                self._play_bot(*move)
            else:
                self._record(prompt.ask_awaited(game))
                if game.mode == "committed":
                    say(f"Receipt: {pc.receipt(self.game)}")
        screen.finish(self.game)

    def _play_bot(self, seat: int, command: Any) -> None:
        if self.game.mode == "table":
            say(f"{telling.name(self.game, seat)} plays `{command}`.")
        if (after := play(self.game, seat, command, self._keyboard)) is None:
            raise Leave
        self._record(after)

    def _record(self, game: pc.Game) -> None:
        self._recorder.write(game)
        self.game = game
