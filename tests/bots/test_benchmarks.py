"""The arithmetic of the scripts that measure and fit the bots."""

import math

import pytest

from tests.benchmarks.fitting import fit
from tests.benchmarks.strength import wilson
from tests.benchmarks.tuning import tune


def test_the_margin_is_wilsons():
    # Newcombe, "Two-sided confidence intervals for the single proportion" (1998), table II.
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_fitting_finds_the_weights_behind_a_lead():
    rows = [{"points": a * b, "monks": a, "rats": b} for a in range(-3, 4) for b in range(-2, 5)]
    records = [([row] * 3, row["points"] + 4 * row["monks"] - row["rats"] / 2) for row in rows]
    assert fit(records, {}, caution=1e-9) == pytest.approx({"points": 1, "monks": 4, "rats": -0.5})


def test_fitting_finds_the_odds_of_winning():
    records = [([{"monks": 1}], won) for won in (1, 1, 1, 0)]
    assert fit(records, {}, "win", caution=1e-9) == pytest.approx({"monks": math.log(3)})


def test_tuning_finds_the_tastes_that_win():
    def lead(seed, tastes):
        first, second = (-((it["monks"] - 3) ** 2) - (it["rats"] + 1) ** 2 for it in tastes)
        return first - second

    tuned = tune({"monks": 0, "rats": 0}, lead, range(200), nudge=1, pace=0.05)
    assert tuned == pytest.approx({"monks": 3, "rats": -1}, abs=0.01)
