"""Ed25519 keys, and the seals that they set on a log."""

from __future__ import annotations

from pathlib import Path
from typing import Any, TypeAlias

from plaguecore.audit.files import File, read_text, refusal, write_together
from plaguecore.engine import inside
from plaguecore.engine.entries.decoding import MAX_SEALS
from plaguecore.engine.entries.headers import pasted_hex
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment, Seal
from plaguecore.engine.rules import C, E, S
from plaguecore.log import chain
from plaguecore.log.writing import Content

Key: TypeAlias = File | bytes
"""A PEM file, or its content."""

_PREFIX = b"plaguecore-seal"


def keygen(path: File, *, overwrite: bool = False) -> str:
    """Makes a key pair for seals, as two standard PEM files.

    Args:
        path: Where the private key goes, readable by its owner alone. The public key goes beside
            it, with the suffix `.pub`.
        overwrite: Replace files that exist: both, or neither.

    Returns:
        The public key as 64 hexadecimal digits, which is how a seal names it.
    """
    from cryptography.hazmat.primitives import serialization as pem
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    if not Path(path).name or Path(path).suffix.lower() == ".pub":
        raise refusal(path, "name the private key's file, such as seal.key", "wrong_key")
    key = Ed25519PrivateKey.generate()
    private = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    public = key.public_key().public_bytes(pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo)
    beside = Content(Path(path).with_suffix(".pub"), public, 0o644)
    write_together(Content(Path(path), private, 0o600), beside, overwrite=overwrite)
    return key.public_key().public_bytes_raw().hex()


def seal(game: Game[S, C, E], key: Key) -> Game[S, C, E]:
    """Signs a game's whole log, which closes it: only a reveal and more seals can follow.

    A seal says who vouches for the log, not that it is valid. Sealing again with the key that
    made the last entry changes nothing.

    Args:
        game: The host's game, not a seat's.
        key: The private key's PEM file, or that file's bytes.
    """
    now = inside.now(game)
    if now.table.header.redacted or now.table.header.imagined:
        raise UsageError("only a whole game can be sealed, not a seat's", code="seat_game")
    private = _read(key, "private")
    signature = private.sign(_PREFIX + chain.link(now)).hex()
    public = private.public_key().public_bytes_raw().hex()
    if isinstance(now.note, Seal) and now.note.key == public and holds(now):
        return game
    if len(now.table.closing) >= MAX_SEALS:
        raise UsageError(f"a log has at most {MAX_SEALS} seals", code="too-large")
    return inside.noted(game, Seal(public, signature))


def holds(moment: Moment) -> bool:
    """Whether the seal that made this moment is its key's signature of all that precedes it."""
    note = moment.note
    assert isinstance(note, Seal)
    assert moment.previous is not None
    signed = _PREFIX + chain.link(moment.previous)
    return verifies(bytes.fromhex(note.key), bytes.fromhex(note.signature), signed)


def verifies(key: bytes, signature: bytes, message: bytes) -> bool:
    """Checks an Ed25519 signature. The browser's bundle has no cryptography, and replaces this."""
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
    except (InvalidSignature, ValueError):
        return False
    return True


def public_key(key: Key) -> str:
    """A public key as a seal names it, from its PEM file or from those very digits."""
    if digits := pasted_hex(key):
        return digits
    return str(_read(key, "public").public_bytes_raw().hex())


def seal_key(key: Key) -> str:
    """The public key by which a seal names this private one."""
    return str(_read(key, "private").public_key().public_bytes_raw().hex())


def _read(key: Key, half: str) -> Any:
    """The `public` or the `private` half of a pair."""
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.asymmetric import ed25519

    if isinstance(key, str) and "-----BEGIN" in key:  # as a file's name, an error would print it
        key = key.encode(errors="replace")
    name = "the key" if isinstance(key, bytes) else key
    pem = key if isinstance(key, bytes) else read_text(key, "a key file", "wrong_key").encode()
    if half == "public" and b"PRIVATE KEY" in pem:
        raise refusal(name, "this is a private key; give the public one, in .pub", "wrong_key")
    if half == "private" and b"PUBLIC KEY" in pem:
        raise refusal(name, "this is a public key; sealing takes the private one", "wrong_key")
    try:
        found = (
            serialization.load_pem_public_key(pem)
            if half == "public"
            else serialization.load_pem_private_key(pem, password=None)
        )
        if isinstance(found, ed25519.Ed25519PublicKey | ed25519.Ed25519PrivateKey):
            return found
    except TypeError:
        raise refusal(name, "this key has a password; give one without", "wrong_key") from None
    except (ValueError, UnsupportedAlgorithm):
        pass
    raise refusal(name, f"this is no Ed25519 {half} key; `plague keygen` makes one", "wrong_key")
