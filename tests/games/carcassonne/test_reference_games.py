"""Games refereed by JCloisterZone, played again in table mode: its counts and scores are ours."""

import json
import os
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.games.carcassonne import Deploy, FinalScoringBegan, Pass, PlaceTile

CHOSEN = os.environ.get("PLAGUE_REFERENCE_GAMES")
SHARED = Path(__file__).resolve().parents[4] / "shared/games/carcassonne/reference-games.jsonl"


def reference_games():
    if not CHOSEN and not SHARED.exists():
        reason = "no reference games here; set PLAGUE_REFERENCE_GAMES to a file of them"
        return [pytest.param(None, marks=pytest.mark.skip(reason=reason))]
    lines = Path(CHOSEN or SHARED).read_text("utf-8-sig").splitlines()
    games = [json.loads(line) for line in lines if line.strip()]
    assert games, "the file of reference games is empty"
    return [pytest.param(game, id=game["id"]) for game in games]


def scores_before_final_scoring(game):
    state = game.at(-2).state
    for event in game.steps[-1].events:
        if isinstance(event, FinalScoringBegan):
            break
        state = game.rules.evolve(state, event)
    return list(state.scores)


@pytest.mark.parametrize("reference", reference_games())
def test_reference_game(reference):
    terms, turns = reference["options"], reference["turns"]
    draws = [[*turn.get("discarded", ()), turn["tile"]] for turn in turns]
    draws.append(reference.get("discarded_at_end", []))
    options = {"plague": False} | dict.fromkeys(terms["expansions"], True)
    game = pc.new("carcassonne", players=terms["players"], options=options, draws=draws[0])

    for number, (turn, next_draws) in enumerate(zip(turns, draws[1:], strict=True), 1):
        seat, where = turn["player"], f"tile {number}"
        assert game.to_act == (seat,), where
        assert len(game.legal(seat)) == turn["placements"], where
        game = game.play(seat, PlaceTile(*turn["at"]), draws=[])
        deployments = [command for command in game.legal(seat) if isinstance(command, Deploy)]
        assert len(deployments) == turn["figure_options"], where
        figure = Deploy(*turn["figure"]) if turn["figure"] else Pass()
        game = game.play(seat, figure, draws=next_draws)
        scores = scores_before_final_scoring(game) if game.result else list(game.status.scores)
        assert scores == turn["scores"], where

    assert list(game.result.scores) == reference["final_scores"]
    goods = reference.get("goods") or [{}] * terms["players"]
    assert list(game.state.goods) == [{kind: n for kind, n in own.items() if n} for own in goods]
