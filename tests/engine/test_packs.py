"""Owners' packs, tried on Black Death."""

import tomllib

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from tests.support import chained, entries, refused

GAME = "black-death"
WAR = '[cards.war]\nname = "Guerre!"\ncount = 1\ntiming = "any"\nlasts = "owner"\narg = "region"\n'


def provenance(pack):
    return {block.name: block.provenance for block in pack.blocks}


def written(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def test_each_block_says_where_it_comes_from():
    blocks = provenance(pc.load_pack(GAME))
    assert (blocks["map"], blocks["cards.famine"], blocks["goals.long"]) == (
        "house",
        "rulebook",
        "sourced",
    )


def test_a_pack_replaces_just_the_tables_it_names(tmp_path):
    own, builtin = pc.load_pack(GAME, written(tmp_path, WAR)), pc.load_pack(GAME, "standard")
    assert provenance(own) == provenance(builtin) | {"cards.war": "owner"}
    assert own.digest != builtin.digest
    assert own.replace == tomllib.loads(WAR)


def test_a_block_can_be_added_or_taken_away():
    tables = tomllib.loads(WAR.replace("war", "pogrom"))
    tables["cards"]["refugees"] = False
    blocks = provenance(pc.load_pack(GAME, tables))
    assert (blocks["cards.pogrom"], "cards.refugees" in blocks) == ("owner", False)


def test_the_digest_covers_content_and_not_comments_or_line_ends(tmp_path):
    saved = "\ufeff# my box\r\n\r\n" + WAR.replace("\n", "  \r\n")
    assert pc.load_pack(GAME, written(tmp_path, saved)) == pc.load_pack(
        GAME, written(tmp_path, WAR)
    )
    whole = pc.load_pack(GAME, written(tmp_path, pc.pack_text(GAME)))
    assert (whole.digest, whole.blocks) == (pc.load_pack(GAME).digest, pc.load_pack(GAME).blocks)


def test_a_pack_is_stored_in_the_log_and_cannot_pass_as_another(tmp_path):
    game = play_out(pc.new(GAME, seed=1, pack=written(tmp_path, WAR), options={"max_turns": 2}))
    assert pc.loads(pc.dumps(game)).pack == game.pack
    assert pc.from_transcript(pc.transcript(game)) == game
    header, *rest = entries(pc.dumps(game))
    header["pack"]["digest"] = pc.load_pack(GAME).digest
    assert [f.code for f in pc.validate(chained([header, *rest])).findings] == ["wrong-pack"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("My box\n" + WAR, "line 1"),
        (WAR.replace("cards", "card"), "did you mean cards?"),
        (WAR.replace("count", "Count"), "did you mean count?"),
        (WAR.replace("= 1", '= "1"'), "cards['war'].count: expected a whole number"),
        (WAR + "attempts = 1979-05-27", "not a JSON value"),
        (WAR.encode("utf-16"), "UTF-8"),
        ("a" + ".a" * 8000 + " = 1", "nested"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("#" * 600_000, "512 KiB"),
        ("# to do", "no table"),
    ],
    ids=range(10),
)
def test_a_bad_pack_is_refused_with_its_file_and_cause(tmp_path, text, words):
    with refused("pack", words) as caught:
        pc.new(GAME, pack=written(tmp_path, text))
    assert "mine.toml" in str(caught.value)


@pytest.mark.parametrize("pack", ["no-such-file.toml", 7, {"map": "x" * 600_000}], ids=range(3))
def test_what_is_no_pack_is_refused(pack):
    with refused("pack"):
        pc.new(GAME, pack=pack)


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("black-death", "cards.refugees"),
        ("iberia", "events.good_season"),
        ("orleans", "place_tiles.bathhouse"),
        ("orleans", "plague.indulgence_cards.A1"),
    ],
)
def test_one_line_bans_a_card(tmp_path, game, line):
    card = line.rpartition(".")[2].lower()
    started = pc.new(game, seed=1, pack=written(tmp_path, f"{line} = false"))
    assert repr(card) in repr(pc.load_pack(game).components)
    assert repr(card) not in repr(started.pack.components)
    assert pc.validate(pc.dumps(play_out(started, "random"))).ok
    with refused("pack", line.rpartition(".")[2] + "x"):
        pc.new(game, pack=written(tmp_path, f"{line}x = false"))
