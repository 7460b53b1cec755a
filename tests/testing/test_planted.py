"""The fuzzer finds each planted bug in a fixed number of games, and shrinks it."""

import re
import statistics

import plaguecore as pc
from plaguecore.log.share import unwrap
from plaguecore.testing import fuzz, shrink
from tests.testing import planted

GAMES = 10
BUGS = {
    planted.LeakedCard: "law 5 .*redacted events",
    planted.CrashInRareCard: "KeyError in .*CrashInRareCard.decide",
    planted.LostFollower: "law 6 .*a figure was lost",
    planted.DeadEnd: "law 3 .*no legal command",
    planted.SetOrder: "law 2 .*PYTHONHASHSEED",
    planted.LostToken: "law 6 .*token was lost",
    planted.UncountedGood: r"law 6 .*there are \d+ of",
    planted.StaleIndex: "law 1 .*rebuilt from its dict",
}


def shown_by(code, rules):
    try:
        # Without its checksums, since the events of one bug follow this process's hash seed.
        played = pc.from_transcript(unwrap(code, rules)[0], rules)
    except pc.RulesError as error:
        played = error
    return shrink(played, effort=0).message


def test_eight_planted_bugs():
    ratios = {}
    for rules, message in BUGS.items():
        compare = rules is planted.SetOrder  # it starts three processes
        probes = 20 if rules is planted.StaleIndex else 1  # only a probe shows it
        effort = 20_000 if rules.id == "orleans" else 6_000  # its games are the hardest to cut
        terms = {"compare": compare, "probes": probes, "replay_every": GAMES}
        report = fuzz(rules, GAMES, seed=1, effort=effort, **terms)
        (failure,) = report.failures
        assert re.match(message, failure.message), rules
        assert re.match(message, shown_by(failure.share_code, rules)), rules
        # Against the steps as far as the failure, not against the whole of that game.
        ratios[rules.__name__] = failure.steps / failure.original_steps
    assert statistics.median(ratios.values()) <= 1 / 4, ratios
