import stat

import pytest
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric import ec, ed25519

import plaguecore as pc
from plaguecore.bots import play_out
from tests.audit.events import codes, committed, forged, played, race
from tests.support import GAMES, chained, entries


@pytest.fixture
def key(here):
    return pc.keygen("seal.key")


def sealed(game):
    return pc.dumps(pc.seal(game, "seal.key"))


def test_keys_are_standard_pem_and_the_private_one_is_its_owners_alone(here, key):
    private = pem.load_pem_private_key((here / "seal.key").read_bytes(), None)
    public = pem.load_pem_public_key((here / "seal.pub").read_bytes())
    assert isinstance(private, ed25519.Ed25519PrivateKey)
    assert private.public_key().public_bytes_raw() == public.public_bytes_raw()
    assert public.public_bytes_raw().hex() == key
    assert stat.S_IMODE((here / "seal.key").stat().st_mode) == 0o600


def test_no_key_is_overwritten_unasked_and_none_keeps_old_permissions(here, key):
    for name in "seal.key", "seal.pem", "other.pub":
        with pytest.raises(pc.UsageError, match=r"exists|private key's file"):
            pc.keygen(name)
    (here / "seal.key").chmod(0o666)
    assert pc.keygen("seal.key", overwrite=True) != key
    assert stat.S_IMODE((here / "seal.key").stat().st_mode) == 0o600


def test_a_seal_is_the_formats_formula(here, key):
    game = race(1)
    private = pem.load_pem_private_key((here / "seal.key").read_bytes(), None)
    signature = private.sign(b"plaguecore-seal" + pc.dumps(game)[-32:]).hex()
    due = {"kind": "seal", "key": key, "signature": signature}
    assert sealed(game) == chained([*entries(pc.dumps(game)), due])


def test_validate_demands_a_seal_by_that_key(here, key):
    other = pc.keygen("other.key")
    game = pc.seal(race(1), "seal.key")
    for form in "seal.pub", here / "seal.pub", key.upper(), (here / "seal.pub").read_text():
        assert pc.validate(pc.dumps(game), key=form).ok
    assert codes(pc.validate(pc.dumps(game), key=other)) == ["missing-seal"]
    assert codes(pc.validate(pc.dumps(race(1)), key=key)) == ["missing-seal"]
    both = pc.seal(game, (here / "other.key").read_bytes())
    assert pc.validate(pc.dumps(both), key=key).seals == (key, other)
    assert pc.seal(both, "other.key") is both


def test_a_seal_holds_before_and_after_the_reveal(key):
    game = play_out(committed())
    for closed in pc.seal(game, "seal.key").reveal(), pc.seal(game.reveal(), "seal.key"):
        report = pc.validate(pc.dumps(closed), key=key)
        assert (report.ok, report.luck) == (True, "proven")


@pytest.mark.parametrize("name", GAMES)
def test_a_sealed_log_that_is_cut_extended_or_rewritten_is_caught(key, name):
    longer = played(pc.new(name, seed=1), 11)
    game = longer.at(10)
    *body, seal = entries(sealed(game))
    step = entries(pc.dumps(longer))[-1]
    end = {"kind": "end", "winners": [0], "reason": "resignation", "meta": {}}
    renamed = body[0] | {"players": body[0]["players"][::-1]}
    for log, code in (
        (body, "missing-seal"),
        ([*body[:-1], seal], "bad-seal"),
        ([*body, step, seal], "bad-seal"),
        ([*body, end, seal], "bad-seal"),
        ([*body, seal, step], "after-end"),
        ([*body, seal, end], "after-end"),
        ([*body, seal, {"kind": "undo", "to": 1, "seat": None}], "after-end"),
        ([renamed, *body[1:], seal], "bad-seal"),
        ([*entries(pc.dumps(played(pc.new(name, seed=2), 10))), seal], "bad-seal"),
    ):
        assert codes(pc.validate(chained(log), key=key)) == [code]
    assert codes(pc.validate(sealed(game)[:-50], key=key)) == ["torn", "missing-seal"]


def test_a_broken_seal_shows_without_a_key_and_can_be_made_anew(key):
    log = forged(sealed(race(1)), lambda log: log[0]["meta"].update(table=2))
    assert (codes(pc.validate(log)), pc.validate(log).seals) == (["bad-seal"], ())
    assert pc.validate(sealed(pc.loads(log))).seals == (key,)


def test_what_cannot_be_sealed(key):
    for game in race(1).seen_by(0), race(1).at(1).imagine(0, 1):
        with pytest.raises(pc.UsageError, match="only a whole game"):
            sealed(game)
    full = forged(sealed(race(1)), lambda log: log.extend([log[-1]] * 99))
    with pytest.raises(pc.UsageError, match="at most 100 seals"):
        sealed(pc.loads(full))


def test_a_wrong_key_file_gets_a_clear_error(here, key):
    curve = ec.generate_private_key(ec.SECP256R1())
    locked = pem.BestAvailableEncryption(b"word")
    for name, content in {
        "curve.key": curve.private_bytes(
            pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption()
        ),
        "curve.pub": curve.public_key().public_bytes(
            pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo
        ),
        "locked.key": curve.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, locked),
        "notes.txt": b"my key",
        "a.plog": pc.dumps(race(1)),
    }.items():
        (here / name).write_bytes(content)
    wrong = {"notes.txt": "no Ed25519", "a.plog": "not a key file", "gone": "No such file"}
    private = {"seal.pub": "public key", "curve.key": "no Ed25519", "locked.key": "password"}
    for name, cause in (wrong | private).items():
        with pytest.raises(pc.UsageError, match=f"{name}: .*{cause}"):
            pc.seal(race(1), name)
    for name, cause in (wrong | {"seal.key": "private key", "curve.pub": "no Ed25519"}).items():
        with pytest.raises(pc.UsageError, match=f"{name}: .*{cause}"):
            pc.validate("a.plog", key=name)


def test_a_key_that_an_editor_saved_again_still_works(here, key):
    for path in here / "seal.key", here / "seal.pub":
        path.write_bytes(b"\xef\xbb\xbfOur key\r\n\r\n" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert pc.validate(sealed(race(1)), key="seal.pub").seals == (key,)
