"""A referee's corrections are excused only in a table-mode log under the event's seal."""

import pytest

import plaguecore as pc
from tests.cli.running import plague

MARK = {"correction": True}


def audited(folder, game, key="event", more=""):
    (folder / "logs").mkdir()
    for name in "event", "other":
        pc.keygen(folder / f"{name}.key")
    game = game if game.result else game.end([0], "referee")
    pc.save(pc.seal(game, folder / f"{key}.key") if key else game, folder / "logs/1.plog")
    (folder / "event.toml").write_text(f'keys = ["event.pub"]\n{more}')
    return pc.audit_folder(folder / "logs", terms=folder / "event.toml")


def typed(folder, *sittings):
    log = folder / "typed.plog"
    flags = "carcassonne", "--table", "--out", log
    for lines in sittings:
        plague("play", *flags, stdin=lines.replace("; ", "\n") + "\n")
        flags = "--resume", log
    return pc.load(log)


def codes(audit):
    return {finding.code for finding in audit.findings}


@pytest.mark.parametrize(
    "sittings",
    [
        ["U; 1; pass; V; correct; pass; E"],
        ["U; 1; pass; V; correct", "pass; E"],
        ["U; 1; pass; V; correct; correct; 2"],
        ["U; 1; pass; V; correct; close; 0; "],
    ],
    ids=["at once", "over a restart", "twice", "before the end"],
)
def test_a_sealed_correction_is_listed_and_blames_nobody(tmp_path, sittings):
    audit = audited(tmp_path, typed(tmp_path, *sittings), more='undo = "none"')
    assert (audit.findings, audit.games[0].counted) == ((), True)
    assert any("corrected their own typing" in it and "`pass | V`" in it for it in audit.cautions)


@pytest.mark.parametrize("key", [None, "other"])
def test_without_the_events_seal_the_mark_excuses_nothing(tmp_path, key):
    game = typed(tmp_path, "U; 1; pass; V; correct; pass; E")
    assert game.steps[2].meta == MARK
    assert "undo-draw" in codes(audited(tmp_path, game, key))


@pytest.mark.parametrize("lines", ["undo; pass; E", "undo; correct; 1"])
def test_a_players_undo_is_no_correction(tmp_path, lines):
    assert "undo-draw" in codes(audited(tmp_path, typed(tmp_path, f"U; 1; pass; V; {lines}")))


def test_a_mark_covers_only_the_undos_just_before_it(tmp_path):
    placed = typed(tmp_path, "U; 1")
    game = placed.play(0, "pass", draws=["V"]).undo().play(0, "pass", draws=["E"])
    game = game.play(1, game.legal(1)[0], meta=MARK)
    assert "undo-draw" in codes(audited(tmp_path, game))


def test_in_a_seeded_game_the_mark_excuses_nothing(tmp_path):
    game = pc.new("carcassonne", seed=1)
    game = game.play(0, game.legal(0)[0]).play(0, "pass").undo().play(0, "pass", meta=MARK)
    assert "undo-draw" in codes(audited(tmp_path, game))
