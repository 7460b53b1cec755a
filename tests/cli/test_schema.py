import plaguecore as pc
from tests.cli.running import plague


def test_the_schema_is_printed_or_written(tmp_path):
    printed = plague("schema", "iberia")
    assert printed.json == pc.schema("iberia")
    plague("schema", "iberia", "--out", tmp_path / "iberia.json")
    assert (tmp_path / "iberia.json").read_bytes() == printed.data


def test_an_unknown_game_is_a_wrong_call():
    assert "did you mean iberia" in plague("schema", "iberai", code=2).err
