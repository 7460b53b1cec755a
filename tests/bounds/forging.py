"""Forged logs, made of the events of the recorded games."""

import copy
import functools
from contextlib import suppress
from pathlib import Path

import msgpack

import plaguecore as pc
from tests.log.mutation import places
from tests.support import chained, entries

REPLAYS = Path(__file__).parents[2] / "replays"


class Forger:
    """An honest start, as a whole log and as seat 0's, and an event that fits at its end."""

    def __init__(self, game, earlier, event):
        self.start, self.event = game, pc.to_dict(event)
        self._earlier = pc.to_dict(earlier)
        seat = game.to_act[0]
        self._step = {"kind": "step", "seat": seat, "command": pc.to_dict(game.legal(seat)[0])}
        self._logs = [entries(pc.dumps(each)) for each in (game, game.seen_by(seat))]

    def logs(self, *steps, times=1):
        """The whole log and the seat's, with steps of these events, all of them so many times."""
        for log, more in zip(self._logs, ({"draws": []}, {}), strict=True):
            lead = [self._earlier] if self._earlier else []
            lead, own = (
                [msgpack.packb(self._step | more | {"events": events}) for events in part]
                for part in (lead, steps)
            )
            yield chained([*log, *lead, *own * times])

    def with_each_number(self, number):
        """The event, once for each of its numbers."""
        for index, (holder, key) in enumerate(places(self.event)):
            if type(holder[key]) is int:
                event = copy.deepcopy(self.event)
                holder, key = list(places(event))[index]
                holder[key] = number
                yield event


@functools.cache
def forgers(game):
    """A forger for each type of event. Its log is as short as can be, to be quick to draw."""
    found = {}
    for path in sorted((REPLAYS / game).glob("[0-9]*.plog"), key=lambda it: it.stat().st_size):
        played = pc.load(path)
        start, earlier = played.at(0), []
        for step in played.steps:
            for event in step.events:
                lead = [] if _fits(start, event) else earlier
                if event.tag not in found or len(lead) < len(found[event.tag][1]):
                    found[event.tag] = start, list(lead), event
                earlier += [event] if step.number else []
    assert found.keys() == start.rules.event_types.keys()
    return {tag: Forger(*found[tag]) for tag in sorted(found)}


def _fits(game, event):
    with suppress(Exception):
        return game.rules.evolve(game.state, event)
    return False
