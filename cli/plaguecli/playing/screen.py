"""What the people at one keyboard are shown, and what is kept from them."""

from collections.abc import Sequence

import plaguecore as pc
from plaguecli import telling
from plaguecli.output import say, width
from plaguecli.playing.keyboard import ask, clear


class Screen:
    """Remembers who is looking, and how much of the game each has been told.

    Attributes:
        seat: Who has the keyboard; None before anyone was asked.
    """

    def __init__(self, game: pc.Game, people: Sequence[int], *, open_cards: bool) -> None:
        self.seat: int | None = people[0] if len(people) == 1 else None
        self._people = people
        self._open_cards = open_cards
        self._told = {seat: _last_move(game, seat) for seat in people}
        self._shown = min(self._told.values(), default=telling.last_step(game))
        self._picture = ""

    def seen(self, game: pc.Game) -> pc.Game:
        return game if self._open_cards else game.seen_by(self.seat)

    def has_secrets(self, game: pc.Game) -> bool:
        """Whether one of the people knows something that another may not."""
        return not self._open_cards and len({game.view(seat) for seat in self._people}) > 1

    def hand_to(self, game: pc.Game, seat: int) -> None:
        """Gives a person the keyboard. If there are secrets, nothing shows until they are ready."""
        if seat == self.seat:
            return
        if self.seat is not None:
            self._told[self.seat] = self._shown
        if self.has_secrets(game):
            if taken := self.seat is not None:
                clear()
                self.seat = None
                self.tell_news(game)
            say()
            ask(f"Pass the keyboard to {game.players[seat]}. Press Enter when nobody else looks. ")
            if taken:  # the news is about to be told again, with this seat's secrets
                clear()
            self._shown, self._picture = self._told[seat], ""
        self.seat = seat

    def tell_news(self, game: pc.Game) -> None:
        seen = self.seen(game)
        news = seen.steps[self._shown + 1 :]
        if any(map(seen.narrate, news)):
            say()
        telling.tell_steps(seen, news)
        self._shown = telling.last_step(game)

    def update(self, game: pc.Game) -> None:
        """The position if it changed, and under it, next to the prompt, what has happened."""
        picture = pc.text(self.seen(game)).rstrip()
        if picture != self._picture:
            say(f"\n{'-' * min(width(), 79)}\n{picture}")
            self._picture = picture
        self.tell_news(game)

    def finish(self, game: pc.Game) -> None:
        """The end of the story, fit for all to see."""
        if self.has_secrets(game):
            self.seat = None
        self.update(game)

    def rewind(self, game: pc.Game) -> None:
        """After an undo, the steps that follow are news again."""
        last = telling.last_step(game)
        self._shown = min(self._shown, last)
        self._told = {seat: min(told, last) for seat, told in self._told.items()}


def _last_move(game: pc.Game, seat: int) -> int:
    """The step before a seat's last move, where its news begins when a game is resumed."""
    return next((step.number for step in reversed(game.steps) if step.seat == seat), 0) - 1
