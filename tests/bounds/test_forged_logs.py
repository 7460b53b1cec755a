"""Whatever a forged log of 2 MB holds, it is dealt with in bounds, and takes the blame."""

import gc
import os
import pickle
from contextlib import suppress
from pathlib import Path

import pytest

import plaguecore as pc
from tests.bounds.capped import begin, capped
from tests.bounds.forging import Forger, forgers
from tests.cli.running import plague
from tests.support import GAMES, refused

# A log of 10,000 steps takes a while. By default each is validated and audited, the seat's is
# loaded and drawn, and only every twentieth pair goes to all the rest.
EVERY = 1 if os.environ.get("PLAGUE_FULL_SWEEP") else 20


def judge(what, logs, folder, commands=True):
    """Gives a whole log and a seat's to all that reads one. Says whether they could be loaded."""
    file, game = Path(folder, "logs", "forged.plog"), None
    file.parent.mkdir(exist_ok=True)
    for whose, log in zip(("whole", "a seat's"), logs, strict=True):
        file.write_bytes(log)
        begin(f"{what}, {whose}: validate and audit")
        assert not pc.validate(log).ok
        assert not pc.audit_folder(file.parent).ok
        if whose == "whole" and not commands:
            continue
        begin(f"{what}, {whose}: load")
        game = None
        with suppress(pc.LogError):
            game = pc.loads(log)
        for show in (pc.svg, pc.text, _story, _standing) if game else ():
            with suppress(pc.LogError):
                show(game)
        page = ["view", "--force", "--out", Path(folder, "page.html")]
        for command in (page, ["replay"]) if commands and (game or EVERY == 1) else ():
            begin(f"{what}, {whose}: {command[0]}")
            run = plague(*command, file, code=None)
            assert run.code in (0, 1), run.err
    return game is not None


def _story(game):
    return game.narrate(game.steps[-1])


def _standing(game):
    return game.status, game.result, game.to_act, game.legal(game.viewer or 0)


def sweep(game, folder):
    for number, (tag, forger) in enumerate(forgers(game).items()):
        gc.collect()  # `plague` seldom does, and would not have the earlier logs to get rid of
        event, chosen = forger.event, number % EVERY == 0
        judge(f"{tag} in one step", forger.logs([event] * 10_000), folder)
        judge(f"{tag} in many steps", forger.logs([event], times=10_000), folder, chosen)
        for huge in forger.with_each_number(10**9):
            judge(huge, forger.logs([huge]), folder)


@pytest.mark.parametrize("game", GAMES)
def test_every_event_repeated_and_with_each_number_a_billion(game, tmp_path):
    capped(sweep, game, tmp_path)


# Each lengthens a list of the position, or makes it long at once and then has it copied.
def _swellings():
    death, iberia, orleans = map(forgers, ("black-death", "iberia", "orleans"))
    square = death["unit_placed"].event["square"]
    yield death["unit_placed"], [[death["unit_placed"].event]], 12_000
    dropped = death["dropped_out"].event | {"squares": [square] * 10, "abandoned": True}
    yield death["dropped_out"], [[dropped] * 2_000], 4
    yield iberia["role_dealt"], [[iberia["role_dealt"].event]], 15_000
    rail = iberia["railroad_built"]
    yield rail, [[rail.event | {"a": str(number)}] for number in range(12_000)], 1
    deck = iberia["deck_reordered"]
    long, draw = deck.event | {"cards": ["a"] * 400_000}, iberia["card_drawn"].event
    yield deck, [[long], *[[draw | {"card": "epidemic"}]] * 5_000], 1
    ended = orleans["game_ended"]
    yield ended, [[ended.event | {"scores": ended.event["scores"] * 1_000}]], 1


def swell(folder):
    for forger, steps, times in _swellings():
        assert not judge(forger.event, forger.logs(*steps, times=times), folder)


def test_events_that_swell_the_position_are_refused(tmp_path):
    capped(swell, tmp_path)


def play_a_large_deck():
    card = {"name": "Omen", "count": 20, "timing": "any", "lasts": "owner"}
    game = pc.new("black-death", 2, seed=1, pack={"cards": {f"k{n}": card for n in range(80)}})
    drawn, played, rated = (
        forgers("black-death")[tag].event | {"seat": 0}
        for tag in ("card_drawn", "card_played", "disease_designed")
    )
    played |= {"card": "k1", "target": None, "active": game.state.active}
    steps = [drawn | {"card": "k1"}, played] * 1_600, *[[rated] * 7_000] * 5
    whole, _ = Forger(game, [], game.steps[0].events[0]).logs(*steps)
    begin("loading")
    state = pc.loads(whole).state
    assert state.virulences[0] == rated["virulence"]
    assert pickle.loads(pickle.dumps(state)).virulences == state.virulences


def test_many_events_with_a_whole_large_deck_in_play():
    capped(play_a_large_deck)


def cancel_out(folder):
    forger = forgers("iberia")["cubes_removed"]
    more, fewer = (forger.event | {"count": sign * 10**9} for sign in (-1, 1))
    other = next(colour for colour in ("red", "blue") if colour != more["colour"])
    assert judge("cubes", forger.logs([more, fewer | {"colour": other}]), folder)


def test_huge_numbers_that_cancel_out_are_drawn(tmp_path):
    capped(cancel_out, tmp_path)


def longest_page(game, tag, folder):
    forger = forgers(game)[tag]
    log = list(forger.logs([forger.event], times=9_990))[1]
    begin("drawing")
    with suppress(pc.LogError):
        assert "Unchecked" in pc.html(pc.loads(log))


@pytest.mark.skipif(EVERY > 1, reason="each takes seconds; set PLAGUE_FULL_SWEEP=1")
@pytest.mark.parametrize("game", GAMES)
def test_a_page_of_nearly_the_most_steps(game, tmp_path):
    tag = {"orleans": "coins_gained", "carcassonne": "goods_taken"}.get(game, "turn_began")
    capped(longest_page, game, tag, tmp_path)


def test_a_position_that_cannot_be_drawn_is_the_fault_of_the_forged_step():
    forger = forgers("iberia")["prevention_placed"]
    whole, seats = map(pc.loads, forger.logs([forger.event | {"region": "atlantis"}], [], []))
    with refused("wrong-events", "step 1: the rules do not give this step", pc.LogError):
        pc.svg(whole)
    for game in seats, whole.seen_by(0):
        with refused("wrong-events", "may be forged", pc.LogError):
            pc.svg(game)


@pytest.mark.parametrize("game", GAMES)
def test_a_failure_in_an_honest_log_is_still_a_bug(game, monkeypatch):
    start = forgers(game)["turn_began"].start
    seat = start.to_act[0]
    loaded = pc.loads(pc.dumps(start.play(seat, start.legal(seat)[0])))
    monkeypatch.setattr(type(loaded.rules), "status", lambda *_: 1 / 0)
    with pytest.raises(pc.RulesError):
        _ = loaded.status
