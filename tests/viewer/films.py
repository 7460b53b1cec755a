"""Reads back what a replay page holds."""

import base64
import json
import re
import zlib


def film(page):
    packed = re.search(r'<script id="film"[^>]*>([^<]*)', page)[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def panels(film, step, eyes=0):
    def texts(numbers):
        return [film["pool"][int(number)] for number in numbers.split(",")]

    lists = texts(film["pool"][film["steps"][step]["frames"][eyes][0]])
    return {name: "\n".join(lines) for name, *lines in map(texts, lists)}


def sentences(film, step, eyes=0):
    return tuple(film["pool"][number] for number in film["steps"][step]["frames"][eyes][1])


def phase(film, step, eyes=0):
    return film["pool"][film["steps"][step]["frames"][eyes][4]]
