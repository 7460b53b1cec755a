"""Checks a log's chain and its dice without plaguecore: `python check_log.py GAME.plog`."""

import hashlib
import sys

import msgpack


def sha256(data):
    return hashlib.sha256(data).digest()


def hashed(*parts):
    return sha256(msgpack.packb(parts))


def read(data):
    """The entries, each checked against its link."""
    unpacker = msgpack.Unpacker()
    unpacker.feed(data)
    objects, link, rebuilt = list(unpacker), b"", []
    for entry in objects[::2]:
        link = sha256(link + msgpack.packb(entry))
        rebuilt += [msgpack.packb(entry), msgpack.packb(link)]
    if not data or b"".join(rebuilt) != data:
        sys.exit("the chain is broken")
    return objects[::2]


def first_key(header, entries):
    """The key of the draws; None if they came from a table, or the secret is not revealed."""
    chance = header["chance"]
    if "seed" in chance:
        return sha256(chance["seed"].encode())
    for secret in (entry["secret"] for entry in entries if entry["kind"] == "reveal"):
        terms = [header["game"], header["revision"], header["pack"]["digest"]]
        terms += [header["players"], header["options"]]
        if hashed("plaguecore-commitment", secret, *terms).hex() != chance["commitment"]:
            sys.exit("the secret is not the one that was committed to")
        return hashed("plaguecore-key", secret, chance["phrases"])
    return None


def check_dice(header, entries):
    """A card's options take the rules to work out, but a die's are always 1 to 6."""
    key, counters, checked = first_key(header, entries), {}, 0
    before = []  # the key and the counters with which each surviving step began
    for entry in entries:
        if entry["kind"] == "reseed":
            key, counters = sha256(entry["seed"].encode()), {}
        elif entry["kind"] == "undo":
            key, counters = before[entry["to"] + 1]
            del before[entry["to"] + 1 :]
        elif entry["kind"] == "step":
            before.append((key, dict(counters)))
            for stream, value in entry.get("draws", []):
                n = counters.get(stream, 0)
                counters[stream] = n + 1
                if key and "die" in stream.split("-"):
                    digest = sha256(key + stream.encode() + b"\0" + n.to_bytes(8, "big"))
                    if value != 1 + int.from_bytes(digest, "big") % 6:
                        sys.exit(f"step {len(before) - 1}: {stream} did not show {value}")
                    checked += 1
    return checked


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        header, *entries = read(file.read())
    print(f"the chain holds, and {check_dice(header, entries)} dice are true")
