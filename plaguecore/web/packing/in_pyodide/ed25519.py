"""Checking an Ed25519 signature (RFC 8032), since npm's Pyodide has no cryptography package.

Only public values pass through it, so it need not take constant time.
"""

import hashlib

Point = tuple[int, int, int, int]  # X, Y, Z and T, where x = X/Z, y = Y/Z and xy = T/Z

_P = 2**255 - 19
_ORDER = 2**252 + 27742317777372353535851937790883648493
_D = -121665 * pow(121666, -1, _P) % _P
_BASE = bytes.fromhex("58" + "66" * 31)


def verifies(key: bytes, signature: bytes, message: bytes) -> bool:
    signer, base, s = _decoded(key), _decoded(_BASE), _number(signature[32:])
    if signer is None or base is None or s >= _ORDER:
        return False
    k = _number(hashlib.sha512(signature[:32] + key + message).digest()) % _ORDER
    x, y, z, t = signer
    total = 0, 1, 1, 0
    for bit in reversed(range(_ORDER.bit_length())):  # s * base - k * signer
        total = _sum(total, total)
        if s >> bit & 1:
            total = _sum(total, base)
        if k >> bit & 1:
            total = _sum(total, (-x, y, z, -t))
    x, y = (each * pow(total[2], -1, _P) % _P for each in total[:2])
    return y | (x & 1) << 255 == _number(signature[:32])


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _decoded(data: bytes) -> Point | None:
    odd, y = divmod(_number(data), 2**255)
    square = (y * y - 1) * pow(_D * y * y + 1, -1, _P) % _P
    root = pow(square, (_P + 3) // 8, _P)
    for x in root, root * pow(2, (_P - 1) // 4, _P) % _P:
        if x * x % _P == square:
            x = x if x & 1 == odd else -x % _P
            return x, y, 1, x * y % _P
    return None


def _sum(p: Point, q: Point) -> Point:
    a, b = (p[1] - p[0]) * (q[1] - q[0]), (p[1] + p[0]) * (q[1] + q[0])
    c, d = 2 * p[3] * q[3] * _D, 2 * p[2] * q[2]
    e, f, g, h = (b - a) % _P, (d - c) % _P, (d + c) % _P, (b + a) % _P
    return e * f % _P, g * h % _P, f * g % _P, e * h % _P
