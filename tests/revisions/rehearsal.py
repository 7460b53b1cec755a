"""A correction in each of the four games, made as the guide says, and never shipped."""

import contextlib
from unittest import mock

from attrs import evolve

from plaguecore.engine.catalogue import find_game
from plaguecore.games import iberia
from plaguecore.games.black_death.rules import infection
from plaguecore.games.carcassonne.rules import scoring
from plaguecore.games.iberia.rules import actions
from plaguecore.games.orleans.rules import tracks


def harder_infection(need, rules, *arguments):
    return need(rules, *arguments) - 1


def small_cities_pay_2(award, rules, state, feature, *arguments):
    paid = award(rules, state, feature, *arguments)
    if feature.kind == "city" and feature.complete and feature.size == 2:
        terms = tuple(evolve(term, each=1) for term in paid.terms)
        return evolve(paid, points=sum(term.count for term in terms), terms=terms)
    return paid


def no_railroads(offered, rules, *arguments):
    return tuple(it for it in offered(rules, *arguments) if type(it) is not iberia.BuildRailroad)


def quicker_development(develop, rules, draft, seat, steps):
    develop(rules, draft, seat, steps + 1)


CORRECTIONS = {
    "black-death": (infection, "need", harder_infection),
    "carcassonne": (scoring, "award", small_cities_pay_2),
    "iberia": (actions, "actions", no_railroads),
    "orleans": (tracks, "develop", quicker_development),
}


def line(game_id):
    return CORRECTIONS[game_id][2].__name__.replace("_", " ")


def following(game_id):
    """The revision that the next correction will have. Ask before `corrected`."""
    return find_game(game_id).revision + 1


@contextlib.contextmanager
def corrected(game_id, keep=True):
    """The game after its correction. Without `keep`, the maintainer forgot to ask `before`."""
    game, revision = find_game(game_id), following(game_id)
    chapter, name, new = CORRECTIONS[game_id]
    old = getattr(chapter, name)

    def rule(rules, *arguments):
        if keep and rules.before(revision):
            return old(rules, *arguments)
        return new(old, rules, *arguments)

    corrections = {**game.corrections, revision: line(game_id)}
    with (
        mock.patch.object(chapter, name, rule),
        mock.patch.multiple(game, revision=revision, corrections=corrections),
    ):
        yield revision
