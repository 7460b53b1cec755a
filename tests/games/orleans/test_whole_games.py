"""Whole games: the bot, the sentences, the pictures, the invariants and forged events."""

import functools

import pytest

import plaguecore as pc
from plaguecore.bots import choose, play_out
from plaguecore.games import orleans as o
from plaguecore.games.orleans import Orleans
from plaguecore.games.orleans.bot import OrleansStrategist
from tests.games.orleans.positions import facing, me, planning, play, table


@functools.cache
def greedy_game(players, plague):
    return play_out(pc.new(Orleans, players, seed=5, options={"plague": plague}), "greedy")


def test_greedy_fulfils_every_kind_of_indulgence():
    game = greedy_game(5, True)
    cards = {card.id: card for card in game.pack.components.plague.indulgence_cards.items}
    kinds = {cards[card].condition.kind for seat in game.state.seats for card in seat.fulfilled}
    assert kinds == {"donate", "deliver", "visit", "reach"}


@pytest.mark.parametrize(("players", "plague"), [(5, True), (3, False)])
def test_every_event_has_a_sentence_and_the_text_picture_fits_a_terminal(players, plague):
    seen = greedy_game(players, plague).seen_by(0)
    for event in {event for step in seen.steps for event in step.events}:
        sentence = seen.describe(event)
        assert sentence.endswith(".")
        assert not {*"_?{"} & {*sentence}, sentence
    for number in range(0, len(seen.steps), 29):
        assert max(map(len, pc.text(seen.at(number)).splitlines())) <= 80
        assert pc.svg(seen.at(number)).count('data-place="village"') == 3 * players


@pytest.mark.parametrize("plague", [True, False])
def test_every_tile_and_plague_card_is_explained(plague):
    game = table(plague=plague, on={"village": "monk monk monk"}, tracks={"trader": 1})
    pack = game.pack.components
    for tile in (pack.plague if plague else pack).hour_glass.items:
        assert f"The event is {tile.name}" in game.describe(o.RoundBegan(1, 0, tile.id))
    game = play(game, "act village", "recruit trader")
    assert all(game.hint(0, command) for command in game.legal(0))
    for seed in range(12 * plague):
        game = pc.new(Orleans, 2, seed=seed)
        assert sum("The plague card " in line for line in game.narrate(game.steps[0])) == 3


def test_the_pictures_show_the_position():
    on = {"castle": "own_farmer - technology", "cemetery": "", "brewery": "doctor"}
    given = {"market": "2 corpse knight", "hand": "b7", "cemetery": 1, "stations": "blois"}
    game = play(planning(plague=True, on=on, **given), "place knight ship 2")
    words = " ".join(pc.text(game).split())
    for shown in ("Castle[F* b @]", "Ship[f b K]", "market 2x", "B7 Deliver 1 wine to Vierzon (6)"):
        assert shown in words
    assert "1 placed in secret" in pc.text(game.seen_by(1))
    assert 'data-card="b7"' in pc.svg(game)
    assert 'data-card="b7"' not in pc.svg(game.seen_by(1))


def test_the_pictures_name_the_winner():
    game = facing("pilgrimage", turn=18, coins=9)
    for picture in (pc.text(game), pc.svg(game)):
        assert "Ada wins with 9 points" in picture
    assert "Ada, Ben and Cleo share the win" in pc.text(facing("pilgrimage", turn=18))


def test_one_follower_is_enough_for_the_town_hall():
    game = planning(plague=True, market="knight monk", deeds={"burial_ground": "monk"})
    assert game.hint(0, "place knight town_hall 0") == "Send followers to the deeds."
    assert game.hint(0, "place monk town_hall 0").endswith("No deed takes a monk now.")
    frames = [pc.svg(table(on={"town_hall": on})).count("#14875f") for on in ("- -", "monk -")]
    assert frames[1] == frames[0] + 1


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("a6", "Reach 2 on the knight track"),
        ("a8", "Reach status 2"),
        ("b4", "Send 3 followers to deeds"),
        ("c18", "Get to 5 stations"),
        ("c21", "Get to 2 citizens"),
    ],
)
def test_a_card_for_a_counter_is_put_in_words(card, words):
    assert words in pc.text(table(plague=True, hand=card))


def test_hints_in_an_event_say_what_it_gives():
    assert (
        facing("c_retraining", goods={"wool": 1}).hint(0, "give wool") == "It gives 4 development."
    )
    game = facing("a_taking_to_the_road", "knight", bag="knight", town="le_mans")
    assert "cannot act" not in game.hint(0, "place knight ship 2")


