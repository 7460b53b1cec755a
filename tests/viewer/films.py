"""Reads back what a replay page holds."""

import base64
import json
import re
import zlib


def film(page):
    packed = re.search(r'<script id="film"[^>]*>([^<]*)', page)[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def picture(film, step, eyes=0):
    pool = film["pool"]
    lines = pool[film["steps"][step]["frames"][eyes][0]].split(",")
    return "\n".join(pool[int(line)] for line in lines)
