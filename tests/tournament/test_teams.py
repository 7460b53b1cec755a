"""Six teams of Iberia on one deal, and a card that is banned for them."""

import secrets
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.bots import next_move
from plaguecore.tournament.listing import fill_in
from tests.tournament.championship import append

TEAMS = "Lisboa", "Porto", "Madrid", "Sevilla", "Vigo", "Zaragoza"
TERMS = 'game = "iberia"\nshared_deal = true\nranking = ["survival"]\n[teams]\n' + "".join(
    f'{team} = ["{team} 1", "{team} 2"]\n' for team in TEAMS
)
SECRET = f"{31:064x}"


def played(game, bot, seed, good_season):
    while move := next_move(game, bot, seed=seed):
        holder = game.state.holder("good_season")
        card = [c for c in game.legal(holder or 0) if "good_season" in str(c) and "play" in str(c)]
        if card and good_season:
            move = holder, card[0]
        elif move[1] in card:
            others = (c for c in game.legal(game.to_act[0]) if c not in card)
            move = game.to_act[0], next(others)
        game = game.play(*move)
    return game


def order_of_merit(game):
    """Lower is better: winners by fewest turns; others by turn, research, outbreaks and cubes."""
    state = game.state
    if len(state.researched) == 4:
        return 0, state.turn
    return (
        1,
        -state.turn,
        -len(state.researched),
        state.outbreaks,
        96 - sum(state.cube_supply.values()),
    )


def test_six_teams_on_one_deal_get_the_places_of_the_order_of_merit(here, monkeypatch):
    token = secrets.token_hex
    monkeypatch.setattr(secrets, "token_hex", lambda size: SECRET if size == 32 else token(size))
    Path("event.toml").write_text(TERMS)
    tables = pc.pair("logs", "event.toml").tables
    fill_in("event.toml", phrases={each.table: ["salt", "pepper"] for each in tables})
    games = {}
    for number, (team, each) in enumerate(zip(TEAMS, tables, strict=True)):
        game = pc.new_committed(each.secret_file, terms="event.toml")
        games[team] = played(game, "random" if number < 2 else "greedy", number, team == "Vigo")
        pc.save(games[team].reveal(), f"logs/{each.table}.plog")
    merits = {team: order_of_merit(game) for team, game in games.items()}
    due = {team: 1 + sum(other < own for other in merits.values()) for team, own in merits.items()}
    assert {merit[0] for merit in merits.values()} == {0, 1}
    assert len(set(due.values())) >= 5
    outcome = pc.audit_folder("logs", terms="event.toml")
    assert (outcome.ok, {line.player: line.place for line in outcome.standings}) == (True, due)

    # Good Season takes the next Infection card from the bottom, which the others did not see.
    step = next(s for s in games["Vigo"].steps if "infection-deck-bottom" in dict(s.draws))
    (parting,) = (each for each in outcome.partings if each.startswith("Tables R1-T5 and"))
    assert f"until step {step.number} " in parting
    assert f"was {dict(step.draws)['infection-deck-bottom']}," in parting
    assert parting in outcome.to_html()
    assert len(outcome.partings) < len(TEAMS) - 1

    best = outcome.standings[0].player
    append("event.toml", f'[[rulings]]\nplayer = "{best} 2"\nout = "disqualified"\nreason = "x"')
    standings = pc.audit_folder("logs", terms="event.toml").standings
    assert (standings[0].figures["survival"], standings[-1].player) == (1, best)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"turn": 9, "outbreaks": 7}, {"turn": 8, "researched": ("red",)}),
        ({"researched": ("red",), "outbreaks": 7}, {}),
        ({"outbreaks": 1}, {"outbreaks": 2, "cubes": pc.FrozenMap()}),
        ({"cubes": pc.FrozenMap()}, {}),
    ],
)
def test_each_figure_of_a_lost_game_outweighs_the_next(better, worse):
    game = pc.new("iberia", seed=1)
    one, other = (game.rules.merit(pc.replace(game.state, **c), False) for c in (better, worse))
    assert tuple(one.values()) > tuple(other.values())
