#!/usr/bin/env python3
"""Writes a game of the usual size, or of some times that.

    bench/large_game.py SCALE DIR

At scale 10 it has 250 maps, 20,000 lines of dialogue, 750 flags and 3,000 images. Its first map has 2,000 entities, of
which 500 wander, on 500,000 triangles. Its one playtest walks from the middle of that map to a corner.
"""

import base64
import json
import math
import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path


def table(name: str, **keys: object) -> str:
    return f"[[{name}]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())


def entity(name: str, kind: str, x: float, z: float, **keys: object) -> str:
    return table("entity", id=name, type=kind, position=[x, 0, z], **keys)


def fence(side: float) -> Iterator[str]:
    for x, z in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        size = [1 if x else side, 12, 1 if z else side]
        yield table("scenery", position=[x * side / 2, -1, z * side / 2], size=size, visible=False)


def square_png(number: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = (b"\0" + bytes([number * 7 % 256, number * 13 % 256, number // 5 % 256, 255]) * 32) * 32
    header = b"IHDR" + struct.pack(">IIBBBBB", 32, 32, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND")


def rolling_ground(side: float, triangles: int) -> str:
    cells = int(math.sqrt(triangles / 2))
    shares = [step / cells for step in range(cells + 1)]

    def point(x: float, z: float) -> bytes:
        height = 0.15 * math.sin(x * side / 2) * math.sin(z * side / 2) - 0.15
        return struct.pack("<3f", (x - 0.5) * side, height, (z - 0.5) * side)

    points = b"".join(point(x, z) for z in shares for x in shares)
    corners = (0, cells + 1, 1, 1, cells + 1, cells + 2)
    indices = [z * (cells + 1) + x + corner for z in range(cells) for x in range(cells) for corner in corners]
    data = points + struct.pack(f"<{len(indices)}I", *indices)
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
            "accessors": [
                {"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": len(shares) ** 2},
                {
                    "bufferView": 0,
                    "byteOffset": len(points),
                    "type": "SCALAR",
                    "componentType": 5125,
                    "count": len(indices),
                },
            ],
            "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
            "buffers": [{"byteLength": len(data), "uri": "data:;base64," + base64.b64encode(data).decode()}],
        }
    )


def crowded_map(scale: int, side: float) -> Iterator[str]:
    count = 200 * scale
    rows = math.ceil(math.sqrt(count * 1.15))
    along = [round((row + 0.5) / rows * (side - 6) - side / 2 + 3, 2) for row in range(rows)]
    places = [(x, z) for x in along for z in along if abs(z) > 2.5 or abs(x) > 8][:count]
    for number, (x, z) in enumerate(places):
        name, sprite = f"e{number}", f"art/t{number}.png"
        yield (
            entity(name, "pickup", x, z, item="coin"),
            entity(name, "prop", x, z, sprite=sprite, when=f"not f{number % (75 * scale)}"),
            entity(name, "npc", x, z, sprite=sprite, behavior="wander"),
            entity(name, "prop", x, z, size=[0.8, 0.8, 0.8]),
        )[number % 4]
    yield table("scenery", model="models/ground.gltf")
    yield from fence(side - 2)


def small_map(number: int) -> Iterator[str]:
    yield table("scenery", position=[0, -1, 0], size=[30, 1, 30])
    yield from fence(28)
    for i in range(12):
        yield table("scenery", position=[2 * i - 11, 0, -8], size=[1, 3, 1], texture=f"art/t{number * 12 + i}.png")
    yield from (entity(f"c{i}", "pickup", 2 * i - 9, 5, item="coin") for i in range(10))


def files(scale: int) -> Iterator[tuple[str, str | bytes]]:
    maps, side = 25 * scale, 40 * math.sqrt(scale)
    flags = "".join(f"f{number} = false\n" for number in range(75 * scale))
    yield "game.toml", f'title = "Big"\nstart.map = "m0"\n[items.coin]\n[flags]\n{flags}'
    yield "tests/across.lua", 'start({ map = "m0" })\nwalk_to("e0")\nexpect(count("coin") > 0)\n'
    yield "models/ground.gltf", rolling_ground(side, 50_000 * scale)
    yield from ((f"art/t{number}.png", square_png(number)) for number in range(300 * scale))
    for number in range(maps):
        talk = f"dialogue/d{number}.dialogue"
        lines = "".join(f"Npc: Line {line} of map {number}.\n" for line in range(80))
        yield talk, f"~ start\n{lines}set f{number} = true\n"
        text = entity("s", "spawn", 0, 0) + entity("next", "exit", 6, 0, map=f"m{(number + 1) % maps}")
        text += entity("talker", "npc", -3, 0, **{"interact.kind": "conversation", "interact.file": talk})
        yield f"maps/m{number}.toml", text + "".join(small_map(number) if number else crowded_map(scale, side))


def main() -> int:
    if len(sys.argv) != 3 or not sys.argv[1].isdecimal() or int(sys.argv[1]) < 1:
        print(__doc__, file=sys.stderr)
        return 2
    for name, content in files(int(sys.argv[1])):
        path = Path(sys.argv[2], name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return 0


if __name__ == "__main__":
    sys.exit(main())