@pytest.mark.parametrize(
    ("make", "best"),
    [
        (
            lambda: planning(event="taxes", on={"sacristy": "-"}, market="monk"),
            "place monk sacristy 0",
        ),
        (lambda: facing("taxes", on={"sacristy": "monk"}), "shield"),
        (lambda: facing("a_harvest", goods={"grain": 1, "wine": 1}), "give grain"),
        (lambda: facing("d_fast_travel", hand="b5"), "travel tours"),
        (lambda: facing("c_grave_goods", market="3 corpse", turn=11), "bury 2"),
        (
            lambda: facing("d_arson", on={"hayrick": "-", "tailor_shop": "- -"}),
            "forfeit place_tile hayrick",
        ),
        (
            lambda: facing("c_malfunction", technology=1, on={"ship": "technology - -"}),
            "forfeit technology",
        ),
        (lambda: facing("harvest", coins=4, goods={"wool": 1}, development=2), "forfeit station"),
        (lambda: facing("a_training", hand="a6", tracks={"knight": 1}), "train knight"),
        (lambda: play(table(on={"pharmacy": "monk"}), "act pharmacy"), "develop 3"),
    ],
)
def test_greedy_makes_the_plain_choices(make, best):
    assert str(choose(make(), 0, "greedy", seed=1)) == best


def test_the_evaluation_favours_the_richer_seat_and_more_so_late():
    early, late = (table(coins=25, turn=turn) for turn in (2, 18))
    strategist = OrleansStrategist(early.rules)
    chances = [strategist.evaluate(game.state) for game in (early, late)]
    assert 1 / 3 < chances[0][0] < chances[1][0] < 1
    assert sum(chances[0]) == pytest.approx(1)


PLAYED = pc.new(Orleans, 2, seed=1)
SEAT = me(PLAYED)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"bag": ("monk",)}, "of monk"),
        ({"bag": ("corpse",) * 9}, "of corpse"),
        ({"goods": pc.FrozenMap({"wine": 1})}, "of wine"),
        ({"technology": 1}, "of technology"),
        ({"citizens": 1}, "citizen"),
        ({"market": ()}, "own follower"),
        ({"market": ("farmer",) * 9}, "too many tiles"),
        ({"doctor": "placed"}, "doctor"),
        ({"coins": -1}, "less than nothing"),
        ({"stations": ("blois", "blois")}, "two trading stations"),
        ({"tracks": SEAT.tracks.set("knight", 6)}, "knight track"),
        ({"development": 4}, "status"),
        ({"cemetery": 1}, "Cemetery"),
        ({"place_tiles": ("winery",)}, "place tile"),
        ({"places": SEAT.places.set("ship", ("technology",) * 3)}, "more than one technology"),
        ({"places": SEAT.places.set("town_hall", ("own_farmer", None))}, "no neutral follower"),
        ({"fulfilled": ("c1",)}, "indulgence card"),
        ({"backs": ()}, "backs"),
    ],
)
def test_each_invariant_can_fail(changes, fault):
    state = pc.replace(PLAYED.state, seats=(pc.replace(SEAT, **changes), PLAYED.state.seats[1]))
    assert fault in " ".join(PLAYED.rules.check(state))


@pytest.mark.parametrize(
    "event",
    [
        o.CorpsesDealt(10**15),
        o.CorpsesDealt(1),
        o.CorpsesBuried(0, 1, "cemetery"),
        o.RoundBegan(1, 0, "outbreak"),
        o.FollowerPlanned(0, pc.HIDDEN),
        o.FollowersReturned(0, "ship", (0,), ("monk",)),
        o.FollowerSent(0, "monk", "town_hall", 0, "alchemy_1"),
        o.FollowerRecalled(0, "monk", "ship", 0, 1),
        o.DrawingBegan((4,) * 9, ()),
        o.ClearingBegan((0,) * 9),
        o.StationBuilt(0, "blois"),
        o.CardDrawn(0, "A", pc.HIDDEN),
        o.CardTurnedUp("c1", None),
    ],
)
def test_forged_events_cannot_make_a_state_grow_without_end(event):
    with pytest.raises(ValueError, match=r"the |too few|no monk"):
        functools.reduce(PLAYED.rules.evolve, [event] * 100, PLAYED.state)
