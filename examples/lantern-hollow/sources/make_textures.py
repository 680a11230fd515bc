"""Paints the tileable textures art/grass.png, art/stone.png and art/planks.png."""

import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]

ART = Path(__file__).resolve().parent.parent / "art"
SIZE = 256
Y, X = np.indices((SIZE, SIZE)).astype(np.float64)


def rgb(color: int) -> Field:
    return np.array([color >> 16, color >> 8 & 255, color & 255], dtype=np.float64)


def wrapped(offset: Field) -> Field:
    """The shortest way round the tile."""
    return (offset + SIZE / 2) % SIZE - SIZE / 2


def clouds(rng: np.random.Generator, across: float, down: float) -> Field:
    """Tileable noise of unit deviation, with features about so many pixels across and down."""
    frequency = np.fft.fftfreq(SIZE, 1)
    blur = np.exp(-((frequency[None, :] * across) ** 2 + (frequency[:, None] * down) ** 2) * 4)
    field = np.fft.ifft2(np.fft.fft2(rng.normal(size=(SIZE, SIZE))) * blur).real
    return np.asarray((field - field.mean()) / field.std())


def paint(image: Field, color: int, cover: Field, opacity: float = 1) -> None:
    image += (rgb(color) - image) * (np.clip(cover, 0, 1) * opacity)[..., None]


def canvas(color: int) -> Field:
    return np.tile(rgb(color), (SIZE, SIZE, 1))


def grass(rng: np.random.Generator) -> Field:
    image = canvas(0x86B04E)
    paint(image, 0x9ABC56, clouds(rng, 26, 20) * 2 - 0.6, 0.5)
    paint(image, 0x72A24A, clouds(rng, 22, 16) * 2 - 1.0, 0.45)
    for tuft in range(90):
        x, y = rng.uniform(0, SIZE, 2)
        for lean in (-0.55, 0.05, 0.6):
            length = rng.uniform(5, 9)
            up = -wrapped(Y - y)
            aside = wrapped(X - x) - lean * (up + length + 3)
            blade = np.asarray(1 - (aside / 1.9) ** 2 - (up / length) ** 2, dtype=np.float64) * 2
            paint(image, 0xB4CE68 if tuft % 2 else 0x5F9444, blade, 0.45)
    return image


def stone(rng: np.random.Generator) -> Field:
    count = 5
    pitch = SIZE / count
    grid = np.array([((i + j % 2 / 2) * pitch, j * pitch) for i in range(count) for j in range(count)])
    centres = grid + rng.uniform(-11, 11, grid.shape)
    distances = np.array([(abs(wrapped(X - x)) ** 2.6 + abs(wrapped(Y - y)) ** 2.6) ** (1 / 2.6) for x, y in centres])
    ordered = np.sort(distances, axis=0)
    # A soft minimum over the neighbours rounds each stone's corners.
    inset = -4 * np.log(np.exp(-(ordered[1:4] - ordered[0]) / 4).sum(axis=0)) + clouds(rng, 12, 12) * 0.5
    palette = np.array([rgb(color) for color in (0xD2C2A4, 0xC6B79E, 0xDAC9A8, 0xBFB4A2, 0xD0B998)])
    image: Field = palette[rng.integers(len(palette), size=len(centres))][distances.argmin(axis=0)]
    bulge = np.clip(inset, 0, 11)
    slope = np.roll(bulge, -2, axis=0) - np.roll(bulge, 2, axis=0)
    paint(image, 0xF0E4C6, slope / 7, 0.5)
    paint(image, 0x94877A, -slope / 7, 0.45)
    paint(image, 0xB0A38E, clouds(rng, 12, 9) * 2 - 1.6, 0.22)
    paint(image, 0x988870, (3.4 - inset) / 2)
    paint(image, 0x869A58, np.minimum((4 - inset) / 2, clouds(rng, 30, 30) - 0.4), 0.8)
    return image


def planks(rng: np.random.Generator) -> Field:
    image = canvas(0xBE8A54)
    width = 64
    grain = clouds(rng, 70, 3.5)
    for row, (color, joint) in enumerate(((0xC6945C, 40), (0xB47E4A, 170), (0xCC9C64, 100), (0xBA8650, 220))):
        board = (Y // width == row).astype(np.float64)
        along = abs(wrapped(X - joint))
        paint(image, color, board)
        paint(image, 0x96643A, board * (np.roll(grain, joint, axis=1) * 1.5 - 1), 0.35)
        paint(image, 0xDEB47C, board * (-np.roll(grain, joint, axis=1) * 1.5 - 1.2), 0.35)
        paint(image, 0x70482C, board * (2 - along), 0.8)
        paint(image, 0x654838, board * (2.8 - np.hypot(along - 9, abs(Y % width - 32) - 15)), 0.8)
    paint(image, 0xE6C08A, 1 - abs(Y % width - 4) / 3, 0.45)
    paint(image, 0x70482C, 2.2 - abs((Y + width / 2) % width - width / 2), 0.85)
    return image


def write_png(path: Path, image: Field) -> None:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    # Dropping the lowest bit is invisible, and makes the file much smaller.
    pixels = (np.clip(image, 0, 254) / 2).round().astype(np.uint8) * 2
    rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    header = b"IHDR" + struct.pack(">IIBBBBB", SIZE, SIZE, 8, 2, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(rows, 9)) + chunk(b"IEND"))


def main() -> None:
    for painter in (grass, stone, planks):
        write_png(ART / f"{painter.__name__}.png", painter(np.random.default_rng(7)))


if __name__ == "__main__":
    main()
