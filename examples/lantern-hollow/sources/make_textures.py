"""Paints art/NAME.png for each entry of a TEXTURES table in textures/, or for the names given."""

import struct
import sys
import zlib
from pathlib import Path

import numpy as np

from recipes import chosen
from textures.brush import Field

ART = Path(__file__).resolve().parent.parent / "art"


def write_png(path: Path, image: Field) -> None:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    # Dropping the lowest bit is invisible, and makes the file much smaller.
    pixels = (np.clip(image, 0, 254) / 2).round().astype(np.uint8) * 2
    height, width, channels = pixels.shape
    pixels[..., 3:] = np.clip(image[..., 3:], 0, 255)
    rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6 if channels == 4 else 2, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(rows, 9)) + chunk(b"IEND"))


def main() -> None:
    for name, painter in chosen("textures", "TEXTURES", sys.argv[1:]).items():
        path = ART / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        write_png(path, painter(np.random.default_rng(7)))


if __name__ == "__main__":
    main()
